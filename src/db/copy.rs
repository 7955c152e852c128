//! Copying a whole database into another.

use anyhow::{Context, Result, ensure};
use sqlx::{Column, Row, ValueRef, any::AnyRow, query};

use super::{
    address::Backend, database::Database, reader::Reader, transaction::Transaction,
    values::composed,
};

/// How many rows are copied at a time.
const PAGE: usize = 200;

/// Copies every row of a SQLite database into an unused one, all or nothing. Returns how many rows
/// it copied.
pub async fn copy(source: &Database, target: &Database) -> Result<usize> {
    ensure!(
        source.backend == Backend::Sqlite,
        "DATABASE_URL must name the SQLite database to copy from"
    );
    // Holding the write lock keeps the source from changing during the copy.
    let mut from = source.take_write_lock().await?;
    let mut to = target.take_write_lock().await?;
    let used = query("SELECT name FROM counters WHERE name NOT IN ('starts', 'bot')");
    ensure!(
        !to.exists(used).await?,
        "the target database already holds games; copy into an empty one"
    );
    // Tables are copied in the order in which they were made, so each follows those that it refers
    // to.
    let tables = query(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sql%' ORDER BY rowid",
    );
    let mut copied = 0;
    for table in from.column::<String>(tables).await? {
        to.run(composed(format!("DELETE FROM {table}"))).await?;
        let rows = copy_table(&mut from, &mut to, &table).await;
        copied += rows.with_context(|| format!("cannot copy {table}"))?;
    }
    to.commit().await?;
    Ok(copied)
}

async fn copy_table(from: &mut Reader, to: &mut Transaction, table: &str) -> Result<usize> {
    // A rematch refers to a game with a lower number, which has to be there first.
    let order = if table == "games" { "id" } else { "rowid" };
    let mut copied = 0;
    let mut after = 0i64;
    loop {
        let page = format!(
            "SELECT {order}, * FROM {table} WHERE {order} > $1 ORDER BY {order} LIMIT {PAGE}"
        );
        let rows = from.fetch(composed(page).bind(after)).await?;
        let Some(last) = rows.last() else { return Ok(copied) };
        after = last.try_get(0)?;
        copied += rows.len();
        insert(to, table, &rows).await?;
    }
}

async fn insert(to: &mut Transaction, table: &str, rows: &[AnyRow]) -> Result<()> {
    let columns: Vec<&str> = rows[0].columns().iter().skip(1).map(Column::name).collect();
    let mut tuples = Vec::new();
    let mut texts = Vec::new();
    for row in rows {
        let mut values = Vec::new();
        // PostgreSQL wants a bound NULL to have its column's type; a written one fits any.
        for column in 1..row.len() {
            values.push(if row.try_get_raw(column)?.is_null() {
                "NULL".to_owned()
            } else if let Ok(number) = row.try_get::<i64, _>(column) {
                number.to_string()
            } else if let Ok(number) = row.try_get::<f64, _>(column) {
                number.to_string()
            } else {
                texts.push(row.try_get::<String, _>(column)?);
                format!("${}", texts.len())
            });
        }
        tuples.push(format!("({})", values.join(", ")));
    }
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", columns.join(", "), tuples.join(", "));
    let insert =
        texts.into_iter().fold(composed(sql).persistent(false), |insert, text| insert.bind(text));
    to.run(insert).await.map(drop)
}
