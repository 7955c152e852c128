//! A type for each kind of id, so that one kind cannot be passed for another.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::workers::{Requester, ThinkingId};

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent, no_pg_array)]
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
    InteractionId,
    /// The number that players see on the board.
    GameId,
    ChallengeId,
    SearchId,
    OfferId,
    AnalysisId,
    ReviewId,
    UploadId,
    AttemptId,
    StudyId,
    CollectionId,
    TournamentId,
    /// A game's count of its changes. It rises with each move, undo, ending and new board, so that
    /// older buttons can be told apart.
    Revision,
}

impl GuildId {
    /// The number whose remainder picks this server's shard:
    /// <https://discord.com/developers/docs/events/gateway#sharding>.
    pub fn shard_key(self) -> i64 {
        self.0 >> 22
    }
}

impl From<UserId> for Requester {
    fn from(user: UserId) -> Requester {
        Requester(user.0)
    }
}

impl From<GameId> for ThinkingId {
    fn from(game: GameId) -> ThinkingId {
        ThinkingId(game.0)
    }
}

/// A game that belongs to no one player asks for the engine in its own name. Its number is negated,
/// because no person's id is negative.
impl From<GameId> for Requester {
    fn from(game: GameId) -> Requester {
        Requester(-game.0)
    }
}
