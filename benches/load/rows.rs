//! Filling a database far faster than playing would.

use std::ops::RangeInclusive;

use sqlx::{AssertSqlSafe, Column, Executor, Row};

use crate::fake::{Database, numbers};

/// Copies the row that meets `condition` once for each number in `copies`. Each change names a
/// column and gives SQL for its value, in which `n` is the number of the copy.
pub async fn copy_row(
    database: &Database,
    table: &str,
    condition: &str,
    copies: RangeInclusive<u64>,
    changes: &[(&str, &str)],
) {
    let original = format!("SELECT * FROM {table} WHERE {condition}");
    let row = database.connect().await.fetch_one(AssertSqlSafe(original.clone())).await.unwrap();
    let columns: Vec<&str> = row.columns().iter().map(Column::name).collect();
    let value_of = |column: &&str| match changes.iter().find(|(changed, _)| changed == column) {
        Some((_, value)) => value.to_string(),
        None => column.to_string(),
    };
    let values: Vec<String> = columns.iter().map(value_of).collect();
    let insert = format!(
        "{} INSERT INTO {table} ({}) SELECT {} FROM numbers, ({original}) AS original",
        numbers(*copies.start(), *copies.end()),
        columns.join(", "),
        values.join(", ")
    );
    database.run(&insert).await;
}
