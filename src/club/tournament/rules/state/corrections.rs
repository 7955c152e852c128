//! Entering a result, and changing one.

use std::{cmp::Ordering, collections::HashSet};

use super::{Stage, Tournament};
use crate::{
    club::{
        GameId, Refusal, ensure,
        tournament::rules::{
            entrant::Presence,
            pairing::{Fixture, Pairing, PairingResult, Seat},
        },
    },
    reversi::Color,
};

impl Tournament {
    /// Enters the result of a live game, or strikes one. A bracket is changed only by `correct`.
    pub(super) fn enter_result(&mut self, game: GameId, result: PairingResult) {
        let Some((round, board)) = self.find_game(game) else { return };
        let may_strike = result == PairingResult::Struck && !self.is_knock_out();
        if let Pairing::Match { verdict, .. } = &mut self.progress.rounds[round][board]
            && (*verdict == PairingResult::Pending
                || (may_strike && *verdict != PairingResult::Replayed))
        {
            *verdict = result;
            self.settle();
        }
    }

    /// Whether a fixture stands already as `verdict` would have it, whatever the discs.
    pub fn stands_as(&self, fixture: Fixture, verdict: PairingResult) -> bool {
        let results = |verdict: PairingResult| Color::BOTH.map(|color| verdict.result_for(color));
        let Some(pairing) = self.pairing_at(fixture) else { return false };
        if pairing.is_waiting() {
            return verdict == PairingResult::Replayed;
        }
        pairing.verdict().is_some_and(|old| {
            old == verdict || (old.discs().is_some() && results(old) == results(verdict))
        })
    }

    /// Whether every round has been played, and the tournament is open only for a game to be
    /// played again.
    pub fn has_only_replays_left(&self) -> bool {
        let follows_a_ruling = |round: &Vec<Pairing>| {
            let replayed =
                round.iter().filter(|pairing| pairing.verdict() == Some(PairingResult::Replayed));
            let replayed: Vec<_> = replayed.filter_map(Pairing::seats).collect();
            let mut pending = round.iter().filter(|pairing| pairing.is_pending());
            pending.all(|pairing| replayed.iter().any(|&seats| pairing.is_between(seats)))
        };
        self.stage() == Stage::Playing
            && !self.has_rounds_left()
            && self.rounds().iter().all(follows_a_ruling)
    }

    /// Gives a fixture another verdict. Returns the games that no longer count: a replay of the
    /// fixture that is under way and, in a knock-out, the games that followed from it.
    pub(super) fn correct(
        &mut self,
        fixture: Fixture,
        verdict: PairingResult,
    ) -> Result<Vec<GameId>, Refusal> {
        let unknown = match fixture {
            Fixture::Game(id) => Refusal::NotInTournament(id),
            Fixture::Forfeit(_) => Refusal::NoSuchForfeit,
        };
        let (round, board) = self.locate(fixture).ok_or(unknown.clone())?;
        let old = self.rounds()[round][board];
        let seats = old.seats().ok_or(unknown)?;
        let later = self.rounds()[round][board + 1..].iter().copied();
        let (replays, others): (Vec<_>, Vec<_>) =
            later.partition(|pairing| pairing.is_between(seats));
        let finished_replays = replays.iter().filter(|replay| !replay.is_pending());
        if let Some(latest) = finished_replays.rev().find_map(Pairing::game) {
            return Err(Refusal::GameReplayed(latest));
        }

        let is_replay = verdict == PairingResult::Replayed;
        // The change is made on a copy, since whether a replay is refused depends on its outcome.
        let mut next = self.clone();
        let pairings = &mut next.progress.rounds[round];
        pairings.truncate(board);
        pairings.push(Pairing::Match { seats, game: old.game(), verdict });
        if is_replay {
            pairings.push(Pairing::pending(seats.dark, seats.light));
        }
        pairings.extend(others);
        for color in Color::BOTH {
            let still_loses = verdict.result_for(color) == Some(Ordering::Less);
            if !still_loses && self.was_absent(round, old, color) {
                next.excuse(seats[color], round);
            }
        }
        if is_replay {
            let can_both_play = next.verdict_before_play(seats) == PairingResult::Pending;
            ensure!(can_both_play, Refusal::PlayerHasLeft);
        }
        next.settle();

        let kept: HashSet<GameId> = next.pairings().filter_map(Pairing::game).collect();
        let games = self.pairings().filter_map(Pairing::game);
        let outdated = games.filter(|game| !kept.contains(game)).collect();
        *self = next;
        Ok(outdated)
    }

    /// Whether someone who misses a game is taken out of the later ones, which they would hold up.
    pub fn withdraws_no_shows(&self) -> bool {
        !self.is_knock_out() && !self.is_league()
    }

    fn has_game_after(&self, round: usize, seat: Seat) -> bool {
        let mut later = self.rounds()[round + 1..].iter().flatten();
        later.any(|pairing| pairing.has(seat) && pairing.game().is_some())
    }

    /// Whether one side of a pairing in `round` missed it as a no-show. A player who sat the round
    /// out is not a no-show.
    fn was_absent(&self, round: usize, pairing: Pairing, color: Color) -> bool {
        let Pairing::Match { seats, game, verdict } = pairing else { return false };
        let is_still_away = self.entrant(seats[color]).presence == Presence::NoShow
            && !self.has_game_after(round, seats[color]);
        self.withdraws_no_shows()
            && (is_still_away || (game.is_some() && verdict.is_forfeited_by(color)))
    }

    /// Takes back a no-show in `round`, and with it the forfeits that their absence has led to.
    fn excuse(&mut self, seat: Seat, round: usize) {
        let is_still_away = !self.has_game_after(round, seat);
        let entrant = &mut self.progress.entrants[seat.0];
        if entrant.presence == Presence::NoShow && entrant.user.is_some() && is_still_away {
            entrant.presence = Presence::In;
            // The tournament may have ended early, for want of players.
            if self.stage() == Stage::Finished && Some(self.rounds().len()) < self.plan().rounds {
                self.progress.stage = Stage::Playing;
            }
        }
        if !self.entrant(seat).can_play() {
            return;
        }
        for pairings in &mut self.progress.rounds[round + 1..] {
            let Some(board) = pairings.iter().rposition(|pairing| pairing.has(seat)) else {
                continue;
            };
            let own_color = pairings[board].color_of(seat);
            let Pairing::Match { seats, game, verdict } = pairings[board] else { continue };
            if game.is_some() {
                break;
            }
            if own_color.is_some_and(|color| verdict.is_forfeited_by(color)) {
                pairings[board] = Pairing::Match { seats, game, verdict: PairingResult::Replayed };
                pairings.insert(board + 1, Pairing::pending(seats.dark, seats.light));
            }
        }
    }
}
