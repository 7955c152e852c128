//! Each side's time, and the alarms of a turn in which nobody moves.

use std::time::Duration;

use super::{clock::Clock, sides::Sides};
use crate::{
    db::{Timestamp, stored_names},
    reversi::Color,
};

/// A player who takes longer than this has probably looked away.
const REMIND_AFTER: Duration = Duration::from_secs(15 * 60);
/// The warning comes with this share of the time left: four hours of a day.
const WARNING_SHARE: u32 = 6;
/// Under a live clock, how long each side has for a first move that costs nothing.
const FIRST_MOVE: Duration = Duration::from_secs(2 * 60);
/// A game against the bot has no clock, and is closed if nobody moves for this long.
const IDLE_AGAINST_BOT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    Reminder,
    Warning,
    /// The player to move loses on time or, against the bot, the game is closed.
    Flag,
}

stored_names!(Alarm {
    "reminder" => [Alarm::Reminder],
    "warning" => [Alarm::Warning],
    "flag" => [Alarm::Flag],
});

#[derive(Clone, Debug, PartialEq)]
pub(in crate::club::game) struct Timer {
    pub clock: Option<Clock>,
    /// When this turn began. It is moved on by any time in which the player could not have moved.
    pub turn_began: Timestamp,
    /// Each side's time at `turn_began`, under a live clock.
    pub left: Option<Sides<Duration>>,
    /// Both sides' times as they stood at each of the latest moves, before its increment.
    pub history: Vec<Sides<Duration>>,
    /// Whether this turn is its player's first under a live clock.
    pub is_free_turn: bool,
    /// The last alarm of this turn.
    pub last_alarm: Option<Alarm>,
    /// Whether the clock is waiting for the players to have a board.
    pub is_held: bool,
}

impl Timer {
    pub fn new(clock: Option<Clock>, is_held: bool, now: Timestamp) -> Timer {
        let left = clock
            .filter(|clock| clock.is_live())
            .map(|clock| Sides::from_fn(|_| clock.allowance()));
        Timer {
            clock,
            turn_began: now,
            left,
            history: Vec::new(),
            is_free_turn: left.is_some(),
            last_alarm: None,
            is_held,
        }
    }

    /// The live clocks, with the time so far taken off that of whoever is to move.
    pub fn left_at(&self, mover: Option<Color>, now: Timestamp) -> Option<Sides<Duration>> {
        let mut left = self.left?;
        let is_running = !self.is_held && !self.is_free_turn;
        if is_running && let Some(mover) = mover {
            left[mover] = left[mover].saturating_sub(now.since(self.turn_began));
        }
        Some(left)
    }

    /// When `mover` runs out of time. A held clock has no deadline.
    pub fn deadline(&self, mover: Color) -> Option<Timestamp> {
        if self.is_held {
            return None;
        }
        let left = self.left.map(|left| left[mover]).or(self.clock.map(Clock::allowance));
        let left = match left {
            Some(left) if self.is_free_turn => left.min(FIRST_MOVE),
            Some(left) => left,
            None => IDLE_AGAINST_BOT,
        };
        Some(self.turn_began + left)
    }

    /// The alarms that have not gone off yet in this turn, soonest first.
    pub fn alarms(&self, mover: Color) -> impl Iterator<Item = (Timestamp, Alarm)> {
        let deadline = self.deadline(mover);
        let slow = self.clock.filter(|clock| !clock.is_live());
        let nudges = deadline.zip(slow).map(|(deadline, clock)| {
            [
                (self.turn_began + REMIND_AFTER, Alarm::Reminder),
                (deadline - clock.allowance() / WARNING_SHARE, Alarm::Warning),
            ]
        });
        let all = nudges.into_iter().flatten().chain(deadline.map(|at| (at, Alarm::Flag)));
        all.filter(|&(_, alarm)| Some(alarm) > self.last_alarm)
    }

    pub fn begin_turn(&mut self, now: Timestamp) {
        self.turn_began = now;
        self.last_alarm = None;
    }

    /// Charges a move that was made at `at`, and adds its increment.
    pub fn charge_move(&mut self, mover: Color, at: Timestamp, may_be_undone: bool) {
        self.left = self.left_at(Some(mover), at);
        if let Some((left, clock)) = self.left.as_mut().zip(self.clock) {
            if may_be_undone {
                self.history.push(*left);
            }
            left[mover] += clock.increment();
        }
    }

    /// Puts both clocks back as they stood when `mover` made the last move.
    pub fn undo_move(&mut self, mover: Color) {
        if let Some((left, clock)) = self.left.as_mut().zip(self.clock) {
            // A move from before clocks had a history can give back only its increment.
            left[mover] = left[mover].saturating_sub(clock.increment());
            *left = self.history.pop().unwrap_or(*left);
        }
    }

    pub fn stop(&mut self, mover: Option<Color>, at: Timestamp) {
        self.left = self.left_at(mover, at);
        self.history.clear();
        self.begin_turn(at);
    }
}
