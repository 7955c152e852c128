//! The keys under which moves are counted, which are the same however a position was reached or turned.

use std::{collections::BTreeMap, ops::RangeInclusive};

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    club::game::Sides,
    reversi::{Color, Game, Position, Square, Symmetry},
};

/// The results of the games in which one move was played. A game that was not played to its end has
/// none, so `games` may be more than the rest together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: i64,
    pub won_by: Sides<i64>,
    pub draws: i64,
}

pub type Continuations = BTreeMap<Square, Results>;

impl Results {
    /// One game that has this winner, or is drawn.
    pub(super) fn of_one(winner: Option<Color>) -> Results {
        let won_by = Sides::from_fn(|color| (winner == Some(color)).into());
        Results { games: 1, won_by, draws: winner.is_none().into() }
    }

    /// Adds `other` so many times, which takes it away if that is negative.
    pub(super) fn plus(self, times: i64, other: Results) -> Results {
        Results {
            games: self.games + times * other.games,
            won_by: Sides::from_fn(|color| self.won_by[color] + times * other.won_by[color]),
            draws: self.draws + times * other.draws,
        }
    }

    /// The share of the points that `color` took, in per cent, where a draw is half a point.
    pub fn percent_for(self, color: Color) -> Option<u8> {
        let decided = self.won_by.dark + self.won_by.light + self.draws;
        let points = self.won_by[color] as f64 + self.draws as f64 / 2.0;
        (decided > 0).then(|| (100.0 * points / decided as f64).round() as u8)
    }
}

/// Names a move in a position. These are stored, so their form must never change.
///
/// From the highest bits down, a key has the number of discs, a hash of the position and the square.
/// So the moves of one position lie together, and an import can write its keys in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct MoveKey(pub i64);

const SQUARE_BITS: u32 = 6;
const HASH_BITS: u32 = 51;

impl MoveKey {
    pub fn of(position: Position, square: Square) -> MoveKey {
        let turned = |symmetry: Symmetry| {
            let discs = Color::BOTH.map(|color| symmetry.squares(position.discs(color)).0);
            (discs, symmetry.square(square).index() as u64)
        };
        let ([dark, light], square) = Symmetry::all().map(turned).min().unwrap_or_default();
        let mover = u64::from(position.turn() == Some(Color::Light));
        let hash = xxh3_64([dark, light, mover].map(u64::to_le_bytes).as_flattened());
        let discs = u64::from((dark | light).count_ones());
        MoveKey(((discs << HASH_BITS | hash >> (64 - HASH_BITS)) << SQUARE_BITS | square) as i64)
    }

    /// The range that holds the keys of all the moves in this one's position.
    pub fn siblings(self) -> RangeInclusive<i64> {
        let squares = (1 << SQUARE_BITS) - 1;
        self.0 & !squares..=self.0 | squares
    }
}

/// The keys of a position's legal moves. Moves that a symmetry makes alike share a key, and the one
/// furthest to the right stands for them, as f5 does at the start.
pub(super) fn keys_at(position: Position) -> BTreeMap<MoveKey, Square> {
    let moves = position.legal_moves().sorted_by_key(|square| square.column());
    moves.map(|square| (MoveKey::of(position, square), square)).collect()
}

/// A game of a collection.
pub struct ArchivedGame {
    pub game: Game,
    /// How many of its first moves were dealt. They were not chosen, so they are not counted.
    pub dealt: usize,
}

impl ArchivedGame {
    /// A number that is the same for two copies of a game, even if one is turned or mirrored.
    pub(super) fn fingerprint(&self) -> i64 {
        let keys = self.game.turns().map(|turn| MoveKey::of(turn.before, turn.square));
        xxh3_64(&keys.flat_map(|key| key.0.to_le_bytes()).collect_vec()) as i64
    }
}

/// Goes through many games side by side, one disc at a time, so that only the moves of one stage are
/// in memory at once. It yields the counts of each stage, in the order of their keys.
pub(super) fn stages(games: &[ArchivedGame]) -> impl Iterator<Item = Vec<(MoveKey, Results)>> {
    let mut positions = games.iter().map(|archived| archived.game.start()).collect_vec();
    (1..=64).rev().map(move |empties| {
        let mut counts = BTreeMap::<MoveKey, Results>::new();
        for (ArchivedGame { game, dealt }, position) in games.iter().zip(&mut positions) {
            if position.empties().len() != empties {
                continue;
            }
            let played = usize::from(game.start().empties().len() - empties);
            let Some(&square) = game.moves().get(played) else { continue };
            if played >= *dealt {
                let unfinished = Results { games: 1, ..Results::default() };
                let result = game
                    .position()
                    .score()
                    .map_or(unfinished, |score| Results::of_one(score.winner()));
                let count = counts.entry(MoveKey::of(*position, square)).or_default();
                *count = count.plus(1, result);
            }
            *position = position.play(square).expect("a game's moves are legal");
        }
        counts.into_iter().collect()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::{any_game, game, seeded, square};

    #[test]
    fn a_key_keeps_its_form_and_is_the_same_after_a_transposition() {
        let key = |moves| MoveKey::of(game(moves).position(), square("d6"));
        assert_eq!(key("f5f6e6f4e3"), key("f5f4e3f6e6"));
        assert_eq!(MoveKey::of(Position::START, square("f5")), MoveKey(629_993_072_014_435_731));
        assert_eq!(keys_at(Position::START).into_values().collect_vec(), [square("f5")]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_chosen_move_is_counted_once_and_its_key_is_the_same_however_it_is_turned(game in any_game(), dealt in 0..9usize) {
            let keys = game.turns().map(|turn| MoveKey::of(turn.before, turn.square)).collect_vec();
            for (turn, &key) in game.turns().zip(&keys) {
                prop_assert!(keys_at(turn.before).keys().all(|other| key.siblings().contains(&other.0)));
                for symmetry in Symmetry::all() {
                    prop_assert_eq!(MoveKey::of(turn.before.transformed(symmetry), symmetry.square(turn.square)), key);
                }
            }
            let games = [ArchivedGame { game, dealt }];
            let counted = stages(&games).flatten().map(|(key, _)| key).collect_vec();
            prop_assert_eq!(counted, keys.into_iter().skip(dealt).collect_vec());
        }
    }
}
