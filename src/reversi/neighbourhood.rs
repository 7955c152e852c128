//! Which positions are so near a live game that the engine's opinion of them would help in it.

use super::{Color, Game, Position, Squares, Symmetry};

/// Before this move a position is opening theory, which is nobody's own.
const THEORY_MOVES: u8 = 8;
/// A position is near up to this many moves before or after the live one.
const NEAR_MOVES: u8 = 3;
/// A position is also near if it differs from such a position by up to this many discs that are
/// added, missing or flipped.
const NEAR_DISCS: u8 = 2;

/// The positions near a live game, however they are turned or mirrored, with the colours swapped or
/// not, and whoever is to move.
pub struct Neighbourhood {
    orientations: Vec<Orientation>,
}

/// The live game under one symmetry.
struct Orientation {
    live: Position,
    /// The positions in which the game's last few moves were played.
    earlier: Vec<Position>,
}

impl Neighbourhood {
    /// The neighbourhood of a game, or `None` while the game is still in opening theory.
    pub fn of(game: &Game) -> Option<Neighbourhood> {
        let live = game.position();
        if is_theory(live) {
            return None;
        }
        let first_near = game.moves().len().saturating_sub(NEAR_MOVES.into());
        let earlier: Vec<Position> =
            game.turns().skip(first_near).map(|turn| turn.before).collect();
        let orient = |symmetry| Orientation {
            live: live.transformed(symmetry),
            earlier: earlier.iter().map(|position| position.transformed(symmetry)).collect(),
        };
        Some(Neighbourhood { orientations: Symmetry::all().map(orient).collect() })
    }

    /// Whether `position` is near the live game.
    pub fn contains(&self, position: Position) -> bool {
        self.orientations.iter().any(|Orientation { live, earlier }| {
            earlier.iter().any(|&earlier| discs_apart(earlier, position) <= NEAR_DISCS)
                || leads_to(*live, position, NEAR_MOVES, NEAR_DISCS)
                // The live position can also be reached by other moves than those that were played.
                || leads_to(position, *live, NEAR_MOVES, 0)
        })
    }
}

/// Whether a position comes before the eighth move.
pub fn is_theory(position: Position) -> bool {
    position.empties().len() + THEORY_MOVES > Position::START.empties().len()
}

/// Whether up to `moves` moves from `start` come within `discs` discs of `goal`.
fn leads_to(start: Position, goal: Position, moves: u8, discs: u8) -> bool {
    // No move takes a disc away, and each adds one. That rules out nearly every line at once.
    let extra = (goal.empties() & !start.empties()).len();
    let missing = (start.empties() & !goal.empties()).len();
    if extra + missing.saturating_sub(moves) > discs {
        return false;
    }
    discs_apart(start, goal) <= discs
        || (moves > 0 && start.successors().any(|(_, next)| leads_to(next, goal, moves - 1, discs)))
}

/// How many squares differ, with the colours as they are or swapped, whichever makes fewer.
fn discs_apart(one: Position, other: Position) -> u8 {
    let apart = |color: Color| -> Squares {
        (one.discs(Color::Dark) ^ other.discs(color))
            | (one.discs(Color::Light) ^ other.discs(!color))
    };
    apart(Color::Dark).len().min(apart(Color::Light).len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::{
        Square,
        testing::{game, random_game, seeded},
    };

    /// Changes what is on a square to one of the two other things that can be there.
    fn altered(position: Position, index: u32, empties_it: bool) -> Position {
        let square = Square::from_index(index);
        let becomes = match position.disc_at(square) {
            Some(_) if empties_it => None,
            Some(color) => Some(!color),
            None => Some(Color::Dark),
        };
        let [dark, light] = Color::BOTH.map(|color| {
            let others = position.discs(color) & !Squares::from(square);
            if becomes == Some(color) { others | square.into() } else { others }
        });
        Position::new(dark, light, Color::Dark).unwrap()
    }

    fn swapped(position: Position) -> Position {
        Position::new(position.discs(Color::Light), position.discs(Color::Dark), Color::Light)
            .unwrap()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn three_moves_either_way_and_two_discs_are_near_in_every_disguise(
            moves in 8..60usize,
            seed in any::<u64>(),
            distance in 0..=3usize,
            changes in prop::collection::vec((0..64u32, any::<bool>()), 0..=2),
            symmetry in 0..8usize,
        ) {
            let live = random_game(Position::START, moves, seed);
            let near = Neighbourhood::of(&live).unwrap();
            let before = live.first(live.moves().len() - distance).position();
            let after = random_game(live.position(), distance, !seed).position();
            for position in [before, after] {
                let changed = changes.iter().fold(position, |at, &(index, how)| altered(at, index, how));
                let turned = changed.transformed(Symmetry::all().nth(symmetry).unwrap());
                prop_assert!(near.contains(turned) && near.contains(swapped(turned)));
            }
        }

        #[test]
        fn six_moves_away_is_far(moves in 14..50usize, seed in any::<u64>()) {
            let whole = random_game(Position::START, moves + 6, seed);
            prop_assume!(whole.moves().len() == moves + 6);
            let near = Neighbourhood::of(&whole.first(moves)).unwrap();
            prop_assert!(!near.contains(whole.first(moves - 6).position()));
            prop_assert!(!near.contains(whole.position()));
        }

        #[test]
        fn the_endings_of_other_games_are_far(seed in any::<u64>()) {
            let near = Neighbourhood::of(&random_game(Position::START, 57, seed)).unwrap();
            let other = random_game(Position::START, 60, !seed);
            prop_assert!(other.turns().skip(30).all(|turn| !near.contains(turn.after)));
        }

        #[test]
        fn a_position_that_leads_to_the_live_one_is_near_though_it_was_never_played(
            moves in 8..57usize,
            seed in any::<u64>(),
        ) {
            let played = random_game(Position::START, moves + 3, seed);
            let near = Neighbourhood::of(&Game::new(played.position())).unwrap();
            prop_assert!(near.contains(played.first(played.moves().len() - 3).position()));
        }
    }

    #[test]
    fn nothing_is_near_a_game_before_its_eighth_move() {
        assert!(Neighbourhood::of(&game("f5d6c3d3c4f4f6")).is_none());
        assert!(Neighbourhood::of(&game("f5d6c3d3c4f4f6f3")).is_some());
    }
}
