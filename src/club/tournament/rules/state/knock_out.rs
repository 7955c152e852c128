//! A knock-out's bracket, which is worked out afresh from the seeding and the results.

use super::Tournament;
use crate::club::{
    game::Sides,
    tournament::rules::pairing::{Pairing, PairingResult, Seat},
};

/// After this many drawn games between two players, the higher seed goes on.
const MOST_DRAWS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BracketSlot {
    Player(Seat),
    Nobody,
    Undecided,
}

/// One meeting in the bracket, which can take several games.
#[derive(Clone, Debug)]
pub struct Tie {
    pub slots: [BracketSlot; 2],
    /// The tie's games so far, and the next one if another is needed.
    pub pairings: Vec<Pairing>,
    pub winner: BracketSlot,
}

/// The ties of every round up to the final, whether or not that round has begun.
pub fn bracket(tournament: &Tournament) -> Vec<Vec<Tie>> {
    let entrants = tournament.entrants().len();
    let slot =
        |seed| if seed < entrants { BracketSlot::Player(Seat(seed)) } else { BracketSlot::Nobody };
    let mut slots: Vec<BracketSlot> = seeding(entrants).into_iter().map(slot).collect();
    let mut rounds = Vec::new();
    while slots.len() > 1 {
        let round = rounds.len();
        let ties: Vec<Tie> =
            slots.as_chunks().0.iter().map(|&pair| tie(tournament, round, pair)).collect();
        slots = ties.iter().map(|tie| tie.winner).collect();
        rounds.push(ties);
    }
    rounds
}

pub(in crate::club::tournament) fn pairings(ties: &[Tie]) -> Vec<Pairing> {
    ties.iter().flat_map(|tie| tie.pairings.iter().copied()).collect()
}

/// The round in which each seat went out, if it has.
pub(super) fn exits(tournament: &Tournament) -> Vec<Option<usize>> {
    let mut exits = vec![None; tournament.entrants().len()];
    for (round, ties) in bracket(tournament).iter().enumerate() {
        for tie in ties.iter().filter(|tie| tie.winner != BracketSlot::Undecided) {
            for slot in tie.slots.into_iter().filter(|&slot| slot != tie.winner) {
                if let BracketSlot::Player(seat) = slot {
                    exits[seat.0] = Some(round);
                }
            }
        }
    }
    exits
}

/// Whether the bracket ends with nobody left, as after a final that both players forfeit.
pub(super) fn ends_empty(tournament: &Tournament) -> bool {
    let bracket = bracket(tournament);
    bracket.last().is_some_and(|ties| ties.iter().all(|tie| tie.winner == BracketSlot::Nobody))
}

/// The seeds, counted from 0, in the bracket's order. The best meet last and have the byes.
fn seeding(entrants: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < entrants {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}

fn tie(tournament: &Tournament, round: usize, slots: [BracketSlot; 2]) -> Tie {
    let (pairings, winner) = match slots {
        [BracketSlot::Undecided, _] | [_, BracketSlot::Undecided] => {
            (Vec::new(), BracketSlot::Undecided)
        }
        [BracketSlot::Nobody, BracketSlot::Nobody] => (Vec::new(), BracketSlot::Nobody),
        [BracketSlot::Player(seat), BracketSlot::Nobody]
        | [BracketSlot::Nobody, BracketSlot::Player(seat)] => {
            (vec![Pairing::Bye(seat)], BracketSlot::Player(seat))
        }
        [BracketSlot::Player(one), BracketSlot::Player(other)] => {
            meeting(tournament, round, one.min(other), one.max(other))
        }
    };
    let has_begun = round < tournament.rounds().len();
    Tie { slots, pairings, winner: if has_begun { winner } else { BracketSlot::Undecided } }
}

/// The games between two players and who goes on, given the higher seed and the lower. After a
/// draw they play again with colours swapped, and after a struck game with the same colours.
fn meeting(
    tournament: &Tournament,
    round: usize,
    higher: Seat,
    lower: Seat,
) -> (Vec<Pairing>, BracketSlot) {
    let (dark, light) = if round.is_multiple_of(2) { (higher, lower) } else { (lower, higher) };
    let mut next = Sides { dark, light };
    let played = tournament.rounds().get(round).into_iter().flatten().copied();
    let mut pairings: Vec<Pairing> = played.filter(|pairing| pairing.is_between(next)).collect();
    let draws =
        pairings.iter().filter(|pairing| pairing.verdict() == Some(PairingResult::DRAW)).count();
    let winner = loop {
        if let Some(&Pairing::Match { seats, verdict, .. }) = pairings.last() {
            next = match (verdict, verdict.winner()) {
                (_, Some(color)) => break BracketSlot::Player(seats[color]),
                (PairingResult::Pending, _) => break BracketSlot::Undecided,
                (PairingResult::Forfeited(_) | PairingResult::BothForfeited, _) => {
                    break BracketSlot::Nobody;
                }
                (PairingResult::Discs(_), _) if draws >= MOST_DRAWS => {
                    break BracketSlot::Player(higher);
                }
                (PairingResult::Discs(_), _) => Sides { dark: seats.light, light: seats.dark },
                (PairingResult::Struck | PairingResult::Replayed, _) => seats,
            };
        }
        let verdict = tournament.verdict_before_play(next);
        pairings.push(Pairing::Match { seats: next, game: None, verdict });
    };
    (pairings, winner)
}
