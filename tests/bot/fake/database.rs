//! A database for one test: SQLite, or PostgreSQL if `TEST_POSTGRES_URL` names a server.

use std::path::{Path, PathBuf};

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
            database.run_alone(&format!("CREATE DATABASE {name}")).await;
            database.url = format!("{server}/{name}");
        }
        database
    }

    /// The database that a release left behind. If the tests use PostgreSQL, it is copied there.
    pub async fn left_by(release: &str) -> Database {
        let old = Database::sqlite();
        let database = Database::new().await;
        std::fs::copy(fixtures().join(release).join("outflank.sqlite"), old.file()).unwrap();
        // The challenges must not expire as the fixture ages.
        old.run("UPDATE challenges SET expire_at = 9000000000000").await;
        if database.is_sqlite() {
            return old;
        }
        let version = old.number("SELECT MAX(version) FROM _sqlx_migrations").await;
        sqlx::migrate!().run_to(version, &mut database.connect().await).await.unwrap();
        let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY rowid";
        for table in old.texts(tables).await {
            database.copy_table_from(&old, &table).await;
        }
        database
    }

    /// Replaces a table's rows with those of the same table in a SQLite database.
    async fn copy_table_from(&self, source: &Database, table: &str) {
        // SQLite's `quote` writes each value as an SQL literal.
        let quoted_columns =
            format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')");
        let row_as_sql = source.texts(&quoted_columns).await.join(" || ',' || ");
        let rows = source.texts(&format!("SELECT {row_as_sql} FROM {table}")).await;
        let inserts: String =
            rows.iter().map(|row| format!("INSERT INTO {table} VALUES ({row});")).collect();
        self.run(&format!("DELETE FROM {table}; {inserts}")).await;
    }

    /// A SQLite database, even if the other tests use PostgreSQL. The bot will create its file.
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

    /// Runs statements between two of the bot's transactions. SQLite sees to that by itself. On
    /// PostgreSQL it takes the bot's own write lock, or the two could deadlock.
    pub async fn run(&self, sql: &str) {
        let lock = if self.is_sqlite() { "" } else { "SELECT pg_advisory_xact_lock(1971); " };
        self.run_alone(&format!("{lock}{sql}")).await;
    }

    /// Runs a statement that cannot be part of a transaction.
    pub async fn run_alone(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql.to_owned())).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Returns the first column of the query's first row.
    pub async fn number(&self, sql: &str) -> i64 {
        self.connect().await.fetch_one(AssertSqlSafe(sql.to_owned())).await.unwrap().get(0)
    }

    /// Returns the first column of each row.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        let rows = self.connect().await.fetch_all(AssertSqlSafe(sql.to_owned())).await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }

    /// Returns the name of every table, in order.
    pub async fn tables(&self) -> Vec<String> {
        let query = if self.is_sqlite() {
            "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
        } else {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public' ORDER BY tablename"
        };
        self.texts(query).await
    }

    /// Waits until an SQL condition is true.
    pub async fn until(&self, condition: &str) {
        let query = format!("SELECT CAST(CASE WHEN {condition} THEN 1 ELSE 0 END AS BIGINT)");
        let holds = async {
            let mut pace = tokio::time::interval(std::time::Duration::from_millis(10));
            while self.number(&query).await == 0 {
                pace.tick().await;
            }
        };
        tokio::time::timeout(super::PATIENCE, holds)
            .await
            .unwrap_or_else(|_| panic!("gave up waiting for {condition}"));
    }

    /// Waits until the bot knows of nothing that it still has to show.
    pub async fn until_all_is_shown(&self) {
        self.until("NOT EXISTS (SELECT 1 FROM messages WHERE due_at IS NOT NULL)").await;
    }

    /// Keeps the bot from writing until the connection is dropped.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let lock = if self.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; SELECT pg_advisory_xact_lock(1971)"
        };
        connection.execute(lock).await.unwrap();
        connection
    }
}

/// SQL for the numbers from `first` to `last`, as the column `n` of `numbers`.
pub fn numbers(first: u64, last: u64) -> String {
    format!(
        "WITH RECURSIVE numbers (n) AS (SELECT CAST({first} AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
    )
}

/// The folder that holds what each release left behind.
pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}
