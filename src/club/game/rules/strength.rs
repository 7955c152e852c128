//! The bot's strength in a game.

use crate::engine::{Level, Rung};

/// How well the bot plays in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Named(Level),
    /// The rung of the ladder on which the bot's opponent stood when the game began.
    Auto(Rung),
}

impl Strength {
    pub fn rung(self) -> Rung {
        match self {
            Strength::Named(level) => level.into(),
            Strength::Auto(rung) => rung,
        }
    }

    /// The rung, if Auto chose it.
    pub fn auto(self) -> Option<Rung> {
        matches!(self, Strength::Auto(_)).then(|| self.rung())
    }
}
