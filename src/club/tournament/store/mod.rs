//! The rows of `tournaments`, `entrants` and `pairings`.

pub mod listing;
mod reading;
pub mod rulings;

use std::time::Duration;

use anyhow::Result;
use sqlx::{FromRow, query};

use super::rules::{
    pairing::{Pairing, PairingResult},
    types::{Format, Plan, Schedule, Stage, Tournament},
};
use crate::{
    club::{GameId, Place, TournamentId, UserId, game::ClockColumns},
    db::{Flag, Reader, Timestamp, Transaction, Values},
    reversi::Color,
};

#[derive(FromRow)]
struct Head {
    #[sqlx(flatten)]
    place: Place,
    organiser_id: Option<UserId>,
    format: Format,
    rounds: Option<i64>,
    rounds_asked: Option<i64>,
    #[sqlx(flatten)]
    clock: ClockColumns,
    rated: Flag,
    stage: Stage,
    name: Option<String>,
    is_balanced: Flag,
    pause_seconds: i64,
    seed: i64,
    began_at: Option<Timestamp>,
    #[sqlx(flatten)]
    schedule: Schedule,
}

/// Saves all but its entrants and rounds.
pub async fn save(tx: &mut Transaction, tournament: &Tournament, now: Timestamp) -> Result<()> {
    let plan = tournament.plan;
    let values = Values::default()
        .with("id", tournament.id)
        .and(tournament.place.values())
        .with("organiser_id", tournament.organiser)
        .with("format", plan.format)
        .with("rounds", plan.rounds.map(|rounds| rounds as i64))
        .with("rounds_asked", plan.rounds_asked.map(|rounds| rounds as i64))
        .and(ClockColumns::values(Some(plan.clock)))
        .with("rated", Flag::from(plan.rated))
        .with("stage", tournament.stage)
        .with("name", tournament.name.clone())
        .with("is_balanced", Flag::from(plan.is_balanced))
        .with("pause_seconds", plan.pause.as_secs() as i64)
        .with("seed", tournament.seed as i64)
        .with("began_at", tournament.began_at)
        .with("begins_at", tournament.schedule.begins_at)
        .with("call_at", tournament.schedule.call_at)
        .with("is_held", Flag::from(tournament.schedule.is_held))
        .with("advance_at", tx.due(tournament.due(now)));
    tx.run(values.upsert("tournaments", "id")).await.map(drop)
}

pub(super) async fn save_entrants(tx: &mut Transaction, tournament: &Tournament) -> Result<()> {
    let vacated = query("DELETE FROM entrants WHERE tournament_id = $1 AND seat >= $2");
    tx.run(vacated.bind(tournament.id).bind(tournament.entrants.len() as i64)).await?;
    let rows = (0i64..).zip(&tournament.entrants).map(|(seat, entrant)| {
        Values::default()
            .with("tournament_id", tournament.id)
            .with("seat", seat)
            .with("user_id", entrant.user)
            .with("presence", entrant.presence)
    });
    tx.insert_all(rows.collect(), "entrants", "tournament_id, seat").await
}

pub(super) async fn save_round(
    tx: &mut Transaction,
    tournament: &Tournament,
    round: usize,
) -> Result<()> {
    let pairings = tournament.rounds.get(round).map_or(&[][..], Vec::as_slice);
    let vacated =
        query("DELETE FROM pairings WHERE tournament_id = $1 AND round = $2 AND board >= $3");
    tx.run(vacated.bind(tournament.id).bind(round as i64).bind(pairings.len() as i64)).await?;
    let rows = (0i64..).zip(pairings).map(|(board, pairing)| {
        let (dark, light, verdict) = match *pairing {
            Pairing::Bye(seat) | Pairing::SitsOut(seat) => (seat, None, None),
            Pairing::Match { seats, verdict, .. } => (seats.dark, Some(seats.light), Some(verdict)),
        };
        let (verdict, discs) = match verdict {
            None if matches!(pairing, Pairing::SitsOut(_)) => ("sits_out", None),
            None => ("bye", None),
            Some(PairingResult::Replayed) => ("replayed", None),
            Some(PairingResult::Pending) => ("pending", None),
            Some(PairingResult::Struck) => ("struck", None),
            Some(PairingResult::Forfeited(Color::Dark)) => ("dark_forfeited", None),
            Some(PairingResult::Forfeited(Color::Light)) => ("light_forfeited", None),
            Some(PairingResult::BothForfeited) => ("both_forfeited", None),
            Some(PairingResult::Discs(discs)) => ("scored", Some(i64::from(discs))),
        };
        Values::default()
            .with("tournament_id", tournament.id)
            .with("round", round as i64)
            .with("board", board)
            .with("dark_seat", dark.0 as i64)
            .with("light_seat", light.map(|seat| seat.0 as i64))
            .with("game_id", pairing.game())
            .with("verdict", verdict)
            .with("dark_discs", discs)
    });
    tx.insert_all(rows.collect(), "pairings", "tournament_id, round, board").await
}

pub async fn get(db: &mut Reader, id: TournamentId) -> Result<Option<Tournament>> {
    let Some(head) =
        db.row::<Head>(query("SELECT * FROM tournaments WHERE id = $1").bind(id)).await?
    else {
        return Ok(None);
    };
    let (entrants, rounds) = reading::field_and_rounds(db, id).await?;
    let plan = Plan {
        format: head.format,
        rounds: head.rounds.map(|rounds| rounds as usize),
        rounds_asked: head.rounds_asked.map(|rounds| rounds as usize),
        clock: head.clock.clock().unwrap_or_default(),
        rated: head.rated.into(),
        is_balanced: head.is_balanced.into(),
        pause: Duration::from_secs(head.pause_seconds as u64),
    };
    Ok(Some(Tournament {
        id,
        place: head.place,
        organiser: head.organiser_id,
        plan,
        stage: head.stage,
        name: head.name,
        schedule: head.schedule,
        seed: head.seed as u64,
        began_at: head.began_at,
        entrants,
        rounds,
    }))
}

pub(super) async fn round_of(db: &mut Reader, game: GameId) -> Result<Option<usize>> {
    let find = query("SELECT round FROM pairings WHERE game_id = $1").bind(game);
    Ok(db.column::<i64>(find).await?.pop().map(|round| round as usize))
}
