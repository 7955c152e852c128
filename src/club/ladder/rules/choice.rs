//! Which strength someone plays against.

use crate::{
    club::game::{Match, Strength},
    engine::{Level, Rung},
};

/// The strength that someone asks to play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WantedStrength {
    Named(Level),
    Auto,
    Fixed(Rung),
}

impl From<Strength> for WantedStrength {
    fn from(strength: Strength) -> WantedStrength {
        match strength {
            Strength::Named(level) => WantedStrength::Named(level),
            Strength::Auto(_) => WantedStrength::Auto,
            Strength::Fixed(rung) => WantedStrength::Fixed(rung),
        }
    }
}

/// The level to offer after a game against a named level: the one below if the bot won, and
/// otherwise the one above.
pub fn level_to_try(game: &Match) -> Option<Level> {
    let (bot, Strength::Named(level)) = game.bot()? else { return None };
    if !game.has_result() {
        return None;
    }
    let mut levels = Level::ALL.into_iter();
    if game.winner() == Some(bot) {
        levels.rfind(|&other| other < level)
    } else {
        levels.find(|&other| other > level)
    }
}
