//! A person's run of daily puzzles.

use serde::Serialize;

use crate::club::puzzle::Day;

/// Daily puzzles solved in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, sqlx::FromRow)]
pub struct Streak {
    #[sqlx(rename = "streak_last_day")]
    pub last: Day,
    #[sqlx(rename = "streak_days", try_from = "i64")]
    pub days: u32,
    #[sqlx(rename = "streak_best", try_from = "i64")]
    pub best: u32,
}

impl Streak {
    /// The streak's length on `today`. It is 0 if the streak can no longer be carried on.
    pub fn on(self, today: Day) -> u32 {
        if today.0 <= self.last.0 + 1 { self.days } else { 0 }
    }

    pub fn after_solving(self, day: Day) -> Streak {
        if day <= self.last {
            return self;
        }
        let days = self.on(day) + 1;
        Streak { last: day, days, best: self.best.max(days) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_each_day_once_and_breaks_on_a_gap() {
        let streak = [10, 11, 11, 12, 14]
            .into_iter()
            .map(Day)
            .fold(Streak::default(), Streak::after_solving);
        assert_eq!(streak, Streak { last: Day(14), days: 1, best: 3 });
        assert_eq!((streak.on(Day(15)), streak.on(Day(16))), (1, 0));
    }
}
