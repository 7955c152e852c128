//! Finding a date in what someone has typed.

use std::sync::LazyLock;

use jiff::civil::{Date, Weekday};
use regex_lite::{Captures, Regex};

use super::patterns::{number, pattern};
use crate::club::{Refusal, ensure};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The ways to write a date, in the order in which they are tried. Numbers that are called `first`
/// and `second` are a day and a month in either order. A day must begin a word, so that the end of
/// a time such as `7:30-10pm` is not taken for one.
static FORMS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
    let day = r"(?<day>\d\d?)(?:st|nd|rd|th|\.)?";
    let name = r"(?<name>[a-z]{3,})\.?";
    let year = r"(?<year>\d{4}|\d\d\b)";
    let forms = [
        r"(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)[dt]?".to_owned(),
        r"(?:^| )(?<month>\d\d?)-(?<day>\d\d?)d".to_owned(),
        format!(r"(?:^| )(?<day>\d\d?)\.(?<month>\d\d?)\.{year}?"),
        format!(r"(?:^| )(?<first>\d\d?)[-/](?<second>\d\d?)(?:[-/]{year})?"),
        format!(r"(?:^| ){day}[-/ ]*{name}(?:[-/ ]+(?<year>\d{{4}}))?"),
        format!(r"{name} *{day}(?: +(?<year>\d{{4}}))?(?: |$)"),
    ];
    forms.map(|form| pattern(&form))
});

/// A date, whose year may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenDate {
    pub year: Option<i16>,
    pub month: i8,
    pub day: i8,
    /// The weekday that was named beside it.
    pub weekday: Option<Weekday>,
    /// Whether it was written like `8/1`, which is taken for 8 January but may mean August 1.
    pub may_be_month_first: bool,
}

/// Which of a date's numbers people write first in a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl WrittenDate {
    /// Finds a date in lower-case English text, and returns it with the rest of the text.
    pub(super) fn take_from(text: &str) -> Option<(WrittenDate, String)> {
        let mut matches = FORMS.iter().flat_map(|form| form.captures_iter(text));
        matches.find_map(|found| Some((WrittenDate::of(&found)?, text.replacen(&found[0], " ", 1))))
    }

    fn of(found: &Captures) -> Option<WrittenDate> {
        let in_either_order = number::<i8>(found, "first").zip(number::<i8>(found, "second"));
        let (day, month) = match in_either_order {
            Some((first, second)) if second > 12 => (second, first),
            Some(day_first) => day_first,
            None => (number(found, "day")?, number(found, "month").or_else(|| named_month(found))?),
        };
        let year =
            number::<i16>(found, "year").map(|year| if year < 100 { 2000 + year } else { year });
        let may_be_month_first = in_either_order.is_some() && day <= 12 && day != month;
        Some(WrittenDate { year, month, day, weekday: None, may_be_month_first })
    }

    /// The date as someone means it who writes numbers in this order.
    pub(super) fn in_order(self, order: DateOrder) -> WrittenDate {
        let settled = WrittenDate { may_be_month_first: false, ..self };
        if self.may_be_month_first && order == DateOrder::MonthFirst {
            WrittenDate { month: self.day, day: self.month, ..settled }
        } else {
            settled
        }
    }

    /// The date that is meant. With no year, that is the first such date from `today` on.
    pub(super) fn meant_on(self, today: Date) -> Result<Date, Refusal> {
        ensure!(!self.may_be_month_first, Refusal::DayOrMonthFirst);
        let has_passed = (self.month, self.day) < (today.month(), today.day());
        let year = self.year.unwrap_or(today.year() + i16::from(has_passed));
        let date = Date::new(year, self.month, self.day).map_err(|_| Refusal::NoSuchDate)?;
        ensure!(self.weekday.is_none_or(|named| named == date.weekday()), Refusal::WrongWeekday);
        Ok(date)
    }
}

fn named_month(found: &Captures) -> Option<i8> {
    let typed = found.name("name")?.as_str();
    (1..).zip(MONTHS).find(|(_, name)| name.starts_with(typed)).map(|(month, _)| month)
}
