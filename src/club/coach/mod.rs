//! Hints, reviews and the analysis board, and who may have them.

pub mod actions;
mod rules;
pub mod store;

pub use actions::hints::{allow_hint, allow_values, allow_verdict};
pub use rules::Analysis;
