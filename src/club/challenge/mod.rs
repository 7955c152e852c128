//! Asking a person for a game, and rematches.

mod actions;
pub mod store;

pub use actions::{
    accepting::accept,
    closing::{expire, turn_down, withdraw_hidden},
    issuing::issue,
    listing::{Pending, pending, recent_opponents},
    rematch::{RematchChange, rematch},
};
pub use store::{Challenge, ChallengeStatus};
