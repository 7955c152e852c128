//! Reading, on a connection of its own or inside a transaction.
//!
//! The methods that run a query are not `async fn`, because those cannot learn who called them,
//! which a failed query has to say.

use std::{
    panic::Location,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Context, Result, ensure};
use deadpool::managed::Object;
use futures_util::{FutureExt, TryFutureExt};
use sqlx::{FromRow, Row, any::AnyRow};
use tokio::sync::OwnedMutexGuard;

use super::{
    connection::{Connection, Connector},
    failed_query::{self, CallSite, FailedQuery},
    trouble::Trouble,
    values::Query,
    writer::Writer,
};

/// The bot's own numbers are all below this, and Discord's ids are all above it.
const OWN_NUMBERS: i64 = 1 << 32;

pub trait FromAnyRow: for<'r> FromRow<'r, AnyRow> {}
impl<T: for<'r> FromRow<'r, AnyRow>> FromAnyRow for T {}

/// Runs queries that return rows.
pub struct Reader {
    pub(super) link: Link,
    /// After a failed statement the database may have rolled back, so no other may follow.
    pub(super) has_failed: bool,
    is_damaged: Arc<AtomicBool>,
}

/// The connection that a `Reader` uses.
pub(super) enum Link {
    Pooled(Object<Connector>),
    Writer(OwnedMutexGuard<Writer>),
    /// The transaction is over, and has given the writer back.
    Released,
}

impl Reader {
    pub(super) fn new(link: Link, is_damaged: Arc<AtomicBool>) -> Reader {
        Reader { link, has_failed: false, is_damaged }
    }

    /// Returns the query's rows. One that cannot be read is logged and left out, so that it spoils
    /// only itself.
    #[track_caller]
    pub fn rows<T: FromAnyRow>(&mut self, query: Query) -> impl Future<Output = Result<Vec<T>>> {
        self.fetch(query).map_ok(|rows| rows.iter().filter_map(read_or_log).collect())
    }

    /// Returns the query's first row. It is an error if that cannot be read.
    #[track_caller]
    pub fn row<T: FromAnyRow>(&mut self, query: Query) -> impl Future<Output = Result<Option<T>>> {
        let call_site = Location::caller();
        self.fetch(query).map(move |rows| {
            let row = rows?.first().map(T::from_row).transpose();
            row.with_context(|| {
                format!("cannot read a row at {}:{}", call_site.file(), call_site.line())
            })
        })
    }

    /// Returns the first column of each row.
    #[track_caller]
    pub fn column<T>(&mut self, query: Query) -> impl Future<Output = Result<Vec<T>>>
    where
        (T,): FromAnyRow,
    {
        self.fetch(query).map_ok(|rows| {
            rows.iter().filter_map(read_or_log::<(T,)>).map(|(value,)| value).collect()
        })
    }

    /// Returns whether the query finds any row.
    #[track_caller]
    pub fn exists(&mut self, query: Query) -> impl Future<Output = Result<bool>> {
        self.fetch(query).map_ok(|rows| !rows.is_empty())
    }

    /// Always reads to the end: SQLite finishes a `RETURNING` statement only once it is done.
    #[track_caller]
    pub(super) fn fetch(&mut self, query: Query) -> impl Future<Output = Result<Vec<AnyRow>>> {
        self.fetch_for(query, Location::caller())
    }

    async fn fetch_for(&mut self, query: Query, call_site: CallSite) -> Result<Vec<AnyRow>> {
        let (query, sql) = failed_query::with_text(query);
        let describe = || FailedQuery::new(sql.as_str(), call_site);
        let query = self.checked(query).with_context(describe)?;
        let rows = self.connection().with_context(describe)?.fetch(query).await;
        self.checked(rows).with_context(describe)
    }

    /// Returns how many rows the query changed. Only a `Transaction` calls this.
    pub(super) async fn execute_for(&mut self, query: Query, call_site: CallSite) -> Result<u64> {
        let (query, sql) = failed_query::with_text(query);
        let describe = || FailedQuery::new(sql.as_str(), call_site);
        let query = self.checked(query).with_context(describe)?;
        let changed = self.connection().with_context(describe)?.execute(query).await;
        self.checked(changed).with_context(describe)
    }

    fn connection(&mut self) -> Result<&mut Connection> {
        ensure!(!self.has_failed, "an earlier statement failed");
        match &mut self.link {
            Link::Pooled(connection) => Ok(connection),
            Link::Writer(writer) => writer.connection(),
            Link::Released => unreachable!("only a transaction that is over has no connection"),
        }
    }

    /// Passes on a statement's outcome, and notes a failure and any damage that it shows.
    fn checked<T>(&mut self, outcome: sqlx::Result<T>) -> Result<T> {
        if let Err(error) = &outcome {
            self.has_failed = true;
            if Trouble::of(error) == Trouble::Damaged
                && !self.is_damaged.swap(true, Ordering::Relaxed)
            {
                tracing::error!("the database is damaged; stop the bot and restore a backup");
            }
        }
        Ok(outcome?)
    }
}

fn read_or_log<T: FromAnyRow>(row: &AnyRow) -> Option<T> {
    match T::from_row(row) {
        Ok(value) => Some(value),
        Err(error) => {
            // The id of a row of `players` is a person's, which is not for the log.
            let id = row.try_get::<i64, _>("id").ok().filter(|&id| id < OWN_NUMBERS);
            tracing::error!(id, "a damaged row is left out: {error}");
            None
        }
    }
}
