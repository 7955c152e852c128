//! What a review calls the players of its game.

use crate::{
    club::coach::{Contestant, Reading},
    discord::message::{clip, opponents, words::escape},
    reversi::{Color, notation::printable},
    text::{Language, text},
};

/// A pasted name is kept to this length, which is the longest that Discord allows a person.
const LONGEST_NAME: usize = 32;
/// A sentence uses this many words of a name, so that a lesson stays short.
const MOST_WORDS: usize = 3;

/// A pasted game's name for a player, as it is kept. PGN writes `?` for a name that is not known.
pub fn kept_name(name: &str) -> Option<String> {
    let name = clip(printable(name).trim(), LONGEST_NAME);
    (!name.is_empty() && name != "?").then_some(name)
}

/// The name of one side's player, or the side's colour if they have none.
pub fn name(language: Language, reading: &Reading, color: Color) -> String {
    match &reading.contestants[color] {
        Contestant::Bot(strength) => opponents::bare_name(language, strength.rung()),
        Contestant::Named(name) => {
            let words: Vec<&str> = name.split_whitespace().take(MOST_WORDS).collect();
            escape(&words.join(" "))
        }
        Contestant::Unnamed => language.color(color),
    }
}

/// Like `name`, but the reader is "You".
pub fn name_or_you(language: Language, reading: &Reading, color: Color) -> String {
    if reading.perspective.color == Some(color) {
        text!(language, "review-you")
    } else {
        name(language, reading, color)
    }
}
