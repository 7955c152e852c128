//! Brings the schema up to date, in one transaction, so that it happens wholly or not at all.

mod columns;

use std::time::Instant;

use anyhow::{Result, ensure};
use sqlx::{
    AnyConnection, Executor,
    migrate::{AppliedMigration, Migrate, Migration, Migrator},
    query,
};

use super::{
    address::{Address, Backend},
    trouble::Trouble,
};

static MIGRATOR: Migrator = sqlx::migrate!();
/// The table in which sqlx records migrations, which is how an older release knows to leave the
/// database alone.
const RECORD: &str = "_sqlx_migrations";

#[derive(Debug, thiserror::Error)]
pub enum WrongSchema {
    #[error(
        "the database was written by a newer Outflank and has been left as it is; upgrade, or restore a backup"
    )]
    Newer,
    #[error("migration {0} of the database is not this release's; it has been left as it is")]
    Altered(i64),
}

/// Applies the migrations that the database still needs. Returns whether the database is new.
pub async fn run(connection: &mut AnyConnection, address: &Address) -> Result<bool> {
    begin(connection, address.backend).await?;
    let (applied, pending) = progress(connection).await?;
    let began = Instant::now();
    // A new database has nothing to copy, so it has no progress worth telling.
    let is_new = applied == 0;
    for migration in &pending {
        if !is_new {
            tracing::info!("migrating: step {}, {}", migration.version, migration.description);
        }
        apply(connection, address.backend, migration, is_new).await?;
    }
    connection.execute("COMMIT").await?;
    if !is_new && !pending.is_empty() {
        tracing::info!("migrated the database in {:.1} s", began.elapsed().as_secs_f32());
        // SQLite's log has grown to the size of the database, and PostgreSQL has no statistics yet.
        let tidy = match address.backend {
            Backend::Sqlite => "PRAGMA wal_checkpoint(TRUNCATE)",
            Backend::Postgres => "ANALYZE",
        };
        if let Err(error) = connection.execute(tidy).await {
            tracing::warn!("cannot tidy up after migrating: {error}");
        }
    }
    Ok(is_new)
}

/// How many migrations the database has had, and those that it still needs. Call it in a
/// transaction.
pub async fn progress(connection: &mut AnyConnection) -> Result<(usize, Vec<&'static Migration>)> {
    connection.ensure_migrations_table(RECORD).await?;
    let applied = connection.list_applied_migrations(RECORD).await?;
    check(&applied)?;
    let is_pending =
        |migration: &&Migration| applied.iter().all(|done| done.version != migration.version);
    Ok((applied.len(), MIGRATOR.iter().filter(is_pending).collect()))
}

/// Takes the write lock, and waits for it for as long as another process takes to migrate.
async fn begin(connection: &mut AnyConnection, backend: Backend) -> Result<()> {
    loop {
        let begun = async {
            if backend == Backend::Sqlite {
                connection.execute("PRAGMA journal_mode = WAL").await?;
            }
            connection.execute(backend.begin()).await
        };
        match begun.await {
            Ok(_) if backend == Backend::Postgres => {
                let patient = "SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0; SET LOCAL client_min_messages = warning";
                return Ok(connection.execute(patient).await.map(drop)?);
            }
            Ok(_) => return Ok(()),
            Err(error) if Trouble::of(&error) == Trouble::Locked => {
                tracing::info!("waiting for another process that is using the database");
                // Only PostgreSQL has begun a transaction by now.
                drop(connection.execute("ROLLBACK").await);
                tokio::time::sleep(std::time::Duration::from_millis(200)).await;
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// Fails unless every migration that the database has had is one of this release's, unchanged.
fn check(applied: &[AppliedMigration]) -> Result<()> {
    for done in applied.iter().rev() {
        let known = MIGRATOR.iter().find(|migration| migration.version == done.version);
        ensure!(
            known.ok_or(WrongSchema::Newer)?.checksum == done.checksum,
            WrongSchema::Altered(done.version)
        );
    }
    Ok(())
}

async fn apply(
    connection: &mut AnyConnection,
    backend: Backend,
    migration: &Migration,
    is_new: bool,
) -> Result<()> {
    connection.execute(migration.sql.clone()).await?;
    if migration.version == 2 && !is_new {
        columns::run(connection, backend).await?;
    }
    let record = query(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES ($1, $2, TRUE, $3, 0)",
    );
    let record = record
        .bind(migration.version)
        .bind(migration.description.to_string())
        .bind(migration.checksum.to_vec());
    Ok(record.execute(connection).await.map(drop)?)
}
