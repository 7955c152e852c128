//! The calendar day, which names a daily puzzle.

use serde::{Deserialize, Serialize};
use time::{Duration, OffsetDateTime};

use crate::db::Timestamp;

/// A day, counted in UTC from the start of 1970.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    sqlx::Type,
)]
#[sqlx(transparent, no_pg_array)]
pub struct Day(pub i64);

const MILLISECONDS_A_DAY: i64 = 24 * 60 * 60 * 1000;

impl Day {
    pub fn of(time: Timestamp) -> Day {
        Day(time.0 / MILLISECONDS_A_DAY)
    }

    pub fn start(self) -> Timestamp {
        Timestamp(self.0 * MILLISECONDS_A_DAY)
    }

    /// The first moment of the next day.
    pub fn end(self) -> Timestamp {
        self.next().start()
    }

    pub fn next(self) -> Day {
        Day(self.0 + 1)
    }

    pub fn previous(self) -> Day {
        Day(self.0 - 1)
    }

    pub fn days_from_monday(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    pub fn first_of_month(self) -> Day {
        Day(self.0 - i64::from(self.date().day() - 1))
    }

    fn date(self) -> OffsetDateTime {
        OffsetDateTime::UNIX_EPOCH + Duration::days(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_and_months_follow_the_calendar() {
        let leap_day = Day(19_782);
        let first_of_february = Day(19_754);
        assert_eq!(
            (leap_day.days_from_monday(), leap_day.first_of_month()),
            (3, first_of_february)
        );
        assert_eq!(Day::of(leap_day.end()).first_of_month(), Day(19_783));
    }
}
