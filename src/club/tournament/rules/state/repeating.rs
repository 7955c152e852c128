//! How one event of a series leads to the next.

use super::{Schedule, ScheduleNews, Stage, Tournament, TournamentSetup};
use crate::{
    club::{
        TournamentId,
        tournament::rules::{
            plan::Plan,
            series::{MOST_DROPS, SeriesEvent},
        },
    },
    db::Timestamp,
};

impl Tournament {
    pub fn series(&self) -> Option<&SeriesEvent> {
        self.progress.series.as_ref()
    }

    /// Whether another event is still to be opened after this one.
    pub fn series_goes_on(&self) -> bool {
        self.series().is_some_and(|event| event.goes_on)
    }

    pub(super) fn end_series(&mut self) {
        if let Some(event) = &mut self.progress.series {
            event.goes_on = false;
        }
    }

    /// Calls off an event that has too few players.
    pub(super) fn drop_event(&mut self) {
        self.progress.stage = Stage::Cancelled;
        if let Some(event) = &mut self.progress.series {
            event.is_dropped = true;
            event.drops_in_a_row += 1;
        }
    }

    /// Passes the series on. An event does that only once, even if a ruling reopens it afterwards.
    pub(super) fn hand_over(&mut self) -> ScheduleNews {
        self.end_series();
        let is_deserted = self.series().is_some_and(|event| event.drops_in_a_row >= MOST_DROPS);
        if is_deserted { ScheduleNews::SeriesStopped } else { ScheduleNews::SeriesGoesOn }
    }

    /// The next event of the series, with the same plan and organisers, and no entrants.
    pub fn successor(&self, id: TournamentId, now: Timestamp) -> Option<Tournament> {
        let event = self.series()?.next(now)?;
        let seed = fastrand::Rng::with_seed(self.seed()).u64(..);
        let setup = TournamentSetup { id, seed, ..self.setup.clone() };
        let plan = Plan { rounds: self.plan().rounds_asked, ..self.plan() };
        let schedule = Schedule::starting_in(event.planned_at.since(now), now);
        let ends_at = self.is_league().then(|| event.planned_at + plan.length);
        let mut next = Tournament::new(setup, plan, schedule, ends_at, Some(event));
        next.progress.second_organiser = self.second_organiser();
        Some(next)
    }
}
