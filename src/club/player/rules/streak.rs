//! A person's run of daily puzzles.

use std::time::Duration;

use serde::Serialize;

use crate::{club::puzzle::Day, db::Timestamp};

/// Daily puzzles solved in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, sqlx::FromRow)]
pub struct Streak {
    #[sqlx(rename = "streak_last_day")]
    pub last: Day,
    /// When the last puzzle was solved.
    #[sqlx(rename = "streak_last_at")]
    pub last_at: Option<Timestamp>,
    #[sqlx(rename = "streak_days", try_from = "i64")]
    pub days: u32,
    #[sqlx(rename = "streak_best", try_from = "i64")]
    pub best: u32,
}

impl Streak {
    /// Puzzles change at midnight UTC, which is in the middle of many people's day. Someone who solves
    /// on two of their own days in a row can skip a puzzle, but is never away for longer than this.
    pub const LONGEST_GAP: Duration = Duration::from_hours(48);

    /// The streak's length at `now`. It is 0 if the streak can no longer be carried on.
    pub fn at(self, now: Timestamp) -> u32 {
        self.carried_to(Day::of(now), now)
    }

    fn carried_to(self, day: Day, now: Timestamp) -> u32 {
        let is_in_time =
            self.last_at.is_some_and(|last_at| now.since(last_at) <= Streak::LONGEST_GAP);
        if is_in_time || day.previous() <= self.last { self.days } else { 0 }
    }

    pub fn after_solving(self, day: Day, now: Timestamp) -> Streak {
        if day <= self.last {
            return self;
        }
        let days = self.carried_to(day, now) + 1;
        Streak { last: day, last_at: Some(now), days, best: self.best.max(days) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The streak after a solve at each of these hours, which count from the start of a day in UTC.
    fn after(hours: &[u64]) -> Streak {
        let solve = |streak: Streak, &hour| streak.after_solving(Day::of(at(hour)), at(hour));
        hours.iter().fold(Streak::default(), solve)
    }

    fn at(hour: u64) -> Timestamp {
        Day(100).start() + Duration::from_hours(hour)
    }

    #[test]
    fn a_streak_counts_each_day_once_and_breaks_on_a_gap() {
        let streak = after(&[1, 25, 26, 49, 98]);
        assert_eq!((streak.days, streak.best), (1, 3));
        assert_eq!([146, 147].map(|hour| streak.at(at(hour))), [1, 0]);
    }

    #[test]
    fn wednesday_at_eight_and_thursday_at_ten_in_tokyo_are_two_days_in_a_row() {
        assert_eq!(after(&[23, 49]).days, 2);
    }
}
