//! Whom a message is for.

use sqlx::FromRow;

use crate::{
    club::{ChannelId, Place},
    db::Flag,
    reversi::Color,
};

/// Who sees a message, and how they need a board to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Audience {
    #[sqlx(try_from = "Flag")]
    pub high_contrast: bool,
    #[sqlx(try_from = "Flag")]
    pub text_board: bool,
    /// The side whose own board this is. A board with no seat is shared by both players.
    pub seat: Option<Color>,
    /// Whether only one person sees the message, so that only their tokens can reach it.
    #[sqlx(try_from = "Flag")]
    pub is_private: bool,
}

/// A place for one of a game's boards. Of the boards that share a slot, only the newest is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSlot {
    seat: Option<Color>,
    /// This is `None` for a player's own private board, since they have only one across all
    /// channels.
    channel: Option<ChannelId>,
}

impl Audience {
    /// The audience of a board that two people share, which has whatever either of them needs.
    pub fn and(self, other: Audience) -> Audience {
        Audience {
            high_contrast: self.high_contrast || other.high_contrast,
            text_board: self.text_board || other.text_board,
            ..self
        }
    }

    pub fn slot(self, place: Place) -> BoardSlot {
        let is_own_and_private = self.seat.is_some() && self.is_private;
        let channel = if is_own_and_private { None } else { Some(place.channel) };
        BoardSlot { seat: self.seat, channel }
    }
}
