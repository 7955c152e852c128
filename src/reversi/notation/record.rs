//! One game as it was read from a text, with its title and its players.

use super::{ReadError, ReadFault, printable, prose};
use crate::reversi::Game;

/// An XOT game begins with this many dealt moves.
pub const XOT_MOVES: usize = 8;

/// The most of a title or a name that is kept, in bytes.
const MAX_CAPTION: usize = 512;

/// One game of a text that may hold many.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// `Ann v Ben` if both `players` are known, and otherwise the heading above the game.
    pub title: Option<String>,
    /// The game, or why this one cannot be read.
    pub game: Result<Game, ReadError>,
    /// How many of the game's first moves were dealt, and so chosen by neither player.
    pub dealt: usize,
    /// The names of Dark and Light, where the record gives them.
    pub players: [Option<String>; 2],
}

impl Record {
    pub(super) fn new(game: Result<Game, ReadFault>) -> Record {
        Record { title: None, game: game.map_err(Into::into), dealt: 0, players: [None, None] }
    }

    pub(super) fn name_players(&mut self, names: [Option<&str>; 2]) {
        self.players = names.map(|name| caption(name?));
        if let [Some(dark), Some(light)] = &self.players {
            self.title = Some([dark, " v ", light].concat());
        }
    }

    /// Refuses the game if the `skipped` text, which follows the record, could hold its next move.
    pub(super) fn refuse_if_continued_in(&mut self, skipped: &str) {
        if let Ok(game) = &self.game
            && let Some(word) = prose::playable_word(skipped, game.position())
        {
            self.game = Err(ReadFault::no_square(game.moves().len() + 1, word).into());
        }
    }

    /// Marks the first `moves` moves as dealt, or all of them if the game is shorter.
    pub(super) fn deal(&mut self, moves: usize) {
        self.dealt = self.game.as_ref().map_or(0, |game| moves.min(game.moves().len()));
    }
}

/// A title or a name that is safe to show, unless nothing is left of it.
pub fn caption(text: &str) -> Option<String> {
    let shown = printable(&text[..text.floor_char_boundary(MAX_CAPTION)]);
    Some(shown.trim().to_owned()).filter(|shown| !shown.is_empty())
}
