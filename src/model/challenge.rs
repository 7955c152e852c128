use serde::{Deserialize, Serialize};

use super::{ChallengeId, Clock, GameId, Place, Start, Timestamp, TournamentId, UserId};
use crate::reversi::Color;

/// The kind of game that someone asks for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The asker's colour; left to chance if `None`.
    pub color: Option<Color>,
    pub start: Start,
    /// `None` against the bot, and in a request for the server's default.
    pub clock: Option<Clock>,
    pub rated: bool,
    pub tournament: Option<TournamentId>,
    pub rematch_of: Option<GameId>,
}

impl Terms {
    pub fn allows_undo(&self) -> bool {
        !self.rated && self.tournament.is_none()
    }

    /// The same terms, as the other player sees them.
    pub fn reversed(&self) -> Terms {
        let start = match self.start {
            Start::Receive(corners) => Start::Give(corners),
            Start::Give(corners) => Start::Receive(corners),
            ref even => even.clone(),
        };
        Terms { color: self.color.map(|color| !color), start, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub challenger: UserId,
    /// `None` if anyone may accept.
    pub opponent: Option<UserId>,
    pub terms: Terms,
    pub status: ChallengeStatus,
    pub created_at: Timestamp,
    /// When an open challenge expires, or a closed one is forgotten.
    pub expire_at: Timestamp,
}
