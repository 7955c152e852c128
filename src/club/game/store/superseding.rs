//! A game under a live clock closes its players' other searches and challenges for one, so that
//! nobody is handed a second running clock while they play.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{UserId, game::Match},
    db::{Reader, Timestamp, Transaction},
};

/// Marks the players' live searches and challenges so that nobody can take them up. They fall due
/// at once, which closes them and their messages.
pub(in crate::club::game) async fn supersede(
    tx: &mut Transaction,
    game: &Match,
    now: Timestamp,
) -> Result<()> {
    if !game.has_live_clock() {
        return Ok(());
    }
    let searches = "UPDATE searches SET superseded_by = $2, pool = NULL, due_at = $3
                    WHERE user_id = $1 AND status = 'open' AND clock_minutes IS NOT NULL";
    let challenges = "UPDATE challenges SET superseded_by = $2, expire_at = $3
                      WHERE challenger_id = $1 AND status = 'open' AND clock_minutes IS NOT NULL";
    let now = tx.due(now);
    for player in game.people() {
        for statement in [searches, challenges] {
            tx.run(query(statement).bind(player).bind(game.id()).bind(now)).await?;
        }
    }
    Ok(())
}

/// The players whom a game's board should tell that it closed something of theirs. It does so until
/// both have moved.
pub(in crate::club::game) async fn players_to_tell(
    db: &mut Reader,
    game: &Match,
) -> Result<Vec<UserId>> {
    let mut players = Vec::new();
    if !game.has_live_clock() || game.is_over() || game.have_both_moved() {
        return Ok(players);
    }
    for player in game.people() {
        // The search that led to the game was still open when the game was stored.
        let closed = query(
            "SELECT id FROM searches WHERE user_id = $1 AND superseded_by = $2 AND status <> 'paired'
             UNION ALL SELECT id FROM challenges WHERE challenger_id = $1 AND superseded_by = $2",
        );
        if db.exists(closed.bind(player).bind(game.id())).await? {
            players.push(player);
        }
    }
    Ok(players)
}
