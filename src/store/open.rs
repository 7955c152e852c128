//! Connecting, and bringing the schema up to date.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::{Connection, Executor, any::AnyPoolOptions, migrate::MigrateError};

use super::{Backend, Store};

/// How long an action waits for its turn to write, and then for another program's lock.
const PATIENCE: Duration = Duration::from_secs(5);
const READERS: u32 = 4;

impl Store {
    /// Opens the database at `url`, and creates or migrates it.
    pub async fn open(url: &str) -> Result<Store> {
        let store = Store::connect(url, "rwc").await?;
        match sqlx::migrate!().run(&store.writer).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!(
                    "the database was written by a newer Outflank and has been left as it is; upgrade, or restore a backup"
                )
            }
            outcome => outcome.with_context(|| advice(store.backend))?,
        }
        store.prepare().await.with_context(|| advice(store.backend))?;
        Ok(store)
    }

    /// Opens a database that must exist already, and changes nothing in it.
    pub async fn open_existing(url: &str) -> Result<Store> {
        Store::connect(url, "rw").await.map_err(|error| match url.strip_prefix("sqlite:") {
            Some(file) => anyhow!(
                "cannot open {}; run this in the bot's folder, or set DATABASE_URL",
                file.trim_start_matches("//")
            ),
            None => error,
        })
    }

    async fn connect(url: &str, mode: &str) -> Result<Store> {
        sqlx::any::install_default_drivers();
        let (backend, url) = match url.split_once(':') {
            Some(("sqlite", _)) if url.contains("memory") && !url.contains('.') => {
                bail!("DATABASE_URL must name a file, or games would be lost")
            }
            Some(("sqlite", _)) if url.contains("mode=") => (Backend::Sqlite, url.to_owned()),
            Some(("sqlite", _)) => (
                Backend::Sqlite,
                format!("{url}{}mode={mode}", if url.contains('?') { '&' } else { '?' }),
            ),
            Some(("postgres" | "postgresql", _)) => (Backend::Postgres, url.to_owned()),
            _ => bail!(
                "DATABASE_URL must look like sqlite://outflank.db or postgres://user:password@host/outflank"
            ),
        };
        // A pool would hide a refused connection behind its time limit.
        let probe = sqlx::AnyConnection::connect(&url)
            .await
            .map_err(|error| anyhow!("{}: {error}", advice(backend)))?;
        probe.close().await?;
        Ok(Store {
            backend,
            writer: pool(backend, 1).connect_lazy(&url)?,
            readers: pool(backend, READERS).connect_lazy(&url)?,
        })
    }

    /// Ends with a write, so that a read-only database is found now and not at the first move.
    async fn prepare(&self) -> Result<()> {
        if self.backend == Backend::Sqlite {
            self.writer.execute("PRAGMA journal_mode = WAL").await?;
        }
        self.write_once().await?.next_number("starts").await.map(drop)
    }
}

fn pool(backend: Backend, size: u32) -> AnyPoolOptions {
    let set_up = match backend {
        // Deleted rows are overwritten, since people can ask to be forgotten.
        Backend::Sqlite => "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
        Backend::Postgres => "SET lock_timeout = '5s'; SET client_min_messages = warning",
    };
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(backend == Backend::Postgres)
        // SQLite rolls back by itself on a full disk, which leaves sqlx counting a transaction that is gone.
        .before_acquire(|connection, _| {
            Box::pin(async move { Ok(!connection.is_in_transaction()) })
        })
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(set_up).await.map(drop) })
        })
}

fn advice(backend: Backend) -> &'static str {
    match backend {
        Backend::Sqlite => {
            "cannot use the database; set DATABASE_URL to a SQLite file in a folder that exists and that this user can write"
        }
        Backend::Postgres => {
            "cannot use the database; check that PostgreSQL is running, and that the user in DATABASE_URL may create tables"
        }
    }
}
