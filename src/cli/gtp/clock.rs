//! One side's time as GTP has it: main time, and then periods for so many moves each.

use std::time::Duration;

/// The share of its time that the engine plans with. The rest is for the controller's delays.
const USABLE: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub time: Duration,
    /// How many moves the time is for. With 0 it is main time, which is for all the moves.
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GtpClock {
    pub left: Period,
    /// The period that follows when main time, or the last period's moves, are used up.
    overtime: Option<Period>,
}

impl GtpClock {
    /// A clock with `main` time and then `period`. `None` if the period has time and no moves,
    /// which is how GTP says that there is no limit.
    pub fn new(main: Duration, period: Period) -> Option<GtpClock> {
        let overtime = Some(period).filter(|period| !period.time.is_zero());
        if overtime.is_some() && period.moves == 0 {
            return None;
        }
        Some(GtpClock { left: Period { time: main, moves: 0 }, overtime })
    }

    /// A clock for a controller that reports the time left without having set any.
    pub fn with_only(left: Period) -> GtpClock {
        GtpClock { left, overtime: None }
    }

    /// How long the next move may take.
    pub fn allowance(self, empties: u8) -> Duration {
        let own_moves = u32::from(empties.div_ceil(2)).max(1);
        let share = |Period { time, moves }| {
            time / if moves == 0 { own_moves } else { moves.min(own_moves) }
        };
        let from_overtime = match self.overtime {
            Some(overtime) if self.left.moves == 0 => share(overtime),
            _ => Duration::ZERO,
        };
        share(self.left).max(from_overtime).mul_f64(USABLE)
    }

    /// Takes a move's time off the clock, since a controller need not report the time left.
    pub fn charge(&mut self, mut taken: Duration) {
        if let Some(overtime) = self.overtime
            && self.left.moves == 0
            && taken >= self.left.time
        {
            taken -= self.left.time;
            self.left = overtime;
        }
        self.left = match (self.left.moves, self.overtime) {
            (1, Some(overtime)) => overtime,
            (moves, _) => Period {
                time: self.left.time.saturating_sub(taken),
                moves: moves.saturating_sub(1),
            },
        };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    fn period(seconds: u64, moves: u32) -> Period {
        Period { time: Duration::from_secs(seconds), moves }
    }

    #[test]
    fn main_time_is_shared_out_and_then_each_period() {
        let mut clock = GtpClock::new(Duration::from_secs(150), period(10, 2)).unwrap();
        assert_eq!(clock.allowance(20), Duration::from_secs(12));
        clock.charge(Duration::from_secs(153));
        assert_eq!(clock.left, period(7, 1));
        clock.charge(Duration::from_secs(1));
        assert_eq!((clock.left, clock.allowance(20)), (period(10, 2), Duration::from_secs(4)));
        assert_eq!(GtpClock::new(Duration::ZERO, period(1, 0)), None);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn using_every_allowance_never_runs_out_of_time(main in 1..600u64, seconds in 0..30u64, moves in 1..20u32) {
            let mut clock = GtpClock::new(Duration::from_secs(main), period(seconds, moves)).unwrap();
            for empties in (1..=60).rev().step_by(2) {
                clock.charge(clock.allowance(empties));
                prop_assert!(!clock.left.time.is_zero());
            }
        }
    }
}
