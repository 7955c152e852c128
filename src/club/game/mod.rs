//! A game: the pure `Match` and its rules, how it is stored, and what players do in it.
//!
//! # Where a tap is refused
//!
//! A tap on a square comes to `place`, in `actions/playing.rs`. It meets these checks in order,
//! and a refusal by any of them rolls its transaction back.
//!
//! 1. `seated`, in the same file, finds the game and checks the tap against it. It refuses a game
//!    that the caller may not see (`NoSuchGame`), a tap that came too late (`OutOfTime`), a board
//!    that is out of date (`BoardNeedsRepair`), someone who is not playing (`Spectator`) and a
//!    finished game (`GameOver`).
//! 2. `Match::apply`, in `rules/state/apply.rs`, has the rules. It refuses a move out of turn
//!    (`NotYourTurn`, `OpponentsTurn` or `BotIsThinking`) and one that flips nothing (`Illegal`).
//!    `Match::seat`, which `seated` asks about the clock and the players, is in that file too.
//!
//! Before a tap gets here, `discord` turns it away if the bot is `Overloaded`, or if its message
//! names something that was lost when a backup was `Restored`. Afterwards,
//! `discord/interaction/refusals.rs` puts the refusal into words.
//!
//! An action that is allowed is stored by `actions/effects.rs`, with all that follows from it.

pub mod actions;
pub mod rules;
pub mod store;

pub use actions::{
    audience::{own_board, set_preferences},
    board::{GameBoard, Viewpoint},
    effects::apply,
    opening::{
        MAX_LIVE_GAMES, Seating, against_bot, check_room, has_room, open, open_against_bot,
        open_shared,
    },
    playing::{
        Brought, Placed, Placing, Resigned, Vetting, answer_offer, bring_board, check_seat,
        confirm_resignation, offer, place, reply_on_board, resign,
    },
    repair::{refresh_board, repair_board},
    target::Target,
};
pub use rules::{
    action::{Action, Actor, GameEvent, When},
    clock::{BadClock, Clock},
    ending::{Closure, Ending},
    help::{Help, Warning},
    offer::{Offer, OfferKind, OfferStatus},
    sides::Sides,
    state::{Match, Player, Setup},
    strength::Strength,
    terms::{Start, Terms},
    timer::Alarm,
    venue::Venue,
};
pub use store::{
    StoredGame,
    columns::{ClockColumns, TermsColumns},
    listed::{Listed, Viewer},
};
