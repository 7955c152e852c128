//! A transaction: one action's changes, which are committed together or not at all.

use std::{
    ops::{Deref, DerefMut},
    panic::Location,
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use tokio::sync::{Notify, OwnedMutexGuard};
use tokio_util::sync::DropGuard;

use super::{
    failed_query::CallSite,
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
    /// The earliest time at which this transaction makes any work due.
    soonest_due: Option<Timestamp>,
    work_due: Arc<Notify>,
    unbroken: Arc<Unbroken>,
    /// The guard tells the receipt when this transaction has ended.
    receipt: Option<(Receipt, DropGuard)>,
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

    /// Runs a statement, and returns how many rows it changed.
    #[track_caller]
    pub fn run(&mut self, query: Query) -> impl Future<Output = Result<u64>> {
        self.reader.execute_for(query, Location::caller())
    }

    /// Inserts `rows`. If `key` names any columns, rows whose key is taken are updated.
    #[track_caller]
    pub fn insert_all(
        &mut self,
        rows: Vec<Values>,
        table: &str,
        key: &str,
    ) -> impl Future<Output = Result<()>> {
        self.run_all(Values::insert_all(rows, table, key), Location::caller())
    }

    async fn run_all(&mut self, statements: Vec<Query>, call_site: CallSite) -> Result<()> {
        for statement in statements {
            self.reader.execute_for(statement, call_site).await?;
        }
        Ok(())
    }

    /// The next number of a series that starts at 1.
    pub async fn next_number(&mut self, series: &'static str) -> Result<i64> {
        numbers::next(&mut self.reader, &self.unbroken, series).await
    }

    /// Notes a time at which work falls due, so that the commit wakes the scheduler if that is
    /// soon. Returns the same time, for the caller to store.
    pub fn due<T: Into<Option<Timestamp>> + Copy>(&mut self, at: T) -> T {
        self.soonest_due = self.soonest_due.into_iter().chain(at.into()).min();
        at
    }

    /// Has this transaction note in `receipt` how it went.
    pub fn report_to(&mut self, receipt: Receipt) {
        let guard = receipt.ended.clone().drop_guard();
        self.receipt = Some((receipt, guard));
    }

    /// Returns once the changes are on disk.
    pub async fn commit(mut self) -> Committed {
        let Some((receipt, _guard)) = self.receipt.take() else { return self.write_out().await };
        receipt.note(Saved::Unsure);
        let outcome = self.write_out().await;
        receipt.note(match outcome {
            Ok(()) => Saved::Yes,
            Err(CommitError::Refused(_)) => Saved::No,
            Err(CommitError::Unsure) => Saved::Unsure,
        });
        outcome
    }

    /// Joins the writer's group, and waits until this or another member has committed it.
    async fn write_out(&mut self) -> Committed {
        if self.reader.has_failed {
            return Err(CommitError::Refused("a statement failed".to_owned()));
        }
        let mut writer = self.release().ok_or(CommitError::Unsure)?;
        let mut committed = writer.join_group();
        let queue = OwnedMutexGuard::mutex(&writer).clone();
        drop(writer);
        // Whichever member gets the writer back first commits for the whole group.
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
        let Some(mut writer) = self.release() else { return };
        // With no runtime the process is ending, and closing the connection rolls back.
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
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

/// Upserts rows of numbers that are written out. For hundreds of rows, binding is many times
/// slower.
#[track_caller]
pub fn upsert_numbers(
    tx: &mut Transaction,
    table: &str,
    columns: &str,
    key: &str,
    rows: Vec<String>,
) -> impl Future<Output = Result<()>> {
    let mut statements = Vec::new();
    if !rows.is_empty() {
        let conflict = on_conflict(columns.split(", "), key);
        let rows = rows.join("), (");
        let sql = format!("INSERT INTO {table} ({columns}) VALUES ({rows}){conflict}");
        statements.push(composed(sql).persistent(false));
    }
    tx.run_all(statements, Location::caller())
}
