use serde::{Deserialize, Serialize};

use super::{GameId, OfferId};
use crate::reversi::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Undo,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    /// The game moved on before there was an answer.
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: OfferId,
    pub game: GameId,
    pub kind: OfferKind,
    pub by: Color,
    pub status: OfferStatus,
}
