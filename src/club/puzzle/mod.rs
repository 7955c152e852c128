//! The puzzles that people are set: their tries, their own mistakes, their streaks and ratings, and
//! the daily puzzle that servers post.

pub mod actions;
mod rules;
pub mod store;

pub use actions::solving::{PuzzleProgress, Series, begin, give_up, record, tapped};
pub use rules::{Day, next_due};
pub use store::attempts::PuzzleKind;
