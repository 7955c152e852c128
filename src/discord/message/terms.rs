//! What kind of game it is.

use super::words::sentences;
use crate::{
    club::game::{Clock, Start, Terms},
    text::{Language, text},
};

pub fn clock_in_words(language: Language, clock: Clock) -> String {
    match clock {
        Clock::Days(days) => text!(language, "clock-days", days),
        Clock::Hours(hours) => text!(language, "clock-hours", hours),
        Clock::Live { minutes, increment: 0 } => text!(language, "clock-minutes", minutes),
        Clock::Live { minutes, increment } => {
            text!(language, "clock-increment", minutes, increment)
        }
    }
}

/// For the person who is asked, as sentences.
pub fn invitation(language: Language, terms: &Terms) -> String {
    sentences([
        terms
            .clock
            .map(|clock| text!(language, "terms-clock", clock = clock_in_words(language, clock))),
        Some(text!(language, "terms-rated", rated = terms.rated)),
        match terms.start {
            Start::Balanced => Some(text!(language, "terms-balanced")),
            Start::Receive(corners) => Some(text!(language, "terms-you-give", corners)),
            Start::Give(corners) => Some(text!(language, "terms-you-get", corners)),
            Start::From(_) => Some(text!(language, "terms-position")),
            Start::Standard => None,
        },
    ])
}

/// For the top of a board, as a few words each.
pub fn tags(language: Language, terms: &Terms) -> [Option<String>; 4] {
    let start = match terms.start {
        Start::Standard => None,
        Start::Balanced => Some("tag-balanced"),
        Start::Receive(_) | Start::Give(_) => Some("tag-handicap"),
        Start::From(_) => Some("tag-position"),
    };
    [
        terms.tournament.map(|_| text!(language, "tag-tournament")),
        terms.rated.then(|| text!(language, "tag-rated")),
        terms.clock.map(|clock| clock.to_string()),
        start.map(|key| text!(language, key)),
    ]
}
