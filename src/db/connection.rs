//! A connection on which every statement has a time limit.
//!
//! After a failover, or when a firewall forgets them, connections to PostgreSQL go silent without
//! closing. One that does not answer in time is given up, together with all that were opened
//! before.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use futures_util::TryFutureExt;
use sqlx::{AnyConnection, AssertSqlSafe, Connection as _, Executor, any::AnyRow};
use tokio::time::timeout;

use super::{
    address::{Address, Backend},
    trouble::Trouble,
    values::Query,
};

const CONNECTING_LIMIT: Duration = Duration::from_secs(5);
const PING_LIMIT: Duration = Duration::from_secs(2);
/// How long a statement may take. This is longer than the limits in [`Backend::begin`], so that a
/// server that is up says why it stopped.
const STATEMENT_LIMIT: Duration = Duration::from_secs(7);

/// Opens a process's connections.
#[derive(Clone)]
pub struct Connector {
    address: Address,
    /// How many times the connections have gone silent.
    silences: Arc<AtomicU64>,
}

impl Connector {
    pub fn new(address: Address) -> Connector {
        Connector { address, silences: Arc::default() }
    }

    pub fn backend(&self) -> Backend {
        self.address.backend
    }

    pub async fn connect(&self) -> sqlx::Result<Connection> {
        Ok(self.adopt(self.address.connect(CONNECTING_LIMIT).await?))
    }

    /// Puts the time limits on a connection that is open already.
    pub fn adopt(&self, inner: AnyConnection) -> Connection {
        let watch = Watch {
            backend: self.address.backend,
            silences: self.silences.clone(),
            earlier_silences: self.silences.load(Ordering::Relaxed),
            is_lost: false,
        };
        Connection { inner, watch }
    }
}

pub struct Connection {
    inner: AnyConnection,
    watch: Watch,
}

impl Connection {
    pub fn fetch(&mut self, query: Query) -> impl Future<Output = sqlx::Result<Vec<AnyRow>>> {
        self.watch.over(STATEMENT_LIMIT, query.fetch_all(&mut self.inner))
    }

    /// Returns how many rows the query changed.
    pub fn execute(&mut self, query: Query) -> impl Future<Output = sqlx::Result<u64>> {
        let done = self.watch.over(STATEMENT_LIMIT, query.execute(&mut self.inner));
        done.map_ok(|done| done.rows_affected())
    }

    /// Runs statements that the program itself has written, and that take no arguments.
    pub async fn run(&mut self, sql: &str) -> sqlx::Result<()> {
        let statements = self.inner.execute(AssertSqlSafe(sql.to_owned()));
        self.watch.over(STATEMENT_LIMIT, statements).await.map(drop)
    }

    pub async fn ping(&mut self) -> sqlx::Result<()> {
        self.watch.over(PING_LIMIT, self.inner.ping()).await
    }

    /// Whether new work should go to a new connection.
    pub fn is_given_up(&self) -> bool {
        let Watch { silences, earlier_silences, is_lost, .. } = &self.watch;
        *is_lost || silences.load(Ordering::Relaxed) != *earlier_silences
    }

    pub async fn close(mut self) {
        drop(self.watch.over(PING_LIMIT, self.inner.close()).await);
    }
}

/// What is known of whether a connection still works.
struct Watch {
    backend: Backend,
    silences: Arc<AtomicU64>,
    /// How many silences there had been when the connection was opened.
    earlier_silences: u64,
    is_lost: bool,
}

impl Watch {
    /// Runs a statement within `limit`, and notes whether the connection is lost.
    async fn over<T>(
        &mut self,
        limit: Duration,
        statement: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        // SQLite is a thread of this process, which limits its own wait for a lock.
        if self.backend == Backend::Sqlite {
            return statement.await;
        }
        if self.is_lost {
            return Err(io::Error::other("the connection to the database was lost").into());
        }
        let Ok(outcome) = timeout(limit, statement).await else {
            self.note_silence();
            return Err(io::Error::new(io::ErrorKind::TimedOut, "no answer in time").into());
        };
        // A server that has been made a standby keeps its connections, and refuses their writes.
        let ends_its_use =
            |error| matches!(Trouble::of(error), Trouble::Disconnected | Trouble::ReadOnly);
        self.is_lost = outcome.as_ref().is_err_and(ends_its_use);
        outcome
    }

    fn note_silence(&mut self) {
        self.is_lost = true;
        let count = self.earlier_silences + 1;
        if self.silences.fetch_max(count, Ordering::Relaxed) < count {
            tracing::warn!("the database has stopped answering, so its connections are replaced");
        }
    }
}
