//! Whom a message is for.

use sqlx::FromRow;

use crate::{
    club::{ChannelId, Place},
    db::Flag,
    reversi::Color,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Audience {
    #[sqlx(try_from = "Flag")]
    pub high_contrast: bool,
    #[sqlx(try_from = "Flag")]
    pub text_board: bool,
    /// The side whose own board it is. Both players share one that has none.
    pub seat: Option<Color>,
    /// Whether only one person sees it, and so only their tokens reach it.
    #[sqlx(try_from = "Flag")]
    pub is_private: bool,
}

/// Of a game's boards with one slot, only the newest is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSlot {
    seat: Option<Color>,
    /// `None` for a player's own private board, of which they have one in all.
    channel: Option<ChannelId>,
}

impl Audience {
    /// A board that two people share has whatever either of them needs.
    pub fn and(self, other: Audience) -> Audience {
        Audience {
            high_contrast: self.high_contrast || other.high_contrast,
            text_board: self.text_board || other.text_board,
            ..self
        }
    }

    pub fn slot(self, place: Place) -> BoardSlot {
        let is_own_and_private = self.seat.is_some() && self.is_private;
        BoardSlot { seat: self.seat, channel: (!is_own_and_private).then_some(place.channel) }
    }
}
