//! Finding out whether the bot could use a database, without changing or creating it.

use std::path::Path;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Connection, Executor};

use super::{
    address::{Address, Backend},
    database::{FIRST_CONNECTION_LIMIT, with_advice},
    trouble::Trouble,
    upgrades,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    New,
    /// An earlier release wrote it.
    Outdated,
    Current,
}

/// Returns the database's name, which has no password in it, and how ready the database is.
pub async fn inspect(url: &str) -> Result<(String, Readiness)> {
    let address = Address::parse(url, false)?;
    if let Some(file) = address.file().filter(|file| !file.exists()) {
        check_folder(&file)?;
        return Ok((address.describe(), Readiness::New));
    }
    let inspected = async {
        let mut connection = address.connect(FIRST_CONNECTION_LIMIT).await?;
        let readiness = try_writing(&mut connection, address.backend).await;
        // Closing rolls the trial back.
        connection.close().await?;
        readiness
    };
    let readiness = inspected.await.map_err(|error| with_advice(error, &address))?;
    Ok((address.describe(), readiness))
}

fn check_folder(file: &Path) -> Result<()> {
    let folder = file.parent().unwrap_or(file);
    tempfile::tempfile_in(folder).map(drop).with_context(|| {
        format!("cannot create {}; {}", file.display(), Trouble::Other.advice(Backend::Sqlite))
    })
}

/// Tries a write. This holds the write lock for a moment, as any move does, and commits nothing.
async fn try_writing(connection: &mut AnyConnection, backend: Backend) -> Result<Readiness> {
    connection.execute(backend.begin()).await?;
    let (applied, pending) = upgrades::progress(connection).await?;
    if applied > 0 {
        connection.execute("UPDATE counters SET value = value WHERE name = 'starts'").await?;
    }
    Ok(match (applied, pending.len()) {
        (0, _) => Readiness::New,
        (_, 0) => Readiness::Current,
        _ => Readiness::Outdated,
    })
}
