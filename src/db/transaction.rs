use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use tokio::sync::{Notify, OwnedMutexGuard};

use super::{
    numbers,
    reader::{Link, Reader},
    receipt::{Receipt, Saved},
    timestamp::Timestamp,
    unbroken::Unbroken,
    values::{Query, Values, composed, on_conflict},
    writer::{CommitError, Committed, Writer},
};

/// How far ahead the scheduler looks. A commit that makes work due sooner than this wakes it.
pub const LOOKAHEAD: Duration = Duration::from_secs(1);

/// Holds the write lock, and is rolled back unless it is committed. It reads as a `Reader` does.
pub struct Transaction {
    reader: Reader,
    soonest_due: Option<Timestamp>,
    work_due: Arc<Notify>,
    unbroken: Arc<Unbroken>,
    receipt: Option<Receipt>,
    pub(super) waited: Duration,
}

impl Transaction {
    pub(super) async fn begin(
        reader: Reader,
        work_due: Arc<Notify>,
        unbroken: Arc<Unbroken>,
    ) -> Result<Transaction> {
        let mut tx = Transaction {
            reader,
            soonest_due: None,
            work_due,
            unbroken,
            receipt: None,
            waited: Duration::ZERO,
        };
        if let Link::Writer(writer) = &mut tx.reader.link {
            writer.begin().await?;
        }
        Ok(tx)
    }

    /// How long it took to get the write lock.
    pub fn waited(&self) -> Duration {
        self.waited
    }

    /// Returns how many rows it changed.
    pub async fn run(&mut self, query: Query) -> Result<u64> {
        let done = self.reader.connection()?.execute(query).await;
        self.reader.checked(done)
    }

    /// With a `key`, rows whose key is taken are updated.
    pub async fn insert_all(&mut self, rows: Vec<Values>, table: &str, key: &str) -> Result<()> {
        for statement in Values::insert_all(rows, table, key) {
            self.run(statement).await?;
        }
        Ok(())
    }

    /// The next number of a series that starts at 1.
    pub async fn next_number(&mut self, series: &'static str) -> Result<i64> {
        numbers::next(&mut self.reader, &self.unbroken, series).await
    }

    /// Passes on a time at which work falls due, and has the scheduler woken for it.
    pub fn due<T: Into<Option<Timestamp>> + Copy>(&mut self, at: T) -> T {
        self.soonest_due = self.soonest_due.into_iter().chain(at.into()).min();
        at
    }

    /// Has the commit note in `receipt` how it went.
    pub fn report_to(&mut self, receipt: Receipt) {
        self.receipt = Some(receipt);
    }

    /// Returns once the changes are on disk.
    pub async fn commit(mut self) -> Committed {
        let Some(receipt) = self.receipt.take() else { return self.write_out().await };
        *receipt.lock() = Saved::Unsure;
        let outcome = self.write_out().await;
        *receipt.lock() = match outcome {
            Ok(()) => Saved::Yes,
            Err(CommitError::Refused(_)) => Saved::No,
            Err(CommitError::Unsure) => Saved::Unsure,
        };
        outcome
    }

    async fn write_out(&mut self) -> Committed {
        if self.reader.has_failed {
            return Err(CommitError::Refused("a statement failed".to_owned()));
        }
        let mut writer = self.release().ok_or(CommitError::Unsure)?;
        let mut committed = writer.join_group();
        let queue = OwnedMutexGuard::mutex(&writer).clone();
        drop(writer);
        let outcome = tokio::select! {
            biased;
            outcome = &mut committed => outcome,
            mut writer = queue.lock() => {
                if committed.is_empty() {
                    writer.commit_group().await;
                }
                drop(writer);
                committed.await
            }
        };
        outcome.unwrap_or(Err(CommitError::Unsure))?;
        if self.soonest_due.is_some_and(|due| due <= Timestamp::now() + LOOKAHEAD) {
            self.work_due.notify_one();
        }
        Ok(())
    }

    fn release(&mut self) -> Option<OwnedMutexGuard<Writer>> {
        match std::mem::replace(&mut self.reader.link, Link::Released) {
            Link::Writer(writer) => Some(writer),
            Link::Pooled(_) | Link::Released => None,
        }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // With no runtime the process is ending, and closing the connection rolls back.
        if let (Some(mut writer), Ok(runtime)) =
            (self.release(), tokio::runtime::Handle::try_current())
        {
            runtime.spawn(async move { writer.roll_back().await });
        }
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}

/// Upserts rows of numbers that are written out. For hundreds of rows, binding is many times slower.
pub async fn upsert_numbers(
    tx: &mut Transaction,
    table: &str,
    columns: &str,
    key: &str,
    rows: Vec<String>,
) -> Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let conflict = on_conflict(columns.split(", "), key);
    let sql = format!("INSERT INTO {table} ({columns}) VALUES ({}){conflict}", rows.join("), ("));
    tx.run(composed(sql).persistent(false)).await.map(drop)
}
