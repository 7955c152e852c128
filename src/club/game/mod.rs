//! A game: the pure `Match` and its rules, how it is stored, and what players do in it.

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
        Brought, Placed, answer_offer, bring_board, check_seat, confirm_resignation, offer, place,
        reply_on_board, resign,
    },
    repair::{refresh_board, repair_board},
    target::Target,
};
pub use rules::{
    action::{Action, Actor, GameEvent, When},
    clock::{BadClock, Clock},
    ending::{Closure, Ending},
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
