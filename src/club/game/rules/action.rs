//! What can be done to a match, by whom, and what comes of it.

use super::{
    ending::{Closure, Ending},
    help::Warning,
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
    /// Accepts the opponent's offer.
    Accept(OfferKind),
    /// Declines the opponent's offer.
    Decline(OfferKind),
    /// Takes back the player's own offer.
    Withdraw(OfferKind),
    /// Marks a game against the bot as helped.
    TakeHelp,
    /// The coach asks about a move, instead of playing it.
    HoldBack(Warning),
    /// Makes the buttons of every board so far stale.
    RenewBoard,
    /// Light takes a tournament's game for which Dark has not turned up.
    ClaimWin,
    /// Sounds the last alarm that is due, if any is. This and the actions below are the referee's.
    SoundAlarm,
    /// Starts a clock that was waiting for a board.
    ReleaseClock,
    /// Has this turn begin at the given time, which is when its player sees it or next may.
    DelayTurn(Timestamp),
    /// Resigns for a player who is leaving, whatever their clock says.
    ResignFor(Color),
    Close(Closure),
    /// Strikes a finished game's result.
    Void,
    /// A ruling that gives a result to a game, which may be live or over. With no winner, it is a
    /// draw.
    Rule {
        winner: Option<Color>,
        rated: bool,
    },
    /// A ruling that puts another game in the place of this one, which may be live or over.
    SetAside,
    /// Gives both players a loss in their tournament, and leaves the game with no result.
    RuleDoubleForfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Offered(Offer),
    /// An offer has closed, with the status that is given.
    OfferClosed(Offer),
    /// The game has moved on, so the same offers may be made again.
    OffersCleared,
    /// A player is to be reminded or warned. With `Alarm::Flag`, their opponent's flag has fallen,
    /// and they may claim the win.
    Nudged(UserId, Alarm),
    /// The game has ended. This says how, even if the game ended too early to count.
    Ended(Ending),
    /// What a board shows, or the buttons that work on it, have changed. This event comes last.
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
