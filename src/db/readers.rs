//! The connections that only read. sqlx's own pool pings each one on its return and uses them in
//! turn, which for SQLite wakes a cold thread twice more than a read needs.

use deadpool::managed::{Manager, Metrics, Pool, QueueMode, RecycleError, RecycleResult};

use super::{
    address::Backend,
    connection::{Connection, Connector},
};

/// The most readers that a process has open at once.
const READERS: usize = 4;

pub type Readers = Pool<Connector>;

impl Manager for Connector {
    type Type = Connection;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Connection> {
        self.connect().await
    }

    async fn recycle(
        &self,
        connection: &mut Connection,
        _: &Metrics,
    ) -> RecycleResult<sqlx::Error> {
        if connection.is_given_up() {
            return Err(RecycleError::message("the connection has been given up"));
        }
        // A server may have closed a connection that lay idle, or gone silent.
        if self.backend() == Backend::Postgres {
            connection.ping().await?;
        }
        Ok(())
    }
}

pub fn new(connector: Connector) -> anyhow::Result<Readers> {
    Ok(Pool::builder(connector).max_size(READERS).queue_mode(QueueMode::Lifo).build()?)
}

/// Closes the idle readers, so that SQLite can fold its log into the file when the writer closes.
pub async fn close(readers: &Readers) {
    for connection in readers.retain(|_, _| false).removed {
        connection.close().await;
    }
    readers.close();
}
