//! Naming a game's opening, and finding an opening by its name.

mod names;

use std::{collections::HashMap, sync::LazyLock};

use super::{Game, Position, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    /// The opening's name in English.
    pub name: &'static str,
    /// Its other names in English.
    pub aliases: &'static [&'static str],
    moves: &'static str,
}

/// How many moves the longest named opening has.
const LONGEST: usize = 21;

impl Opening {
    pub const ALL: &[Opening] = &names::OPENINGS;

    /// The last named opening that a game went through, in any orientation and by any order of
    /// moves.
    pub fn of(game: &Game) -> Option<Opening> {
        Opening::passed_by(game).last()
    }

    /// The group that a game's opening belongs to, such as the Tiger for all that follow from it.
    #[cfg(feature = "bot")]
    pub fn family_of(game: &Game) -> Option<Opening> {
        // Light's three first moves have names too, but say little about a game that has another.
        let is_past_the_first_reply = |opening: &Opening| opening.moves.len() > "f5d6".len();
        Opening::passed_by(game).find(is_past_the_first_reply).or_else(|| Opening::of(game))
    }

    fn passed_by(game: &Game) -> impl Iterator<Item = Opening> {
        static BY_POSITION: LazyLock<HashMap<Position, Opening>> = LazyLock::new(|| {
            let turned = |&opening: &Opening| {
                let position = opening.game().position();
                Symmetry::all().map(move |symmetry| (position.transformed(symmetry), opening))
            };
            Opening::ALL.iter().flat_map(turned).collect()
        });
        game.turns().take(LONGEST).filter_map(|turn| BY_POSITION.get(&turn.after).copied())
    }

    /// The opening with this name or alias, as people type it: `the tiger`, `Leaders Tiger opening`,
    /// `NO KUNG`.
    pub fn named(text: &str) -> Option<Opening> {
        let letters = |text: &str| {
            let text = text.to_lowercase();
            let words = text.split(|mark: char| !mark.is_alphanumeric());
            words.filter(|word| !["the", "opening", "variation"].contains(word)).collect::<String>()
        };
        let wanted = letters(text);
        Opening::ALL
            .iter()
            .copied()
            .find(|opening| opening.names().any(|name| letters(name) == wanted))
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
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
        for &opening in Opening::ALL {
            assert_eq!(Opening::of(&opening.game()), Some(opening));
            for name in opening.names() {
                assert_eq!(Opening::named(&name.to_uppercase()), Some(opening));
            }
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

    #[cfg(feature = "bot")]
    #[test]
    fn a_family_is_the_first_name_past_the_first_reply() {
        let family = |moves| Opening::family_of(&game(moves)).map(|opening| opening.name);
        let families = ["f5d6c3d3c4f4f6f3", "f5d6c5f4e3c6d3f6e6d7", "f5d6c7"].map(family);
        assert_eq!(families, ["Tiger", "Rabbit", "Perpendicular"].map(Some));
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
