//! Who is in a tournament, and how that may change.

use crate::club::tournament::rules::{
    entrant::{Entrant, Presence},
    pairing::{Pairing, PairingResult, Seat},
    types::{Format, Stage, Tournament},
};
use crate::club::{Refusal, UserId};

impl Tournament {
    pub fn entrant(&self, seat: Seat) -> &Entrant {
        &self.entrants[seat.0]
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.entrants.iter().position(|entrant| entrant.user == Some(user)).map(Seat)
    }

    /// Its entrants and its organiser.
    pub fn people(&self) -> Vec<UserId> {
        self.entrants.iter().filter_map(|entrant| entrant.user).chain(self.organiser).collect()
    }

    pub fn active_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.entrants.len()).map(Seat).filter(|&seat| !self.entrant(seat).is_withdrawn())
    }

    fn active_seat_of(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.seat_of(user).filter(|&seat| !self.entrant(seat).is_withdrawn());
        seat.ok_or(Refusal::NotEntered)
    }

    /// Whether a player can sit the next round out, or come back for it.
    pub fn allows_absence(&self) -> bool {
        self.has_rounds_left() && !self.is_knock_out()
    }

    pub fn takes_entries(&self) -> bool {
        self.stage == Stage::SigningUp
            || (self.allows_absence() && self.plan.format == Format::Swiss)
    }

    /// Enters someone new, or takes back one who was withdrawn.
    pub fn enter(&mut self, user: UserId) -> Result<(), Refusal> {
        Refusal::AlreadyEntered.when(self.active_seat_of(user).is_ok())?;
        if let Some(seat) = self.seat_of(user) {
            Refusal::Removed.when(self.entrant(seat).is_removed())?;
            Refusal::NoRoundLeft.when(!self.has_rounds_left())?;
            Refusal::TournamentStarted.when(!self.allows_absence())?;
            self.put_back(seat);
        } else {
            Refusal::TournamentStarted.when(!self.takes_entries())?;
            Refusal::TournamentFull.when(self.entrants.len() >= Tournament::MOST_ENTRANTS)?;
            self.entrants.push(Entrant { user: Some(user), ..Entrant::default() });
            if self.stage == Stage::Playing && self.plan.rounds_asked.is_some() {
                self.plan.rounds = Some(self.plan.rounds_for(self.entrants.len()));
            }
        }
        Ok(())
    }

    /// A game that they forfeited unseen, in a round that is still going on, is played after all.
    pub fn put_back(&mut self, seat: Seat) {
        self.entrants[seat.0].presence = Presence::In;
        let is_knock_out = self.is_knock_out();
        let is_under_way = |round: &&mut Vec<Pairing>| round.iter().any(Pairing::is_pending);
        let Some(round) = self.rounds.last_mut().filter(|it| !is_knock_out && is_under_way(it))
        else {
            return;
        };
        for pairing in round {
            let own = pairing.color_of(seat);
            if let Pairing::Match { game: None, verdict, .. } = pairing
                && own.is_some_and(|color| verdict.is_forfeited_by(color))
            {
                *verdict = PairingResult::Pending;
            }
        }
        self.settle();
    }

    /// The number, from 1, of the round in which someone plays now or next.
    pub fn next_round_of(&self, user: UserId) -> usize {
        let plays = |it: &Pairing| it.is_pending() && self.seat_of(user).is_some_and(|s| it.has(s));
        self.rounds.len() + usize::from(!self.rounds.last().is_some_and(|it| it.iter().any(plays)))
    }

    /// Their live games are for the caller to end.
    pub fn withdraw(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.active_seat_of(user)?;
        if self.stage == Stage::SigningUp {
            self.entrants.remove(seat.0);
        } else {
            self.entrants[seat.0].presence = Presence::Withdrawn;
            self.settle();
        }
        Ok(())
    }

    /// Takes out an entrant, who may have withdrawn already. Their live games are for the caller to end.
    pub fn remove(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.seat_of(user).filter(|&seat| !self.entrant(seat).is_removed());
        let seat = seat.ok_or(Refusal::NotAnEntrant(user))?;
        if self.stage == Stage::SigningUp {
            self.entrants.remove(seat.0);
        } else {
            self.entrants[seat.0].presence = Presence::Removed;
            self.settle();
        }
        Ok(())
    }

    pub fn sit_out(&mut self, user: UserId, sits_out: bool) -> Result<(), Refusal> {
        let seat = self.active_seat_of(user)?;
        Refusal::NoSittingOut.when(!self.allows_absence())?;
        self.entrants[seat.0].presence = if sits_out { Presence::SittingOut } else { Presence::In };
        Ok(())
    }
}
