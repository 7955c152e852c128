use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::settings;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the copy; it must not exist yet
    file: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file }: &Args) -> Result<()> {
    settings::load_file()?;
    ensure!(!file.exists(), "{} exists already; choose a new name", file.display());
    let store = Store::open_existing(&settings::database_url()).await?;
    let outcome = store.back_up(file).await;
    store.close().await;
    outcome.with_context(|| format!("cannot back up to {}", file.display()))?;
    println!("Backed up to {}", file.display());
    Ok(())
}
