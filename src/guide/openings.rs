//! The traditional names of the best-known openings.

use std::{collections::HashMap, sync::LazyLock};

use crate::reversi::{Game, Position, Symmetry};

const OPENINGS: [(&str, &str); 30] = [
    ("Parallel", "f5f4"),
    ("Perpendicular", "f5d6"),
    ("Tiger", "f5d6c3d3c4"),
    ("Aubrey", "f5d6c3d3c4b3"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Leader's Tiger", "f5d6c3d3c4f4e6"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("Kung", "f5d6c3d3c4f4f6b4"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("Comp'Oth", "f5d6c3d3c4f4f6f3"),
    ("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
    ("Tamenori", "f5d6c3d3c4f4c5b3c2e6"),
    ("Cat", "f5d6c4d3c5"),
    ("Italian", "f5d6c4d3e6"),
    ("No-Cat", "f5d6c4g5"),
    ("Horse", "f5d6c5f4d3"),
    ("Shaman", "f5d6c5f4e3c6f3"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Diagonal", "f5f6"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Heath", "f5f6e6f4g5"),
    ("Snake", "f5f6e6f4g6"),
    ("Raccoon Dog", "f5f6e6f4g4"),
    ("Rocket", "f5f6e6f4g3"),
    ("Cow", "f5f6e6f4e3"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Bat", "f5f6e6f4e3c5g5"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
];
const LONGEST: usize = 10;

/// The last named opening that a game went through, in any orientation and by any order of moves.
pub fn name(game: &Game) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
        let positions = OPENINGS.map(|(name, moves)| {
            (moves.parse::<Game>().expect("openings are legal").position(), name)
        });
        Symmetry::all()
            .flat_map(|symmetry| {
                positions.map(|(position, name)| (position.transformed(symmetry), name))
            })
            .collect()
    });
    game.turns().take(LONGEST).filter_map(|turn| NAMES.get(&turn.after).copied()).last()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::game;

    #[test]
    fn each_opening_has_its_own_name() {
        for (opening, moves) in OPENINGS {
            assert_eq!(name(&game(moves)), Some(opening));
        }
    }

    #[test]
    fn a_name_holds_in_every_orientation_through_transpositions_and_afterwards() {
        for tiger in ["e6f4c3c4d3", "d3c5f6f5e6", "c4e3f6e6f5", "f5d6c3d3c4b5"] {
            assert_eq!(name(&game(tiger)), Some("Tiger"), "{tiger}");
        }
        assert_eq!(name(&game("f5f4e3f6e6")), Some("Cow"));
        assert_eq!(name(&game("f5")), None);
    }
}
