//! One command or tap: who sent it, where and when, and the means to answer it.

mod arrival;
mod buried;
mod handling;
pub(super) mod refusals;
mod responder;
pub(super) mod unreadable;

pub use arrival::Arrival;
pub use handling::{Interaction, without_panics};
pub use responder::{Landed, Placement};
