//! Hints, reviews and the analysis board, and who may have them.

pub mod actions;
pub mod rules;
pub mod store;

pub use actions::hints::{
    accept_help, allow_hint, allow_values, allow_values_unasked, allow_verdict,
};
pub use rules::{
    analysis::Analysis,
    reading::{Contestant, Perspective, Provenance, Reading},
};
