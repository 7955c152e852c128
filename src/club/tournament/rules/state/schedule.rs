//! When a tournament starts, and how each of its rounds begins.
//!
//! `due` says when the next step is to be taken, and `advance` takes it.

use std::{cmp::Reverse, collections::HashMap, time::Duration};

use super::{Stage, Tournament, knock_out, swiss};
use crate::{
    club::{
        Refusal, UserId, ensure,
        tournament::rules::{entrant::Presence, pairing::Pairing, plan::Format, round_robin},
    },
    db::Timestamp,
};

/// The entrants are pinged this long before a set start, or half way to one that is sooner.
const NOTICE: Duration = Duration::from_secs(5 * 60);
/// A start that downtime has made later than this is put off, so that people can be pinged first.
const MOST_LATENESS: Duration = Duration::from_secs(60);
/// An event of a series that has waited longer than this for its channel gives way to the next one.
const LONGEST_WAIT_IN_A_SERIES: Duration = Duration::from_secs(3 * 60 * 60);

/// What a tournament is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// When the tournament starts or, once it has, when the pause before its next round ends.
    pub begins_at: Option<Timestamp>,
    /// When to ping the entrants before the start.
    pub call_at: Option<Timestamp>,
    /// Whether the next round waits for the organiser.
    pub is_held: bool,
    /// Whether the start waits for the tournament that is running in the channel.
    pub is_queued: bool,
}

impl Schedule {
    pub fn starting_in(wait: Duration, now: Timestamp) -> Schedule {
        let begins_at = now + wait;
        let call_at = Some(begins_at - NOTICE.min(wait / 2));
        Schedule { begins_at: Some(begins_at), call_at, ..Schedule::default() }
    }
}

/// The step that a tournament took when it was advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScheduleNews {
    StartIsNear,
    TooFewToStart,
    /// The caller is to look up the entrants' ratings, and apply `TournamentAction::Start`.
    TimeToStart,
    /// This round, counted from 0, has been paired. The caller is to open its games.
    Round(usize),
    /// A league's pairings have been made. The caller is to open those that can be played.
    LeagueBegan,
    DeadlineIsNear,
    Finished,
    /// The caller is to open the tournament that `Tournament::successor` gives.
    SeriesGoesOn,
    /// Too many events in a row have had too few players.
    SeriesStopped,
}

impl Tournament {
    /// When the tournament next needs to be advanced, or to have a game opened. It is `None` while
    /// the tournament waits for games to end or for its organiser, and once it is over and any next
    /// event of its series has been opened.
    pub fn due(&self, now: Timestamp) -> Option<Timestamp> {
        let Schedule { begins_at, call_at, is_held, .. } = self.schedule();
        if self.stage() == Stage::SigningUp {
            call_at.or(begins_at)
        } else if !self.is_open() {
            self.series_goes_on().then_some(now)
        } else if self.is_league() {
            self.league_due(now)
        } else if self.is_between_rounds() {
            match begins_at {
                None => Some(now),
                Some(_) if is_held => None,
                Some(end_of_pause) => Some(end_of_pause),
            }
        } else if self.next_to_open().is_some() {
            Some(now)
        } else {
            None
        }
    }

    pub fn has_rounds_left(&self) -> bool {
        self.stage() == Stage::Playing
            && !self.is_league()
            && self.plan().rounds.is_some_and(|planned| self.rounds().len() < planned)
    }

    /// Whether every game so far has its result. A game being played again in any round holds up
    /// the next round, whose pairings may depend on it.
    pub fn is_between_rounds(&self) -> bool {
        self.stage() == Stage::Playing && !self.pairings().any(Pairing::is_pending)
    }

    /// Whether the next round waits for a pause to end, or for the organiser.
    pub fn is_paused(&self) -> bool {
        self.has_rounds_left() && (self.schedule().is_held || self.schedule().begins_at.is_some())
    }

    /// Whether there is a set start, or a next round, that the organiser could hold back.
    pub fn can_be_held(&self) -> bool {
        if self.stage() == Stage::SigningUp {
            self.schedule().begins_at.is_some() || self.schedule().is_queued
        } else {
            self.has_rounds_left() && !self.schedule().is_held
        }
    }

    /// Makes the draw. The tournament is then between rounds, so its first round is due at once.
    pub(super) fn start(
        &mut self,
        ratings: &HashMap<UserId, i32>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        ensure!(self.stage() == Stage::SigningUp, Refusal::TournamentStarted);
        ensure!(self.entrants().len() >= 2, Refusal::TooFewEntrants);
        let progress = &mut self.progress;
        fastrand::Rng::with_seed(self.setup.seed).shuffle(&mut progress.entrants);
        if matches!(progress.plan.format, Format::Swiss | Format::KnockOut) {
            let rating_of = |user| ratings.get(&user).copied();
            progress.entrants.sort_by_key(|entrant| Reverse(entrant.user.and_then(rating_of)));
        }
        progress.plan.rounds = Some(progress.plan.rounds_for(progress.entrants.len()));
        progress.stage = Stage::Playing;
        progress.schedule = Schedule::default();
        progress.began_at = Some(now);
        if let Some(event) = &mut progress.series {
            event.drops_in_a_row = 0;
        }
        self.end_check_in();
        if self.is_league() {
            self.set_deadline_at_start(now);
        }
        Ok(())
    }

    /// Takes the step that is due, if one is.
    pub(super) fn advance(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        if self.due(now)? > now {
            None
        } else if self.stage() == Stage::SigningUp {
            self.approach_start(now)
        } else if !self.is_open() {
            Some(self.hand_over())
        } else if self.is_league() {
            self.advance_league(now)
        } else if self.is_between_rounds() {
            self.pause_or_begin_round(now)
        } else {
            None
        }
    }

    /// A set start takes two steps: first the entrants are pinged, and then it is time to start.
    fn approach_start(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        let entrants = self.entrants().len();
        let schedule = &mut self.progress.schedule;
        if now.since(schedule.begins_at?) > MOST_LATENESS {
            schedule.begins_at = Some(now + NOTICE);
            schedule.call_at = Some(now);
        }
        if schedule.call_at.take().is_some() {
            self.begin_check_in();
            return if entrants > 0 { Some(ScheduleNews::StartIsNear) } else { None };
        }
        *schedule = Schedule::default();
        if self.checked_in().count() >= 2 {
            self.leave_out_absent_players();
            Some(ScheduleNews::TimeToStart)
        } else if self.series_goes_on() {
            self.drop_event();
            None
        } else {
            self.end_check_in();
            Some(ScheduleNews::TooFewToStart)
        }
    }

    pub(super) fn wait_for_channel(&mut self) {
        self.progress.schedule = Schedule { is_queued: true, ..Schedule::default() };
        self.end_check_in();
    }

    pub(super) fn take_channel(&mut self, now: Timestamp) {
        if self.series().is_some_and(|event| now.since(event.planned_at) > LONGEST_WAIT_IN_A_SERIES)
        {
            self.progress.stage = Stage::Cancelled;
        } else {
            self.progress.schedule = Schedule {
                begins_at: Some(now + NOTICE),
                call_at: Some(now),
                ..Schedule::default()
            };
        }
    }

    pub(super) fn finish(&mut self) -> ScheduleNews {
        self.progress.stage = Stage::Finished;
        self.progress.schedule = Schedule::default();
        ScheduleNews::Finished
    }

    /// A round that has just ended may be followed by a pause. After that the next round begins.
    fn pause_or_begin_round(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        let has_paused = self.schedule().begins_at.is_some();
        if !has_paused && let Some(pause) = self.pause_before_next_round() {
            self.progress.schedule.begins_at = Some(now + pause);
            return None;
        }
        let Some(pairings) = self.pair_next_round() else {
            return Some(self.finish());
        };
        self.progress.schedule.begins_at = None;
        self.progress.rounds.push(pairings);
        // Sitting out lasts for one round.
        for entrant in &mut self.progress.entrants {
            if entrant.presence == Presence::SittingOut {
                entrant.presence = Presence::In;
            }
        }
        Some(ScheduleNews::Round(self.rounds().len() - 1))
    }

    /// How long to pause, or `None` to go straight on. A held tournament always pauses, even if its
    /// planned pause is zero.
    fn pause_before_next_round(&self) -> Option<Duration> {
        if !self.has_rounds_left() {
            return None;
        }
        // Nobody needs a rest before the first round, or after a round of forfeits.
        let had_games = self.rounds().last()?.iter().any(|pairing| pairing.game().is_some());
        let pause = if had_games { self.plan().pause } else { Duration::ZERO };
        (self.schedule().is_held || !pause.is_zero()).then_some(pause)
    }

    /// The pairings of the next round, or `None` if the tournament has run its course.
    fn pair_next_round(&self) -> Option<Vec<Pairing>> {
        if !self.has_rounds_left() {
            return None;
        }
        if !self.is_knock_out() && self.active_seats().count() < 2 {
            return None;
        }
        let round = self.rounds().len();
        let pairings = match self.plan().format {
            Format::KnockOut => knock_out::pairings(knock_out::bracket(self).get(round)?),
            Format::Swiss => swiss::round(self)?,
            Format::RoundRobin | Format::DoubleRoundRobin | Format::League => {
                round_robin::round(self.entrants(), round)
            }
        };
        (!pairings.is_empty()).then_some(pairings)
    }

    pub(super) fn hold(&mut self) -> Result<(), Refusal> {
        ensure!(self.can_be_held(), Refusal::NothingToHold);
        if self.stage() == Stage::SigningUp {
            // Without a set start, the tournament waits for its organiser to start it.
            self.progress.schedule = Schedule::default();
            self.end_check_in();
        } else {
            self.progress.schedule.is_held = true;
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, now: Timestamp) -> Result<(), Refusal> {
        let Schedule { begins_at, is_held, .. } = self.schedule();
        let is_waiting = is_held || begins_at.is_some_and(|end_of_pause| end_of_pause > now);
        ensure!(self.is_paused() && is_waiting, Refusal::NotPaused);
        let begins_at = self.is_between_rounds().then_some(now);
        self.progress.schedule = Schedule { begins_at, ..Schedule::default() };
        Ok(())
    }
}
