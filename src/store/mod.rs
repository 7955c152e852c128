//! All SQL, written once for SQLite and PostgreSQL.

mod challenges;
mod columns;
mod copy;
mod counters;
mod due;
mod games;
mod notices;
mod offers;
mod open;
mod players;
mod posts;
mod privacy;
mod pulses;
mod puzzles;
mod ratings;
mod restrictions;
mod reviews;
mod servers;
mod tournaments;
mod uploads;

use anyhow::Result;
use sqlx::{Any, AnyConnection, AnyPool, Transaction, pool::PoolConnection};

use crate::model::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backend {
    Sqlite,
    Postgres,
}

/// One writing connection, so writes queue fairly instead of failing, and a pool of readers.
#[derive(Clone)]
pub struct Store {
    backend: Backend,
    writer: AnyPool,
    readers: AnyPool,
}

/// A connection in use. Each subject's file adds its queries to it.
pub struct Db {
    backend: Backend,
    link: Link,
    soonest_due: Option<Timestamp>,
}

enum Link {
    Plain(PoolConnection<Any>),
    Transaction(Transaction<'static, Any>),
}

impl Store {
    pub async fn read(&self) -> Result<Db> {
        Ok(self.db(Link::Plain(self.readers.acquire().await?)))
    }

    /// Begins a transaction, which is rolled back unless it is committed.
    pub async fn write(&self) -> Result<Db> {
        let begin = match self.backend {
            Backend::Sqlite => "BEGIN IMMEDIATE",
            Backend::Postgres => "BEGIN",
        };
        Ok(self.db(Link::Transaction(self.writer.begin_with(begin).await?)))
    }

    /// The writer with no transaction, for a single statement.
    pub async fn write_once(&self) -> Result<Db> {
        Ok(self.db(Link::Plain(self.writer.acquire().await?)))
    }

    fn db(&self, link: Link) -> Db {
        Db { backend: self.backend, link, soonest_due: None }
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl Db {
    fn conn(&mut self) -> &mut AnyConnection {
        match &mut self.link {
            Link::Plain(connection) => connection,
            Link::Transaction(transaction) => transaction,
        }
    }

    /// Ends a `SELECT` whose rows a transaction will write, in case another process wants them too.
    fn locking(&self) -> &'static str {
        match (self.backend, &self.link) {
            (Backend::Postgres, Link::Transaction(_)) => "FOR UPDATE",
            _ => "",
        }
    }

    fn note_due(&mut self, at: Option<Timestamp>) {
        self.soonest_due = self.soonest_due.into_iter().chain(at).min();
    }

    /// Commits, and returns the earliest time at which these writes made work due.
    pub async fn commit(self) -> Result<Option<Timestamp>, sqlx::Error> {
        if let Link::Transaction(transaction) = self.link {
            transaction.commit().await?;
        }
        Ok(self.soonest_due)
    }
}

/// Whether a failed commit is known to have changed nothing. A lost connection leaves that open.
pub fn was_refused(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some()
}
