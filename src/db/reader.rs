//! Reading, on a connection of its own or inside a transaction.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use anyhow::{Result, ensure};
use deadpool::managed::Object;
use sqlx::{FromRow, Row, any::AnyRow};
use tokio::sync::OwnedMutexGuard;

use super::{
    connection::{Connection, Connector},
    trouble::Trouble,
    values::Query,
    writer::Writer,
};

/// The bot's own numbers are all below this, and Discord's ids are all above it.
const OWN_NUMBERS: i64 = 1 << 32;

pub trait FromAnyRow: for<'r> FromRow<'r, AnyRow> {}
impl<T: for<'r> FromRow<'r, AnyRow>> FromAnyRow for T {}

pub struct Reader {
    pub(super) link: Link,
    /// After a failed statement the database may have rolled back, so no other may follow.
    pub(super) has_failed: bool,
    is_damaged: Arc<AtomicBool>,
}

pub(super) enum Link {
    Pooled(Object<Connector>),
    Writer(OwnedMutexGuard<Writer>),
    Released,
}

impl Reader {
    pub(super) fn new(link: Link, is_damaged: Arc<AtomicBool>) -> Reader {
        Reader { link, has_failed: false, is_damaged }
    }

    /// A row that cannot be read is logged and left out, so that it spoils only itself.
    pub async fn rows<T: FromAnyRow>(&mut self, query: Query) -> Result<Vec<T>> {
        let read = |row: &AnyRow| {
            // The id of a row of `players` is a person's, which is not for the log.
            let id = || row.try_get::<i64, _>("id").ok().filter(|&id| id < OWN_NUMBERS);
            T::from_row(row)
                .inspect_err(|error| {
                    tracing::error!(id = id(), "a damaged row is left out: {error}")
                })
                .ok()
        };
        Ok(self.fetch(query).await?.iter().filter_map(read).collect())
    }

    pub async fn row<T: FromAnyRow>(&mut self, query: Query) -> Result<Option<T>> {
        Ok(self.fetch(query).await?.first().map(T::from_row).transpose()?)
    }

    /// The first column of each row.
    pub async fn column<T>(&mut self, query: Query) -> Result<Vec<T>>
    where
        (T,): FromAnyRow,
    {
        Ok(self.rows(query).await?.into_iter().map(|(value,)| value).collect())
    }

    pub async fn exists(&mut self, query: Query) -> Result<bool> {
        Ok(!self.fetch(query).await?.is_empty())
    }

    /// Always reads to the end: SQLite finishes a `RETURNING` statement only once it is done.
    pub(super) async fn fetch(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        let rows = self.connection()?.fetch(query).await;
        self.checked(rows)
    }

    pub(super) fn connection(&mut self) -> Result<&mut Connection> {
        ensure!(!self.has_failed, "an earlier statement failed");
        match &mut self.link {
            Link::Pooled(connection) => Ok(connection),
            Link::Writer(writer) => writer.connection(),
            Link::Released => unreachable!("only a transaction that is over has no connection"),
        }
    }

    pub(super) fn checked<T>(&mut self, outcome: sqlx::Result<T>) -> Result<T> {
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
