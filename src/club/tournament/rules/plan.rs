//! What an organiser chooses for a tournament, and how many rounds that makes.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::round_robin;
use crate::{club::game::Clock, db::stored_names};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    RoundRobin,
    Swiss,
    KnockOut,
    DoubleRoundRobin,
    /// A round robin whose games are played in any order, by one deadline.
    League,
}

stored_names!(Format {
    "round_robin" => [Format::RoundRobin],
    "swiss" => [Format::Swiss],
    "knock_out" => [Format::KnockOut],
    "double_round_robin" => [Format::DoubleRoundRobin],
    "league" => [Format::League],
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Plan {
    pub format: Format,
    /// How many rounds there are. This is `None` until the start, unless the organiser chose.
    pub rounds: Option<usize>,
    /// How many rounds the organiser asked for. A Swiss that has too few players for that many
    /// grows towards it as latecomers join.
    #[serde(skip)]
    pub rounds_asked: Option<usize>,
    pub clock: Clock,
    pub rated: bool,
    /// Whether each round's games are all dealt one even opening.
    #[serde(rename = "balanced")]
    pub is_balanced: bool,
    /// How long the players rest between rounds.
    #[serde(rename = "pause_seconds", serialize_with = "in_seconds")]
    pub pause: Duration,
    /// How long a league is meant to last. It is zero for the other formats.
    #[serde(skip)]
    pub length: Duration,
}

fn in_seconds<S: Serializer>(pause: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    pause.as_secs().serialize(serializer)
}

impl Plan {
    /// How many rounds a field of this size plays.
    pub fn rounds_for(self, entrants: usize) -> usize {
        let everyone_meets = round_robin::cycle(entrants);
        let finds_a_winner = entrants.next_power_of_two().ilog2() as usize;
        match self.format {
            Format::RoundRobin | Format::League => everyone_meets,
            Format::DoubleRoundRobin => 2 * everyone_meets,
            Format::KnockOut => finds_a_winner,
            Format::Swiss => self.rounds_asked.unwrap_or(finds_a_winner).clamp(1, everyone_meets),
        }
    }
}
