//! An interaction's token, and how long Discord honours it.
//!
//! See <https://discord.com/developers/docs/interactions/receiving-and-responding>.

use std::{fmt, time::Duration};

use crate::db::Timestamp;

/// An interaction's token, which can edit that interaction's message for a while.
#[derive(Clone, PartialEq, Eq)]
pub struct InteractionToken {
    pub secret: String,
    pub issued_at: Timestamp,
}

impl InteractionToken {
    /// After this long, an interaction has been answered or never will be.
    pub const ANSWER_WINDOW: Duration = Duration::from_secs(3);
    /// How long a token is used for. It is a minute short of the fifteen that Discord allows.
    pub const LIFE: Duration = Duration::from_secs(14 * 60);

    pub fn is_alive(&self, now: Timestamp) -> bool {
        now < self.issued_at + InteractionToken::LIFE
    }
}

/// Leaves out the secret, so that it never reaches a log.
impl fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("InteractionToken")
            .field("issued_at", &self.issued_at)
            .finish_non_exhaustive()
    }
}
