//! Words for a game's terms: its clock, whether it is rated, and how it starts.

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

/// The terms in sentences, as the person who is invited sees them.
pub fn invitation(language: Language, terms: &Terms) -> String {
    sentences([
        terms
            .clock
            .map(|clock| text!(language, "terms-clock", clock = clock_in_words(language, clock))),
        Some(text!(language, "terms-rated", rated = terms.rated)),
        match terms.start {
            Start::Balanced => Some(text!(language, "terms-balanced")),
            Start::Short => Some(text!(language, "terms-short")),
            Start::Receive(corners) => Some(text!(language, "terms-you-give", corners)),
            Start::Give(corners) => Some(text!(language, "terms-you-get", corners)),
            Start::From(_) => Some(text!(language, "terms-position")),
            Start::Standard => None,
        },
    ])
}

/// What a game's result counts towards, in a few words each.
pub fn stakes(language: Language, terms: &Terms) -> [Option<String>; 2] {
    [
        terms.tournament.map(|_| text!(language, "tag-tournament")),
        terms.rated.then(|| text!(language, "tag-rated")),
    ]
}

/// How a game is played, in a few words each.
pub fn conditions(language: Language, terms: &Terms) -> [Option<String>; 3] {
    let start = match terms.start {
        Start::Standard => None,
        Start::Balanced => Some("tag-balanced"),
        Start::Short => Some("tag-short"),
        Start::Receive(_) | Start::Give(_) => Some("tag-handicap"),
        Start::From(_) => Some("tag-position"),
    };
    [
        terms.clock.map(|clock| clock_in_words(language, clock)),
        start.map(|key| text!(language, key)),
        terms.is_coached.then(|| text!(language, "tag-coach")),
    ]
}
