//! Reading a length of time that someone has typed.

use std::{str::FromStr, sync::LazyLock, time::Duration};

use regex_lite::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use super::patterns::pattern;
use crate::club::{Refusal, ensure};

static DECIMAL_COMMA: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d),(\d)"));
/// Two numbers with no unit between them, which the parser would run together.
static NUMBERS_APART: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d\s+\d"));
/// A last number with no unit, as in `1h30`.
static BARE_REMAINDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d ?([dhm])[a-z]* ?\d{1,2}$"));

/// A length of time as someone types it, in whole seconds: `30m`, `2 hours`, `in 1d 12h`, `1h30`, `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub Duration);

impl Span {
    /// Refuses a length of more than so many days.
    pub fn at_most(self, days: u32) -> Result<Duration, Refusal> {
        ensure!(self.0.as_secs() <= u64::from(days) * 24 * 60 * 60, Refusal::SpanTooLong(days));
        Ok(self.0)
    }
}

impl FromStr for Span {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Span, Refusal> {
        // The text is put in lower case, because the parser would take `M` for months.
        let text = text.nfkc().collect::<String>().to_lowercase();
        let text = match text.trim().trim_start_matches("in ") {
            "none" => "0",
            other => other,
        };
        ensure!(!NUMBERS_APART.is_match(text), Refusal::BadSpan);
        let text = DECIMAL_COMMA.replace_all(text, "$1.$2");
        let text = BARE_REMAINDER.replace(&text, |found: &Captures| {
            let smaller_unit = match &found[1] {
                "d" => 'h',
                "h" => 'm',
                _ => 's',
            };
            format!("{}{smaller_unit}", &found[0])
        });
        let seconds = humantime::parse_duration(&text).map_err(|_| Refusal::BadSpan)?.as_secs();
        Ok(Span(Duration::from_secs(seconds)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    fn seconds(text: &str) -> Result<u64, Refusal> {
        Ok(text.parse::<Span>()?.at_most(30)?.as_secs())
    }

    #[test]
    fn spans_read_as_people_type_them() {
        let cases = [
            (
                &[
                    "90m",
                    "90M",
                    " 90 mins",
                    "1h30m",
                    "1 Hour 30 minutes",
                    "1.5h",
                    "1,5 hours",
                    "1h30",
                    "1 h 30",
                ][..],
                Ok(5400),
            ),
            (&["1d", "in 1 day", "２４ｈ"], Ok(86400)),
            (&["0", "0s", "None"], Ok(0)),
            (&["30", "20:00", "tomorrow", "", "-1h"], Err(Refusal::BadSpan)),
            (&["31d", "1y"], Err(Refusal::SpanTooLong(30))),
        ];
        for (texts, wanted) in cases {
            for text in texts {
                assert_eq!(seconds(text), wanted, "{text}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_parts_of_a_span_add_up(days in 0..29u64, hours in 0..24u64, minutes in 0..60u64) {
            let wanted = ((days * 24 + hours) * 60 + minutes) * 60;
            prop_assert_eq!(seconds(&format!("{days}d {hours}H{minutes} min")), Ok(wanted));
        }
    }
}
