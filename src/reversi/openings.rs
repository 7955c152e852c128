//! The traditional names of the best-known openings.

use std::{collections::HashMap, sync::LazyLock};

use super::{Game, Position, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The opening's name in English.
    pub name: &'static str,
    moves: &'static str,
}

const fn opening(name: &'static str, moves: &'static str) -> Opening {
    Opening { name, moves }
}

/// How many moves the longest named opening has.
const LONGEST: usize = 10;

impl Opening {
    pub const ALL: [Opening; 30] = [
        opening("Parallel", "f5f4"),
        opening("Perpendicular", "f5d6"),
        opening("Tiger", "f5d6c3d3c4"),
        opening("Aubrey", "f5d6c3d3c4b3"),
        opening("Brightwell", "f5d6c3d3c4f4e3"),
        opening("Leader's Tiger", "f5d6c3d3c4f4e6"),
        opening("Stephenson", "f5d6c3d3c4f4f6"),
        opening("Kung", "f5d6c3d3c4f4f6b4"),
        opening("No-Kung", "f5d6c3d3c4f4f6g5"),
        opening("Comp'Oth", "f5d6c3d3c4f4f6f3"),
        opening("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
        opening("Tamenori", "f5d6c3d3c4f4c5b3c2e6"),
        opening("Cat", "f5d6c4d3c5"),
        opening("Italian", "f5d6c4d3e6"),
        opening("No-Cat", "f5d6c4g5"),
        opening("Horse", "f5d6c5f4d3"),
        opening("Shaman", "f5d6c5f4e3c6f3"),
        opening("Inoue", "f5d6c5f4e3c6e6"),
        opening("Ralle", "f5d6c5f4e3c6d3f3"),
        opening("Rose", "f5d6c5f4e3c6d3f6e6d7"),
        opening("Diagonal", "f5f6"),
        opening("Buffalo", "f5f6e6f4c3"),
        opening("Heath", "f5f6e6f4g5"),
        opening("Snake", "f5f6e6f4g6"),
        opening("Raccoon Dog", "f5f6e6f4g4"),
        opening("Rocket", "f5f6e6f4g3"),
        opening("Cow", "f5f6e6f4e3"),
        opening("Chimney", "f5f6e6f4e3d6"),
        opening("Bat", "f5f6e6f4e3c5g5"),
        opening("Tanida", "f5f6e6f4e3c5c4e7"),
    ];

    /// The last named opening that a game went through, in any orientation and by any order of
    /// moves.
    pub fn of(game: &Game) -> Option<Opening> {
        static BY_POSITION: LazyLock<HashMap<Position, Opening>> = LazyLock::new(|| {
            let turned = |opening: Opening| {
                Symmetry::all()
                    .map(move |symmetry| (opening.game().position().transformed(symmetry), opening))
            };
            Opening::ALL.into_iter().flat_map(turned).collect()
        });
        game.turns().take(LONGEST).filter_map(|turn| BY_POSITION.get(&turn.after).copied()).last()
    }

    /// The opening with this name, as people type it: `the tiger`, `Leaders Tiger opening`, `NO
    /// KUNG`.
    pub fn named(text: &str) -> Option<Opening> {
        let letters = |text: &str| {
            let text = text.to_lowercase();
            let words = text.split(|mark: char| !mark.is_alphanumeric());
            words.filter(|word| !["the", "opening"].contains(word)).collect::<String>()
        };
        let wanted = letters(text);
        Opening::ALL.into_iter().find(|opening| letters(opening.name) == wanted)
    }

    pub fn game(self) -> Game {
        self.moves.parse().expect("the openings are legal")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::game;

    #[test]
    fn each_opening_is_found_by_its_moves_and_by_its_name() {
        for opening in Opening::ALL {
            assert_eq!(Opening::of(&opening.game()), Some(opening));
            assert_eq!(Opening::named(&opening.name.to_uppercase()), Some(opening));
        }
    }

    #[test]
    fn a_name_holds_in_every_orientation_through_transpositions_and_afterwards() {
        let name = |moves| Opening::of(&game(moves)).map(|opening| opening.name);
        for tiger in ["e6f4c3c4d3", "d3c5f6f5e6", "c4e3f6e6f5", "f5d6c3d3c4b5"] {
            assert_eq!(name(tiger), Some("Tiger"), "{tiger}");
        }
        assert_eq!((name("f5f4e3f6e6"), name("f5")), (Some("Cow"), None));
    }

    #[test]
    fn a_name_reads_as_people_type_it() {
        let read = |text| Opening::named(text).map(|opening| opening.name);
        for text in [" the leaders tiger ", "Leader’s Tiger opening", "LEADERS-TIGER"] {
            assert_eq!(read(text), Some("Leader's Tiger"), "{text}");
        }
        assert_eq!(["", "opening", "tiger f5", "lion"].map(read), [None; 4]);
    }
}
