//! Who meets whom in a round, and with what result.

use std::cmp::Ordering;

use serde::Serialize;

use crate::{
    club::{GameId, game::Sides},
    reversi::Color,
};

/// An entrant's place in the list. Results name seats, so they outlive a player's deleted id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Seat(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PairingResult {
    Pending,
    /// Dark has this many of the 64 discs. A resignation or a loss on time counts 64-0.
    Discs(u8),
    /// This side was not there to play, which counts 64-0.
    Forfeited(Color),
    /// Neither side was there, so both lose, with no discs.
    BothForfeited,
    /// The game was struck from the results, as by a moderator, so nobody scores.
    Struck,
    /// A later pairing of the same round counts in its place.
    Replayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    Bye(Seat),
    /// A forfeit has no game, and nor has one that is still to be opened.
    Match {
        seats: Sides<Seat>,
        game: Option<GameId>,
        verdict: PairingResult,
    },
    SitsOut(Seat),
}

/// A forfeit that has no game, and so no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Forfeit {
    /// The round, counted from 0.
    pub round: usize,
    pub dark: Seat,
}

/// The pairing that a ruling is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Game(GameId),
    Forfeit(Forfeit),
}

impl From<GameId> for Fixture {
    fn from(game: GameId) -> Fixture {
        Fixture::Game(game)
    }
}

impl PairingResult {
    pub const DRAW: PairingResult = PairingResult::Discs(32);

    pub fn lost_by(loser: Color) -> PairingResult {
        PairingResult::Discs(if loser == Color::Dark { 0 } else { 64 })
    }

    /// A win in which `winner` has so many of the 64 discs.
    pub fn won_by(winner: Color, discs: u8) -> PairingResult {
        PairingResult::Discs(if winner == Color::Dark { discs } else { 64 - discs })
    }

    /// The result of a game that has not begun, given who is there to play it.
    pub(super) fn before_play(is_there: Sides<bool>) -> PairingResult {
        match (is_there.dark, is_there.light) {
            (true, true) => PairingResult::Pending,
            (false, true) => PairingResult::Forfeited(Color::Dark),
            (true, false) => PairingResult::Forfeited(Color::Light),
            (false, false) => PairingResult::BothForfeited,
        }
    }

    pub fn discs(self) -> Option<Sides<u8>> {
        match self {
            PairingResult::Discs(dark) => Some(Sides { dark, light: 64 - dark }),
            PairingResult::Forfeited(absent) => PairingResult::lost_by(absent).discs(),
            PairingResult::BothForfeited => Some(Sides { dark: 0, light: 0 }),
            PairingResult::Pending | PairingResult::Struck | PairingResult::Replayed => None,
        }
    }

    pub fn is_forfeited_by(self, color: Color) -> bool {
        self == PairingResult::Forfeited(color) || self == PairingResult::BothForfeited
    }

    /// How the game went for `color`: `Greater` is a win, `Equal` a draw and `Less` a loss.
    pub fn result_for(self, color: Color) -> Option<Ordering> {
        Some(self.discs()?[color].cmp(&32))
    }

    pub fn winner(self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.result_for(color) == Some(Ordering::Greater))
    }
}

impl Pairing {
    pub fn pending(dark: Seat, light: Seat) -> Pairing {
        Pairing::Match { seats: Sides { dark, light }, game: None, verdict: PairingResult::Pending }
    }

    pub fn game(&self) -> Option<GameId> {
        if let Pairing::Match { game, .. } = *self { game } else { None }
    }

    pub fn seats(&self) -> Option<Sides<Seat>> {
        if let Pairing::Match { seats, .. } = *self { Some(seats) } else { None }
    }

    pub fn verdict(&self) -> Option<PairingResult> {
        if let Pairing::Match { verdict, .. } = *self { Some(verdict) } else { None }
    }

    pub fn is_pending(&self) -> bool {
        self.verdict() == Some(PairingResult::Pending)
    }

    /// Whether the pairing's game is still to be opened.
    pub fn is_waiting(&self) -> bool {
        self.is_pending() && self.game().is_none()
    }

    /// Whether the pairing is a forfeit that has no game, or was one before a ruling.
    pub fn is_decided_without_game(&self) -> bool {
        matches!(self, Pairing::Match { game: None, .. }) && !self.is_pending()
    }

    pub fn live_game(&self) -> Option<GameId> {
        if self.is_pending() { self.game() } else { None }
    }

    pub fn color_of(&self, seat: Seat) -> Option<Color> {
        let seats = self.seats()?;
        Color::BOTH.into_iter().find(|&color| seats[color] == seat)
    }

    pub fn has(&self, seat: Seat) -> bool {
        match *self {
            Pairing::Bye(player) | Pairing::SitsOut(player) => player == seat,
            Pairing::Match { .. } => self.color_of(seat).is_some(),
        }
    }

    /// Whether these two players meet in this pairing, whichever of them has Dark.
    pub fn is_between(&self, seats: Sides<Seat>) -> bool {
        self.has(seats.dark) && self.has(seats.light)
    }
}
