//! How far each shard's clocks have been accounted for: charged while it was up, refunded while
//! not.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::Result;
use parking_lot::Mutex;

use super::{
    Contact, Shard,
    store::downtime::{self, OUTAGE, OUTAGE_WHILE_IDLE},
};
use crate::db::{Database, Timestamp};

/// Discord makes a tap's id a moment before it sends the tap.
const DISPATCH_DELAY: Duration = Duration::from_secs(1);

/// What this process knows of its shards' uptime. The stored record is in `store::downtime`.
#[derive(Default)]
pub struct Uptime {
    /// The latest stored sign of life of each shard.
    recorded: Mutex<HashMap<Shard, Timestamp>>,
    /// When each shard's latest downtime ended.
    refunded: Mutex<HashMap<Shard, Timestamp>>,
    last_write_failed: AtomicBool,
    /// Whether it is known that no live clock is running.
    is_idle: AtomicBool,
    /// Whether an alarm is waiting for the next sign of life to be stored.
    is_awaited: AtomicBool,
}

impl Uptime {
    /// The time up to which every tap on this shard has arrived. A flag may fall only if its
    /// deadline is no later than this.
    pub fn taps_received_until(&self, shard: Shard) -> Option<Timestamp> {
        self.recorded_until(shard).map(|at| at - DISPATCH_DELAY)
    }

    pub fn recorded_until(&self, shard: Shard) -> Option<Timestamp> {
        self.recorded.lock().get(&shard).copied()
    }

    /// Whether clocks have to be moved before `contact` counts, because the shard was down or our
    /// time has been put back.
    pub fn follows_gap(&self, Contact { shard, at }: Contact) -> bool {
        let longest_gap = if self.is_idle() { OUTAGE_WHILE_IDLE } else { OUTAGE };
        self.recorded_until(shard)
            .is_none_or(|last| at.since(last) > longest_gap || downtime::is_in_the_future(last, at))
    }

    /// When a tap counts from. One that was made during downtime counts from its arrival, since the
    /// time between has been given back already.
    pub fn counts_from(&self, made: Timestamp, arrival: Contact) -> Timestamp {
        let was_down = self.follows_gap(arrival)
            || self.refunded.lock().get(&arrival.shard).is_some_and(|&back| made < back);
        if was_down { arrival.at } else { made }
    }

    /// Records that players could reach these shards, and gives them back any time in which they
    /// could not.
    pub async fn record(&self, db: &Database, contacts: &[Contact], now: Timestamp) -> Result<()> {
        let outcome = self.write(db, contacts, now).await;
        self.last_write_failed.store(outcome.is_err(), Ordering::Relaxed);
        outcome
    }

    async fn write(&self, db: &Database, contacts: &[Contact], now: Timestamp) -> Result<()> {
        let (after_gaps, unbroken): (Vec<Contact>, Vec<Contact>) =
            contacts.iter().partition(|&&contact| self.follows_gap(contact));
        if !unbroken.is_empty() {
            downtime::record_uptime(db, &unbroken).await?;
            self.recorded.lock().extend(unbroken.iter().map(|contact| (contact.shard, contact.at)));
        }
        for contact in after_gaps {
            self.refunded.lock().insert(contact.shard, contact.at);
            downtime::refund(db, contact, now).await?;
            self.recorded.lock().insert(contact.shard, contact.at);
        }
        Ok(())
    }

    pub fn is_idle(&self) -> bool {
        self.is_idle.load(Ordering::Relaxed)
    }

    pub fn set_idle(&self, is_idle: bool) {
        self.is_idle.store(is_idle, Ordering::Relaxed);
    }

    /// Has the next sign of life stored at once even if the bot is idle, because an alarm waits for
    /// it.
    pub fn hurry(&self) {
        self.is_awaited.store(true, Ordering::Relaxed);
    }

    /// Whether `hurry` has been called since this was last asked.
    pub fn take_hurry(&self) -> bool {
        self.is_awaited.swap(false, Ordering::Relaxed)
    }

    /// Whether the latest attempt to store uptime worked.
    pub fn is_being_recorded(&self) -> bool {
        !self.last_write_failed.load(Ordering::Relaxed)
    }
}
