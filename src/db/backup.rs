//! Backing up a SQLite database. The backup gets its name only once it is whole and on disk.

use std::{fs::File, path::Path};

use anyhow::{Context, Result, ensure};
use sqlx::query;
use tempfile::NamedTempFile;

use super::{address::Backend, database::Database};

/// Writes a consistent copy to a new file that only its owner can read, while other connections
/// carry on. If it fails or is cancelled, it leaves nothing behind.
pub async fn back_up(source: &Database, file: &Path) -> Result<()> {
    ensure!(
        source.backend == Backend::Sqlite,
        "this copies a SQLite database; back up PostgreSQL with pg_dump"
    );
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("it is not a file's name")?;
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // SQLite puts a journal beside the copy, so both go in a folder that is deleted when dropped.
    let workplace = tempfile::Builder::new().prefix("unfinished-backup-").tempdir_in(folder)?;
    let copy = NamedTempFile::new_in(&workplace)?;
    let path = copy.path().to_str().context("the file's name is not UTF-8")?;
    source.read().await?.fetch(query("VACUUM INTO $1").bind(path.to_owned())).await?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(&file).map_err(|failure| failure.error)?;
    // Syncing the folder makes the new name survive a crash. Not every system can open or sync a
    // folder.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}
