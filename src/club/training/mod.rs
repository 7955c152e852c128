//! Drilling openings against the book, and bringing back the positions that someone missed.

pub mod actions;
mod rules;
pub mod store;

pub use rules::{Drill, is_right};
pub use store::Knowledge;
