//! Lessons, hints, reviews and the analysis board.

mod explore;
mod fair_play;
mod lessons_and_hints;
pub mod reviews;
mod takeaways;
mod warnings;
