//! Writes down each shard's signs of life. Clocks run, and flags fall, only as far as these reach.
//!
//! A sign of life needs both the gateway, which brings taps, and the API, which shows boards.

use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use anyhow::Result;
use tokio::time::sleep;

use crate::{
    club::uptime::{Contact, store::downtime},
    db::Timestamp,
    discord::App,
};

const TICK: Duration = Duration::from_millis(100);
const LOOK_FOR_LIVE_CLOCKS_EVERY: Duration = Duration::from_secs(1);
/// Every tap is a sign of life, and one a second is enough to store.
const CLOSEST: Duration = Duration::from_millis(800);
/// An idle bot makes one request and one commit in this time.
const IDLE_PAUSE: Duration = Duration::from_secs(60);
const IDLE_PAUSE_IN_OUTAGE: Duration = Duration::from_secs(15);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(1);

pub async fn run(app: &App) -> Infallible {
    let start = Instant::now();
    let mut recorder =
        Recorder { app, next_look: start, next_idle_round: start, has_failed: false };
    loop {
        sleep(TICK).await;
        if let Err(error) = recorder.tick().await {
            tracing::error!("cannot record that the bot is up: {error:#}");
            app.metrics.count_fault();
            recorder.next_idle_round = Instant::now();
            sleep(PAUSE_AFTER_FAULT).await;
        }
    }
}

struct Recorder<'a> {
    app: &'a App,
    next_look: Instant,
    next_idle_round: Instant,
    /// Whether the API failed its latest probe.
    has_failed: bool,
}

impl Recorder<'_> {
    async fn tick(&mut self) -> Result<()> {
        let App { db, uptime, liveness, .. } = self.app;
        if self.next_look <= Instant::now() {
            self.next_look = Instant::now() + LOOK_FOR_LIVE_CLOCKS_EVERY;
            let is_live = downtime::is_any_live_clock_running(db).await?;
            liveness.set_watchful(is_live);
            if is_live && uptime.is_idle() {
                // The quiet minute before a live game is no outage, so it is stored as an idle one.
                self.record().await?;
            }
            uptime.set_idle(!is_live);
        }
        if self.is_due() {
            self.record().await?;
        }
        Ok(())
    }

    fn is_due(&self) -> bool {
        let uptime = &self.app.uptime;
        let has_come_back = || self.unrecorded().into_iter().any(|heard| uptime.follows_gap(heard));
        uptime.take_hurry()
            || !uptime.is_idle()
            || self.next_idle_round <= Instant::now()
            || (!self.has_failed && has_come_back())
    }

    async fn record(&mut self) -> Result<()> {
        let App { db, uptime, rest, backlog, .. } = self.app;
        // While taps are being turned away, players cannot be sure of moving.
        if backlog.is_overflowing() {
            return Ok(());
        }
        let heard = self.unrecorded();
        let Some(latest) = heard.iter().map(|contact| contact.at).max() else { return Ok(()) };
        self.has_failed = rest.answered_at() < Some(latest) && !rest.is_reachable().await;
        let Some(answered_at) = rest.answered_at().filter(|_| !self.has_failed) else {
            self.next_idle_round = Instant::now() + IDLE_PAUSE_IN_OUTAGE;
            return Ok(());
        };
        self.next_idle_round = Instant::now() + IDLE_PAUSE;
        let proven: Vec<Contact> = heard
            .into_iter()
            .map(|contact| Contact { at: contact.at.min(answered_at), ..contact })
            .filter(|&contact| self.is_news(contact))
            .collect();
        if proven.is_empty() {
            return Ok(());
        }
        uptime.record(db, &proven, Timestamp::now()).await
    }

    /// What the gateway has shown since each shard's last stored sign of life.
    fn unrecorded(&self) -> Vec<Contact> {
        let heard = self.app.shards.iter().filter_map(|shard| {
            Some(Contact { shard, at: self.app.liveness.heard_at(shard.number)? })
        });
        heard.filter(|&contact| self.is_news(contact)).collect()
    }

    fn is_news(&self, contact: Contact) -> bool {
        let last = self.app.uptime.recorded_until(contact.shard);
        last.is_none_or(|last| contact.at.since(last) >= CLOSEST)
            || self.app.uptime.follows_gap(contact)
    }
}
