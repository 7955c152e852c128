//! Button ids. Each holds all that is needed to answer it, so it works in any process at any time.

use serde::{Deserialize, Serialize};

use super::views::TranscriptFormat;
use crate::{
    model::{ChallengeId, GameId, OfferId, OfferKind, Revision},
    reversi::Square,
};

/// Ids outlive releases: add variants freely, but never rename or reshape one.
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(GameId, Revision, Square),
    Undo(GameId, Revision),
    Offer(GameId, Revision, OfferKind),
    AskResign(GameId, Revision),
    Resign(GameId),
    KeepPlaying,
    Rematch(GameId),
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
    Answer(OfferId, bool),
    /// Runs a command on the game that was picked for it.
    Run(Errand, GameId, Revision),
    Page(String),
    Faq(String),
    /// A menu, whose options are actions, or a disabled button. The number keeps ids apart.
    Inert(u8),
}

/// A command that was given no game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    Move(Option<Square>),
    Board,
    Resign,
    Offer(OfferKind),
    Transcript(TranscriptFormat),
}

impl Action {
    pub fn id(&self) -> String {
        format!("{VERSION}{}", serde_json::json!(self))
    }

    pub fn parse(id: &str) -> Option<Action> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }

    /// Whether it is answered with a new message, rather than by changing the one that was tapped.
    pub fn makes_new_message(&self) -> bool {
        matches!(self, Action::Offer(..) | Action::Rematch(_) | Action::Run(..))
    }
}
