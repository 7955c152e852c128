//! Endgames with one proved answer, and playing them out against perfect defence.

mod explaining;
mod finding;
mod judging;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use explaining::{Explanation, WinningPoint, explain};
pub use finding::{generate, of_weekday};
pub use judging::{Verdict, judge, solution};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn empties(self) -> RangeInclusive<u8> {
        match self {
            Difficulty::Easy => 5..=6,
            Difficulty::Medium => 8..=10,
            Difficulty::Hard => 13..=16,
        }
    }
}

/// How the one winning move wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleTheme {
    /// The move may win in any way.
    Ending,
    /// The solver soon takes a corner that was out of reach, and that the second best move does not win.
    Corner,
    /// The opponent has to pass, as they would not after the second best move.
    Pass,
    /// The move goes into an odd region, where the solver also moves last, although even regions
    /// were on offer.
    Parity,
}

impl PuzzleTheme {
    pub const ALL: [PuzzleTheme; 4] =
        [PuzzleTheme::Ending, PuzzleTheme::Corner, PuzzleTheme::Pass, PuzzleTheme::Parity];
}
