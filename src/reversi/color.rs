//! The two sides, and the names that people give them.

use std::{fmt, ops::Not, str::FromStr};

/// A side. Dark moves first.
///
/// ```
/// use outflank::reversi::Color;
///
/// assert_eq!(!Color::Dark, Color::Light);
/// assert_eq!("black".parse(), Ok(Color::Dark));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    /// Also known as black.
    Dark,
    /// Also known as white.
    Light,
}

impl Color {
    /// What people call the colour, in lower case. Where one name begins with another, the longer
    /// comes first.
    #[rustfmt::skip]
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Color::Dark => &[
                "dark", "black", "黒番", "黒", "noirs", "noir", "negras", "negro", "pretas", "preto",
                "schwarz", "zwart", "nero", "黑", "흑",
            ],
            Color::Light => &[
                "light", "white", "白番", "白", "blancas", "blancs", "blanco", "blanc", "brancas", "branco",
                "weiss", "weiß", "wit", "bianco", "백",
            ],
        }
    }

    /// Both colours, Dark first.
    pub const BOTH: [Color; 2] = [Color::Dark, Color::Light];

    /// The name in lower case, as JSON and the database hold it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Color::Dark => "dark",
            Color::Light => "light",
        }
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        match self {
            Color::Dark => Color::Light,
            Color::Light => Color::Dark,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Color::Dark => "Dark",
            Color::Light => "Light",
        })
    }
}

/// The text names no [`Color`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the colours are dark (or black) and light (or white)")]
#[non_exhaustive]
pub struct ParseColorError;

impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Color, ParseColorError> {
        let text = text.trim().to_lowercase();
        let is_named = |color: &Color| {
            color.names().contains(&text.as_str()) || text == ["b", "w"][*color as usize]
        };
        Color::BOTH.into_iter().find(is_named).ok_or(ParseColorError)
    }
}
