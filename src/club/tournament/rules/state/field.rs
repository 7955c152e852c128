//! Who is in a tournament, and how that may change.

use super::{Stage, Tournament};
use crate::club::{
    Refusal, UserId, ensure,
    tournament::rules::{
        entrant::{Entrant, Presence},
        pairing::{Pairing, PairingResult, Seat},
        plan::Format,
    },
};

impl Tournament {
    pub fn entrant(&self, seat: Seat) -> &Entrant {
        &self.entrants()[seat.0]
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.entrants().iter().position(|entrant| entrant.user == Some(user)).map(Seat)
    }

    /// The tournament's entrants and its organiser.
    pub fn people(&self) -> Vec<UserId> {
        self.entrants().iter().filter_map(|entrant| entrant.user).chain(self.organiser()).collect()
    }

    /// The seats of the players who have not left.
    pub fn active_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.entrants().len()).map(Seat).filter(|&seat| !self.entrant(seat).is_withdrawn())
    }

    fn active_seat_of(&self, user: UserId) -> Option<Seat> {
        self.seat_of(user).filter(|&seat| !self.entrant(seat).is_withdrawn())
    }

    /// Whether a player can sit the next round out, or come back for it.
    pub fn allows_absence(&self) -> bool {
        self.has_rounds_left() && !self.is_knock_out()
    }

    /// Whether someone new can join. Only a Swiss takes latecomers.
    pub fn takes_entries(&self) -> bool {
        self.stage() == Stage::SigningUp
            || (self.allows_absence() && self.plan().format == Format::Swiss)
    }

    /// The number, from 1, of the round in which someone plays now or next.
    pub fn next_round_of(&self, user: UserId) -> usize {
        let plays_now =
            self.seat_of(user).zip(self.rounds().last()).is_some_and(|(seat, round)| {
                round.iter().any(|pairing| pairing.is_pending() && pairing.has(seat))
            });
        if plays_now { self.rounds().len() } else { self.rounds().len() + 1 }
    }

    pub(super) fn enter(&mut self, user: UserId) -> Result<(), Refusal> {
        ensure!(self.active_seat_of(user).is_none(), Refusal::AlreadyEntered);
        match self.seat_of(user) {
            Some(seat) => self.come_back(seat),
            None => self.add_entrant(user),
        }
    }

    fn come_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        ensure!(!self.entrant(seat).is_removed(), Refusal::Removed);
        ensure!(self.has_rounds_left(), Refusal::NoRoundLeft);
        ensure!(self.allows_absence(), Refusal::TournamentStarted);
        self.put_back(seat);
        Ok(())
    }

    fn add_entrant(&mut self, user: UserId) -> Result<(), Refusal> {
        ensure!(self.takes_entries(), Refusal::TournamentStarted);
        ensure!(self.entrants().len() < Tournament::MOST_ENTRANTS, Refusal::TournamentFull);
        self.progress.entrants.push(Entrant { user: Some(user), ..Entrant::default() });
        // A latecomer may make room for more of the rounds that the organiser asked for.
        if self.stage() == Stage::Playing && self.plan().rounds_asked.is_some() {
            self.progress.plan.rounds = Some(self.plan().rounds_for(self.entrants().len()));
        }
        Ok(())
    }

    pub(super) fn readmit(&mut self, user: UserId) -> Result<(), Refusal> {
        // Someone who was removed before the start lost their seat, and so enters anew.
        let Some(seat) = self.seat_of(user) else { return self.add_entrant(user) };
        self.put_back(seat);
        Ok(())
    }

    /// Returns a player to the field. If the latest round is still going on, and they forfeited in
    /// it without a game, that game is played after all. A knock-out's forfeits stand.
    fn put_back(&mut self, seat: Seat) {
        self.set_presence(seat, Presence::In);
        if self.is_knock_out() {
            return;
        }
        let Some(round) = self.progress.rounds.last_mut() else { return };
        if !round.iter().any(Pairing::is_pending) {
            return;
        }
        for pairing in round {
            if let Some(color) = pairing.color_of(seat)
                && let Pairing::Match { game: None, verdict, .. } = pairing
                && verdict.is_forfeited_by(color)
            {
                *verdict = PairingResult::Pending;
            }
        }
        self.settle();
    }

    pub(super) fn withdraw(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.active_seat_of(user).ok_or(Refusal::NotEntered)?;
        self.take_out(seat, Presence::Withdrawn);
        Ok(())
    }

    pub(super) fn remove(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.seat_of(user).ok_or(Refusal::NotAnEntrant(user))?;
        ensure!(!self.entrant(seat).is_removed(), Refusal::NotAnEntrant(user));
        self.take_out(seat, Presence::Removed);
        Ok(())
    }

    /// Before the start a player's seat is given up. After it the seat stays, since results name it.
    fn take_out(&mut self, seat: Seat, presence: Presence) {
        if self.stage() == Stage::SigningUp {
            self.progress.entrants.remove(seat.0);
        } else {
            self.set_presence(seat, presence);
            self.settle();
        }
    }

    /// Notes whether a player is in for the next round, or sits it out.
    pub(super) fn set_attendance(
        &mut self,
        user: UserId,
        presence: Presence,
    ) -> Result<(), Refusal> {
        let seat = self.active_seat_of(user).ok_or(Refusal::NotEntered)?;
        ensure!(self.allows_absence(), Refusal::NoSittingOut);
        self.set_presence(seat, presence);
        Ok(())
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence) {
        self.progress.entrants[seat.0].presence = presence;
    }
}
