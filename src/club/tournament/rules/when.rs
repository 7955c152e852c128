//! Reading when something is to happen: after a length of time, or at a time on the local clocks.

use std::{str::FromStr, sync::LazyLock};

use jiff::civil::{Time, Weekday};
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::{
    patterns::pattern,
    span::Span,
    time_of_day::{self, PartOfDay},
    written_date::{DateOrder, WrittenDate},
    zone::Zone,
};
use crate::{
    club::{Refusal, ensure},
    db::Timestamp,
};

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Nobody plans a tournament for earlier in the day, so `2h` is always a length.
const EARLIEST_LIKELY_HOUR: i8 = 7;

static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"[a-z]{3,}"));
static FILLER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(on|at|this|coming|until|by)\b"));
static FILLER_IN_A_DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(the|of)\b|,"));
/// Portuguese puts its word for "day" before a date, and that arrives here as the unit.
static WORD_FOR_DAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bd\b"));
static NEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r"next"));
static EVERY: LazyLock<Regex> = LazyLock::new(|| pattern(r"every|each|weekly"));
static DAY_AFTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(day *)?after *tomorrow"));
static ZONE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(utc|gmt|bst|ces?t|jst|brt|[ecmp][sd]?t)\b"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WantedDay {
    /// The first day on which the time is still to come.
    Soonest,
    /// So many days after today.
    In(u8),
    Weekday(Weekday),
    /// A weekday that was written like `next Friday`, which is never today.
    Next(Weekday),
    /// A weekday that was written like `every Friday` or `Fridays`.
    Every(Weekday),
    Date(WrittenDate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WantedTime {
    After(Span),
    At(WantedDay, Time),
    /// Text such as `20h`, which is a length to some people and a time of day to others.
    Either(Span, Time),
}

impl WantedTime {
    /// Marks a length as ambiguous if the `typed` text that it was read from could be a time of day.
    pub fn doubting(self, typed: &str) -> WantedTime {
        let time = time_of_day::like_a_length(&normal(typed));
        match (self, time) {
            (WantedTime::After(span), Some(time)) if time.hour() >= EARLIEST_LIKELY_HOUR => {
                WantedTime::Either(span, time)
            }
            _ => self,
        }
    }

    /// Settles whether a date such as `8/1` has its day or its month first.
    pub fn in_order(self, order: DateOrder) -> WantedTime {
        match self {
            WantedTime::At(WantedDay::Date(date), time) => {
                WantedTime::At(WantedDay::Date(date.in_order(order)), time)
            }
            _ => self,
        }
    }

    /// The moment that is meant, which is at most so many days from `now`. A weekday, or a time with
    /// no day, means the first one after `from`.
    pub fn moment(
        self,
        zone: Option<&Zone>,
        from: Timestamp,
        now: Timestamp,
        most_days: u32,
    ) -> Result<Timestamp, Refusal> {
        let (day, time) = match self {
            WantedTime::After(span) => return Ok(now + span.at_most(most_days)?),
            WantedTime::Either(_, time) => return Err(Refusal::TimeOrLength(time)),
            WantedTime::At(day, time) => (day, time),
        };
        let zone = zone.ok_or(Refusal::NeedsZone)?;
        let today = zone.local(now).date();
        let from = zone.local(from);
        let mut to_come = from
            .date()
            .series(jiff::Span::new().days(1))
            .filter(|date| date.to_datetime(time) > from);
        let date = match day {
            WantedDay::Soonest => to_come.next(),
            WantedDay::Weekday(weekday) | WantedDay::Every(weekday) => {
                to_come.find(|date| date.weekday() == weekday)
            }
            WantedDay::Next(weekday) => {
                to_come.find(|&date| date.weekday() == weekday && date != today)
            }
            WantedDay::In(days) => today.checked_add(jiff::Span::new().days(days)).ok(),
            WantedDay::Date(date) => Some(date.meant_on(today)?),
        };
        let moment = zone.exactly(date.ok_or(Refusal::BadTime)?.to_datetime(time))?;
        ensure!(moment > now, Refusal::TimeHasPassed);
        Span(moment.since(now)).at_most(most_days)?;
        Ok(moment)
    }
}

fn normal(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}

/// Finds a word for a day, and returns that day with the rest of the text.
fn take_word(text: &str) -> Option<(WantedDay, String)> {
    if DAY_AFTER.is_match(text) {
        return Some((WantedDay::In(2), DAY_AFTER.replace(text, " ").into_owned()));
    }
    let word = WORD.find(text)?.as_str();
    let day = match word {
        "today" => WantedDay::In(0),
        "tomorrow" => WantedDay::In(1),
        _ => {
            let mut weekdays = WEEKDAYS.into_iter().zip(Weekday::Monday.cycle_forward());
            let is_plural_of = |name: &str| word.strip_suffix('s') == Some(name);
            let (name, weekday) =
                weekdays.find(|(name, _)| name.starts_with(word) || is_plural_of(name))?;
            if is_plural_of(name) { WantedDay::Every(weekday) } else { WantedDay::Weekday(weekday) }
        }
    };
    Some((day, text.replacen(word, " ", 1)))
}

/// Finds a date, a word for a day or both, and returns that day with the rest of the text.
fn take_day(text: &str) -> (WantedDay, String) {
    let text = FILLER_IN_A_DATE.replace_all(text, " ");
    let (date, rest) = WrittenDate::take_from(&text).unzip();
    let rest = rest.map(|rest| WORD_FOR_DAY.replace(&rest, " ").into_owned());
    let rest = FILLER.replace_all(rest.as_deref().unwrap_or(&text), " ");
    let plain = NEXT.replace(&EVERY.replace_all(&rest, " "), " ").into_owned();
    match (date, take_word(&plain)) {
        (Some(date), Some((WantedDay::Weekday(named), rest))) => {
            (WantedDay::Date(WrittenDate { weekday: Some(named), ..date }), rest)
        }
        (Some(date), _) => (WantedDay::Date(date), plain),
        (None, Some((WantedDay::Weekday(weekday), rest))) if EVERY.is_match(&text) => {
            (WantedDay::Every(weekday), rest)
        }
        (None, Some((WantedDay::Weekday(weekday), rest))) if NEXT.is_match(&text) => {
            (WantedDay::Next(weekday), rest)
        }
        (None, Some(day_and_rest)) => day_and_rest,
        (None, None) => (WantedDay::Soonest, plain),
    }
}

fn day_and_time(text: &str) -> Result<WantedTime, Refusal> {
    ensure!(!ZONE.is_match(text), Refusal::ZoneInTime);
    ensure!(!text.contains("midnight"), Refusal::PastMidnight);
    let (part, rest) = PartOfDay::take_from(text);
    let (day, rest) = take_day(&rest);
    let repeats = matches!(day, WantedDay::Every(_));
    ensure!(repeats || !EVERY.is_match(text), Refusal::OnlyWeekdaysRepeat);
    let has_day = day != WantedDay::Soonest;
    Ok(WantedTime::At(day, time_of_day::read(rest.trim(), part, has_day)?))
}

impl FromStr for WantedTime {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<WantedTime, Refusal> {
        text.parse().map(WantedTime::After).or_else(|_| day_and_time(&normal(text)))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{DateTime, date, time};
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    /// What the clocks in Berlin show at the moment that is meant, if it is typed there at `now`.
    fn in_berlin(typed: &str, now: DateTime) -> Result<DateTime, Refusal> {
        let zone: Zone = "Europe/Berlin".parse().unwrap();
        let now = zone.exactly(now).unwrap();
        let wanted = typed.parse::<WantedTime>()?.doubting(typed);
        Ok(zone.local(wanted.moment(Some(&zone), now, now, 30)?))
    }

    #[test]
    fn a_time_is_read_as_people_type_it() {
        let thursday_noon = date(2027, 1, 7).at(12, 0, 0, 0);
        let read = |typed| in_berlin(typed, thursday_noon);
        let friday_evening = [
            "Friday 20:00",
            "fri 8pm",
            "on Friday, at 20h",
            "20.00 FRIDAYS",
            "tomorrow 8:00 pm",
            "2027-01-08 20:00",
            "2027-01-08T20:00",
            "8.1.2027 20:00",
            "next Friday 20:00",
            "every Friday at 8pm",
            "8 January 20:00",
            "Friday, the 8th of January 2027, 8pm",
            "Jan 8 20:00",
            "Jan. 8th, 2027 at 8 pm",
            "20:00 January 8",
            "8.1. 20:00",
            "8.1.27 20:00",
            "Friday evening at 8",
            "Friday 8 in the evening",
            "Friday night at 8",
            "Friday 8 p.m.",
            "1d 8h",
            "32h",
        ];
        for typed in friday_evening {
            assert_eq!(read(typed), Ok(date(2027, 1, 8).at(20, 0, 0, 0)), "{typed}");
        }
        assert_eq!(read("tonight 8:30"), Ok(date(2027, 1, 7).at(20, 30, 0, 0)));
        for typed in ["Friday", "2027-01-08", "Friday 8"] {
            assert_eq!(read(typed), Err(Refusal::NeedsTimeOfDay), "{typed}");
        }
        assert_eq!(read("11:00"), Ok(date(2027, 1, 8).at(11, 0, 0, 0)));
        assert_eq!(read("Thursday 12:00"), Ok(date(2027, 1, 14).at(12, 0, 0, 0)));
        assert_eq!(read("Thursday 20:00"), Ok(date(2027, 1, 7).at(20, 0, 0, 0)));
        assert_eq!(read("next Thursday 20:00"), Ok(date(2027, 1, 14).at(20, 0, 0, 0)));
        assert_eq!(
            read("the day after tomorrow at 9 in the morning"),
            Ok(date(2027, 1, 9).at(9, 0, 0, 0))
        );
        for typed in [
            "tonight at 12",
            "Friday evening 0:30",
            "Friday night 7am",
            "Saturday 12:30 in the morning",
            "Friday night 1am",
            "Sunday midnight",
            "Friday 24:00",
        ] {
            assert_eq!(read(typed), Err(Refusal::PastMidnight), "{typed}");
        }
        for typed in ["2027-02-30 20:00", "13/13/2027 20:00", "31 Feb 20:00"] {
            assert_eq!(read(typed), Err(Refusal::NoSuchDate), "{typed}");
        }
        assert_eq!(read("Friday 8pm EST"), Err(Refusal::ZoneInTime));
        assert_eq!(read("today 11:00"), Err(Refusal::TimeHasPassed));
        assert_eq!(read("2027-03-01 20:00"), Err(Refusal::SpanTooLong(30)));
        for typed in ["20", "25:00", "13pm", "sss 20:00", ""] {
            assert_eq!(read(typed), Err(Refusal::BadTime), "{typed}");
        }
    }

    #[test]
    fn a_date_is_questioned_only_if_it_could_be_another() {
        let read = |typed| in_berlin(typed, date(2026, 12, 30).at(12, 0, 0, 0));
        for typed in
            ["15/1/2027 20:00", "1/15/27 8pm", "15/1 20:00", "15-01-2027 20:00", "15 jan 20h"]
        {
            assert_eq!(read(typed), Ok(date(2027, 1, 15).at(20, 0, 0, 0)), "{typed}");
        }
        assert_eq!(read("1/1 20:00"), Ok(date(2027, 1, 1).at(20, 0, 0, 0)));
        assert_eq!(read("Dec 30 20:00"), Ok(date(2026, 12, 30).at(20, 0, 0, 0)));
        assert_eq!(read("8/1/2027 20:00"), Err(Refusal::DayOrMonthFirst));
        assert_eq!(read("Thursday 15 January 20:00"), Err(Refusal::WrongWeekday));
        assert_eq!(read("evening at 8 on January 15"), Ok(date(2027, 1, 15).at(20, 0, 0, 0)));
        assert_eq!(read("8 in the evening, January 15"), Ok(date(2027, 1, 15).at(20, 0, 0, 0)));
        for typed in ["7:15-1pm", "24th 20:00", "1 12h"] {
            assert_eq!(read(typed), Err(Refusal::BadTime), "{typed}");
        }
        for typed in ["every 2 weeks", "every night at 8", "every Friday 15 January 20:00"] {
            assert_eq!(read(typed), Err(Refusal::OnlyWeekdaysRepeat), "{typed}");
        }
        assert_eq!(read("January 15"), Err(Refusal::NeedsTimeOfDay));
    }

    #[test]
    fn hours_alone_are_questioned_only_if_they_could_be_a_time_of_day() {
        let read = |typed| in_berlin(typed, date(2027, 1, 7).at(0, 0, 0, 0));
        assert_eq!(read("20h"), Err(Refusal::TimeOrLength(time(20, 0, 0, 0))));
        assert_eq!(read("20H30"), Err(Refusal::TimeOrLength(time(20, 30, 0, 0))));
        for typed in ["in 20h", "20 hours", "20h30m", "2h", "1h30", "24h"] {
            assert!(read(typed).is_ok(), "{typed}");
        }
    }

    #[test]
    fn a_time_that_the_clocks_skip_or_repeat_is_refused() {
        assert_eq!(
            in_berlin("Sunday 2:30", date(2027, 3, 26).at(9, 0, 0, 0)),
            Err(Refusal::TimeIsSkipped)
        );
        assert_eq!(
            in_berlin("Sunday 2:30", date(2027, 10, 29).at(9, 0, 0, 0)),
            Err(Refusal::TimeComesTwice)
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_weekday_means_that_local_time_within_a_week(day in 0..730i32, weekday in 0..7usize, hour in 3..24i8, minute in 0..60i8) {
            let now = date(2027, 1, 1).at(12, 0, 0, 0) + jiff::Span::new().days(day);
            let meant = in_berlin(&format!("{} {hour}:{minute:02}", WEEKDAYS[weekday]), now).unwrap();
            prop_assert_eq!((meant.weekday().to_monday_zero_offset() as usize, meant.hour(), meant.minute()), (weekday, hour, minute));
            prop_assert!(now < meant && meant <= now + jiff::Span::new().days(7));
        }
    }
}
