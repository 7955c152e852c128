//! The messages that the bot has to send or keep true. Each is a row: what it shows, where, for
//! whom, and how far it has got. A change to a subject marks all of its messages as behind.

mod audience;
mod changes;
mod delivery;
#[cfg(test)]
mod delivery_tests;
mod sends;
mod store;
mod subject;

pub use audience::Audience;
pub use changes::{
    Draft, Response, abandon, adopt, announce, answer_with, change_audience, discard, hold,
    keep_private, mark_behind, mark_behind_at, ping, post_anew, reassign, retire,
    stop_waiting_for_answers, unblock,
};
pub use delivery::{Answer, Attempt, Route, State};
pub use sends::record;
pub use store::{
    MessageKey, TrackedId, TrackedMessage, about_game, blocked_channels, due, forget, get,
    messages_of, naming, newest, own_boards, puzzle_posts,
};
pub use subject::Subject;
