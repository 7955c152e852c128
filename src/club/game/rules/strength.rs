//! The bot's strength in a game.

use crate::engine::{Level, Rung};

/// How well the bot plays in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Named(Level),
    /// The rung of the ladder on which the bot's opponent stood when the game began.
    Auto(Rung),
    /// The rung of a shared game that the bot's opponent is trying to beat.
    Fixed(Rung),
}

impl Strength {
    pub fn rung(self) -> Rung {
        match self {
            Strength::Named(level) => level.into(),
            Strength::Auto(rung) | Strength::Fixed(rung) => rung,
        }
    }

    pub fn is_above(self, level: Level) -> bool {
        self.rung() > level.into()
    }

    pub fn is_auto(self) -> bool {
        matches!(self, Strength::Auto(_))
    }
}
