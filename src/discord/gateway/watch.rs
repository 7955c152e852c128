//! Deciding what one shard needs, from the little that serenity tells of it.
//!
//! serenity reports only a stage and a latency. Every answer to a heartbeat changes that latency, so
//! a new one means that an answer has come. An answer does not name its heartbeat, so only one of
//! ours is in flight at a time.

use std::time::{Duration, Instant};

use serenity::all::ConnectionStage;

use super::liveness::ShardNews;

/// Waits are counted in ticks and not read from a clock, so that time in which this process did not
/// run is never held against Discord.
pub const TICK: Duration = Duration::from_millis(100);
const PROBE_EVERY: Duration = Duration::from_secs(2);
/// This is half of the 120 frames a minute that Discord allows:
/// <https://discord.com/developers/docs/events/gateway#rate-limiting>
const CLOSEST_PROBES: Duration = Duration::from_secs(1);
/// This is well over Discord's interval, so only a shard that has stopped sending gets such a probe.
const PROBE_IF_QUIET_FOR: Duration = Duration::from_secs(60);
/// After this much silence the shard tries to resume, which costs no login.
const RESUME_AFTER: Duration = Duration::from_secs(4);
/// This is longer than the five seconds that serenity takes to replace a shard by itself.
const LOG_IN_AFTER: Duration = Duration::from_secs(7);
const LOGIN_IS_SLOW_AFTER: Duration = Duration::from_secs(30);
const RESUME_WITHIN: Duration = Duration::from_secs(6);
/// In an outage Discord answers heartbeats, and sends a session when it can. Asking again would cost
/// a login and lose our place, so this is only for a login that Discord has dropped.
const LOG_IN_WITHIN: Duration = Duration::from_secs(5 * 60);

/// What serenity says of a shard.
#[derive(Clone, Copy)]
pub struct ShardReport {
    pub stage: ConnectionStage,
    pub latency: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Send an extra heartbeat.
    Probe,
    Resume,
    LogIn,
}

#[derive(Default)]
pub struct ShardVerdict {
    /// A moment at which the shard was logged in and could receive.
    pub alive_at: Option<Instant>,
    pub remedy: Option<Remedy>,
}

#[derive(Default)]
pub struct Watch {
    stage: Option<ConnectionStage>,
    latency: Option<Duration>,
    last_tick: Option<Instant>,
    /// When the probe that has no answer yet was sent.
    probed_at: Option<Instant>,
    since_probe: Duration,
    since_answer: Duration,
    /// How long that probe has waited with nothing else arriving either.
    silence: Duration,
    /// How long the shard has been at its stage with nothing arriving but heartbeats' answers.
    stalled: Duration,
    wants_probe: bool,
}

impl Watch {
    pub fn is_logged_in(&self) -> bool {
        self.stage == Some(ConnectionStage::Connected) && self.silence < RESUME_AFTER
    }

    /// This is true for one tick of each slow login.
    pub fn has_just_become_slow(&self) -> bool {
        self.stage == Some(ConnectionStage::Identifying) && self.stalled == LOGIN_IS_SLOW_AFTER
    }

    pub fn tick(
        &mut self,
        report: ShardReport,
        news: ShardNews,
        is_watchful: bool,
        now: Instant,
    ) -> ShardVerdict {
        let alive_at = self.take_in(report, news, now);
        let remedy = self.remedy(report.stage, is_watchful);
        match remedy {
            Some(Remedy::Probe) => {
                self.probed_at = Some(now);
                self.since_probe = Duration::ZERO;
                self.wants_probe = false;
            }
            Some(Remedy::LogIn) => *self = Watch { latency: self.latency, ..Watch::default() },
            Some(Remedy::Resume) | None => {}
        }
        ShardVerdict { alive_at, remedy }
    }

    fn take_in(&mut self, report: ShardReport, news: ShardNews, now: Instant) -> Option<Instant> {
        let last_tick = self.last_tick.replace(now);
        let is_new_stage = self.stage.replace(report.stage) != Some(report.stage);
        let answer = report.latency.filter(|&latency| Some(latency) != self.latency);
        self.latency = report.latency.or(self.latency);

        // serenity measures from its own last heartbeat, which is the one answered unless ours is.
        let own_heartbeat = answer.and_then(|latency| last_tick?.checked_sub(latency));
        let asked_at = answer.and(self.probed_at).or(own_heartbeat);
        if answer.is_some() || is_new_stage || news.has_reconnected {
            self.probed_at = None;
            self.since_answer = Duration::ZERO;
        }
        self.since_answer += TICK;
        self.since_probe += TICK;
        self.silence += TICK;
        self.stalled += TICK;
        if self.probed_at.is_none() || news.has_received {
            self.silence = Duration::ZERO;
        }
        if is_new_stage || news.has_received {
            self.stalled = Duration::ZERO;
        }
        self.wants_probe = (self.wants_probe || news.wants_probe) && self.probed_at.is_none();
        asked_at.filter(|_| report.stage == ConnectionStage::Connected)
    }

    fn remedy(&self, stage: ConnectionStage, is_watchful: bool) -> Option<Remedy> {
        let is_logged_in = stage == ConnectionStage::Connected;
        let patience =
            if stage == ConnectionStage::Resuming { RESUME_WITHIN } else { LOG_IN_WITHIN };
        if self.silence >= LOG_IN_AFTER || (!is_logged_in && self.stalled >= patience) {
            return Some(Remedy::LogIn);
        }
        if self.probed_at.is_some() {
            return (is_logged_in && self.silence == RESUME_AFTER).then_some(Remedy::Resume);
        }
        let is_due = if self.wants_probe || self.since_answer > PROBE_IF_QUIET_FOR {
            self.since_probe >= CLOSEST_PROBES
        } else {
            (is_watchful || !is_logged_in) && self.since_probe >= PROBE_EVERY
        };
        is_due.then_some(Remedy::Probe)
    }
}

#[cfg(test)]
mod tests {
    use ConnectionStage::{Connected, Identifying, Resuming};

    use super::*;

    /// A shard and its watch, with time in the test's hands.
    struct Trial {
        watch: Watch,
        report: ShardReport,
        news: ShardNews,
        is_watchful: bool,
        answers_probes: bool,
        start: Instant,
        elapsed: Duration,
        alive_at: Option<Instant>,
    }

    impl Trial {
        fn at(stage: ConnectionStage, is_watchful: bool, answers_probes: bool) -> Trial {
            Trial {
                watch: Watch::default(),
                report: ShardReport { stage, latency: None },
                news: ShardNews::default(),
                is_watchful,
                answers_probes,
                start: Instant::now(),
                elapsed: Duration::ZERO,
                alive_at: None,
            }
        }

        /// Returns each remedy, with the whole seconds that had passed by then.
        fn run(&mut self, seconds: u64) -> Vec<(u64, Remedy)> {
            let end = self.elapsed + Duration::from_secs(seconds);
            let mut remedies = Vec::new();
            while self.elapsed < end {
                self.elapsed += TICK;
                let now = self.start + self.elapsed;
                let verdict = self.watch.tick(self.report, self.news, self.is_watchful, now);
                self.alive_at = verdict.alive_at.or(self.alive_at);
                if verdict.remedy == Some(Remedy::Probe) && self.answers_probes {
                    self.report.latency = Some(self.elapsed);
                }
                remedies.extend(verdict.remedy.map(|remedy| (self.elapsed.as_secs(), remedy)));
            }
            remedies
        }
    }

    #[test]
    fn a_minute_has_no_probes_when_idle_thirty_when_watchful_and_sixty_at_most() {
        assert_eq!(Trial::at(Connected, false, true).run(60), []);
        assert_eq!(Trial::at(Connected, true, true).run(60).len(), 30);
        let mut hurried = Trial::at(Connected, false, true);
        hurried.news.wants_probe = true;
        assert_eq!(hurried.run(60).len(), 60);
    }

    #[test]
    fn a_silent_shard_tries_to_resume_and_then_logs_in_within_ten_seconds() {
        let remedies = Trial::at(Connected, true, false).run(10);
        assert_eq!(remedies, [(2, Remedy::Probe), (6, Remedy::Resume), (9, Remedy::LogIn)]);
    }

    #[test]
    fn an_idle_shard_that_sends_no_heartbeats_of_its_own_is_found_out() {
        let remedies = Trial::at(Connected, false, false).run(70);
        assert_eq!(remedies, [(60, Remedy::Probe), (64, Remedy::Resume), (67, Remedy::LogIn)]);
    }

    #[test]
    fn an_answer_gets_longer_while_events_come() {
        let mut busy = Trial::at(Connected, true, false);
        busy.news.has_received = true;
        assert_eq!(busy.run(30), [(2, Remedy::Probe)]);
    }

    #[test]
    fn a_late_answer_vouches_only_for_when_it_was_asked() {
        let mut trial = Trial::at(Connected, true, false);
        trial.run(3);
        // The process is stopped for a minute, and then reads the answer.
        trial.elapsed += Duration::from_secs(60);
        trial.report.latency = Some(Duration::from_secs(1));
        assert!(trial.run(1).iter().all(|&(_, remedy)| remedy == Remedy::Probe));
        assert_eq!(trial.alive_at, Some(trial.start + PROBE_EVERY));
    }

    #[test]
    fn serenitys_own_heartbeat_is_evidence_too() {
        let mut idle = Trial::at(Connected, false, false);
        idle.run(42);
        idle.report.latency = Some(Duration::from_secs(1));
        idle.run(1);
        assert_eq!(idle.alive_at, Some(idle.start + Duration::from_secs(41)));
    }

    #[test]
    fn a_slow_login_is_waited_for_but_a_resume_is_not_and_neither_is_evidence() {
        for (stage, gives_up_at) in [(Identifying, 300), (Resuming, 6)] {
            let mut trial = Trial::at(stage, false, true);
            let first_login =
                trial.run(400).into_iter().find(|&(_, remedy)| remedy != Remedy::Probe);
            assert_eq!(first_login, Some((gives_up_at, Remedy::LogIn)));
            assert_eq!(trial.alive_at, None);
        }
    }
}
