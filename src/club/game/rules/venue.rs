//! Where a game is played.

use super::{sides::Sides, state::Match};
use crate::{
    club::{ChannelId, GuildId, Place},
    reversi::Color,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Venue {
    /// The game is on one board that both players see.
    Shared(Place),
    /// The game is between strangers, who each play where they asked for it. One who has deleted
    /// their data has no place.
    Apart(Sides<Option<Place>>),
}

impl Venue {
    pub fn shared(self) -> Option<Place> {
        match self {
            Venue::Shared(place) => Some(place),
            Venue::Apart(_) => None,
        }
    }

    /// Where one side plays.
    pub fn of(self, color: Color) -> Option<Place> {
        match self {
            Venue::Shared(place) => Some(place),
            Venue::Apart(places) => places[color],
        }
    }

    /// The server whose settings, ratings and moderators the game is under.
    pub fn server(self) -> Option<GuildId> {
        self.shared()?.server()
    }

    pub fn is_shared_in(self, channel: ChannelId) -> bool {
        self.shared().is_some_and(|place| place.channel == channel)
    }

    /// Whether a side plays in `channel`.
    pub fn has_side_in(self, color: Color, channel: ChannelId) -> bool {
        self.of(color).is_some_and(|place| place.channel == channel)
    }

    /// A game between two places belongs to the shard of whoever is to move, since their clock
    /// may run only while that shard is up.
    pub fn shard_key(self, game: &Match) -> i64 {
        self.of(game.turn().unwrap_or(Color::Dark)).map_or(0, Place::shard_key)
    }
}
