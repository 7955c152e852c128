//! A database for unit tests.

use std::ops::Deref;

use tempfile::TempDir;

use super::database::Database;

/// A new SQLite database that is deleted when it is dropped.
pub struct Scratch {
    database: Database,
    _folder: TempDir,
}

impl Scratch {
    pub async fn new() -> Scratch {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}/test.db", folder.path().display());
        Scratch { database: Database::open(&url).await.unwrap(), _folder: folder }
    }
}

impl Deref for Scratch {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.database
    }
}
