//! The calendar day, which names a daily puzzle.

use serde::{Deserialize, Serialize};
use time::{Duration, OffsetDateTime};

use crate::db::Timestamp;

/// How many days a position rests, by how many times in a row it has been solved at the first try.
const DAYS_OF_REST: [u64; 5] = [1, 3, 7, 21, 60];

/// When a position comes back that has just been solved, and has now been solved at the first try so
/// many times in a row. After its longest rest it is learnt, and does not come back.
pub fn next_due(solves: usize, now: Timestamp) -> Option<Timestamp> {
    let rest = DAYS_OF_REST.get(solves.saturating_sub(1));
    rest.map(|days| now + std::time::Duration::from_hours(24 * days))
}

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
