use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

numbers! {
    UserId,
    GuildId,
    ChannelId,
    MessageId,
    /// Discord's id for one use of a command or button.
    RequestId,
    /// The number that players see on the board.
    GameId,
    ChallengeId,
    OfferId,
    NoticeId,
    AnalysisId,
    ReviewId,
    UploadId,
    TournamentId,
    /// Rises with each move, undo, ending and new board, so that older buttons can be told apart.
    Revision,
}

impl GuildId {
    /// The number whose remainder picks this server's shard.
    pub fn shard_key(self) -> i64 {
        self.0 >> 22
    }
}

/// A channel, a thread, or direct messages with the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
}

impl Place {
    pub fn shard_key(self) -> i64 {
        self.guild.map_or(0, GuildId::shard_key)
    }
}
