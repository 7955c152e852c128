//! On whose behalf a transaction is begun. `Database::begin` cannot be called without saying so.

use super::{database::Database, transaction::Transaction};

/// Whoever a transaction is for: a person's `Caller`, or [`Unprompted`].
pub trait Initiator: Send + Sync {
    type Error: From<anyhow::Error>;

    /// Does whatever must be committed before the transaction begins.
    fn prepare(&self, db: &Database) -> impl Future<Output = Result<(), Self::Error>> + Send;

    /// Runs first inside the transaction. An error rolls it back.
    fn enter(&self, tx: &mut Transaction) -> impl Future<Output = Result<(), Self::Error>> + Send;
}

/// The bot itself, doing work that nobody asked for: what has fallen due, or its own bookkeeping.
pub struct Unprompted;

impl Initiator for Unprompted {
    type Error = anyhow::Error;

    async fn prepare(&self, _: &Database) -> anyhow::Result<()> {
        Ok(())
    }

    async fn enter(&self, _: &mut Transaction) -> anyhow::Result<()> {
        Ok(())
    }
}

impl Database {
    /// The one way to begin a transaction. An action passes its caller.
    pub async fn begin<By: Initiator>(&self, by: By) -> Result<Transaction, By::Error> {
        by.prepare(self).await?;
        let mut tx = self.take_write_lock().await?;
        by.enter(&mut tx).await?;
        Ok(tx)
    }
}
