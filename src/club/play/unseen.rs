//! Whether the player to move has been shown their turn. Nobody loses on a turn that they have not.

use anyhow::Result;

use crate::{
    club::{
        game::Match,
        outbox::{self, State, Subject, TrackedMessage},
    },
    db::Reader,
};

/// The boards that the player to move can read.
pub async fn boards_of_mover(db: &mut Reader, game: &Match) -> Result<Vec<TrackedMessage>> {
    let mut boards = outbox::messages_of(db, Subject::Board(game.id())).await?;
    boards.retain(|board| board.audience.seat.is_none_or(|seat| Some(seat) == game.turn()));
    Ok(boards)
}

/// Whether this board has shown the game's latest move.
pub fn has_shown_turn(board: &TrackedMessage, game: &Match) -> bool {
    board.shown_moves == Some(game.game().moves().len() as i64)
}

/// Whether none of their boards has caught up with the game.
pub(super) async fn is_turn_unseen(db: &mut Reader, game: &Match) -> Result<bool> {
    let has_caught_up = |board: &TrackedMessage| {
        board.delivery.state == State::Current || has_shown_turn(board, game)
    };
    Ok(!boards_of_mover(db, game).await?.iter().any(has_caught_up))
}
