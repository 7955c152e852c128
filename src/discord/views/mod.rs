//! Pure functions from club values to messages. All wording for players is here or in the guide.

mod board;
mod challenge;
mod games;
mod guide;
mod hint;
mod lesson;
mod notice;
mod offer;
mod picture;
mod puzzle;
mod reason;
mod records;
mod refusal;
mod replay;
mod review;
mod transcript;
mod trouble;
mod words;

pub use board::{confirm_resign, kept_playing, resigned};
pub use games::{game_label, game_list, which_game};
pub use guide::{faq_answer, faq_list, help, page};
pub use hint::hint;
pub use lesson::lesson;
pub use picture::Look;
pub use puzzle::{puzzle, puzzle_again, puzzle_verdict};
pub use records::which_record;
pub use refusal::refusal;
pub use replay::replay;
pub use review::{review, reviewed_move};
pub use transcript::{TranscriptFormat, transcript};
pub use trouble::{done, fault, missing_permissions, unknown_button, unknown_command};
pub use words::by_name;

use super::message::Message;
use crate::club::Content;

/// The message of anything that has one of its own. Without `pictures`, a board is drawn in text.
pub fn content(content: &Content, pictures: bool) -> Message {
    match content {
        Content::Board(table) => board::board(table, pictures),
        Content::Challenge(challenge) => challenge::challenge(challenge),
        Content::Offer(offer, table) => offer::offer(offer, table),
        Content::Review(analysis, preferences) => review(analysis, (*preferences).into()),
        Content::Notice(notice, listed) => notice::notice(notice, listed),
    }
}
