//! A person's place on the ladder, and how a win or a loss moves it.

use serde::Serialize;

use crate::engine::Rung;

/// How many rungs a result moves someone who seems far from where they belong.
const LONG_STRIDE: i64 = 2;
/// After this many wins or losses in a row, a person takes long strides again.
const LONG_RUN: i64 = 5;

/// A person's rung, and how quickly they are moving. A change of direction slows them to one rung
/// at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::FromRow)]
pub struct LadderPlace {
    #[sqlx(try_from = "i64")]
    pub rung: Rung,
    /// How many rungs a result moves them.
    pub(in crate::club::ladder) stride: i64,
    /// How many games they have won in a row. It is negative for losses in a row.
    pub(in crate::club::ladder) run: i64,
}

impl Default for LadderPlace {
    fn default() -> LadderPlace {
        LadderPlace { rung: Rung::BOTTOM, stride: LONG_STRIDE, run: 0 }
    }
}

impl LadderPlace {
    /// The place after a win or a loss against `played`.
    pub(in crate::club::ladder) fn after(self, played: Rung, won: bool) -> LadderPlace {
        // Someone with several games at once may have moved past that rung since this game began.
        let is_outdated = if won { played < self.rung } else { played > self.rung };
        if is_outdated {
            return self;
        }
        let direction = if won { 1 } else { -1 };
        let turns = self.run.signum() == -direction;
        let run = if turns { direction } else { self.run + direction };
        let stride = if turns {
            1
        } else if run.abs() >= LONG_RUN {
            LONG_STRIDE
        } else {
            self.stride
        };
        let rung = Rung::from(i64::from(self.rung.number()) + direction * stride);
        LadderPlace { rung, stride, run }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A rung takes about 72% of the points from the one below it.
    const ODDS_A_RUNG: f64 = 2.6;

    fn rungs_after(results: &str) -> Vec<u8> {
        let mut place = LadderPlace::default();
        let play = |result| {
            place = place.after(place.rung, result == 'w');
            place.rung.number()
        };
        results.chars().map(play).collect()
    }

    #[test]
    fn it_moves_quickly_at_first_and_then_a_rung_at_a_time() {
        assert_eq!(rungs_after("wwwwlwlwll"), [3, 5, 7, 9, 8, 9, 8, 9, 8, 7]);
        assert_eq!(rungs_after("wlwwwwww"), [3, 2, 3, 4, 5, 6, 8, 10]);
    }

    #[test]
    fn it_stays_on_the_ladder() {
        assert_eq!(rungs_after("llllw"), [1, 1, 1, 1, 2]);
        assert_eq!(rungs_after(&"w".repeat(9))[8], Rung::TOP.number());
    }

    #[test]
    fn a_result_that_the_player_has_moved_past_changes_nothing() {
        let risen = LadderPlace::default().after(Rung::BOTTOM, true);
        assert_eq!(risen.after(Rung::BOTTOM, true), risen);
        assert_eq!(risen.after(Rung::TOP, false), risen);
        assert!(risen.after(Rung::BOTTOM, false).rung < risen.rung);
    }

    #[test]
    fn players_of_fixed_strength_settle_within_ten_games_and_then_win_half() {
        const PLAYERS: usize = 1000;
        let mut rng = fastrand::Rng::with_seed(1);
        for strength in 2..Rung::TOP.number() {
            let mut near = 0;
            let mut wins = 0;
            for _ in 0..PLAYERS {
                let mut place = LadderPlace::default();
                for played in 0..30 {
                    let lead = i32::from(strength) - i32::from(place.rung.number());
                    let won = rng.f64() < 1.0 / (1.0 + ODDS_A_RUNG.powi(-lead));
                    near += usize::from(played == 10 && lead.abs() <= 2);
                    wins += usize::from(played >= 10 && won);
                    place = place.after(place.rung, won);
                }
            }
            let near = 100 * near / PLAYERS;
            let wins = 100 * wins / (20 * PLAYERS);
            println!("rung {strength}: {near}% are within two rungs, and then win {wins}%");
            assert!(near >= 90 && (45..=55).contains(&wins), "rung {strength}: {near}%, {wins}%");
        }
    }
}
