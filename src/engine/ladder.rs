//! The strengths that the engine can play at, each a step above the last.

use std::{fmt, str::FromStr};

use super::Level;

/// What a rung below Master does with its turn.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How many moves it looks ahead.
    pub depth: u8,
    /// The standard deviation of its error in judging each move, in discs.
    pub noise: f32,
    /// What it wrongly thinks each disc that it flips is worth, in discs.
    pub greed: f32,
    /// It plays perfectly with this many empty squares or fewer.
    pub exact_from: u8,
}

const fn style(depth: u8, noise: f32, greed: f32, exact_from: u8) -> Style {
    Style { depth, noise, greed, exact_from }
}

/// The style of every rung but Master, weakest first. `docs/engine.md` says how each scores against
/// the one below.
const STYLES: [Style; 17] = [
    style(0, 0.0, 1.0, 0),
    style(1, 150.0, 80.0, 0),
    style(1, 26.0, 18.0, 0),
    style(1, 16.0, 7.0, 0),
    style(1, 12.0, 4.0, 2),
    style(2, 10.0, 3.0, 4),
    style(2, 7.7, 1.8, 6),
    style(2, 6.0, 1.0, 8),
    style(2, 4.6, 0.5, 10),
    style(3, 3.9, 0.2, 10),
    style(3, 2.7, 0.0, 12),
    style(3, 1.9, 0.0, 14),
    style(4, 1.35, 0.0, 14),
    style(5, 1.0, 0.0, 14),
    style(6, 0.55, 0.0, 16),
    style(8, 0.3, 0.0, 18),
    style(11, 0.1, 0.0, 20),
];

/// A place on the ladder, counted from 1. The six levels are among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Rung(u8);

impl Rung {
    /// The weakest rung.
    pub const BOTTOM: Rung = Rung(1);
    /// The strongest rung, which is Master.
    pub const TOP: Rung = Rung(STYLES.len() as u8 + 1);

    /// Its place on the ladder.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The highest level that it reaches, if any.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| Rung::from(level) <= self)
    }

    /// How the rung plays, or `None` for Master, which has no faults to describe.
    pub(super) fn style(self) -> Option<Style> {
        STYLES.get(usize::from(self.0 - 1)).copied()
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Rung {
        match level {
            Level::Beginner => Rung(2),
            Level::Easy => Rung(4),
            Level::Medium => Rung(6),
            Level::Hard => Rung(8),
            Level::Expert => Rung(12),
            Level::Master => Rung::TOP,
        }
    }
}

/// The rung with this number, or the end of the ladder that is nearest to it.
impl From<i64> for Rung {
    fn from(number: i64) -> Rung {
        Rung(number.clamp(Rung::BOTTOM.0.into(), Rung::TOP.0.into()) as u8)
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text names no [`Rung`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rungs are {} to {}", Rung::BOTTOM, Rung::TOP)]
#[non_exhaustive]
pub struct ParseRungError;

impl FromStr for Rung {
    type Err = ParseRungError;

    fn from_str(text: &str) -> Result<Rung, ParseRungError> {
        let rung = text.trim().parse().map(Rung).map_err(|_| ParseRungError)?;
        if (Rung::BOTTOM..=Rung::TOP).contains(&rung) { Ok(rung) } else { Err(ParseRungError) }
    }
}
