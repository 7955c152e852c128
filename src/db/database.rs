//! The handle on a database, from which readers and transactions come.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use sqlx::{Row, query};
use tokio::{
    sync::{Mutex, Notify},
    task::JoinHandle,
    time::timeout,
};

use super::{
    address::{Address, Backend},
    connection::Connector,
    reader::{Link, Reader},
    readers::{self, Readers},
    timestamp::Timestamp,
    transaction::Transaction,
    trouble::Trouble,
    unbroken::Unbroken,
    upgrades::{self, WrongSchema},
    writer::Writer,
};

/// How long an action waits for a connection, and then for another program's lock.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long the first connection may take, since a hosted server may have to wake up.
pub(super) const FIRST_CONNECTION_LIMIT: Duration = Duration::from_secs(30);
/// A database that takes longer than this over a check of its health is not healthy.
const PROBE_LIMIT: Duration = Duration::from_secs(2);
/// How long a write that nobody is waiting for looks out for a commit to share.
const SHARING_WAIT: Duration = Duration::from_millis(10);

/// One writing connection, so that writes queue fairly instead of failing, and a pool of readers.
#[derive(Clone)]
pub struct Database {
    pub(super) backend: Backend,
    writer: Arc<Mutex<Writer>>,
    readers: Readers,
    work_due: Arc<Notify>,
    write_begun: Arc<Notify>,
    is_damaged: Arc<AtomicBool>,
    unbroken: Arc<Unbroken>,
    /// Held by the one check of health that is under way.
    probe_turn: Arc<Mutex<()>>,
}

impl Database {
    /// Opens the database at `url`, and creates or migrates it.
    pub async fn open(url: &str) -> Result<Database> {
        let address = Address::parse(url, true)?;
        let opened = async {
            address.keep_private();
            let mut connection = address.connect(FIRST_CONNECTION_LIMIT).await?;
            // If the name was a link to a missing file, SQLite has only now made that file.
            address.keep_private();
            let is_new = upgrades::run(&mut connection, &address).await?;
            let database = Database::new(&address, connection)?;
            // Counting the starts is a write, so that a read-only database is found now and not at
            // the first move.
            let mut tx = database.take_write_lock().await?;
            tx.next_number("starts").await?;
            tx.commit().await?;
            let which = if is_new { "a new" } else { "the existing" };
            tracing::info!("using {which} database {}", address.describe());
            Ok(database)
        };
        opened.await.map_err(|error| with_advice(error, &address))
    }

    /// Opens a database that must exist already, and changes nothing in it.
    pub async fn open_existing(url: &str) -> Result<Database> {
        let address = Address::parse(url, false)?;
        match (address.connect(FIRST_CONNECTION_LIMIT).await, url.strip_prefix("sqlite:")) {
            (Ok(connection), _) => Database::new(&address, connection),
            (Err(error), Some(file)) if Trouble::of(&error) == Trouble::Other => Err(anyhow!(
                "cannot open {}; start the bot once, and run this in its folder or set DATABASE_URL",
                file.trim_start_matches("//")
            )),
            (Err(error), _) => Err(with_advice(error.into(), &address)),
        }
    }

    fn new(address: &Address, connection: sqlx::AnyConnection) -> Result<Database> {
        let connector = Connector::new(address.clone());
        let unbroken = Arc::<Unbroken>::default();
        let writer = Writer::new(connector.clone(), connector.adopt(connection), unbroken.clone());
        Ok(Database {
            backend: address.backend,
            writer: Arc::new(Mutex::new(writer)),
            readers: readers::new(connector)?,
            work_due: Arc::default(),
            write_begun: Arc::default(),
            is_damaged: Arc::default(),
            unbroken,
            probe_turn: Arc::default(),
        })
    }

    /// Takes a connection for reading, outside any transaction.
    pub async fn read(&self) -> Result<Reader> {
        let connection = timeout(PATIENCE, self.readers.get())
            .await
            .context("gave up waiting for a turn to read")??;
        Ok(Reader::new(Link::Pooled(connection), self.is_damaged.clone()))
    }

    /// Waits for the writer and begins a transaction. Outside `db`, the way in is
    /// [`Database::begin`].
    pub(super) async fn take_write_lock(&self) -> Result<Transaction> {
        let asked = Instant::now();
        let writer = timeout(PATIENCE, self.writer.clone().lock_owned()).await;
        let link = Link::Writer(writer.context("gave up waiting for a turn to write")?);
        self.write_begun.notify_waiters();
        let reader = Reader::new(link, self.is_damaged.clone());
        let mut tx =
            Transaction::begin(reader, self.work_due.clone(), self.unbroken.clone()).await?;
        tx.waited = asked.elapsed();
        Ok(tx)
    }

    /// Waits a moment for another transaction, so that one begun next queues behind it and shares
    /// its sync.
    pub async fn wait_for_a_commit_to_share(&self) {
        let _ = timeout(SHARING_WAIT, self.write_begun.notified()).await;
    }

    /// Pauses between the pages of long work. Another process polls for SQLite's lock rather than
    /// queueing for it, so without a pause it might never get a turn.
    pub async fn give_way(&self) {
        tokio::time::sleep(Duration::from_millis(4)).await;
    }

    /// Waits until a commit makes work due.
    pub async fn work_due(&self) {
        self.work_due.notified().await;
    }

    /// Notes when Discord made an interaction that has just come. That time dates the numbers that
    /// are handed out afterwards, as `numbers` explains.
    pub fn witness(&self, made_at: Timestamp) {
        self.unbroken.witness(made_at);
    }

    /// Whether the database may have been restored from a backup since `time`, by Discord's clock.
    pub fn may_be_restored_since(&self, time: Timestamp) -> bool {
        !self.unbroken.covers(time)
    }

    /// Whether the database takes reads and writes now, and no statement has met a damaged page.
    pub async fn is_sound(&self) -> bool {
        let probe = async {
            let turn = self.probe_turn.clone().lock_owned().await;
            let database = self.clone();
            // The probe is a task that outlives this wait, because a connection is replaced only
            // once its own limit is up.
            tokio::spawn(async move {
                let _turn = turn;
                database.probe().await
            })
            .await
        };
        let outcome = timeout(PROBE_LIMIT, probe).await;
        matches!(outcome, Ok(Ok(Ok(())))) && !self.is_damaged.load(Ordering::Relaxed)
    }

    /// Uses a reader and the writer. It changes no row and commits nothing.
    async fn probe(&self) -> Result<()> {
        self.read().await?.exists(query("SELECT value FROM counters LIMIT 1")).await?;
        self.take_write_lock()
            .await?
            .run(query("UPDATE counters SET value = value WHERE 1 = 0"))
            .await?;
        Ok(())
    }

    /// Empties SQLite's log, where erased rows would otherwise linger. Says whether it could, which
    /// it cannot while a long read, such as a backup, is using the log.
    pub async fn flush_log(&self) -> Result<bool> {
        if self.backend != Backend::Sqlite {
            return Ok(true);
        }
        let mut writer = self.writer.clone().lock_owned().await;
        // The flush is a task, so that being cancelled cannot leave the writer with the short wait.
        let flush: JoinHandle<Result<bool>> = tokio::spawn(async move {
            if writer.has_group() {
                writer.commit_group().await;
            }
            let connection = writer.idle_connection().await?;
            // Every move waits while the checkpoint does, so the checkpoint waits only as long as
            // an ordinary read takes.
            connection.run("PRAGMA busy_timeout = 20").await?;
            let outcome = connection.fetch(query("PRAGMA wal_checkpoint(TRUNCATE)")).await;
            connection.run(&format!("PRAGMA busy_timeout = {}", PATIENCE.as_millis())).await?;
            let was_busy: i64 =
                outcome?.first().context("a checkpoint gave no result")?.try_get(0)?;
            Ok(was_busy == 0)
        });
        flush.await?.context("cannot empty SQLite's log")
    }

    pub async fn close(&self) {
        readers::close(&self.readers).await;
        if let Some(connection) = self.writer.lock().await.take_connection() {
            connection.close().await;
        }
    }
}

/// Rewords a failure to open the database, so that it tells the host what to do.
pub(super) fn with_advice(error: anyhow::Error, address: &Address) -> anyhow::Error {
    if error.is::<WrongSchema>() {
        return error;
    }
    let cause = error.chain().find_map(|cause| cause.downcast_ref::<sqlx::Error>());
    // A commit that fails after its statements have worked is the disk's doing.
    let trouble = cause.map_or(Trouble::Disk, Trouble::of);
    let detail = cause.map_or_else(|| error.to_string(), sqlx::Error::to_string);
    anyhow!(
        "cannot use the database {}; {}: {detail}",
        address.describe(),
        trouble.advice(address.backend)
    )
}
