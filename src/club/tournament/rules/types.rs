use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{entrant::Entrant, pairing::Pairing};
use crate::{
    club::{Place, TournamentId, UserId, game::Clock},
    db::{Flag, Timestamp, stored_names},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    RoundRobin,
    Swiss,
    KnockOut,
    DoubleRoundRobin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Plan {
    pub format: Format,
    /// Left open until the start, unless the organiser has chosen.
    pub rounds: Option<usize>,
    /// A Swiss grows towards this as latecomers make more rounds possible.
    #[serde(skip)]
    pub rounds_asked: Option<usize>,
    pub clock: Clock,
    pub rated: bool,
    /// Whether each round's games are all dealt one even opening.
    #[serde(rename = "balanced")]
    pub is_balanced: bool,
    /// Between rounds.
    #[serde(rename = "pause_seconds", serialize_with = "in_seconds")]
    pub pause: Duration,
}

fn in_seconds<S: Serializer>(pause: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    pause.as_secs().serialize(serializer)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    SigningUp,
    Playing,
    Finished,
    Cancelled,
}

stored_names!(Format {
    "round_robin" => [Format::RoundRobin],
    "swiss" => [Format::Swiss],
    "knock_out" => [Format::KnockOut],
    "double_round_robin" => [Format::DoubleRoundRobin],
});

stored_names!(Stage {
    "signing_up" => [Stage::SigningUp],
    "playing" => [Stage::Playing],
    "finished" => [Stage::Finished],
    "cancelled" => [Stage::Cancelled],
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Schedule {
    /// Of the tournament, or of its next round.
    pub begins_at: Option<Timestamp>,
    /// When to ping the entrants before the start.
    pub call_at: Option<Timestamp>,
    /// Whether the next round waits for the organiser.
    #[sqlx(try_from = "Flag")]
    pub is_held: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub organiser: Option<UserId>,
    pub name: Option<String>,
    pub plan: Plan,
    pub stage: Stage,
    pub schedule: Schedule,
    /// It decides the draw, and each round's opening.
    pub seed: u64,
    pub began_at: Option<Timestamp>,
    /// From the start on, in the order of seeding, and then latecomers.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
}

impl Tournament {
    pub const MOST_ENTRANTS: usize = 64;
    pub const LONGEST_NAME: usize = 40;

    pub fn id(&self) -> TournamentId {
        self.id
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn organiser(&self) -> Option<UserId> {
        self.organiser
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn schedule(&self) -> Schedule {
        self.schedule
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn began_at(&self) -> Option<Timestamp> {
        self.began_at
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::SigningUp | Stage::Playing)
    }

    pub fn is_knock_out(&self) -> bool {
        self.plan.format == Format::KnockOut
    }
}
