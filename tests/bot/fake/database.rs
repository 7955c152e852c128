//! A database for one test: SQLite, or PostgreSQL if `TEST_POSTGRES_URL` names a server.

use std::path::PathBuf;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    pub folder: TempDir,
}

impl Database {
    pub async fn new() -> Database {
        let mut database = Database::sqlite();
        if let Ok(server) = std::env::var("TEST_POSTGRES_URL") {
            let name = format!("test_{:x}", fastrand::u64(..));
            database.url = format!("{server}/postgres");
            database.run(&format!("CREATE DATABASE {name}")).await;
            database.url = format!("{server}/{name}");
        }
        database
    }

    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: format!("sqlite://{}/outflank.db", folder.path().display()), folder }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("outflank.db")
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql.to_owned())).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.connect().await.fetch_one(AssertSqlSafe(sql.to_owned())).await.unwrap().get(0)
    }

    /// Waits until the bot has written down that a query is true.
    pub async fn until(&self, condition: &str) {
        let holds = async {
            let mut pace = tokio::time::interval(std::time::Duration::from_millis(10));
            while self
                .number(&format!("SELECT CAST(CASE WHEN {condition} THEN 1 ELSE 0 END AS BIGINT)"))
                .await
                == 0
            {
                pace.tick().await;
            }
        };
        tokio::time::timeout(super::PATIENCE, holds)
            .await
            .unwrap_or_else(|_| panic!("gave up waiting for {condition}"));
    }

    /// Waits until the bot knows of nothing that it still has to show.
    pub async fn until_all_is_shown(&self) {
        self.until("NOT EXISTS (SELECT 1 FROM posts WHERE show_at IS NOT NULL)").await;
    }

    /// Keeps the bot from writing games until the connection is dropped.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        connection
            .execute(if self.is_sqlite() {
                "BEGIN IMMEDIATE"
            } else {
                "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE"
            })
            .await
            .unwrap();
        connection
    }
}
