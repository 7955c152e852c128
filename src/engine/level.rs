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
    /// Looks one move ahead, and often misjudges it.
    Easy,
    /// Considers the reply.
    Medium,
    /// Makes few large mistakes.
    Hard,
    /// Makes only small ones.
    Expert,
    /// Full strength, and perfect over the last 22 empty squares when time allows.
    Master,
}

/// What a level does with its turn.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The most moves that it looks ahead.
    pub depth: u8,
    /// The standard deviation of its error in judging each move, in discs.
    pub noise: f32,
    /// It plays perfectly with this many empty squares or fewer.
    pub exact_from: u8,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 6] =
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    pub(super) fn style(self) -> Style {
        let (depth, noise, exact_from) = match self {
            Level::Beginner => (1, 42.0, 0),
            Level::Easy => (1, 12.0, 0),
            Level::Medium => (2, 7.5, 4),
            Level::Hard => (3, 4.5, 8),
            Level::Expert => (6, 1.5, 14),
            Level::Master => (24, 0.1, 22),
        };
        Style { depth, noise, exact_from }
    }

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
