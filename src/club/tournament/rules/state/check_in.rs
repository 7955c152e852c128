//! Checking in before a set start, so that nobody is paired with someone who joined and then forgot.

use std::time::Duration;

use super::{Stage, Tournament};
use crate::club::{Refusal, UserId, ensure, tournament::rules::entrant::Entrant};

/// Whoever joins this shortly before the start is taken to be there.
const RECENTLY: Duration = Duration::from_secs(60 * 60);

impl Tournament {
    /// Whether the ping before the start asks people to check in. A league has `Ready` instead.
    pub fn has_check_in(&self) -> bool {
        self.plan().clock.is_live() && !self.is_league()
    }

    /// The entrants who have checked in, or need not.
    pub fn checked_in(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants().iter().filter(|entrant| !entrant.owes_check_in)
    }

    pub(super) fn begin_check_in(&mut self) {
        let Some(begins_at) = self.schedule().begins_at.filter(|_| self.has_check_in()) else {
            return;
        };
        for entrant in &mut self.progress.entrants {
            entrant.owes_check_in =
                entrant.joined_at.is_some_and(|joined| begins_at.since(joined) > RECENTLY);
        }
    }

    pub(super) fn check_in(&mut self, user: UserId) -> Result<(), Refusal> {
        ensure!(self.stage() == Stage::SigningUp, Refusal::TournamentStarted);
        let seat = self.seat_of(user).ok_or(Refusal::JoinToCheckIn)?;
        self.progress.entrants[seat.0].owes_check_in = false;
        Ok(())
    }

    /// Whoever has not checked in gives up their seat, and can join again as any latecomer can.
    pub(super) fn leave_out_absent_players(&mut self) {
        self.progress.entrants.retain(|entrant| !entrant.owes_check_in);
    }

    /// Keeps everyone in, whether or not they have checked in.
    pub(super) fn end_check_in(&mut self) {
        for entrant in &mut self.progress.entrants {
            entrant.owes_check_in = false;
        }
    }
}
