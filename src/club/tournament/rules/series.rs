//! A tournament that comes round again, at the same hour on the local clocks.

use jiff::civil::Date;

use super::zone::Zone;
use crate::{
    club::TournamentId,
    db::{Timestamp, stored_names},
};

/// A series stops once this many events in a row have had too few players.
pub const MOST_DROPS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rhythm {
    Weekly,
    /// The same day of each month, or its last day if the month is too short.
    MonthlyByDate,
    /// The same weekday of each month, such as its second Friday. A fifth Friday means the last one.
    MonthlyByWeekday,
}

stored_names!(Rhythm {
    "weekly" => [Rhythm::Weekly],
    "monthly_by_date" => [Rhythm::MonthlyByDate],
    "monthly_by_weekday" => [Rhythm::MonthlyByWeekday],
});

impl Rhythm {
    /// The date of the event that comes so many after the first.
    fn date(self, first: Date, events: i32) -> Option<Date> {
        let later = |span: Result<jiff::Span, _>| first.checked_add(span.ok()?).ok();
        match self {
            Rhythm::Weekly => later(jiff::Span::new().try_weeks(events)),
            Rhythm::MonthlyByDate => later(jiff::Span::new().try_months(events)),
            Rhythm::MonthlyByWeekday => {
                let week = (first.day() - 1) / 7 + 1;
                let nth = if week == 5 { -1 } else { week };
                Rhythm::MonthlyByDate
                    .date(first, events)?
                    .nth_weekday_of_month(nth, first.weekday())
                    .ok()
            }
        }
    }
}

/// A quarter of a year: four times the year, plus the quarter counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub struct Season(i64);

impl Season {
    pub fn of(date: Date) -> Season {
        Season(4 * i64::from(date.year()) + i64::from(date.month() - 1) / 3)
    }

    pub fn year(self) -> i64 {
        self.0 / 4
    }

    /// The quarter, from 1 to 4.
    pub fn quarter(self) -> i64 {
        self.0 % 4 + 1
    }
}

/// One tournament's place in a series.
#[derive(Clone, Debug, PartialEq)]
pub struct SeriesEvent {
    /// The number of the series' first tournament.
    pub series: TournamentId,
    pub rhythm: Rhythm,
    pub zone: Zone,
    /// When the first event was planned for. Every later time is counted from it, so that neither a
    /// short month nor a change of the clocks shifts the events that follow.
    pub first_at: Timestamp,
    /// When this event was planned for, whenever it really began.
    pub planned_at: Timestamp,
    /// How many events in a row have been dropped, up to and including this one.
    pub drops_in_a_row: u32,
    /// Whether this event was dropped for want of players.
    pub is_dropped: bool,
    /// Whether the next event is still to be opened, once this one is over.
    pub goes_on: bool,
}

impl SeriesEvent {
    pub fn first(series: TournamentId, rhythm: Rhythm, zone: Zone, at: Timestamp) -> SeriesEvent {
        SeriesEvent {
            series,
            rhythm,
            zone,
            first_at: at,
            planned_at: at,
            drops_in_a_row: 0,
            is_dropped: false,
            goes_on: true,
        }
    }

    /// The next event that is still to come at `now`.
    pub(super) fn next(&self, now: Timestamp) -> Option<SeriesEvent> {
        let first = self.zone.local(self.first_at);
        let dates = (1..).map_while(|events| self.rhythm.date(first.date(), events));
        let mut times = dates.map_while(|date| self.zone.nearest(date.to_datetime(first.time())));
        let planned_at = times.find(|&at| at > self.planned_at.max(now))?;
        Some(SeriesEvent { planned_at, is_dropped: false, goes_on: true, ..self.clone() })
    }

    pub fn season(&self) -> Season {
        Season::of(self.zone.local(self.planned_at).date())
    }
}
