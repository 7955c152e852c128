//! Playing: every action on a game goes through `apply`, with all that follows from it.

mod actions;
pub mod archiving;
mod audience;
pub mod automatic;
mod board;
pub mod direct;
mod effects;
pub mod notices;
mod opening;
pub mod reminders;
mod repair;
mod superseding;
mod target;
#[cfg(test)]
mod tests;
pub mod threads;
pub mod unseen;

pub use actions::{
    Brought, Placed, answer_offer, bring_board, check_seat, confirm_resignation, offer, place,
    reply_on_board, resign,
};
pub use audience::{own_board, set_preferences};
pub use board::{Board, Viewpoint};
pub use effects::{apply, begin};
pub use opening::{
    MAX_LIVE_GAMES, Seating, against_bot, check_room, has_room, open, open_against_bot, open_shared,
};
pub use repair::{refresh_board, repair_board};
pub use target::Target;
