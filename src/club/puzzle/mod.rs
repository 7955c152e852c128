//! Puzzles that people are set: their tries, their own mistakes, streaks and ratings, and the day's in public.

pub mod actions;
mod rules;
pub mod store;

pub use actions::solving::{PuzzleProgress, Series, Tapped, begin, record, tapped};
pub use rules::Day;
pub use store::attempts::PuzzleKind;
