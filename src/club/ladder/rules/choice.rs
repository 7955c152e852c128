//! Which strength someone plays against, and which of their games count.

use crate::{
    club::game::{Match, Start, Strength},
    engine::Level,
    reversi::Color,
};

/// The strength that someone asks to play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WantedStrength {
    Named(Level),
    Auto,
}

impl From<Strength> for WantedStrength {
    fn from(strength: Strength) -> WantedStrength {
        match strength {
            Strength::Named(level) => WantedStrength::Named(level),
            Strength::Auto(_) => WantedStrength::Auto,
        }
    }
}

/// Whether the result of a game against the bot shows how well its player plays.
pub fn counts(game: &Match) -> bool {
    !game.is_helped() && matches!(game.terms().start, Start::Standard | Start::Balanced)
}

/// The level to offer after a game against a named one: the one below if it won, or else the next.
pub fn level_to_try(game: &Match) -> Option<Level> {
    let (bot, Strength::Named(level)): (Color, Strength) = game.bot()? else { return None };
    let mut levels = Level::ALL.into_iter();
    match game.winner() {
        _ if !game.has_result() => None,
        Some(winner) if winner == bot => levels.rfind(|&other| other < level),
        _ => levels.find(|&other| other > level),
    }
}
