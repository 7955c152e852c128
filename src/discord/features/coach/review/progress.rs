//! What is said before a review is ready.

use crate::{
    club::coach::Analysis,
    discord::message::{Message, words::progress_bar},
    engine::Thoroughness,
    reversi::Game,
    text::{Language, text},
};

pub fn view(language: Language, Analysis { review, thoroughness, .. }: &Analysis) -> Message {
    let done = review.assessments.len();
    let moves = review.length();
    let key = if *thoroughness == Thoroughness::Deep {
        "review-progress-deep"
    } else {
        "review-progress"
    };
    let bar = progress_bar(done, moves);
    Message::private(text!(language, key, bar, done, moves))
}

/// Says which moves were taken from among a message's words.
pub fn guessed(language: Language, game: &Game) -> Message {
    Message::private(text!(language, "review-guessed", transcript = game.transcript()))
}
