//! Lasting messages: those that the bot has to send, or to keep true after it has sent them.
//!
//! Each is a row of `messages`, which says what it shows (its [`Subject`]), where, for whom (its
//! [`Audience`]), and how far its delivery has got (its [`State`]). The row holds no text. An action
//! only marks a subject's messages as behind, in its own transaction. `discord::delivery` then loads
//! the subject's latest `Content`, has a feature word it, sends it, and records Discord's answer.
//!
//! # Adding a lasting message
//!
//! Add the variants in steps 1 and 3. The compiler then asks for the rest of steps 1 to 5, since no
//! match over `Subject` or `Content` has a wildcard arm. The one exception is reading the row back,
//! and a test fails until that is done.
//!
//! 1. In `rules/subject.rs`, add a variant to [`Subject`], or to [`Bulletin`] if the message is a
//!    tournament's. Give it a stored name, and say which game it is about and what role it has.
//! 2. In `store/columns.rs`, say how it is written and read back, and add an example of it to
//!    `store/tests.rs`. If no column holds its kind of id yet, add one in a new migration.
//! 3. In `actions/content.rs`, add a variant to `Content`, or to [`LoadedBulletin`], with all that
//!    its view needs. Say when it is spent, when it is final, whether it is worth posting anew, how
//!    it is handled, and what follows if Discord hides it.
//! 4. In `actions/loading.rs`, load that content, and say who reads it, which decides its language.
//! 5. In `discord/lasting.rs`, name the function that words it. A bulletin's is named in
//!    `discord/features/tournament/mod.rs`.
//! 6. Write that function in its feature, with its words in each folder of `locales`, and add a
//!    sample to `discord/screens`.
//! 7. In the action, create the message with [`announce`], [`ping`] or [`answer_with`], and call
//!    [`mark_behind`] whenever what it shows has changed.

pub mod actions;
pub mod rules;
mod store;

pub use actions::content::LoadedBulletin;
pub use rules::{
    allowance::{PostingAllowance, RecentPosts},
    audience::Audience,
    delivery::{Answer, Route, SendAttempt, State},
    subject::{Bulletin, Subject},
    token::InteractionToken,
};
pub use store::{
    MessageKey, TrackedId, TrackedMessage, WithLanguages, about_game, blocked_channels,
    changes::{
        Draft, Response, abandon, adopt, announce, answer_with, change_audience, discard,
        fold_boards, hold, hurry_unposted_boards, keep_private, mark_behind, mark_behind_at, ping,
        post_anew, reassign, retire, take_over_sends, unblock,
    },
    due, forget, get, messages_of, naming, newest, own_boards, puzzle_posts,
    sends::record,
    shared_wins,
};
