//! The help that a player may take in a game against the bot.

use serde::{Deserialize, Serialize};

use crate::{guide::coaching::Danger, reversi::Square};

/// The coach asks at most this often in a game.
pub const MOST_WARNINGS: u8 = 3;

/// Help that a player can ask for. It is part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    Hint,
    Undo,
    Review,
    Explore,
}

/// A move that the coach has held back, and what it would give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    pub square: Square,
    pub danger: Danger,
}

/// What the coach has done in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    /// How many moves it has held back so far.
    pub warnings: u8,
    /// The move that it is asking about now.
    pub held: Option<Warning>,
}
