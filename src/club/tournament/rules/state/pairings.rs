//! Finding a tournament's pairings, opening their games, and keeping them true to the field.

use std::collections::HashSet;

use super::{Stage, Tournament, knock_out};
use crate::club::{
    GameId,
    game::Sides,
    tournament::rules::{
        pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
        plan::Format,
        round_robin,
    },
};

impl Tournament {
    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds().iter().flatten()
    }

    /// The rounds of a round robin that are still to come, as its schedule has them.
    pub fn future_rounds(&self) -> Vec<Vec<Pairing>> {
        let is_fixed = matches!(self.plan().format, Format::RoundRobin | Format::DoubleRoundRobin);
        let planned =
            self.plan().rounds.filter(|_| is_fixed && self.has_rounds_left()).unwrap_or(0);
        (self.rounds().len()..planned)
            .map(|round| round_robin::round(self.entrants(), round))
            .collect()
    }

    /// A game's round, and its place in that round.
    pub fn find_game(&self, game: GameId) -> Option<(usize, usize)> {
        self.rounds().iter().enumerate().find_map(|(round, pairings)| {
            Some((round, pairings.iter().position(|pairing| pairing.game() == Some(game))?))
        })
    }

    /// A fixture's round, and its place in that round.
    pub fn locate(&self, fixture: Fixture) -> Option<(usize, usize)> {
        match fixture {
            Fixture::Game(game) => self.find_game(game),
            Fixture::Forfeit(Forfeit { round, dark }) => {
                let is_wanted = |pairing: &Pairing| {
                    self.takes_ruling_without_game(pairing)
                        && pairing.seats().is_some_and(|seats| seats.dark == dark)
                };
                Some((round, self.rounds().get(round)?.iter().rposition(is_wanted)?))
            }
        }
    }

    /// Whether a pairing that has no game can be ruled on. A league's can be before it is played.
    pub fn takes_ruling_without_game(&self, pairing: &Pairing) -> bool {
        pairing.is_decided_without_game() || (self.takes_readiness() && pairing.is_waiting())
    }

    pub fn pairing_at(&self, fixture: Fixture) -> Option<Pairing> {
        self.locate(fixture).map(|(round, board)| self.rounds()[round][board])
    }

    pub fn pairing_of(&self, game: GameId) -> Option<Pairing> {
        self.pairing_at(Fixture::Game(game))
    }

    /// The round and place of a pairing whose game can be opened. Under a live clock, a replay
    /// waits until both of its players are free.
    pub fn next_to_open(&self) -> Option<(usize, usize)> {
        if self.stage() != Stage::Playing {
            return None;
        }
        if self.takes_readiness() {
            return self.pairing_of_ready_players();
        }
        let busy = self.seats_under_a_live_clock();
        let is_ready =
            |pairing: &Pairing| pairing.is_waiting() && !busy.iter().any(|&seat| pairing.has(seat));
        let mut rounds = self.rounds().iter().enumerate();
        rounds.find_map(|(round, pairings)| Some((round, pairings.iter().position(is_ready)?)))
    }

    fn seats_under_a_live_clock(&self) -> HashSet<Seat> {
        if !self.plan().clock.is_live() {
            return HashSet::new();
        }
        let live = self.pairings().filter(|pairing| pairing.live_game().is_some());
        live.filter_map(Pairing::seats).flat_map(|seats| [seats.dark, seats.light]).collect()
    }

    pub(super) fn attach_game(&mut self, round: usize, board: usize, opened: GameId) {
        if let Pairing::Match { game, seats, .. } = &mut self.progress.rounds[round][board] {
            *game = Some(opened);
            for seat in [seats.dark, seats.light] {
                self.end_readiness(seat);
            }
        }
    }

    /// A pairing that has no game yet is pending if both players can play, and otherwise a forfeit.
    pub(in crate::club::tournament) fn verdict_before_play(
        &self,
        seats: Sides<Seat>,
    ) -> PairingResult {
        PairingResult::before_play(Sides::from_fn(|color| self.entrant(seats[color]).can_play()))
    }

    /// Brings the rounds so far into line with a changed result or field.
    pub(super) fn settle(&mut self) {
        if self.stage() == Stage::Cancelled {
            return;
        }
        self.forfeit_for_absent_players();
        let rounds_begun = self.rounds().len();
        if self.is_knock_out() {
            let bracket = knock_out::bracket(self);
            let rounds = bracket.iter().take(rounds_begun).map(|ties| knock_out::pairings(ties));
            self.progress.rounds = rounds.take_while(|round| !round.is_empty()).collect();
        }
        // With something to play again, any pause is off and a finished tournament reopens.
        if self.rounds().len() < rounds_begun || self.pairings().any(Pairing::is_pending) {
            self.progress.schedule.begins_at = None;
            if self.stage() == Stage::Finished {
                self.progress.stage = Stage::Playing;
            }
        }
    }

    /// A player who has left forfeits each of their games that is still to be opened.
    fn forfeit_for_absent_players(&mut self) {
        // The rounds are taken out, so that the entrants can be read while the rounds are changed.
        let mut rounds = std::mem::take(&mut self.progress.rounds);
        for pairing in rounds.iter_mut().flatten() {
            if let Pairing::Match { seats, game: None, verdict } = pairing
                && *verdict == PairingResult::Pending
            {
                *verdict = self.verdict_before_play(*seats);
            }
        }
        self.progress.rounds = rounds;
    }
}
