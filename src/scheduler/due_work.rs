//! The loop that starts due jobs, a bounded number of each kind, and never waits on one.

use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
    mem::discriminant,
    sync::Arc,
    time::{Duration, Instant},
};

use itertools::Itertools;
use tokio::{sync::mpsc, time::sleep};
use tracing::Instrument;

use crate::{
    club::{
        upkeep::{self, Due, Job},
        uptime::{Contact, Shard},
    },
    db::{LOOKAHEAD, Timestamp},
    discord::{App, without_panics},
    scheduler::jobs,
};

const FIRST_PAUSE_AFTER_FAULT: Duration = Duration::from_secs(2);
const LONGEST_PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5 * 60);
/// How often to look again while an alarm waits for its shard's next sign of life.
const EVIDENCE_POLL: Duration = Duration::from_millis(100);

/// How often to look for what another process has changed, so that its move shows within a second.
const OTHERS_POLL: Duration = Duration::from_millis(400);

struct Finished {
    job: Job,
    has_failed: bool,
}

struct Jobs {
    under_way: HashSet<Job>,
    /// How many times in a row each job has failed. One that always fails is tried less and less often.
    faults: HashMap<Job, u32>,
    finish: mpsc::UnboundedSender<Finished>,
}

pub async fn run(app: &Arc<App>) -> Infallible {
    let (finish, mut finished) = mpsc::unbounded_channel();
    let mut jobs = Jobs { under_way: HashSet::new(), faults: HashMap::new(), finish };
    loop {
        let began = Instant::now();
        let now = Timestamp::now();
        let down: Vec<Shard> = app
            .shards
            .iter()
            .filter(|&shard| app.uptime.follows_gap(Contact { shard, at: now }))
            .collect();
        let due = upkeep::due(&app.db, app.shards, &down, now + LOOKAHEAD).await.unwrap_or_else(
            |error| {
                tracing::error!("cannot look for due work: {error:#}");
                Vec::new()
            },
        );
        let mut next = jobs.start_all(app, &due, now);
        if app.shards.count() < app.shards.total as usize {
            next = next.min(now + OTHERS_POLL);
        }
        // Resting for four times as long as the look took keeps looking to a small share of the time.
        sleep((began.elapsed() * 4).min(Duration::from_millis(50))).await;
        tokio::select! {
            () = app.db.work_due() => {}
            () = sleep(next.since(Timestamp::now())) => {}
            Some(done) = finished.recv() => jobs.forget(done),
        }
        while let Ok(done) = finished.try_recv() {
            jobs.forget(done);
        }
    }
}

impl Jobs {
    /// Starts the jobs that are due by `now`, and returns when to look again.
    fn start_all(&mut self, app: &Arc<App>, due: &[Due], now: Timestamp) -> Timestamp {
        let mut next = due.iter().find(|due| due.at > now).map_or(now + LOOKAHEAD, |due| due.at);
        let mut busy = self.under_way.iter().counts_by(discriminant);
        for &Due { at, job } in due.iter().take_while(|due| due.at <= now) {
            if let Job::Alarm(_, shard) = job
                && app.uptime.taps_received_until(shard) < Some(at)
            {
                app.liveness.probe(shard.number);
                app.uptime.hurry();
                next = next.min(now + EVIDENCE_POLL);
                continue;
            }
            let alike = busy.entry(discriminant(&job)).or_default();
            if *alike < job.most_at_once() && self.under_way.insert(job) {
                *alike += 1;
                self.start(app, job);
            }
        }
        next
    }

    fn start(&self, app: &Arc<App>, job: Job) {
        let faults = self.faults.get(&job).map_or(0, |&faults| faults.min(16));
        let pause = (FIRST_PAUSE_AFTER_FAULT * (1 << faults.saturating_sub(4)))
            .min(LONGEST_PAUSE_AFTER_FAULT);
        let app = app.clone();
        let finish = self.finish.clone();
        let shutdown_waits = app.tasks.token();
        let task = async move {
            let outcome = without_panics(Box::pin(jobs::perform(&app, job))).await;
            drop(shutdown_waits);
            if let Err(error) = &outcome {
                tracing::error!("{error:#}");
                app.metrics.count_fault();
                sleep(pause).await;
            }
            // The loop is gone only during a shutdown.
            let _ = finish.send(Finished { job, has_failed: outcome.is_err() });
        };
        tokio::spawn(task.instrument(tracing::error_span!(
            "due",
            job = <&str>::from(job),
            game = job.game().map(|game| game.0)
        )));
    }

    fn forget(&mut self, Finished { job, has_failed }: Finished) {
        self.under_way.remove(&job);
        if has_failed {
            *self.faults.entry(job).or_default() += 1;
        } else {
            self.faults.remove(&job);
        }
    }
}
