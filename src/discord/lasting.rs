//! Which feature words each kind of lasting message. `club::messages` lists the steps to add one.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::{
    club::messages::actions::content::Content,
    discord::{
        features::{
            challenge,
            coach::review,
            game::{self, offer},
            guide::help,
            insights, matchmaking, puzzle, tournament,
        },
        message::{Look, Message},
    },
    text::text,
};

/// Words a lasting message from its latest content.
pub fn view(content: &Content, look: Look) -> Message {
    let language = look.language;
    match content {
        Content::Board(board) => game::view::board(board, look),
        Content::ReplacedBoard(listed) => game::notices::replaced_board(language, listed),
        Content::FoldedBoard(listed) => game::notices::folded_board(language, listed),
        Content::SharedWin(shared) => game::sharing::post(shared, look),
        Content::ThreadLink(listed) => game::notices::thread_link(language, listed),
        Content::Accepted(listed, challenger) => {
            game::notices::accepted(language, listed, *challenger)
        }
        Content::Claim(listed, player) => tournament::claim::ping(language, listed, *player),
        Content::Reminder(player, games, place) => {
            game::notices::reminder(language, *player, games, *place)
        }
        Content::RematchAsked(listed, player) => {
            matchmaking::rematch_asked(language, listed, *player)
        }
        Content::DmRefused(listed, player) => game::notices::dm_refused(language, listed, *player),
        Content::Search(search, pools) => matchmaking::view(language, search, pools),
        Content::Ended(listed, only) => game::notices::ended(language, listed, *only),
        Content::Spent => Message::public(text!(language, "notice-spent")),
        Content::Welcome => help::welcome(language),
        Content::Offer(stored, game) => offer::view(language, stored, game),
        Content::Challenge(challenge) => challenge::view(look, challenge),
        Content::ErasedChallenge => Message::public(text!(language, "challenge-erased")),
        Content::Puzzle(post) => puzzle::public::post(post, look),
        Content::Insights(_, found) => insights::view(found, look),
        Content::Review(reading) => review::first_screen(reading, look),
        Content::Tournament(tournament, bulletin) => {
            tournament::bulletin(language, tournament, bulletin)
        }
    }
}
