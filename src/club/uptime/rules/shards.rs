//! Shards, and which of them a row belongs to:
//! <https://discord.com/developers/docs/events/gateway#sharding>.

use std::str::FromStr;

/// One of the connections among which Discord shares out servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::FromRow)]
pub struct Shard {
    #[sqlx(rename = "shard", try_from = "i64")]
    pub number: u32,
    #[sqlx(rename = "shard_count", try_from = "i64")]
    pub total: u32,
}

impl Shard {
    /// The SQL condition that a row belongs to this shard.
    pub fn condition(self) -> String {
        format!("shard_key % {} = {}", self.total, self.number)
    }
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

    pub fn contains(self, shard: Shard) -> bool {
        (self.first..=self.last).contains(&shard.number)
    }

    pub fn iter(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |number| Shard { number, total: self.total })
    }

    /// The shard, of the same total, that a row belongs to.
    pub fn owner(self, shard_key: i64) -> Shard {
        Shard { number: shard_key.rem_euclid(self.total.into()) as u32, total: self.total }
    }

    /// The SQL condition that a row belongs to one of these.
    pub fn condition(self) -> String {
        format!("shard_key % {} BETWEEN {} AND {}", self.total, self.first, self.last)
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
