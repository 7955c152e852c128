use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Alarm, ChallengeId, GameId, MessageId, NoticeId, OfferId, Place, ReviewId, Timestamp,
    TournamentId, UserId,
};

/// Something that has a message of its own in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    Challenge(ChallengeId),
    Offer(OfferId),
    Notice(NoticeId),
    Review(ReviewId),
    Tournament(TournamentId),
}

/// A message that is sent once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// Replaces a board that a newer one has taken over from.
    Retired {
        game: GameId,
    },
    /// Tells a challenger who has been waiting a while that their game is on.
    Accepted {
        game: GameId,
        challenger: UserId,
    },
    Nudge {
        game: GameId,
        player: UserId,
        alarm: Alarm,
    },
    /// Replaces the message that a game's thread was started from.
    Threaded {
        game: GameId,
    },
    /// Replaces a challenge that named someone who has deleted their data.
    ChallengeGone,
    /// `round` counts from 0.
    Round {
        tournament: TournamentId,
        round: usize,
    },
    Finished {
        tournament: TournamentId,
    },
}

impl Notice {
    /// The person whose id it holds.
    pub fn user(&self) -> Option<UserId> {
        match *self {
            Notice::Accepted { challenger: user, .. } | Notice::Nudge { player: user, .. } => {
                Some(user)
            }
            _ => None,
        }
    }

    /// Whether it only overwrites a message that is already there.
    pub fn is_replacement(&self) -> bool {
        matches!(self, Notice::Retired { .. } | Notice::Threaded { .. } | Notice::ChallengeGone)
    }
}

/// An interaction's token, which can edit that interaction's message for a while.
#[derive(Clone, PartialEq, Eq)]
pub struct Token {
    pub secret: String,
    pub issued_at: Timestamp,
}

impl Token {
    /// After this long, an interaction has been answered or never will be.
    pub const ANSWER_WINDOW: Duration = Duration::from_secs(3);
    /// A minute short of Discord's fifteen.
    const LIFE: Duration = Duration::from_secs(14 * 60);

    pub fn is_alive(&self, now: Timestamp) -> bool {
        now < self.issued_at + Token::LIFE
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").field("issued_at", &self.issued_at).finish_non_exhaustive()
    }
}

/// The interaction whose answer will show a change.
#[derive(Clone, Debug)]
pub struct Via {
    pub token: Token,
    /// The message that was tapped, if the answer replaces it.
    pub message: Option<MessageId>,
}

/// Where a subject is shown, and whether what is shown is behind.
#[derive(Clone, Debug)]
pub struct Post {
    pub subject: Subject,
    pub place: Place,
    /// Rises with each change, so that a send can tell whether it showed the latest.
    pub version: i64,
    pub message: Option<MessageId>,
    /// Known to edit `message`.
    pub token: Option<Token>,
    /// From the latest change. Its answer may have been lost, or not sent yet.
    pub pending: Option<Token>,
    pub failures: u32,
    /// When to send the latest state. `None` if it is shown, or if Discord has refused for good.
    pub show_at: Option<Timestamp>,
}

/// The permissions that the bot lacks in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restriction {
    /// Discord's permission bits.
    pub missing: i64,
    /// Whether the channel has been told.
    pub named: bool,
}
