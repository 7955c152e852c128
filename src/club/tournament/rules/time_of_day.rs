//! Reading a time of day, as on a clock of 24 hours or of 12.

use std::sync::LazyLock;

use jiff::{SignedDuration, civil::Time};
use regex_lite::{Captures, Regex};

use super::patterns::{number, pattern};
use crate::club::{Refusal, ensure};

static PART_OF_DAY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(in the )?(?<part>morning|afternoon|evening|(to)?night)"));
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<hour>\d\d?) ?(?<mark>[:.h] ?(?<minute>\d\d)? ?[mh:]?)? ?((?<half>[ap])\.?m\.?)?$")
});
static HOURS_ALONE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<hour>\d\d?) ?(h|hs|heures) ?(?<minute>\d\d)?$"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PartOfDay {
    Morning,
    Afternoon,
    Evening,
    Night,
}

impl PartOfDay {
    /// Finds a word such as `evening`, and returns what it means with the rest of the text.
    pub(super) fn take_from(text: &str) -> (Option<PartOfDay>, String) {
        let part = PART_OF_DAY.captures(text).map(|found| match &found["part"] {
            "morning" => PartOfDay::Morning,
            "afternoon" => PartOfDay::Afternoon,
            "evening" => PartOfDay::Evening,
            _ => PartOfDay::Night,
        });
        // A word stays in its place, so that an hour before it is not joined to a month after it.
        (part, PART_OF_DAY.replace_all(text, " at ").replace("noon", "12:00"))
    }

    /// Whether this `hour` of this part of the day is, or could be, after midnight. Not everyone counts
    /// such a time to the same day.
    fn is_past_midnight(self, hour: i8, says_am: bool) -> bool {
        match self {
            PartOfDay::Morning => hour == 12,
            PartOfDay::Afternoon => says_am,
            PartOfDay::Evening => says_am || hour < 4 || hour == 12,
            PartOfDay::Night => says_am || hour < 6 || hour == 12,
        }
    }
}

/// Reads what is left of a text once its day, if it `has_day`, and its `part` have been taken out.
pub(super) fn read(text: &str, part: Option<PartOfDay>, has_day: bool) -> Result<Time, Refusal> {
    ensure!(!has_day || !text.is_empty(), Refusal::NeedsTimeOfDay);
    let found = TIME.captures(text).ok_or(Refusal::BadTime)?;
    ensure!(&found["hour"] != "24", Refusal::PastMidnight);
    let time = time_in(&found).ok_or(Refusal::BadTime)?;
    let says_am = found.name("half").is_some_and(|half| half.as_str() == "a");
    let is_past_midnight = part.is_some_and(|part| part.is_past_midnight(time.hour(), says_am));
    ensure!(!is_past_midnight, Refusal::PastMidnight);
    let could_be_later = (1..12).contains(&time.hour());
    match part {
        Some(PartOfDay::Afternoon | PartOfDay::Evening | PartOfDay::Night) if could_be_later => {
            Ok(time + SignedDuration::from_hours(12))
        }
        // A bare number is a time only beside a day, and only if it can be no other hour.
        None if found.name("mark").or(found.name("half")).is_none() => {
            ensure!(has_day, Refusal::BadTime);
            ensure!(!could_be_later, Refusal::NeedsTimeOfDay);
            Ok(time)
        }
        _ => Ok(time),
    }
}

/// The time of day that a length such as `20h` or `20h30` could also stand for.
pub(super) fn like_a_length(text: &str) -> Option<Time> {
    time_in(&HOURS_ALONE.captures(text)?)
}

fn time_in(found: &Captures) -> Option<Time> {
    let hour: i8 = number(found, "hour")?;
    let hour = match found.name("half").map(|half| half.as_str()) {
        Some(_) if !(1..=12).contains(&hour) => return None,
        Some("p") => hour % 12 + 12,
        Some(_) => hour % 12,
        None => hour,
    };
    Time::new(hour, number(found, "minute").unwrap_or(0), 0, 0).ok()
}
