//! How many rounds there are, what the next one is, and which games can be opened.

use std::collections::HashSet;

use crate::club::tournament::rules::{
    knock_out,
    pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
    round_robin, swiss,
    types::{Format, Plan, Stage, Tournament},
};
use crate::club::{GameId, game::Sides};

impl Plan {
    pub fn rounds_for(self, entrants: usize) -> usize {
        let everyone_meets = round_robin::cycle(entrants);
        let finds_a_winner = entrants.next_power_of_two().ilog2() as usize;
        match self.format {
            Format::RoundRobin => everyone_meets,
            Format::DoubleRoundRobin => 2 * everyone_meets,
            Format::KnockOut => finds_a_winner,
            Format::Swiss => self.rounds_asked.unwrap_or(finds_a_winner).clamp(1, everyone_meets),
        }
    }
}

impl Tournament {
    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flatten()
    }

    /// A game's round, and its place in that round.
    pub fn find_game(&self, game: GameId) -> Option<(usize, usize)> {
        self.rounds.iter().enumerate().find_map(|(round, pairings)| {
            Some((round, pairings.iter().position(|pairing| pairing.game() == Some(game))?))
        })
    }

    /// A fixture's round, and its place in that round.
    pub fn locate(&self, fixture: Fixture) -> Option<(usize, usize)> {
        match fixture {
            Fixture::Game(game) => self.find_game(game),
            Fixture::Forfeit(Forfeit { round, dark }) => {
                let is_wanted = |pairing: &Pairing| {
                    pairing.is_decided_without_game()
                        && pairing.seats().is_some_and(|seats| seats.dark == dark)
                };
                Some((round, self.rounds.get(round)?.iter().rposition(is_wanted)?))
            }
        }
    }

    pub fn pairing_at(&self, fixture: Fixture) -> Option<Pairing> {
        self.locate(fixture).map(|(round, board)| self.rounds[round][board])
    }

    pub fn pairing_of(&self, game: GameId) -> Option<Pairing> {
        self.pairing_at(Fixture::Game(game))
    }

    pub fn has_rounds_left(&self) -> bool {
        self.stage == Stage::Playing && Some(self.rounds.len()) < self.plan.rounds
    }

    /// A replay in any round holds up the next, whose pairings may depend on it.
    pub fn is_between_rounds(&self) -> bool {
        self.stage == Stage::Playing && !self.pairings().any(Pairing::is_pending)
    }

    /// `None` if it has run its course.
    pub(in crate::club::tournament) fn next_round(&self) -> Option<Vec<Pairing>> {
        let round = self.rounds.len();
        let pairings = match self.plan.format {
            _ if !self.has_rounds_left() => return None,
            Format::KnockOut => knock_out::pairings(knock_out::bracket(self).get(round)?),
            _ if self.active_seats().count() < 2 => return None,
            Format::Swiss => swiss::round(self)?,
            Format::RoundRobin | Format::DoubleRoundRobin => {
                round_robin::round(&self.entrants, round)
            }
        };
        (!pairings.is_empty()).then_some(pairings)
    }

    /// The round and place of a pairing whose game can be opened. Under a live clock, a replay
    /// waits until both of its players are free.
    pub fn next_to_open(&self) -> Option<(usize, usize)> {
        let live =
            self.pairings().filter(|it| it.live_game().is_some() && self.plan.clock.is_live());
        let busy: HashSet<Seat> =
            live.filter_map(Pairing::seats).flat_map(|seats| [seats.dark, seats.light]).collect();
        let is_ready = |pairing: &Pairing| {
            pairing.is_pending()
                && pairing.game().is_none()
                && !busy.iter().any(|&seat| pairing.has(seat))
        };
        let mut rounds = self.rounds.iter().enumerate().filter(|_| self.stage == Stage::Playing);
        rounds.find_map(|(round, pairings)| Some((round, pairings.iter().position(is_ready)?)))
    }

    pub(in crate::club::tournament) fn verdict_before_play(
        &self,
        seats: Sides<Seat>,
    ) -> PairingResult {
        PairingResult::before_play(Sides::from_fn(|color| self.entrant(seats[color]).can_play()))
    }

    /// Brings the rounds so far into line with a changed result or field.
    pub(in crate::club::tournament) fn settle(&mut self) {
        if self.stage == Stage::Cancelled {
            return;
        }
        let mut rounds = self.rounds.clone();
        for pairing in rounds.iter_mut().flatten() {
            if let Pairing::Match { seats, game: None, verdict: verdict @ PairingResult::Pending } =
                pairing
            {
                *verdict = self.verdict_before_play(*seats);
            }
        }
        self.rounds = rounds;
        let begun = self.rounds.len();
        if self.is_knock_out() {
            let bracket = knock_out::bracket(self);
            let rounds = bracket.iter().take(begun).map(|ties| knock_out::pairings(ties));
            self.rounds = rounds.take_while(|round| !round.is_empty()).collect();
        }
        if self.rounds.len() < begun || self.pairings().any(Pairing::is_pending) {
            self.schedule.begins_at = None;
            if self.stage == Stage::Finished {
                self.stage = Stage::Playing;
            }
        }
    }
}
