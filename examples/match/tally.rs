//! The score of a match, from the first engine's side.

use std::fmt;

/// The share of the points that counts as a gain.
const STRONGER: f64 = 0.55;
const ERROR_RATE: f64 = 0.05;

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    discs: i64,
}

impl Tally {
    pub fn record(&mut self, margin: i8) {
        match margin {
            1.. => self.wins += 1,
            0 => self.draws += 1,
            _ => self.losses += 1,
        }
        self.discs += i64::from(margin);
    }

    /// The verdict of Wald's sequential test, once there is one. A draw counts as half a win and
    /// half a loss, which only makes the test slower to decide.
    pub fn verdict(&self) -> Option<&'static str> {
        let [won, lost] =
            [self.wins, self.losses].map(|games| f64::from(games) + f64::from(self.draws) / 2.0);
        let evidence = won * (STRONGER / 0.5).ln() + lost * ((1.0 - STRONGER) / 0.5).ln();
        let enough = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        if evidence >= enough {
            Some("the first is stronger")
        } else if evidence <= -enough {
            Some("the first is no stronger")
        } else {
            None
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { wins, draws, losses, discs } = *self;
        let games = f64::from(wins + draws + losses);
        let share = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let [low, high] = wilson_interval(share, games).map(|bound| 100.0 * bound);
        let percent = 100.0 * share;
        let lead = discs as f64 / games;
        write!(f, "+{wins} ={draws} -{losses}: {percent:.1}% of the points ")?;
        write!(f, "(95% interval {low:.0}-{high:.0}%), {lead:+.1} discs a game")
    }
}

/// Wilson's 95% interval for a share. Unlike a plain standard error, it still has a width after a
/// clean sweep.
fn wilson_interval(share: f64, games: f64) -> [f64; 2] {
    let weight = 1.96 * 1.96 / games;
    let spread = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
    [-spread, spread].map(|side| ((share + weight / 2.0 + side) / (1.0 + weight)).clamp(0.0, 1.0))
}
