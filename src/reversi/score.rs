//! The score of a finished game.

use std::{cmp::Ordering, fmt};

use super::Color;

/// The score of a finished game. It adds up to 64, and is written Dark first.
///
/// ```
/// use outflank::reversi::{Color, Game};
///
/// let wipe_out: Game = "e6f6c4c5c6d6g6g7h8".parse()?;
/// let score = wipe_out.position().score().expect("the game is over");
/// assert_eq!(score.to_string(), "64-0");
/// assert_eq!(score.winner(), Some(Color::Dark));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    dark: u8,
}

impl Score {
    /// The score for these counts of discs. Empty squares go to the winner and are shared in a
    /// draw.
    pub(super) fn from_discs(dark: u8, light: u8) -> Score {
        match dark.cmp(&light) {
            Ordering::Greater => Score { dark: 64 - light },
            Ordering::Less => Score { dark },
            Ordering::Equal => Score { dark: 32 },
        }
    }

    /// One side's share of the 64.
    pub fn of(self, color: Color) -> u8 {
        match color {
            Color::Dark => self.dark,
            Color::Light => 64 - self.dark,
        }
    }

    /// How far `color` finished ahead, from -64 to 64.
    pub fn margin(self, color: Color) -> i8 {
        self.of(color) as i8 - self.of(!color) as i8
    }

    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.of(color) > 32)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.of(Color::Dark), self.of(Color::Light))
    }
}
