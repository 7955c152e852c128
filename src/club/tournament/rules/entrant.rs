//! A player in a tournament, and whether they are still in it.

use serde::Serialize;

use crate::{
    club::UserId,
    db::{Timestamp, stored_names},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    In,
    /// The player misses the next round to be paired.
    SittingOut,
    /// The player left at their own wish.
    Withdrawn,
    /// The player was withdrawn, because their flag fell before their first move.
    NoShow,
    /// The player was taken out by a ruling, and takes no place in the standings.
    Removed,
}

stored_names!(Presence {
    "in" => [Presence::In],
    "sitting_out" => [Presence::SittingOut],
    "withdrawn" => [Presence::Withdrawn],
    "no_show" => [Presence::NoShow],
    "removed" => [Presence::Removed],
});

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// This is `None` once the player has deleted their data.
    pub user: Option<UserId>,
    pub name: Option<String>,
    pub presence: Presence,
    pub joined_at: Option<Timestamp>,
    /// Whether the player has been asked to check in, and has not done so yet.
    pub owes_check_in: bool,
    /// Until when the player is ready for a game of a league.
    pub ready_until: Option<Timestamp>,
    pub times_ready: u32,
    /// Whether the player was the second organiser when someone was removed. The standings then treat
    /// them as an organiser for good, so that stepping down gains them nothing.
    pub has_organised: bool,
}

impl Entrant {
    /// Whether the player has left, for whatever reason.
    pub fn is_withdrawn(&self) -> bool {
        matches!(self.presence, Presence::Withdrawn | Presence::NoShow | Presence::Removed)
    }

    pub fn is_removed(&self) -> bool {
        self.presence == Presence::Removed
    }

    pub(in crate::club::tournament) fn can_play(&self) -> bool {
        self.user.is_some() && !self.is_withdrawn()
    }

    pub(super) fn plays_next_round(&self) -> bool {
        self.can_play() && self.presence != Presence::SittingOut
    }
}
