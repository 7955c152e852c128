//! `outflank copy-database`: copies the SQLite database into an empty one.

use anyhow::{Context, Result};

use super::settings;
use crate::db::{self, Database};

#[derive(clap::Args)]
pub struct Args {
    /// The empty database to fill, such as postgres://outflank@localhost/outflank
    target: String,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    settings::load_file()?;
    let url = settings::database_url();
    Database::open_existing(&url).await?.close().await;
    // Both sides must have this release's schema.
    let source = Database::open(&url).await?;
    let target = Database::open(&args.target).await.context("cannot open the target")?;
    let outcome = db::copy(&source, &target).await;
    source.close().await;
    target.close().await;
    println!("Copied {} rows. Set DATABASE_URL to the new database and start the bot.", outcome?);
    Ok(())
}
