//! Pure functions from club values to messages. All wording for players is here or in the guide.

mod admin;
mod board;
mod challenge;
mod games;
mod guide;
mod hint;
mod lesson;
mod notice;
mod offer;
mod picture;
mod preferences;
mod privacy;
mod puzzle;
mod ratings;
mod reason;
mod records;
mod refusal;
mod replay;
mod review;
mod terms;
mod tournament;
mod transcript;
mod trouble;
mod words;

pub use admin::{aborted, settings, voided};
pub use board::{confirm_resign, kept_playing, resigned, spectators_copy};
pub use games::{game_label, game_list, thread_name, which_game};
pub use guide::{faq_answer, faq_list, help, page};
pub use hint::hint;
pub use lesson::lesson;
pub use picture::Look;
pub use preferences::preferences;
pub use privacy::{confirm_delete, deleted, export, kept_data};
pub use puzzle::{puzzle, puzzle_again, puzzle_verdict};
pub use ratings::{leaderboard, stats};
pub use records::which_record;
pub use refusal::refusal;
pub use replay::replay;
pub use review::{review, reviewed_move};
pub use terms::clock_in_words;
pub use tournament::{standings, tournament_cancelled, tournament_started, withdrew};
pub use transcript::{TranscriptFormat, transcript};
pub use trouble::{
    cannot_post_boards, done, fault, missing_permissions, unknown_button, unknown_command,
    unsendable,
};
pub use words::by_name;

use super::message::Message;
use crate::{club::Content, model::Notice};

/// The message of anything that has one of its own. Without `pictures`, a board is drawn in text.
pub fn content(content: &Content, pictures: bool) -> Message {
    match content {
        Content::Board(table, false) => board::board(table, pictures),
        Content::Board(table, true) => board::board(table, pictures).pinging(table.people()),
        Content::Tournament(tournament) => tournament::sheet(tournament),
        Content::TournamentNotice(Notice::Round { round, .. }, tournament) => {
            tournament::round(tournament, *round)
        }
        Content::TournamentNotice(_, tournament) => tournament::finished(tournament),
        Content::ChallengeGone => Message::public("This challenge is no longer open."),
        Content::Challenge(challenge) => challenge::challenge(challenge),
        Content::Offer(offer, table) => offer::offer(offer, table),
        Content::Review(analysis, preferences) => review(analysis, (*preferences).into()),
        Content::Notice(notice, listed) => notice::notice(notice, listed),
    }
}
