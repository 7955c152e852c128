//! What a finished game against the bot has done for its player's progress.

use crate::{
    club::game::GameBoard,
    discord::message::opponents::{full_name, short_name},
    text::{Language, text},
};

pub fn first_win(language: Language, board: &GameBoard) -> Option<String> {
    let (_, strength) = board.game.bot().filter(|_| board.is_first_win)?;
    Some(text!(language, "board-first-win", opponent = short_name(language, strength.rung())))
}

/// Says whom the player of a game against Auto meets next.
pub fn next_opponent(
    language: Language,
    GameBoard { game, next_rung, .. }: &GameBoard,
) -> Option<String> {
    let key = if game.counts() { "board-next-opponent" } else { "board-not-counted" };
    Some(text!(language, key, opponent = full_name(language, (*next_rung)?)))
}
