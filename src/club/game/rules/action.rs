//! What can be done to a match, by whom, and what comes of it.

use super::{
    ending::{Closure, Ending},
    offer::{Offer, OfferKind},
    timer::Alarm,
};
use crate::{
    club::UserId,
    db::Timestamp,
    reversi::{Color, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Person(UserId),
    Engine,
    /// The voters of a game against the bot, once they have decided.
    Channel,
    /// The clock, a moderator or a tournament. Whoever calls has checked their right to act.
    Referee,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Square),
    Resign,
    Offer(OfferKind),
    /// These two answer the opponent's offer.
    Accept(OfferKind),
    Decline(OfferKind),
    Withdraw(OfferKind),
    /// Marks a game against the bot as helped.
    TakeHelp,
    /// Makes the buttons of every board so far stale.
    RenewBoard,
    /// Light takes a tournament's game for which Dark has not turned up.
    ClaimWin,
    /// The rest are the referee's. This sounds the last alarm that is due, if any is.
    SoundAlarm,
    /// Starts a clock that was waiting for a board.
    ReleaseClock,
    /// Has this turn begin when its player sees it, or next may.
    DelayTurn(Timestamp),
    /// Resigns for a player who is leaving, whatever their clock says.
    ResignFor(Color),
    Close(Closure),
    /// Strikes a finished game's result.
    Void,
    /// These two are rulings, on a game that may be live or over. With no winner, it is a draw.
    Rule {
        winner: Option<Color>,
        rated: bool,
    },
    SetAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Offered(Offer),
    /// It has the status that it closed with.
    OfferClosed(Offer),
    /// The game has moved on, so the same offers may be made again.
    OffersCleared,
    /// With `Alarm::Flag`, it is their opponent's that has fallen, and they may claim the win.
    Nudged(UserId, Alarm),
    /// How it came to end, even if that was too early to count.
    Ended(Ending),
    /// What a board shows, or the buttons that work on it, have changed. It comes last.
    BoardChanged,
}

/// When an action was taken, and when it is applied. The time between is charged to nobody.
#[derive(Clone, Copy, Debug)]
pub struct When {
    pub acted: Timestamp,
    pub now: Timestamp,
}

impl From<Timestamp> for When {
    fn from(now: Timestamp) -> When {
        When { acted: now, now }
    }
}
