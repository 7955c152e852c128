//! What kind of game it is.

use super::words::count;
use crate::model::{Clock, Start, Terms};

pub fn clock_in_words(clock: Clock) -> String {
    match clock {
        Clock::Days(days) => format!("{} a move", count(days.into(), "day")),
        Clock::Live { minutes, increment: 0 } => {
            format!("{} each", count(minutes.into(), "minute"))
        }
        Clock::Live { minutes, increment } => {
            format!("{} each, plus {increment} s a move", count(minutes.into(), "minute"))
        }
    }
}

/// For the person who is asked, as sentences.
pub fn invitation(terms: &Terms) -> String {
    let clock = terms.clock.map(|clock| format!("⏱️ {}.", clock_in_words(clock)));
    let start = match terms.start {
        Start::Balanced => Some("Eight even moves are dealt to start with.".to_owned()),
        Start::Receive(corners) => {
            Some(format!("You would give a handicap of {}.", count(corners.into(), "corner")))
        }
        Start::Give(corners) => {
            Some(format!("You would get a handicap of {}.", count(corners.into(), "corner")))
        }
        Start::Standard | Start::From(_) => None,
    };
    let rated = Some(if terms.rated { "**Rated.**" } else { "Not rated." }.to_owned());
    [clock, rated, start].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// For the top of a board, as a few words each.
pub fn tags(terms: &Terms) -> impl Iterator<Item = String> {
    let start = match terms.start {
        Start::Standard => None,
        Start::Balanced => Some("balanced start".to_owned()),
        Start::Receive(_) | Start::Give(_) => Some("handicap".to_owned()),
        Start::From(_) => Some("from a review".to_owned()),
    };
    let tournament = terms.tournament.map(|_| "tournament".to_owned());
    [
        tournament,
        terms.rated.then(|| "rated".to_owned()),
        terms.clock.map(|clock| clock.to_string()),
        start,
    ]
    .into_iter()
    .flatten()
}
