//! Which strength someone plays against, and how a result moves them on the ladder.

pub mod choice;
pub mod place;
