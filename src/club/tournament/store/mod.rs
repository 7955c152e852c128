//! The rows of `tournaments`, `entrants` and `pairings`.

pub mod listing;
mod reading;
pub mod rulings;
pub mod series;

use std::time::Duration;

use anyhow::Result;
use sqlx::{FromRow, query};

use super::rules::{
    pairing::{Pairing, PairingResult},
    plan::{Format, Plan},
    state::{Deadline, Schedule, Stage, Tournament, TournamentProgress, TournamentSetup},
};
use crate::{
    club::{GameId, Place, TournamentId, UserId, game::ClockColumns},
    db::{Flag, Reader, Timestamp, Transaction, Values},
    reversi::Color,
};

/// A row of `tournaments`.
#[derive(FromRow)]
struct TournamentRow {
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
    begins_at: Option<Timestamp>,
    call_at: Option<Timestamp>,
    is_held: Flag,
    is_queued: Flag,
    second_organiser_id: Option<UserId>,
    length_seconds: i64,
    ends_at: Option<Timestamp>,
    warn_at: Option<Timestamp>,
    is_past_deadline: Flag,
}

/// The only function that writes a tournament. `before` is the tournament as it is stored, or
/// `None` for a new one, which has no entrants or rounds yet.
pub(super) async fn save(
    tx: &mut Transaction,
    before: Option<&Tournament>,
    after: &Tournament,
    now: Timestamp,
) -> Result<()> {
    save_row(tx, after, now).await?;
    if let Some(event) =
        after.series().filter(|&event| Some(event) != before.and_then(Tournament::series))
    {
        series::save_event(tx, after.id(), event).await?;
    }
    let Some(before) = before else { return Ok(()) };
    // A start writes every seat, so that pairings can name even one whose row was damaged.
    if before.entrants() != after.entrants() || before.stage() != after.stage() {
        save_entrants(tx, after).await?;
    }
    for round in 0..before.rounds().len().max(after.rounds().len()) {
        if before.rounds().get(round) != after.rounds().get(round) {
            save_round(tx, after, round).await?;
        }
    }
    Ok(())
}

/// Writes the row of `tournaments`, with the time at which the scheduler is next to advance it.
async fn save_row(tx: &mut Transaction, tournament: &Tournament, now: Timestamp) -> Result<()> {
    let (setup, progress) = tournament.parts();
    let plan = progress.plan;
    let values = Values::default()
        .with("id", setup.id)
        .and(setup.place.values())
        .with("organiser_id", setup.organiser)
        .with("format", plan.format)
        .with("rounds", plan.rounds.map(|rounds| rounds as i64))
        .with("rounds_asked", plan.rounds_asked.map(|rounds| rounds as i64))
        .and(ClockColumns::values(Some(plan.clock)))
        .with("rated", Flag::from(plan.rated))
        .with("stage", progress.stage)
        .with("name", setup.name.clone())
        .with("is_balanced", Flag::from(plan.is_balanced))
        .with("pause_seconds", plan.pause.as_secs() as i64)
        .with("seed", setup.seed as i64)
        .with("began_at", progress.began_at)
        .with("begins_at", progress.schedule.begins_at)
        .with("call_at", progress.schedule.call_at)
        .with("is_held", Flag::from(progress.schedule.is_held))
        .with("is_queued", Flag::from(progress.schedule.is_queued))
        .with("second_organiser_id", progress.second_organiser)
        .with("length_seconds", plan.length.as_secs() as i64)
        .with("ends_at", progress.deadline.map(|deadline| deadline.at))
        .with("warn_at", progress.deadline.and_then(|deadline| deadline.warn_at))
        .with(
            "is_past_deadline",
            Flag::from(progress.deadline.is_some_and(|deadline| deadline.has_passed)),
        )
        .with("advance_at", tx.due(tournament.due(now)));
    tx.run(values.upsert("tournaments", "id")).await.map(drop)
}

async fn save_entrants(tx: &mut Transaction, tournament: &Tournament) -> Result<()> {
    let vacated = query("DELETE FROM entrants WHERE tournament_id = $1 AND seat >= $2");
    tx.run(vacated.bind(tournament.id()).bind(tournament.entrants().len() as i64)).await?;
    let rows = (0i64..).zip(tournament.entrants()).map(|(seat, entrant)| {
        Values::default()
            .with("tournament_id", tournament.id())
            .with("seat", seat)
            .with("user_id", entrant.user)
            .with("presence", entrant.presence)
            .with("joined_at", entrant.joined_at)
            .with("owes_check_in", Flag::from(entrant.owes_check_in))
            .with("ready_until", entrant.ready_until)
            .with("has_organised", Flag::from(entrant.has_organised))
            .with("times_ready", i64::from(entrant.times_ready))
    });
    tx.insert_all(rows.collect(), "entrants", "tournament_id, seat").await
}

async fn save_round(tx: &mut Transaction, tournament: &Tournament, round: usize) -> Result<()> {
    let pairings = tournament.rounds().get(round).map_or(&[][..], Vec::as_slice);
    let vacated =
        query("DELETE FROM pairings WHERE tournament_id = $1 AND round = $2 AND board >= $3");
    tx.run(vacated.bind(tournament.id()).bind(round as i64).bind(pairings.len() as i64)).await?;
    let rows = (0i64..).zip(pairings).map(|(board, pairing)| {
        // A bye, or a player who sits out, is stored as Dark with no opponent.
        let (dark, light) = match *pairing {
            Pairing::Bye(seat) | Pairing::SitsOut(seat) => (seat, None),
            Pairing::Match { seats, .. } => (seats.dark, Some(seats.light)),
        };
        let dark_discs = match pairing.verdict() {
            Some(PairingResult::Discs(discs)) => Some(i64::from(discs)),
            _ => None,
        };
        Values::default()
            .with("tournament_id", tournament.id())
            .with("round", round as i64)
            .with("board", board)
            .with("dark_seat", dark.0 as i64)
            .with("light_seat", light.map(|seat| seat.0 as i64))
            .with("game_id", pairing.game())
            .with("verdict", stored_verdict(pairing))
            .with("dark_discs", dark_discs)
    });
    tx.insert_all(rows.collect(), "pairings", "tournament_id, round, board").await
}

/// The value of `pairings.verdict`, which `reading.rs` reads back.
fn stored_verdict(pairing: &Pairing) -> &'static str {
    match pairing {
        Pairing::Bye(_) => "bye",
        Pairing::SitsOut(_) => "sits_out",
        Pairing::Match { verdict, .. } => match verdict {
            PairingResult::Replayed => "replayed",
            PairingResult::Pending => "pending",
            PairingResult::Struck => "struck",
            PairingResult::Forfeited(Color::Dark) => "dark_forfeited",
            PairingResult::Forfeited(Color::Light) => "light_forfeited",
            PairingResult::BothForfeited => "both_forfeited",
            PairingResult::Discs(_) => "scored",
        },
    }
}

pub async fn get(db: &mut Reader, id: TournamentId) -> Result<Option<Tournament>> {
    let find = query("SELECT * FROM tournaments WHERE id = $1").bind(id);
    let Some(row) = db.row::<TournamentRow>(find).await? else { return Ok(None) };
    let (entrants, rounds) = reading::field_and_rounds(db, id).await?;
    let plan = Plan {
        format: row.format,
        rounds: row.rounds.map(|rounds| rounds as usize),
        rounds_asked: row.rounds_asked.map(|rounds| rounds as usize),
        clock: row.clock.clock().unwrap_or_default(),
        rated: row.rated.into(),
        is_balanced: row.is_balanced.into(),
        pause: Duration::from_secs(row.pause_seconds as u64),
        length: Duration::from_secs(row.length_seconds as u64),
    };
    let setup = TournamentSetup {
        id,
        place: row.place,
        organiser: row.organiser_id,
        name: row.name,
        seed: row.seed as u64,
    };
    let progress = TournamentProgress {
        plan,
        stage: row.stage,
        schedule: Schedule {
            begins_at: row.begins_at,
            call_at: row.call_at,
            is_held: row.is_held.into(),
            is_queued: row.is_queued.into(),
        },
        began_at: row.began_at,
        deadline: row.ends_at.map(|at| Deadline {
            at,
            warn_at: row.warn_at,
            has_passed: row.is_past_deadline.into(),
        }),
        series: series::event(db, id).await?,
        second_organiser: row.second_organiser_id,
        entrants,
        rounds,
    };
    Ok(Some(Tournament::restore(setup, progress)))
}

/// The round, counted from 0, in which a game is played.
pub(super) async fn round_of(db: &mut Reader, game: GameId) -> Result<Option<usize>> {
    let find = query("SELECT round FROM pairings WHERE game_id = $1").bind(game);
    Ok(db.column::<i64>(find).await?.pop().map(|round| round as usize))
}

/// Whether a game has been struck from its tournament's results.
pub(super) async fn is_struck(db: &mut Reader, game: GameId) -> Result<bool> {
    db.exists(
        query("SELECT round FROM pairings WHERE game_id = $1 AND verdict = 'struck'").bind(game),
    )
    .await
}

/// Whether a game's tournament is a league. It is not for a game that has none.
pub async fn is_league(db: &mut Reader, id: Option<TournamentId>) -> Result<bool> {
    let Some(id) = id else { return Ok(false) };
    db.exists(query("SELECT id FROM tournaments WHERE id = $1 AND format = 'league'").bind(id))
        .await
}

/// The tournaments that have these numbers, in the same order.
pub(super) async fn several(db: &mut Reader, ids: Vec<TournamentId>) -> Result<Vec<Tournament>> {
    let mut all = Vec::new();
    for id in ids {
        all.extend(get(db, id).await?);
    }
    Ok(all)
}
