//! Who is in a tournament, and how that may change.

use super::{Stage, Tournament};
use crate::{
    club::{
        Refusal, UserId, ensure,
        tournament::rules::{
            entrant::{Entrant, Presence},
            pairing::{Pairing, PairingResult, Seat},
            plan::Format,
        },
    },
    db::Timestamp,
};

/// A league of this size has 190 games.
const MOST_IN_A_LEAGUE: usize = 20;

impl Tournament {
    pub fn most_entrants(&self) -> usize {
        if self.is_league() { MOST_IN_A_LEAGUE } else { Tournament::MOST_ENTRANTS }
    }

    pub fn entrant(&self, seat: Seat) -> &Entrant {
        &self.entrants()[seat.0]
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.entrants().iter().position(|entrant| entrant.user == Some(user)).map(Seat)
    }

    /// The tournament's entrants and its organisers.
    pub fn people(&self) -> Vec<UserId> {
        self.entrants().iter().filter_map(|entrant| entrant.user).chain(self.organisers()).collect()
    }

    /// The seats of the players who have not left.
    pub fn active_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.entrants().len()).map(Seat).filter(|&seat| !self.entrant(seat).is_withdrawn())
    }

    pub fn active_seat_of(&self, user: UserId) -> Option<Seat> {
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

    pub(super) fn enter(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        ensure!(self.active_seat_of(user).is_none(), Refusal::AlreadyEntered);
        match self.seat_of(user) {
            Some(seat) => self.come_back(seat),
            None => self.add_entrant(user, now),
        }
    }

    fn come_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        ensure!(!self.entrant(seat).is_removed(), Refusal::Removed);
        ensure!(self.has_rounds_left(), Refusal::NoRoundLeft);
        ensure!(self.allows_absence(), Refusal::TournamentStarted);
        self.put_back(seat);
        Ok(())
    }

    fn add_entrant(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        ensure!(self.takes_entries(), Refusal::TournamentStarted);
        ensure!(self.entrants().len() < self.most_entrants(), Refusal::TournamentFull);
        self.progress.entrants.push(Entrant {
            user: Some(user),
            joined_at: Some(now),
            ..Entrant::default()
        });
        // A latecomer may make room for more of the rounds that the organiser asked for.
        if self.stage() == Stage::Playing && self.plan().rounds_asked.is_some() {
            self.progress.plan.rounds = Some(self.plan().rounds_for(self.entrants().len()));
        }
        Ok(())
    }

    pub(super) fn readmit(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        // Someone who was removed before the start lost their seat, and so enters anew.
        let Some(seat) = self.seat_of(user) else { return self.add_entrant(user, now) };
        self.put_back(seat);
        Ok(())
    }

    /// Returns a player to the field. A game that they forfeited without playing is played after all,
    /// if its round or its league is still going on. A knock-out's forfeits stand.
    fn put_back(&mut self, seat: Seat) {
        self.set_presence(seat, Presence::In);
        let is_round_on =
            self.rounds().last().is_some_and(|round| round.iter().any(Pairing::is_pending));
        let open_rounds = match self.plan().format {
            Format::League if self.is_before_deadline() => self.rounds().len(),
            Format::League | Format::KnockOut => 0,
            Format::RoundRobin | Format::DoubleRoundRobin | Format::Swiss => {
                usize::from(is_round_on)
            }
        };
        if open_rounds == 0 {
            return;
        }
        for pairing in self.progress.rounds.iter_mut().rev().take(open_rounds).flatten() {
            if let Some(color) = pairing.color_of(seat)
                && let Pairing::Match { game: None, verdict, seats } = pairing
                && verdict.is_forfeited_by(color)
                // A double forfeit against someone who is still here was not this player's doing.
                && (!verdict.is_forfeited_by(!color) || self.progress.entrants[seats[!color].0].is_withdrawn())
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
        if let Some(Seat(second)) = self.second_organiser().and_then(|user| self.seat_of(user)) {
            self.progress.entrants[second].has_organised = true;
        }
        self.take_out(seat, Presence::Removed);
        Ok(())
    }

    /// Before the start a player's seat is given up. After it the seat stays, since results name it.
    fn take_out(&mut self, seat: Seat, presence: Presence) {
        if self.stage() == Stage::SigningUp {
            self.progress.entrants.remove(seat.0);
        } else {
            self.set_presence(seat, presence);
            self.end_readiness(seat);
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
