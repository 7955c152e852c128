//! The rows of `seats`, which say where each side plays in a game between strangers.

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{
        GameId, Place,
        game::{
            Sides,
            rules::{state::Match, venue::Venue},
        },
    },
    db::{Reader, Transaction, Values},
    reversi::Color,
};

impl Venue {
    pub(super) async fn apart(db: &mut Reader, game: GameId) -> Result<Venue> {
        #[derive(FromRow)]
        struct Seat {
            color: Color,
            #[sqlx(flatten)]
            place: Place,
        }
        let mut places = Sides::default();
        for Seat { color, place } in
            db.rows(query("SELECT * FROM seats WHERE game_id = $1").bind(game)).await?
        {
            places[color] = Some(place);
        }
        Ok(Venue::Apart(places))
    }

    pub(super) async fn insert_seats(self, tx: &mut Transaction, game: &Match) -> Result<()> {
        let Venue::Apart(places) = self else { return Ok(()) };
        let seat = |color| {
            let seat = Values::default().with("game_id", game.id()).with("color", color);
            Some(seat.with("user_id", game.players()[color].user()).and(places[color]?.values()))
        };
        tx.insert_all(Color::BOTH.into_iter().filter_map(seat).collect(), "seats", "").await
    }
}
