//! A time zone. Its rules are built into the binary, so the host needs none of its own.

use std::str::FromStr;

use itertools::Itertools;
use jiff::{
    civil::DateTime,
    tz::{self, AmbiguousOffset, TimeZone},
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{club::Refusal, db::Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct Zone(TimeZone);

/// People mean these to follow daylight saving. The database's own `EST` and `MST` do not.
const ABBREVIATIONS: [(&str, &str); 6] = [
    ("est", "America/New_York"),
    ("edt", "America/New_York"),
    ("mst", "America/Denver"),
    ("mdt", "America/Denver"),
    ("pst", "America/Los_Angeles"),
    ("pdt", "America/Los_Angeles"),
];

fn abbreviated_as(text: &str) -> Option<&'static str> {
    let text = folded(text);
    ABBREVIATIONS.into_iter().find(|&(short, _)| short == text).map(|(_, name)| name)
}

/// Lets `São Paulo` and `sao_paulo` be the same.
fn folded(name: &str) -> String {
    let plain: String = name.trim().nfkd().filter(|&mark| !is_combining_mark(mark)).collect();
    plain.to_lowercase().replace('_', " ")
}

impl Zone {
    /// The names of the zones that have `typed` in them. Those whose city begins with it come first.
    pub fn names_like(typed: &str) -> Vec<String> {
        let typed = folded(abbreviated_as(typed).unwrap_or(typed));
        let names = tz::db().available().map(|name| name.to_string());
        // The sign in a name such as Etc/GMT+1 is the opposite of the usual one.
        names
            .filter(|name| !name.starts_with("Etc/") && folded(name).contains(&typed))
            .filter(|name| abbreviated_as(name).is_none())
            .sorted_by_key(|name| (!folded(name).contains(&format!("/{typed}")), name.clone()))
            .collect()
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// What the clocks in this zone show at a moment.
    pub fn local(&self, at: Timestamp) -> DateTime {
        self.0.to_datetime(jiff::Timestamp::from_millisecond(at.0).unwrap_or_default())
    }

    /// The moment at which the clocks show `local`. Refuses a time that they skip, or show twice.
    pub fn exactly(&self, local: DateTime) -> Result<Timestamp, Refusal> {
        match self.0.to_ambiguous_timestamp(local).offset() {
            AmbiguousOffset::Unambiguous { .. } => self.nearest(local).ok_or(Refusal::BadTime),
            AmbiguousOffset::Gap { .. } => Err(Refusal::TimeIsSkipped),
            AmbiguousOffset::Fold { .. } => Err(Refusal::TimeComesTwice),
        }
    }

    /// The same, but a skipped time is put off by the change, and a repeated one counts the first time.
    pub fn nearest(&self, local: DateTime) -> Option<Timestamp> {
        self.0.to_timestamp(local).ok().map(|at| Timestamp(at.as_millisecond()))
    }
}

/// Reads an IANA name in any letter case, or only its city.
impl FromStr for Zone {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Zone, Refusal> {
        let text = abbreviated_as(text).unwrap_or(text);
        let named = |name: &str| tz::db().get(name).ok().filter(|zone| !zone.is_unknown());
        let by_city = || {
            let city = format!("/{}", folded(text));
            let mut names = Zone::names_like(&city).into_iter();
            named(&names.rfind(|name| folded(name).ends_with(&city))?)
        };
        named(&text.trim().replace(' ', "_")).or_else(by_city).map(Zone).ok_or(Refusal::NoSuchZone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_read_from_its_name_or_its_city() {
        for text in ["America/New_York", " america/new york", "New York", "EST"] {
            assert_eq!(text.parse::<Zone>().unwrap().name(), "America/New_York");
        }
        assert_eq!("São Paulo".parse::<Zone>().unwrap().name(), "America/Sao_Paulo");
        assert_eq!(Zone::names_like("EST"), ["America/New_York"]);
        assert!(Zone::names_like("lon")[..2].contains(&"Europe/London".to_owned()));
        for text in ["", "York", "UTC+1", "Etc/Unknown"] {
            assert_eq!(text.parse::<Zone>(), Err(Refusal::NoSuchZone), "{text}");
        }
    }
}
