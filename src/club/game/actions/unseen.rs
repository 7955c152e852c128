//! Whether the player to move has been shown their turn. Nobody loses on a turn that they have not.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{
        UserId,
        game::Match,
        messages::{self, State, Subject, TrackedMessage},
        tournament,
    },
    db::{Reader, Transaction},
};

/// The boards that the player to move can read.
pub async fn boards_of_mover(db: &mut Reader, game: &Match) -> Result<Vec<TrackedMessage>> {
    let mut boards = messages::messages_of(db, Subject::Board(game.id())).await?;
    boards.retain(|board| board.audience.seat.is_none_or(|seat| Some(seat) == game.turn()));
    Ok(boards)
}

/// Whether this board has shown the game's latest move.
pub fn has_shown_turn(board: &TrackedMessage, game: &Match) -> bool {
    board.shown_moves == Some(game.game().moves().len() as i64)
}

/// Notes that a player's DMs have stopped, in the slow games against strangers that needed them.
pub(super) async fn note_dms_stopped(tx: &mut Transaction, player: UserId) -> Result<()> {
    let cut_off = query(
        "UPDATE seats SET is_cut_off = 1 WHERE user_id = $1 AND tokens_only = 1 AND EXISTS (
             SELECT 1 FROM games WHERE id = game_id AND ended_at IS NULL AND clock_hours IS NOT NULL
         )",
    );
    tx.run(cut_off.bind(player)).await.map(drop)
}

/// Whether the player to move is spared a loss on time, because nothing could show them their turn.
pub(super) async fn is_excused(db: &mut Reader, game: &Match) -> Result<bool> {
    if !is_turn_unseen(db, game).await? {
        return Ok(false);
    }
    if !game.have_both_moved() {
        // Only in a tournament does this flag cost anything. A knock-out would replay a game with
        // no result for as long as its channel refuses boards.
        let Some(id) = game.terms().tournament else { return Ok(false) };
        return Ok(tournament::store::get(db, id)
            .await?
            .is_some_and(|tournament| !tournament.is_knock_out()));
    }
    if !game.terms().rated {
        return Ok(true);
    }
    // Stopping DMs, or deleting the channel, must not be a way out of a rated loss.
    let cut_off =
        query("SELECT game_id FROM seats WHERE game_id = $1 AND color = $2 AND is_cut_off = 1");
    let is_cut_off = db.exists(cut_off.bind(game.id()).bind(game.turn())).await?;
    Ok(!is_cut_off)
}

/// Whether none of the mover's boards has caught up with the game.
async fn is_turn_unseen(db: &mut Reader, game: &Match) -> Result<bool> {
    let has_caught_up = |board: &TrackedMessage| {
        board.delivery.state == State::Current || has_shown_turn(board, game)
    };
    Ok(!boards_of_mover(db, game).await?.iter().any(has_caught_up))
}
