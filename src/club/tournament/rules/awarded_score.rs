//! The score that an arbiter gives with a result.

use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::club::{Refusal, ensure};

/// The winner's share of the 64 discs, which is 32 in a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwardedScore(pub u8);

/// Reads two numbers in either order, since the result names the winner. As on the board, any squares
/// that they leave over go to the winner.
impl FromStr for AwardedScore {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<AwardedScore, Refusal> {
        let text: String = text.nfkc().collect();
        let numbers =
            text.split(|mark: char| !mark.is_ascii_digit()).filter(|number| !number.is_empty());
        let Some((Ok(one), Ok(other))) = numbers.map(str::parse::<u8>).collect_tuple() else {
            return Err(Refusal::BadScore);
        };
        ensure!(one.saturating_add(other) <= 64, Refusal::BadScore);
        Ok(AwardedScore(if one == other { 32 } else { 64 - one.min(other) }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_the_winners_share() {
        for text in ["38-26", "38:26", " 26 – 38 ", "３８－２６", "38 to 26", "30-26"] {
            assert_eq!(text.parse(), Ok(AwardedScore(38)), "{text}");
        }
        assert_eq!("31-31".parse(), Ok(AwardedScore(32)));
        for text in ["38", "38-27", "1-2-3", "200-200", "999-0", ""] {
            assert_eq!(text.parse::<AwardedScore>(), Err(Refusal::BadScore), "{text}");
        }
    }
}
