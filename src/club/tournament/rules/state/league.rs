//! A league: a round robin whose games are played in any order, by one deadline.
//!
//! Its pairings are all made at the start. They are kept in the rounds that a round robin would have,
//! which shares the colours out evenly, but no game waits for its round.

use std::time::Duration;

use super::{ScheduleNews, Stage, Tournament};
use crate::{
    club::{
        GameId, Refusal, UserId, ensure,
        game::Sides,
        tournament::rules::{
            pairing::{Pairing, PairingResult, Seat},
            plan::Format,
            round_robin,
            span::Span,
        },
    },
    db::Timestamp,
};

const READY_FOR: Duration = Duration::from_secs(15 * 60);
/// The players are warned when one part in so many of the league's time is left.
const WARNING_SHARE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Timestamp,
    /// When to warn the players. It is `None` before the start, and once they have been warned.
    pub warn_at: Option<Timestamp>,
    /// Whether the deadline has been acted on, or the league has finished without it.
    pub has_passed: bool,
}

impl Deadline {
    /// A deadline is at most this many days away.
    pub const MOST_DAYS: u32 = 120;

    pub(super) fn at(at: Timestamp) -> Deadline {
        Deadline { at, warn_at: None, has_passed: false }
    }

    fn with_warning(at: Timestamp, began_at: Timestamp) -> Deadline {
        Deadline { warn_at: Some(at - at.since(began_at) / WARNING_SHARE), ..Deadline::at(at) }
    }
}

impl Tournament {
    pub fn is_league(&self) -> bool {
        self.plan().format == Format::League
    }

    /// The players of a slow league that has begun. What concerns many of its games pings each of them once.
    pub fn players_of_slow_league(&self) -> Vec<UserId> {
        let is_slow_league =
            self.is_league() && !self.plan().clock.is_live() && !self.rounds().is_empty();
        self.active_seats()
            .filter(|_| is_slow_league)
            .filter_map(|seat| self.entrant(seat).user)
            .collect()
    }

    pub fn deadline(&self) -> Option<Deadline> {
        self.progress.deadline
    }

    /// Whether this is an open league whose deadline is still to come.
    pub fn is_before_deadline(&self) -> bool {
        self.is_open() && self.deadline().is_some_and(|deadline| !deadline.has_passed)
    }

    /// Whether games begin when their players are ready, as they do in a league under a live clock.
    pub fn takes_readiness(&self) -> bool {
        self.stage() == Stage::Playing && self.plan().clock.is_live() && self.is_before_deadline()
    }

    pub fn ready_seats(&self) -> impl Iterator<Item = Seat> {
        self.active_seats().filter(|&seat| self.entrant(seat).ready_until.is_some())
    }

    /// When a player stops being ready, if they are ready now.
    pub fn ready_until(&self, seat: Seat) -> Option<Timestamp> {
        self.entrant(seat).ready_until.filter(|_| self.takes_readiness())
    }

    /// The game that a player is in, under a live clock.
    pub fn game_of(&self, seat: Seat) -> Option<GameId> {
        self.pairings().filter(|pairing| pairing.has(seat)).find_map(Pairing::live_game)
    }

    /// Whether a player has a game that can begin once they are ready.
    pub fn can_get_ready(&self, seat: Seat) -> bool {
        self.takes_readiness()
            && self.pairings().any(|pairing| pairing.has(seat) && pairing.is_waiting())
    }

    /// The players who have a game that is not over yet.
    pub fn seats_with_games_left(&self) -> impl Iterator<Item = Seat> {
        let has_one =
            |&seat: &Seat| self.pairings().any(|pairing| pairing.is_pending() && pairing.has(seat));
        self.active_seats().filter(has_one)
    }

    /// A league that starts with no deadline, or when it would be time for the warning, runs for its planned length.
    pub(super) fn set_deadline_at_start(&mut self, now: Timestamp) {
        let planned = self
            .deadline()
            .map(|deadline| deadline.at)
            .filter(|at| at.since(now) > self.plan().length / WARNING_SHARE);
        self.progress.deadline =
            Some(Deadline::with_warning(planned.unwrap_or(now + self.plan().length), now));
    }

    pub(super) fn move_deadline(&mut self, to: Timestamp, now: Timestamp) -> Result<(), Refusal> {
        let old = self
            .deadline()
            .filter(|_| self.is_before_deadline())
            .ok_or(Refusal::DeadlineHasPassed)?;
        ensure!(to != old.at, Refusal::SameDeadline);
        ensure!(to > now, Refusal::TimeHasPassed);
        ensure!(
            self.schedule().begins_at.is_none_or(|begins_at| to > begins_at),
            Refusal::EndsBeforeStart
        );
        Span(to.since(now)).at_most(Deadline::MOST_DAYS)?;
        self.progress.deadline = Some(match old.warn_at.and(self.began_at()) {
            Some(began_at) => Deadline::with_warning(to, began_at),
            None => Deadline::at(to),
        });
        Ok(())
    }

    /// A tap by someone who is ready already changes nothing, so that tapping often earns nothing.
    pub(super) fn be_ready(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.active_seat_of(user).ok_or(Refusal::NotEntered)?;
        let is_in_time =
            self.takes_readiness() && self.deadline().is_some_and(|deadline| now < deadline.at);
        ensure!(is_in_time, Refusal::DeadlineHasPassed);
        if let Some(game) = self.game_of(seat) {
            return Err(Refusal::LiveClockRunning(game));
        }
        ensure!(self.can_get_ready(seat), Refusal::NothingLeftToPlay);
        let entrant = &mut self.progress.entrants[seat.0];
        if entrant.ready_until.is_none_or(|until| until <= now) {
            entrant.ready_until = Some(now + READY_FOR);
            entrant.times_ready += 1;
        }
        Ok(())
    }

    pub(super) fn stop_being_ready(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.active_seat_of(user).ok_or(Refusal::NotEntered)?;
        self.take_back_readiness(seat, now);
        Ok(())
    }

    /// Ends a readiness that has not run out. It then does not count, since nobody could rely on it.
    pub(super) fn take_back_readiness(&mut self, seat: Seat, now: Timestamp) {
        let entrant = &mut self.progress.entrants[seat.0];
        if entrant.ready_until.take().is_some_and(|until| until > now) {
            entrant.times_ready = entrant.times_ready.saturating_sub(1);
        }
    }

    pub(super) fn end_readiness(&mut self, seat: Seat) {
        self.progress.entrants[seat.0].ready_until = None;
    }

    /// The round and place of a pairing whose players are both ready. Whoever has waited longest goes first.
    pub(super) fn pairing_of_ready_players(&self) -> Option<(usize, usize)> {
        let ready_until = |pairing: &Pairing| {
            let seats = pairing.seats().filter(|_| pairing.is_waiting())?;
            Some(self.entrant(seats.dark).ready_until?.min(self.entrant(seats.light).ready_until?))
        };
        let ready = self.rounds().iter().enumerate().flat_map(|(round, pairings)| {
            pairings
                .iter()
                .enumerate()
                .filter_map(move |(board, pairing)| Some((ready_until(pairing)?, round, board)))
        });
        ready.min().map(|(_, round, board)| (round, board))
    }

    pub(super) fn league_due(&self, now: Timestamp) -> Option<Timestamp> {
        if self.is_between_rounds() || self.next_to_open().is_some() {
            return Some(now);
        }
        let deadline = self.deadline().filter(|deadline| !deadline.has_passed)?;
        let lapses = self.entrants().iter().filter_map(|entrant| entrant.ready_until);
        lapses.chain(deadline.warn_at).chain([deadline.at]).min()
    }

    pub(super) fn advance_league(&mut self, now: Timestamp) -> Option<ScheduleNews> {
        for entrant in &mut self.progress.entrants {
            entrant.ready_until.take_if(|until| *until <= now);
        }
        if self.rounds().is_empty() {
            self.pair_league();
            return Some(ScheduleNews::LeagueBegan);
        }
        if self.is_between_rounds() {
            self.pass_deadline();
            return Some(self.finish());
        }
        let deadline = self.progress.deadline.as_mut().filter(|deadline| !deadline.has_passed)?;
        if deadline.at <= now {
            self.pass_deadline();
            return None;
        }
        deadline.warn_at.take_if(|at| *at <= now).map(|_| ScheduleNews::DeadlineIsNear)
    }

    /// A league that had finished early, and that a ruling has reopened, has its deadline again.
    pub(super) fn restore_deadline(&mut self, now: Timestamp) {
        let is_playing = self.stage() == Stage::Playing;
        if let Some(deadline) =
            self.progress.deadline.as_mut().filter(|deadline| is_playing && deadline.at > now)
        {
            deadline.has_passed = false;
        }
    }

    fn pair_league(&mut self) {
        let games_of = |round| {
            let mut pairings = round_robin::round(self.entrants(), round);
            pairings.retain(|pairing| pairing.seats().is_some());
            pairings
        };
        self.progress.rounds =
            (0..round_robin::cycle(self.entrants().len())).map(games_of).collect();
    }

    /// Decides the games that were waiting for their players to be ready. Those that have begun play on,
    /// and so does any replay that a ruling orders after the deadline.
    fn pass_deadline(&mut self) {
        let takes_readiness = self.takes_readiness();
        let progress = &mut self.progress;
        for pairing in progress
            .rounds
            .iter_mut()
            .flatten()
            .filter(|pairing| takes_readiness && pairing.is_waiting())
        {
            if let Pairing::Match { seats, verdict, .. } = pairing {
                let times_ready = |color| progress.entrants[seats[color].0].times_ready;
                *verdict = PairingResult::before_play(Sides::from_fn(|color| {
                    times_ready(color) > times_ready(!color)
                }));
            }
        }
        for entrant in &mut progress.entrants {
            entrant.ready_until = None;
        }
        progress.deadline =
            progress.deadline.map(|old| Deadline { has_passed: true, ..Deadline::at(old.at) });
    }
}
