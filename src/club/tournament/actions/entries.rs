//! What players do: joining a tournament, sitting out and leaving.

use super::{
    changes,
    lookup::{WantedTournament, find_open, live_games},
    meaning::meant,
};
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId, UserId, ensure,
        game::{self, Action, Actor},
        messages::{self, Bulletin, MessageKey, Response, Subject},
        player,
        tournament::{Stage, Tournament, TournamentAction, store::rulings},
    },
    db::{Database, Timestamp, Transaction},
};

/// Enters the caller, who tapped Join. The sign-up sheet is their answer.
pub async fn join(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<(Tournament, MessageKey)> {
    let mut tx = db.begin(caller).await?;
    let tournament = enter(&mut tx, caller, id).await?;
    let sheet = commit_with_sheet(tx, caller, id).await?;
    Ok((tournament, sheet))
}

/// Takes back a caller who was withdrawn. Unlike `join`, it enters nobody new.
pub async fn come_back(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let seat = find_open(&mut tx, caller, id).await?.seat_of(caller.user);
    ensure!(seat.is_some(), Refusal::NotEntered);
    let tournament = enter(&mut tx, caller, id).await?;
    tx.commit().await?;
    Ok(tournament)
}

async fn enter(tx: &mut Transaction, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    let before = find_open(tx, caller, id).await?;
    // Someone who was removed before the start has no seat, so only the ruling keeps them out.
    ensure!(rulings::removal(tx, id, caller.user).await?.is_none(), Refusal::Removed);
    let mut after = before.clone();
    after.apply(TournamentAction::Enter(caller.user), caller.now)?;
    player::remember(tx, caller).await?;
    changes::update(tx, &before, &after, caller.now).await?;
    Ok(after)
}

/// Has the caller sit out the next round to be paired.
pub async fn sit_out(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    change_attendance(db, caller, id, TournamentAction::SitOut(caller.user)).await
}

/// Undoes `sit_out`.
pub async fn play_after_all(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<Tournament> {
    change_attendance(db, caller, id, TournamentAction::PlayAfterAll(caller.user)).await
}

pub async fn check_in(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    change_attendance(db, caller, id, TournamentAction::CheckIn(caller.user)).await
}

async fn change_attendance(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
    action: TournamentAction,
) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let before = find_open(&mut tx, caller, id).await?;
    let after = changes::apply(&mut tx, &before, action, caller.now).await?;
    tx.commit().await?;
    Ok(after)
}

/// Takes out the caller, who tapped Leave on the sign-up sheet. That works only before the start,
/// so that one tap cannot resign a game.
pub async fn leave(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let tournament = find_open(&mut tx, caller, id).await?;
    ensure!(tournament.stage() == Stage::SigningUp, Refusal::TournamentStarted);
    take_out(&mut tx, &tournament, caller.user, caller.now).await?;
    commit_with_sheet(tx, caller, id).await
}

/// Takes the caller out of a tournament, and returns the tournament as it was before.
pub async fn withdraw(
    db: &Database,
    caller: &Caller,
    wanted: WantedTournament,
) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let tournament =
        meant(&mut tx, caller, wanted, |open| open.active_seat_of(caller.user).is_some()).await?;
    ensure!(tournament.is_open(), Refusal::TournamentOver);
    take_out(&mut tx, &tournament, caller.user, caller.now).await?;
    tx.commit().await?;
    Ok(tournament)
}

/// Takes someone out at their own wish, and resigns their games in the tournament.
pub async fn take_out(
    tx: &mut Transaction,
    before: &Tournament,
    user: UserId,
    now: Timestamp,
) -> Outcome<()> {
    let after = changes::apply(tx, before, TournamentAction::Withdraw(user), now).await?;
    for mut game in live_games(tx, &after).await? {
        if let Some(color) = game.state.color_of(user) {
            let action = Action::ResignFor(color);
            game::apply(tx, &mut game, Actor::Referee, action, now.into()).await?;
        }
    }
    Ok(())
}

/// Makes the sign-up sheet the caller's answer, and commits.
pub(super) async fn commit_with_sheet(
    mut tx: Transaction,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<MessageKey> {
    let subject = Subject::Tournament(id, Bulletin::SignUp);
    let sheet = messages::answer_with(&mut tx, subject, None, Response::in_place(caller)).await?;
    tx.commit().await?;
    Ok(sheet)
}
