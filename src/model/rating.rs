use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::Sides;
use crate::reversi::Color;

/// A rating less sure than this is marked as provisional.
const SETTLED_DEVIATION: f64 = 110.0;

/// A Glicko-2 rating in one server.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0 }
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }
}

/// What one game did to its players' ratings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: Sides<Rating>,
    pub after: Sides<Rating>,
}

impl RatingChange {
    /// Whether they are the same, but for the last digits that JSON may round.
    pub fn agrees_with(self, other: RatingChange) -> bool {
        Color::BOTH.into_iter().all(|color| {
            let (own, other) = (self.after[color], other.after[color]);
            own.games == other.games && (own.rating - other.rating).abs() < 1e-6
        })
    }

    pub fn new(before: Sides<Rating>, winner: Option<Color>) -> RatingChange {
        let glicko = |Rating { rating, deviation, volatility, .. }| Glicko2Rating {
            rating,
            deviation,
            volatility,
        };
        let outcome = winner.map_or(Outcomes::DRAW, |winner| {
            if winner == Color::Dark { Outcomes::WIN } else { Outcomes::LOSS }
        });
        let (dark, light) =
            glicko2(&glicko(before.dark), &glicko(before.light), &outcome, &Glicko2Config::new());
        let after = Sides::from_fn(|color| {
            let Glicko2Rating { rating, deviation, volatility } = Sides { dark, light }[color];
            Rating { rating, deviation, volatility, games: before[color].games + 1 }
        });
        RatingChange { before, after }
    }
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}
