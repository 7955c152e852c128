//! Time controls, and reading them as people type them.

use std::{fmt, str::FromStr, sync::LazyLock, time::Duration};

use regex_lite::Regex;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// How much time the players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    /// Minutes each for the game, and seconds added after each move.
    Live { minutes: u16, increment: u16 },
    /// Days for each move.
    Days(u16),
    /// Hours for each move, which are not whole days.
    Hours(u16),
}

/// Why what someone typed is not a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadClock {
    Unreadable,
    /// A bare number could be minutes or days.
    NoUnit(u16),
    OutOfRange,
}

impl Default for Clock {
    fn default() -> Clock {
        Clock::Days(3)
    }
}

impl Clock {
    pub const MOST_MINUTES: u16 = 180;
    pub const MOST_INCREMENT: u16 = 180;
    pub const MOST_DAYS: u16 = 14;

    pub(in crate::club::game) fn of_hours(hours: u16) -> Clock {
        if hours.is_multiple_of(24) { Clock::Days(hours / 24) } else { Clock::Hours(hours) }
    }

    /// The time that each player starts with.
    pub fn allowance(self) -> Duration {
        match self {
            Clock::Live { minutes, .. } => Duration::from_secs(60) * minutes.into(),
            Clock::Days(days) => DAY * days.into(),
            Clock::Hours(hours) => DAY / 24 * hours.into(),
        }
    }

    pub fn increment(self) -> Duration {
        match self {
            Clock::Live { increment, .. } => Duration::from_secs(increment.into()),
            Clock::Days(_) | Clock::Hours(_) => Duration::ZERO,
        }
    }

    pub fn is_live(self) -> bool {
        matches!(self, Clock::Live { .. })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clock::Live { minutes, increment } => write!(f, "{minutes}+{increment}"),
            Clock::Days(days) => write!(f, "{days}d"),
            Clock::Hours(hours) => write!(f, "{hours}h"),
        }
    }
}

impl FromStr for Clock {
    type Err = BadClock;

    /// Reads `5+3`, `10 min`, `blitz`, `12h` and `1d`, and the label of a suggestion, which a phone
    /// may send as text.
    fn from_str(text: &str) -> Result<Clock, BadClock> {
        let text =
            text.split('·').next().unwrap_or_default().nfkc().collect::<String>().to_lowercase();
        static FORM: LazyLock<Regex> = LazyLock::new(|| {
            let long = r"(?<long>d|days?|w|weeks?|h|hrs?|hours?)(?: *(?:a|per|/) *move)?";
            let live = r"(?<minutes>m|mins?|minutes?|:00)?(?: *[+|/ ] *(?<increment>\d+) *(?:s|secs?|seconds?)?)?";
            Regex::new(&format!(r"^(?<number>\d+) *(?:{long}|{live})$")).expect("a valid pattern")
        });
        let text = match text.trim() {
            "blitz" => "5+3",
            "rapid" => "15+10",
            other => other,
        };
        let parts = FORM.captures(text).ok_or(BadClock::Unreadable)?;
        let number = |part| {
            parts
                .name(part)
                .map_or(Ok(0), |digits| digits.as_str().parse::<u16>())
                .map_err(|_| BadClock::OutOfRange)
        };
        let count = number("number")?;
        let increment = number("increment")?;
        let clock = match parts.name("long").and_then(|unit| unit.as_str().chars().next()) {
            Some('w') => Clock::Days(count.saturating_mul(7)),
            Some('h') => Clock::of_hours(count),
            Some(_) => Clock::Days(count),
            None if parts.name("minutes").or(parts.name("increment")).is_none() => {
                let could_be_a_clock = (1..=Clock::MOST_DAYS * 24).contains(&count);
                return Err(if could_be_a_clock {
                    BadClock::NoUnit(count)
                } else {
                    BadClock::OutOfRange
                });
            }
            None => Clock::Live { minutes: count, increment },
        };
        match clock {
            Clock::Days(1..=Clock::MOST_DAYS)
            | Clock::Live {
                minutes: 1..=Clock::MOST_MINUTES,
                increment: ..=Clock::MOST_INCREMENT,
            } => Ok(clock),
            Clock::Hours(hours) if hours < 24 * Clock::MOST_DAYS => Ok(clock),
            _ => Err(BadClock::OutOfRange),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    #[test]
    fn clocks_read_as_people_type_them() {
        let cases = [
            (
                &[
                    "5+3",
                    " 5 + 3 ",
                    "5|3",
                    "5 3",
                    "5/3",
                    "5m+3s",
                    " BLITZ",
                    "５＋３",
                    "5+3 · 5 minutes each",
                ][..],
                Ok(Clock::Live { minutes: 5, increment: 3 }),
            ),
            (
                &["10+0", "10 min", "10:00", "10 Minutes"],
                Ok(Clock::Live { minutes: 10, increment: 0 }),
            ),
            (&["1d", "1 D", "24h", "1 day", "1 day a move", "1d/move"], Ok(Clock::Days(1))),
            (&["12h", "12 Hours", "12 hrs a move"], Ok(Clock::Hours(12))),
            (&["Rapid", "15+10"], Ok(Clock::Live { minutes: 15, increment: 10 })),
            (&["5"], Err(BadClock::NoUnit(5))),
            (
                &["0+0", "181+0", "5+999", "0d", "15d", "0h", "337h", "3w", "99999999d"],
                Err(BadClock::OutOfRange),
            ),
            (&["", "fast", "5+", "-1d", "1.5d", "1d+3"], Err(BadClock::Unreadable)),
        ];
        for (texts, clock) in cases {
            assert!(texts.iter().all(|text| text.parse() == clock), "{texts:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn what_we_write_we_read_back(minutes in 1..=180u16, increment in 0..=180u16, days in 1..=14u16) {
            for clock in [Clock::Live { minutes, increment }, Clock::Days(days), Clock::of_hours(minutes)] {
                prop_assert_eq!(clock.to_string().parse(), Ok(clock));
            }
        }
    }
}
