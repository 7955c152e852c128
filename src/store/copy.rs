//! Copying a whole database: to a backup file, or into another database.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{Column, Row, ValueRef, any::AnyRow, query};

use super::{
    Backend, Db, Link, Store,
    columns::{Columns, composed},
};

const BATCH: usize = 200;

impl Store {
    /// Writes a consistent copy to a new file, while other connections carry on.
    pub async fn back_up(&self, file: &Path) -> Result<()> {
        ensure!(
            self.backend == Backend::Sqlite,
            "this copies a SQLite database; back up PostgreSQL with pg_dump"
        );
        let file = file.to_str().context("the file's name is not UTF-8")?;
        self.read().await?.run(query("VACUUM INTO $1").bind(file.to_owned())).await.map(drop)
    }

    /// Copies every row of this SQLite database into an unused one, all or nothing. Returns how many.
    pub async fn copy_into(&self, target: &Store) -> Result<usize> {
        ensure!(
            self.backend == Backend::Sqlite,
            "DATABASE_URL must name the SQLite database to copy from"
        );
        let mut from = self.db(Link::Transaction(self.readers.begin().await?));
        let mut to = target.write().await?;
        let used =
            to.rows(query("SELECT name FROM counters WHERE name NOT IN ('starts', 'bot')")).await?;
        ensure!(used.is_empty(), "the target database already holds games; copy into an empty one");
        let tables =
            query(r"SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sql%'");
        let mut copied = 0;
        for table in from.all(tables, |row| row.text("name")).await?.into_iter().flatten() {
            to.run(composed(format!("DELETE FROM {table}"))).await?;
            copied += copy_table(&mut from, &mut to, &table)
                .await
                .with_context(|| format!("cannot copy {table}"))?;
        }
        to.commit().await?;
        Ok(copied)
    }
}

async fn copy_table(from: &mut Db, to: &mut Db, table: &str) -> Result<usize> {
    let (mut copied, mut after) = (0, 0);
    loop {
        let sql = format!(
            "SELECT rowid AS copy_position, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {BATCH}"
        );
        let rows = from.rows(composed(sql).bind(after)).await?;
        let Some(last) = rows.last() else { return Ok(copied) };
        after = last.number("copy_position")?;
        copied += rows.len();
        insert(to, table, &rows).await?;
    }
}

async fn insert(to: &mut Db, table: &str, rows: &[AnyRow]) -> Result<()> {
    let columns: Vec<&str> = rows[0].columns().iter().skip(1).map(Column::name).collect();
    let (mut tuples, mut texts) = (Vec::new(), Vec::new());
    for row in rows {
        let mut values = Vec::new();
        // PostgreSQL wants a bound NULL to have its column's type; a written one fits any.
        for &column in &columns {
            values.push(if row.try_get_raw(column)?.is_null() {
                "NULL".to_owned()
            } else if let Ok(number) = row.number(column) {
                number.to_string()
            } else {
                texts.push(row.text(column)?);
                format!("${}", texts.len())
            });
        }
        tuples.push(format!("({})", values.join(", ")));
    }
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", columns.join(", "), tuples.join(", "));
    to.run(
        texts.into_iter().fold(composed(sql).persistent(false), |insert, text| insert.bind(text)),
    )
    .await
    .map(drop)
}
