//! A tournament is a value: it knows no message or SQL, and changes only through `apply`.
//!
//! `swiss` and `knock_out` each pair a round from the results so far, and `standings` ranks the
//! players. `league` runs the one format that has no rounds to wait for.

mod apply;
mod check_in;
mod corrections;
mod field;
pub mod knock_out;
mod league;
mod pairings;
mod repeating;
mod schedule;
pub mod standings;
mod swiss;

use serde::Serialize;

use super::{
    entrant::Entrant,
    pairing::Pairing,
    plan::{Format, Plan},
    series::SeriesEvent,
};
use crate::{
    club::{Place, TournamentId, UserId},
    db::{Timestamp, stored_names},
};
pub use apply::TournamentAction;
pub use league::Deadline;
pub use schedule::{Schedule, ScheduleNews};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    SigningUp,
    Playing,
    Finished,
    Cancelled,
}

stored_names!(Stage {
    "signing_up" => [Stage::SigningUp],
    "playing" => [Stage::Playing],
    "finished" => [Stage::Finished],
    "cancelled" => [Stage::Cancelled],
});

/// What is fixed when a tournament is opened.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentSetup {
    pub id: TournamentId,
    pub place: Place,
    pub organiser: Option<UserId>,
    pub name: Option<String>,
    pub seed: u64,
}

/// What changes as a tournament is played. Only the store sees it whole.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentProgress {
    /// Only the plan's number of rounds ever changes.
    pub plan: Plan,
    pub stage: Stage,
    pub schedule: Schedule,
    pub began_at: Option<Timestamp>,
    /// A league has one from its start at the latest.
    pub deadline: Option<Deadline>,
    pub series: Option<SeriesEvent>,
    pub second_organiser: Option<UserId>,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    setup: TournamentSetup,
    progress: TournamentProgress,
}

impl Tournament {
    pub const MOST_ENTRANTS: usize = 64;
    pub const LONGEST_NAME: usize = 40;

    /// A tournament that is open for entries, and has none yet. Only a league `ends_at` a time.
    pub fn new(
        setup: TournamentSetup,
        plan: Plan,
        schedule: Schedule,
        ends_at: Option<Timestamp>,
        series: Option<SeriesEvent>,
    ) -> Tournament {
        let progress = TournamentProgress {
            plan,
            stage: Stage::SigningUp,
            schedule,
            began_at: None,
            deadline: ends_at.map(Deadline::at),
            series,
            second_organiser: None,
            entrants: Vec::new(),
            rounds: Vec::new(),
        };
        Tournament { setup, progress }
    }

    /// Puts together a tournament that the store has read.
    pub(in crate::club::tournament) fn restore(
        setup: TournamentSetup,
        progress: TournamentProgress,
    ) -> Tournament {
        Tournament { setup, progress }
    }

    /// Everything that the store has to write.
    pub(in crate::club::tournament) fn parts(&self) -> (&TournamentSetup, &TournamentProgress) {
        (&self.setup, &self.progress)
    }

    pub fn id(&self) -> TournamentId {
        self.setup.id
    }

    pub fn place(&self) -> Place {
        self.setup.place
    }

    /// The organiser is `None` once they have deleted their data.
    pub fn organiser(&self) -> Option<UserId> {
        self.setup.organiser
    }

    pub fn second_organiser(&self) -> Option<UserId> {
        self.progress.second_organiser
    }

    pub fn organisers(&self) -> impl Iterator<Item = UserId> + use<> {
        self.organiser().into_iter().chain(self.second_organiser())
    }

    pub fn is_organised_by(&self, user: UserId) -> bool {
        self.organisers().any(|organiser| organiser == user)
    }

    pub fn name(&self) -> Option<&str> {
        self.setup.name.as_deref()
    }

    /// The random number that decides the draw, and each round's opening.
    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn plan(&self) -> Plan {
        self.progress.plan
    }

    pub fn stage(&self) -> Stage {
        self.progress.stage
    }

    pub fn schedule(&self) -> Schedule {
        self.progress.schedule
    }

    pub fn began_at(&self) -> Option<Timestamp> {
        self.progress.began_at
    }

    /// From the start on, the entrants are in the order of seeding, followed by latecomers.
    pub fn entrants(&self) -> &[Entrant] {
        &self.progress.entrants
    }

    /// The pairings of each round that has begun.
    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.progress.rounds
    }

    /// Whether the tournament has neither finished nor been cancelled.
    pub fn is_open(&self) -> bool {
        matches!(self.stage(), Stage::SigningUp | Stage::Playing)
    }

    pub fn is_knock_out(&self) -> bool {
        self.plan().format == Format::KnockOut
    }
}

/// These let a test arrange a tournament without playing it.
#[cfg(test)]
impl Tournament {
    pub fn setup_mut(&mut self) -> &mut TournamentSetup {
        &mut self.setup
    }

    pub fn progress_mut(&mut self) -> &mut TournamentProgress {
        &mut self.progress
    }
}
