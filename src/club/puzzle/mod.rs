//! Puzzles that people are set: their tries, their own mistakes, streaks and ratings, and the day's in public.

pub mod attempts;
pub mod daily;
pub mod mistakes;
pub mod posts;
pub mod rating;
pub mod solves;
mod solving;

pub use attempts::Kind;
pub use solving::{Progress, Series, Tapped, begin, record, tapped};
