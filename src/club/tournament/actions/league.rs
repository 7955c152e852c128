//! Being ready for a league's game, and moving its deadline.

use anyhow::Result;

use super::{
    changes,
    entries::change_attendance,
    lookup::{find_open, find_own},
    rulings::{Announced, commit_with},
};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, TournamentId, UserId, ensure, game,
        tournament::{
            Stage, Tournament, TournamentAction,
            store::rulings::{Decision, Ruling},
        },
    },
    db::{Database, Reader, Timestamp},
};

/// Makes the caller ready. If that completes a pair, the scheduler opens their game at once.
pub async fn be_ready(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let before = find_open(&mut tx, caller, id).await?;
    let mut after = before.clone();
    after.apply(TournamentAction::BeReady(caller.user), caller.now)?;
    if let Some(game) = live_clock_of(&mut tx, caller.user).await? {
        return Err(Refusal::LiveClockRunning(game).into());
    }
    pass_over_busy_players(&mut tx, &mut after, caller.now).await?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    tx.commit().await?;
    Ok(after)
}

pub async fn stop_being_ready(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<Tournament> {
    change_attendance(db, caller, id, TournamentAction::StopBeingReady(caller.user)).await
}

async fn live_clock_of(db: &mut Reader, user: UserId) -> Result<Option<GameId>> {
    let live = game::store::live_games_of(db, user).await?;
    Ok(live.iter().find(|game| game.state.has_live_clock()).map(|game| game.state.id()))
}

/// Ends the readiness of anyone who has begun a live game elsewhere since they tapped Ready.
pub(super) async fn pass_over_busy_players(
    db: &mut Reader,
    league: &mut Tournament,
    now: Timestamp,
) -> Outcome<()> {
    for seat in league.ready_seats().collect::<Vec<_>>() {
        if let Some(user) = league.entrant(seat).user
            && live_clock_of(db, user).await?.is_some()
        {
            league.apply(TournamentAction::MarkBusy(seat), now)?;
        }
    }
    Ok(())
}

/// What someone may do to a league's deadline.
pub struct MovableDeadline {
    pub at: Timestamp,
    pub may_come_sooner: bool,
}

/// An earlier deadline turns games into forfeits, so an organiser who plays can only put it off.
fn movable(league: &Tournament, caller: &Caller) -> Result<MovableDeadline, Refusal> {
    let deadline = league
        .deadline()
        .filter(|_| league.is_before_deadline())
        .ok_or(Refusal::DeadlineHasPassed)?;
    let plays = league.stage() == Stage::Playing && league.seat_of(caller.user).is_some();
    Ok(MovableDeadline { at: deadline.at, may_come_sooner: caller.is_moderator || !plays })
}

pub async fn deadline_to_move(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<MovableDeadline> {
    Ok(movable(&find_own(&mut db.read().await?, caller, id).await?, caller)?)
}

pub async fn move_deadline(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
    to: Timestamp,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, id).await?;
    let old = movable(&before, caller)?;
    ensure!(old.may_come_sooner || to >= old.at, Refusal::OwnGame);
    let after =
        changes::apply(&mut tx, &before, TournamentAction::MoveDeadline(to), caller.now).await?;
    commit_with(tx, caller, &after, Ruling::new(caller.user, Decision::DeadlineMoved)).await
}
