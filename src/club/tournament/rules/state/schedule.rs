//! When a tournament and its rounds begin.

use std::{cmp::Reverse, time::Duration};

use crate::club::tournament::rules::{
    entrant::Presence,
    types::{Format, Schedule, Stage, Tournament},
};
use crate::{
    club::{Refusal, UserId},
    db::Timestamp,
};

/// The entrants are pinged this long before a set start, or half way to one that is sooner.
const NOTICE: Duration = Duration::from_secs(5 * 60);
/// A start that downtime has made later than this is put off, so that people can be pinged first.
const MOST_LATENESS: Duration = Duration::from_secs(60);

/// What has come of the time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScheduleNews {
    StartIsNear,
    TooFewToStart,
    /// The caller is to look up ratings, and `begin`.
    TimeToStart,
    Round(usize),
    Finished,
}

impl Schedule {
    pub fn starting_in(wait: Duration, now: Timestamp) -> Schedule {
        let begins_at = now + wait;
        let call_at = Some(begins_at - NOTICE.min(wait / 2));
        Schedule { begins_at: Some(begins_at), call_at, is_held: false }
    }
}

impl Tournament {
    /// When it next needs `advance`, or a game opened.
    pub fn due(&self, now: Timestamp) -> Option<Timestamp> {
        let Schedule { begins_at, call_at, is_held } = self.schedule;
        if self.stage == Stage::SigningUp {
            call_at.or(begins_at)
        } else if self.is_between_rounds() {
            begins_at.map_or(Some(now), |at| (!is_held).then_some(at))
        } else {
            self.next_to_open().map(|_| now)
        }
    }

    /// Closes the entries and makes the draw. Whoever has no `rating` is seeded below the rest.
    pub fn begin(
        &mut self,
        rating: impl Fn(UserId) -> Option<i32>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        Refusal::TournamentStarted.when(self.stage != Stage::SigningUp)?;
        Refusal::TooFewEntrants.when(self.entrants.len() < 2)?;
        fastrand::Rng::with_seed(self.seed).shuffle(&mut self.entrants);
        if matches!(self.plan.format, Format::Swiss | Format::KnockOut) {
            self.entrants.sort_by_key(|entrant| Reverse(entrant.user.and_then(&rating)));
        }
        self.plan.rounds = Some(self.plan.rounds_for(self.entrants.len()));
        (self.stage, self.schedule, self.began_at) =
            (Stage::Playing, Schedule::default(), Some(now));
        Ok(())
    }

    /// Takes the step that is due, if one is.
    pub fn advance(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        self.due(now).filter(|&due| due <= now)?;
        match self.stage {
            Stage::SigningUp => self.approach_start(now),
            _ if self.is_between_rounds() => self.pause_or_go_on(now),
            _ => None,
        }
    }

    fn approach_start(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        if now.since(self.schedule.begins_at?) > MOST_LATENESS {
            (self.schedule.begins_at, self.schedule.call_at) = (Some(now + NOTICE), Some(now));
        }
        if self.schedule.call_at.take().is_some() {
            return (!self.entrants.is_empty()).then_some(ScheduleNews::StartIsNear);
        }
        self.schedule = Schedule::default();
        Some(if self.entrants.len() < 2 {
            ScheduleNews::TooFewToStart
        } else {
            ScheduleNews::TimeToStart
        })
    }

    fn pause_or_go_on(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        let is_fresh = self.has_rounds_left() && self.schedule.begins_at.take().is_none();
        if let Some(last) = self.rounds.last().filter(|_| is_fresh) {
            // Nobody needs a rest after a round of forfeits.
            let had_games = last.iter().any(|pairing| pairing.game().is_some());
            let pause = if had_games { self.plan.pause } else { Duration::ZERO };
            if self.schedule.is_held || !pause.is_zero() {
                self.schedule.begins_at = Some(now + pause);
                return None;
            }
        }
        let Some(round) = self.next_round() else {
            (self.stage, self.schedule) = (Stage::Finished, Schedule::default());
            return Some(ScheduleNews::Finished);
        };
        self.rounds.push(round);
        for entrant in self.entrants.iter_mut().filter(|it| it.presence == Presence::SittingOut) {
            entrant.presence = Presence::In;
        }
        Some(ScheduleNews::Round(self.rounds.len() - 1))
    }

    pub fn can_be_held(&self) -> bool {
        match self.stage {
            Stage::SigningUp => self.schedule.begins_at.is_some(),
            _ => self.has_rounds_left() && !self.schedule.is_held,
        }
    }

    /// Has the start or the next round wait for the organiser.
    pub fn hold(&mut self) -> Result<(), Refusal> {
        Refusal::NothingToHold.when(!self.can_be_held())?;
        match self.stage {
            Stage::SigningUp => self.schedule = Schedule::default(),
            _ => self.schedule.is_held = true,
        }
        Ok(())
    }

    pub fn is_paused(&self) -> bool {
        self.has_rounds_left() && (self.schedule.is_held || self.schedule.begins_at.is_some())
    }

    /// Ends a hold, and any pause that is under way.
    pub fn resume(&mut self, now: Timestamp) -> Result<(), Refusal> {
        let is_waiting = self.schedule.is_held || self.schedule.begins_at > Some(now);
        Refusal::NotPaused.when(!self.is_paused() || !is_waiting)?;
        let begins_at = self.is_between_rounds().then_some(now);
        self.schedule = Schedule { begins_at, ..Schedule::default() };
        Ok(())
    }
}
