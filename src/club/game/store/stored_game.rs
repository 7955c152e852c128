//! A game as the store reads and writes it.

use crate::club::{
    Place, UserId,
    game::{Match, Venue},
};

/// A match, and where it is played.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub venue: Venue,
    pub state: Match,
    /// The stored moves, if they break the rules. `state` then has only those before the fault.
    pub damaged_moves: Option<String>,
    /// False if it is known that neither player has asked for DMs. Then, as on most moves, their DM
    /// channels are not queried.
    pub may_send_dms: bool,
}

impl StoredGame {
    /// Where one of its players plays it.
    pub fn place_of(&self, user: UserId) -> Option<Place> {
        self.venue.of(self.state.color_of(user)?)
    }
}
