//! Series of numbers, such as those of games, and when each number was handed out.
//!
//! A restored database hands out again the numbers that came after its backup, while Discord still
//! has messages that name them. Such a message is older than the number's present use. A restore
//! breaks every connection, so it is enough to record where each series stood after each break.

use anyhow::{Context, Result};
use sqlx::query;

use super::{
    reader::Reader,
    timestamp::Timestamp,
    unbroken::{CLOCK_DOUBT, Unbroken},
};

/// The next number of a series that starts at 1. No auto-increment works on both databases.
pub(super) async fn next(
    tx: &mut Reader,
    unbroken: &Unbroken,
    series: &'static str,
) -> Result<i64> {
    let next = query(
        "INSERT INTO counters (name, value) VALUES ($1, 1)
         ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value, not_before",
    );
    let (number, recorded): (i64, Timestamp) =
        tx.row(next.bind(series)).await?.context("the counter returned nothing")?;
    let now = Timestamp::now();
    let not_before = unbroken.beginning(now);
    // A time that is still to come was estimated by a clock that has since been put right.
    if recorded < not_before || recorded > now + CLOCK_DOUBT {
        let range =
            query("INSERT INTO number_ranges (series, first_number, not_before) VALUES ($1, $2, $3)
                   ON CONFLICT (series, first_number) DO UPDATE SET not_before = excluded.not_before");
        tx.fetch(range.bind(series).bind(number).bind(not_before)).await?;
        let latest = query("UPDATE counters SET not_before = $2 WHERE name = $1");
        tx.fetch(latest.bind(series).bind(not_before)).await?;
    }
    Ok(number)
}

/// Whether a number can have had its present meaning at `time`, by Discord's clock. That is taken
/// to be so for the numbers of releases that recorded no times.
pub async fn was_handed_out_by(
    db: &mut Reader,
    series: &'static str,
    number: i64,
    time: Timestamp,
) -> Result<bool> {
    let handed_out = query(
        "SELECT value FROM counters WHERE name = $1 AND value >= $2 AND $3 >= COALESCE(
         (SELECT not_before FROM number_ranges WHERE series = $1 AND first_number <= $2 ORDER BY first_number DESC LIMIT 1), 0)",
    );
    db.exists(handed_out.bind(series).bind(number).bind(time)).await
}
