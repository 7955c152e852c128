//! The rows of `counted_games`, which say how each of a server's games stands in `continuations`.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{GameId, archive::rules::Results},
    db::{Reader, Transaction, Values},
    reversi::Color,
};

const DRAW: &str = "draw";

/// What the game adds to each of its moves now, which is nothing if it is not counted.
pub async fn get(db: &mut Reader, game: GameId) -> Result<Results> {
    let find = query("SELECT result FROM counted_games WHERE game_id = $1 AND result IS NOT NULL");
    let result: Option<String> = db.column(find.bind(game)).await?.pop();
    let winner = |result: String| Color::BOTH.into_iter().find(|color| color.key() == result);
    Ok(result.map(winner).map(Results::of_one).unwrap_or_default())
}

pub async fn save(tx: &mut Transaction, game: GameId, counted: Results) -> Result<()> {
    let winner = Color::BOTH.into_iter().find(|&color| counted.won_by[color] > 0);
    let result = (counted.games > 0).then(|| winner.map_or(DRAW, Color::key).to_owned());
    let values = Values::default().with("game_id", game).with("result", result);
    tx.run(values.upsert("counted_games", "game_id")).await.map(drop)
}

/// Takes some of the games that are still to be counted off that list.
pub async fn take_waiting(tx: &mut Transaction, most: i64) -> Result<Vec<GameId>> {
    let take = query(
        "UPDATE counted_games SET count_at = NULL WHERE game_id IN
         (SELECT game_id FROM counted_games WHERE count_at IS NOT NULL LIMIT $1) RETURNING game_id",
    );
    tx.column(take.bind(most)).await
}
