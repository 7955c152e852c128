//! A request for an undo, or an offer of a draw.

use serde::{Deserialize, Serialize};

use crate::{db::stored_names, reversi::Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Undo,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    /// The game moved on before there was an answer.
    Lapsed,
}

/// One side's offer. Between two moves each side can make one of each kind, so that nobody can be
/// pestered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Offer {
    pub kind: OfferKind,
    #[sqlx(rename = "by_color")]
    pub by: Color,
    pub status: OfferStatus,
}

stored_names!(OfferKind { "undo" => [OfferKind::Undo], "draw" => [OfferKind::Draw] });

stored_names!(OfferStatus {
    "open" => [OfferStatus::Open],
    "accepted" => [OfferStatus::Accepted],
    "declined" => [OfferStatus::Declined],
    "withdrawn" => [OfferStatus::Withdrawn],
    "lapsed" => [OfferStatus::Lapsed],
});
