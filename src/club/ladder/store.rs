//! The rows of `ladder_places`.

use anyhow::Result;
use sqlx::query;

use super::{LadderPlace, WantedStrength};
use crate::{
    club::{
        UserId,
        game::{Match, Strength},
    },
    db::{Reader, Transaction, Values},
};

impl WantedStrength {
    /// The strength at which the bot plays `user`. For Auto, that is their present rung.
    pub async fn for_player(self, db: &mut Reader, user: UserId) -> Result<Strength> {
        Ok(match self {
            WantedStrength::Named(level) => Strength::Named(level),
            WantedStrength::Fixed(rung) => Strength::Fixed(rung),
            WantedStrength::Auto => {
                Strength::Auto(place_of(db, user).await?.unwrap_or_default().rung)
            }
        })
    }
}

/// A person's place on the ladder. It is `None` until one of their games has counted.
pub async fn place_of(db: &mut Reader, user: UserId) -> Result<Option<LadderPlace>> {
    db.row(query("SELECT * FROM ladder_places WHERE user_id = $1").bind(user)).await
}

/// Moves the player of a game against Auto that has just ended.
pub async fn record(tx: &mut Transaction, game: &Match) -> Result<()> {
    let Some((bot, Strength::Auto(rung))) = game.bot() else { return Ok(()) };
    let Some(user) = game.people().next() else { return Ok(()) };
    let Some(winner) = game.winner() else { return Ok(()) };
    if !game.counts() {
        return Ok(());
    }
    let place = place_of(tx, user).await?.unwrap_or_default().after(rung, winner != bot);
    let values = Values::default()
        .with("user_id", user)
        .with("rung", i64::from(place.rung.number()))
        .with("stride", place.stride)
        .with("run", place.run);
    tx.run(values.upsert("ladder_places", "user_id")).await.map(drop)
}
