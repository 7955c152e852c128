use std::str::FromStr;

use super::{AnalysisId, ChallengeId, GameId, Subject, TournamentId};

/// Work that the bot owes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Due {
    Show(Subject),
    /// A move at a level that takes no time to speak of.
    QuickMove(GameId),
    DeepMove(GameId),
    Expire(ChallengeId),
    Analyse(AnalysisId),
    /// A reminder, a warning or a flag.
    Alarm(GameId),
    Thread(GameId),
    Advance(TournamentId),
    /// Recording that the bot is up.
    Pulse,
}

/// The shards that a process runs, which decide whose due work it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Shards {
        Shards { first: 0, last: total.saturating_sub(1), total: total.max(1) }
    }

    pub fn count(self) -> usize {
        (self.first..=self.last).count()
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    /// Reads `0-3/8`, or `2/8` for a single shard.
    fn from_str(text: &str) -> Result<Shards, &'static str> {
        const FORM: &str = "write it like 0-3/8, which runs shards 0 to 3 of 8";
        let (range, total) = text.split_once('/').ok_or(FORM)?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| FORM);
        let shards = Shards { first: number(first)?, last: number(last)?, total: number(total)? };
        if shards.first <= shards.last && shards.last < shards.total {
            Ok(shards)
        } else {
            Err("shards count upwards from 0, so all of eight is 0-7/8")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_an_inclusive_range_of_a_total() {
        assert_eq!(" 0 - 3 / 8".parse(), Ok(Shards { first: 0, last: 3, total: 8 }));
        assert_eq!("2/8".parse(), Ok(Shards { first: 2, last: 2, total: 8 }));
        for text in ["", "4", "0-8/8", "3-1/8", "0/0", "a/b"] {
            assert!(text.parse::<Shards>().is_err(), "{text}");
        }
    }
}
