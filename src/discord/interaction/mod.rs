//! One command or tap: who, where and when, and seeing that it gets an answer.

mod arrival;
mod buried;
mod handling;
pub(super) mod refusals;
mod responder;
pub(super) mod unreadable;

pub use arrival::Arrival;
pub use handling::{Interaction, without_panics};
pub use responder::{Landed, Placement};
