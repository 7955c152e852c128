//! The six named levels of play.

use std::{fmt, str::FromStr};

/// How well the engine plays, from weakest to strongest.
///
/// ```
/// use outflank::engine::Level;
///
/// assert_eq!("master".parse(), Ok(Level::Master));
/// assert_eq!(Level::ALL[0].to_string(), "Beginner");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// A first-timer can win.
    Beginner,
    /// Greedy for discs, but has some idea of what they cost.
    Easy,
    /// Often misjudges a move.
    Medium,
    /// Makes few large mistakes.
    Hard,
    /// Makes only small mistakes.
    Expert,
    /// Full strength. It searches to the end from 26 empty squares, and is perfect from 22 when time allows.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 6] =
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    fn name(self) -> &'static str {
        match self {
            Level::Beginner => "Beginner",
            Level::Easy => "Easy",
            Level::Medium => "Medium",
            Level::Hard => "Hard",
            Level::Expert => "Expert",
            Level::Master => "Master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are {}", Level::ALL.map(Level::name).join(", "))]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(text.trim());
        Level::ALL.into_iter().find(named).ok_or(ParseLevelError)
    }
}
