//! The process's one writing connection, and group commit.
//!
//! Transactions take turns on it. One that is done queues for the connection again, and commits
//! when it gets it. Those that were waiting ahead of it have by then joined its SQL transaction,
//! each inside a savepoint, so the busier the bot is, the less each write costs.

use std::sync::Arc;

use anyhow::{Context, Result};
use futures_util::FutureExt;
use tokio::sync::oneshot;

use super::{
    address::Backend,
    connection::{Connection, Connector},
    trouble::Trouble,
    unbroken::Unbroken,
};

const CANNOT_BEGIN: &str = "cannot begin a transaction";

#[derive(Clone, Debug, thiserror::Error)]
pub enum CommitError {
    #[error("the database refused a commit, so nothing changed: {0}")]
    Refused(String),
    #[error("the database did not say whether a commit counted")]
    Unsure,
}

pub type Committed = Result<(), CommitError>;

pub struct Writer {
    connector: Connector,
    /// The connection is dropped after anything goes wrong with it, which also rolls back.
    connection: Option<Connection>,
    unbroken: Arc<Unbroken>,
    /// The transactions that are done, and wait for the commit.
    group: Vec<oneshot::Sender<Committed>>,
}

impl Writer {
    pub fn new(connector: Connector, connection: Connection, unbroken: Arc<Unbroken>) -> Writer {
        Writer { connector, connection: Some(connection), unbroken, group: Vec::new() }
    }

    pub fn connection(&mut self) -> Result<&mut Connection> {
        self.connection.as_mut().context("the connection to the database was lost")
    }

    /// Begins a SQL transaction or, if a group is waiting for its commit, a savepoint inside that.
    pub async fn begin(&mut self) -> Result<()> {
        if !self.group.is_empty() {
            let savepoint = format!("SAVEPOINT member_{}", self.group.len());
            let is_sqlite = self.connector.backend() == Backend::Sqlite;
            let set = self.connection()?.run(&savepoint);
            // SQLite's thread sets the savepoint before it runs the next statement, so waiting for
            // it would only keep others from the lock. If the savepoint were ever missing, rolling
            // back to it would fail, and refuse the whole group.
            let outcome = if is_sqlite { set.now_or_never() } else { Some(set.await) };
            return outcome.unwrap_or(Ok(())).context(CANNOT_BEGIN);
        }
        let begin = self.connector.backend().begin();
        if let Some(connection) = self.connection.as_mut().filter(|open| !open.is_given_up()) {
            match connection.run(begin).await {
                // The server may have closed a connection that lay idle.
                Err(error) if Trouble::of(&error) == Trouble::Disconnected => {}
                begun => return begun.context(CANNOT_BEGIN),
            }
        }
        self.reconnect().await?.run(begin).await.context(CANNOT_BEGIN)
    }

    /// The connection, or a new one if it has been dropped. No transaction may be under way.
    pub async fn idle_connection(&mut self) -> Result<&mut Connection> {
        if self.connection.is_none() { self.reconnect().await } else { self.connection() }
    }

    async fn reconnect(&mut self) -> Result<&mut Connection> {
        self.connection = None;
        let connection =
            self.connector.connect().await.context("cannot reconnect to the database")?;
        // The server that answers now may have lost its latest commits in a failover.
        self.unbroken.begin_again();
        Ok(self.connection.insert(connection))
    }

    /// Undoes the transaction that is under way, and leaves the rest of its group as it is.
    pub async fn roll_back(&mut self) {
        let undo = match self.group.len() {
            0 => "ROLLBACK".to_owned(),
            member => format!("ROLLBACK TO SAVEPOINT member_{member}"),
        };
        let Some(connection) = &mut self.connection else { return };
        // On a full disk SQLite has rolled everything back already.
        if let Err(error) = connection.run(&undo).await {
            self.connection = None;
            self.tell_group(&Err(CommitError::Refused(error.to_string())));
        }
    }

    /// Adds the transaction that is under way to the group. The receiver learns how the commit
    /// went.
    pub fn join_group(&mut self) -> oneshot::Receiver<Committed> {
        let (sender, receiver) = oneshot::channel();
        self.group.push(sender);
        receiver
    }

    pub async fn commit_group(&mut self) {
        // Both are taken out, so that a cancelled commit leaves nothing half done behind.
        let group = std::mem::take(&mut self.group);
        let Some(mut connection) = self.connection.take() else { return };
        let outcome = match connection.run("COMMIT").await {
            Ok(()) => {
                self.connection = Some(connection);
                Ok(())
            }
            Err(error) if is_refusal(&error) => Err(CommitError::Refused(error.to_string())),
            Err(_) => Err(CommitError::Unsure),
        };
        self.group = group;
        self.tell_group(&outcome);
    }

    pub fn has_group(&self) -> bool {
        !self.group.is_empty()
    }

    fn tell_group(&mut self, outcome: &Committed) {
        for member in self.group.drain(..) {
            // A member that is no longer waiting has been cancelled.
            let _ = member.send(outcome.clone());
        }
    }

    pub fn take_connection(&mut self) -> Option<Connection> {
        self.connection.take()
    }
}

/// Whether the database itself has said no, as opposed to going away.
fn is_refusal(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some() && Trouble::of(error) != Trouble::Disconnected
}
