//! Reading a length of time that someone has typed.

use std::{str::FromStr, time::Duration};

use unicode_normalization::UnicodeNormalization;

use crate::club::{Refusal, ensure};

/// A length of time as someone types it, in whole seconds: `30m`, `2 hours`, `in 1d 12h`, `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub Duration);

impl Span {
    pub const MOST_DAYS: u32 = 30;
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
        let seconds = humantime::parse_duration(text).map_err(|_| Refusal::BadSpan)?.as_secs();
        ensure!(seconds <= u64::from(Span::MOST_DAYS) * 24 * 60 * 60, Refusal::SpanTooLong);
        Ok(Span(Duration::from_secs(seconds)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    fn seconds(text: &str) -> Result<u64, Refusal> {
        text.parse().map(|Span(span)| span.as_secs())
    }

    #[test]
    fn spans_read_as_people_type_them() {
        let cases = [
            (&["90m", "90M", " 90 mins", "1h30m", "1 Hour 30 minutes", "1.5h"][..], Ok(5400)),
            (&["1d", "in 1 day", "２４ｈ"], Ok(86400)),
            (&["0", "0s", "None"], Ok(0)),
            (&["30", "20:00", "tomorrow", "", "-1h"], Err(Refusal::BadSpan)),
            (&["31d", "1y"], Err(Refusal::SpanTooLong)),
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
