//! Glicko-2 ratings: how a game changes them, and how they grow less sure with time.

use std::time::Duration;

use serde::Serialize;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::{club::game::Sides, db::Timestamp, reversi::Color};

/// A rating less sure than this is marked as provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// A rating gets less sure with each of these that passes without a game. A deviation of 60 is
/// provisional again after about ten months.
const PERIOD: Duration = Duration::from_secs(4 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, sqlx::FromRow)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    #[sqlx(try_from = "i64")]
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

    fn glicko(self) -> Glicko2Rating {
        let Rating { rating, deviation, volatility, .. } = self;
        Glicko2Rating { rating, deviation, volatility }
    }
}

/// A rating as its player's last game left it.
#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct LastRating {
    #[sqlx(flatten)]
    pub rating: Rating,
    pub played_at: Timestamp,
}

impl LastRating {
    /// The rating as it stands at `now`, having grown less sure since the last game.
    pub fn at(self, now: Timestamp) -> Rating {
        let periods = now.since(self.played_at).as_secs() / PERIOD.as_secs();
        let aged = (0..periods).fold(self.rating.glicko(), |rating, _| decay_deviation(&rating));
        Rating { deviation: aged.deviation, ..self.rating }
    }
}

/// What one game did to its players' ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Sides<Rating>,
    pub after: Sides<Rating>,
}

impl RatingChange {
    pub fn new(before: Sides<Rating>, winner: Option<Color>) -> RatingChange {
        let outcome = match winner {
            Some(Color::Dark) => Outcomes::WIN,
            Some(Color::Light) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let (dark, light) =
            glicko2(&before.dark.glicko(), &before.light.glicko(), &outcome, &Glicko2Config::new());
        let after = Sides::from_fn(|color| {
            let Glicko2Rating { rating, deviation, volatility } = Sides { dark, light }[color];
            Rating { rating, deviation, volatility, games: before[color].games + 1 }
        });
        RatingChange { before, after }
    }

    /// Whether two changes are the same, apart from the last digits, which storing may have
    /// rounded.
    pub fn agrees_with(self, other: RatingChange) -> bool {
        Color::BOTH.into_iter().all(|color| {
            let (own, other) = (self.after[color], other.after[color]);
            own.games == other.games && (own.rating - other.rating).abs() < 1e-6
        })
    }
}
