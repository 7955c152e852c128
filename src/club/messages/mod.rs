//! The messages that the bot has to send or keep true. Each is a row: what it shows, where, for
//! whom, and how far it has got. A change to a subject marks all of its messages as behind.

pub mod actions;
pub mod rules;
mod store;

pub use rules::{
    audience::Audience,
    delivery::{Answer, Route, SendAttempt, State},
    subject::Subject,
    token::InteractionToken,
};
pub use store::{
    MessageKey, TrackedId, TrackedMessage, about_game, blocked_channels,
    changes::{
        Draft, Response, abandon, adopt, announce, answer_with, change_audience, discard, hold,
        keep_private, mark_behind, mark_behind_at, ping, post_anew, reassign, retire,
        stop_waiting_for_answers, unblock,
    },
    due, forget, get, messages_of, naming, newest, own_boards, puzzle_posts,
    sends::record,
};
