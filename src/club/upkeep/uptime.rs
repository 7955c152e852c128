//! How far each shard's clocks have been accounted for: charged while it was up, refunded while not.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::Result;
use parking_lot::Mutex;

use crate::{
    club::{
        common::{Contact, Shard},
        game::downtime::{self, OUTAGE},
    },
    db::{Database, Timestamp},
};

/// Discord makes a tap's id a moment before it sends the tap.
const DISPATCH_DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Uptime {
    recorded: Mutex<HashMap<Shard, Timestamp>>,
    /// When each shard's latest downtime ended.
    refunded: Mutex<HashMap<Shard, Timestamp>>,
    last_write_failed: AtomicBool,
}

impl Uptime {
    /// A flag may fall only if its deadline is no later than this.
    pub fn taps_received_until(&self, shard: Shard) -> Option<Timestamp> {
        self.recorded_until(shard).map(|at| at - DISPATCH_DELAY)
    }

    pub fn recorded_until(&self, shard: Shard) -> Option<Timestamp> {
        self.recorded.lock().get(&shard).copied()
    }

    /// Whether clocks have to be moved before `contact` counts, because the shard was down or our
    /// time has been put back.
    pub fn follows_gap(&self, Contact { shard, at }: Contact) -> bool {
        self.recorded_until(shard)
            .is_none_or(|last| at.since(last) > OUTAGE || downtime::is_in_the_future(last, at))
    }

    /// When a tap counts from. One that was made during downtime counts from its arrival, since the
    /// time between has been given back already.
    pub fn counts_from(&self, made: Timestamp, arrival: Contact) -> Timestamp {
        let was_down = self.follows_gap(arrival)
            || self.refunded.lock().get(&arrival.shard).is_some_and(|&back| made < back);
        if was_down { arrival.at } else { made }
    }

    /// Records that players could reach a shard, and gives them back any time in which they could not.
    pub async fn record(&self, db: &Database, contact: Contact, now: Timestamp) -> Result<()> {
        let outcome = match self.follows_gap(contact) {
            true => {
                self.refunded.lock().insert(contact.shard, contact.at);
                downtime::refund(db, contact, now).await
            }
            false => downtime::record_uptime(db, contact).await,
        };
        self.last_write_failed.store(outcome.is_err(), Ordering::Relaxed);
        outcome?;
        self.recorded.lock().insert(contact.shard, contact.at);
        Ok(())
    }

    pub fn is_being_recorded(&self) -> bool {
        !self.last_write_failed.load(Ordering::Relaxed)
    }
}
