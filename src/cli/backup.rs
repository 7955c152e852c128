//! `outflank backup`: copies the SQLite database to a file.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::{serve::stop_signal, settings};
use crate::db::{self, Database};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the copy; it must not exist yet
    file: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file }: &Args) -> Result<()> {
    settings::load_file()?;
    ensure!(!file.exists(), "{} exists already; choose a new name", file.display());
    let database = Database::open_existing(&settings::database_url()).await?;
    let stop = stop_signal()?;
    let outcome = tokio::select! {
        outcome = db::back_up(&database, file) => outcome,
        // Closing the database would wait for the copy to finish.
        () = stop => bail!("the backup was interrupted, and {} was not written", file.display()),
    };
    database.close().await;
    outcome.with_context(|| format!("cannot back up to {}", file.display()))?;
    println!("Backed up to {}", file.display());
    Ok(())
}
