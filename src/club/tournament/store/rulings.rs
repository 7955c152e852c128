//! What organisers and moderators have decided: the rows of `rulings`.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{
        GameId, TournamentId, UserId,
        tournament::rules::pairing::{Fixture, Forfeit, Seat},
    },
    db::{Flag, Reader, Transaction, Values, stored_names},
    reversi::Color,
};

/// What a ruling makes of a game or a forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    Win(Color),
    Draw,
    Replay,
    DoubleForfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Result(Award),
    Removed,
    Readmitted,
    Held,
    Resumed,
    DeadlineMoved,
    OrganiserAdded,
    OrganiserRemoved,
}

/// What a ruling did to a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ratings {
    /// The ratings follow the ruling.
    Follow,
    /// The game no longer counts for ratings.
    Unrated,
    /// The ratings stay as the game was played.
    AsPlayed,
}

stored_names!(Decision {
    "dark_wins" => [Decision::Result(Award::Win(Color::Dark))],
    "light_wins" => [Decision::Result(Award::Win(Color::Light))],
    "draw" => [Decision::Result(Award::Draw)],
    "replay" => [Decision::Result(Award::Replay)],
    "double_forfeit" => [Decision::Result(Award::DoubleForfeit)],
    "removed" => [Decision::Removed],
    "readmitted" => [Decision::Readmitted],
    "held" => [Decision::Held],
    "resumed" => [Decision::Resumed],
    "deadline_moved" => [Decision::DeadlineMoved],
    "organiser_added" => [Decision::OrganiserAdded],
    "organiser_removed" => [Decision::OrganiserRemoved],
});

stored_names!(Ratings {
    "follow" => [Ratings::Follow],
    "unrated" => [Ratings::Unrated],
    "as_played" => [Ratings::AsPlayed],
});

#[derive(FromRow)]
struct ForfeitColumns {
    forfeit_round: Option<i64>,
    forfeit_seat: Option<i64>,
}

impl From<ForfeitColumns> for Option<Forfeit> {
    fn from(row: ForfeitColumns) -> Option<Forfeit> {
        Some(Forfeit { round: row.forfeit_round? as usize, dark: Seat(row.forfeit_seat? as usize) })
    }
}

/// One decision, and who made it. A person is `None` once they have deleted their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Ruling {
    #[sqlx(rename = "by_id")]
    pub by: Option<UserId>,
    #[sqlx(try_from = "Flag")]
    pub by_moderator: bool,
    pub decision: Decision,
    #[sqlx(rename = "game_id")]
    pub game: Option<GameId>,
    #[sqlx(flatten, try_from = "ForfeitColumns")]
    pub forfeit: Option<Forfeit>,
    #[sqlx(rename = "player_id")]
    pub player: Option<UserId>,
    pub ratings: Option<Ratings>,
}

impl Ruling {
    pub fn new(by: UserId, decision: Decision) -> Ruling {
        Ruling {
            by: Some(by),
            by_moderator: false,
            decision,
            game: None,
            forfeit: None,
            player: None,
            ratings: None,
        }
    }

    pub fn fixture(&self) -> Option<Fixture> {
        self.game.map(Fixture::Game).or(self.forfeit.map(Fixture::Forfeit))
    }
}

/// Stores a ruling, and returns its number among the tournament's rulings.
pub async fn insert(tx: &mut Transaction, id: TournamentId, ruling: Ruling) -> Result<usize> {
    let count = query("SELECT COUNT(*) FROM rulings WHERE tournament_id = $1").bind(id);
    let number = tx.column::<i64>(count).await?.pop().unwrap_or(0);
    let values = Values::default()
        .with("tournament_id", id)
        .with("number", number)
        .with("by_id", ruling.by)
        .with("by_moderator", Flag::from(ruling.by_moderator))
        .with("decision", ruling.decision)
        .with("game_id", ruling.game)
        .with("forfeit_round", ruling.forfeit.map(|forfeit| forfeit.round as i64))
        .with("forfeit_seat", ruling.forfeit.map(|forfeit| forfeit.dark.0 as i64))
        .with("player_id", ruling.player)
        .with("ratings", ruling.ratings);
    tx.run(values.insert("rulings")).await?;
    Ok(number as usize)
}

pub async fn get(db: &mut Reader, id: TournamentId, number: usize) -> Result<Option<Ruling>> {
    let find = query("SELECT * FROM rulings WHERE tournament_id = $1 AND number = $2");
    db.row(find.bind(id).bind(number as i64)).await
}

/// The rulings that someone made or is named in, oldest first.
pub async fn naming(db: &mut Reader, id: TournamentId, user: UserId) -> Result<Vec<Ruling>> {
    let find = query(
        "SELECT * FROM rulings WHERE tournament_id = $1 AND (by_id = $2 OR player_id = $2) ORDER BY number",
    );
    db.rows(find.bind(id).bind(user)).await
}

/// The ruling that keeps someone out, if one does.
pub async fn removal(db: &mut Reader, id: TournamentId, user: UserId) -> Result<Option<Ruling>> {
    let latest = query(
        "SELECT * FROM rulings WHERE tournament_id = $1 AND player_id = $2 AND decision IN ('removed', 'readmitted')
         ORDER BY number DESC LIMIT 1",
    );
    let latest: Option<Ruling> = db.row(latest.bind(id).bind(user)).await?;
    Ok(latest.filter(|ruling| ruling.decision == Decision::Removed))
}

pub async fn has_moderator_ruled(
    db: &mut Reader,
    id: TournamentId,
    fixture: Fixture,
) -> Result<bool> {
    let find = match fixture {
        Fixture::Game(game) => {
            query("SELECT 1 FROM rulings WHERE game_id = $1 AND by_moderator <> 0").bind(game)
        }
        Fixture::Forfeit(Forfeit { round, dark }) => {
            let find = query(
                "SELECT 1 FROM rulings WHERE tournament_id = $1 AND forfeit_round = $2 AND forfeit_seat = $3 AND by_moderator <> 0",
            );
            find.bind(id).bind(round as i64).bind(dark.0 as i64)
        }
    };
    db.exists(find).await
}
