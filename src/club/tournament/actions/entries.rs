//! What players do: joining a tournament, sitting out and leaving.

use super::{
    changes,
    lookup::{find_open, live_games},
};
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId, UserId,
        game::{self, Action, Actor},
        messages::{self, MessageKey, Response, Subject},
        player,
        tournament::{Stage, Tournament, store::rulings},
    },
    db::{Database, Timestamp, Transaction},
};

/// Join was tapped on the sign-up sheet, which is the answer.
pub async fn join(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<(Tournament, MessageKey)> {
    let mut tx = db.begin(caller).await?;
    let tournament = enter(&mut tx, caller, id).await?;
    Ok((tournament, commit_with_sheet(tx, caller, id).await?))
}

pub async fn come_back(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let seat = find_open(&mut tx, caller, Some(id)).await?.seat_of(caller.user);
    Refusal::NotEntered.when(seat.is_none())?;
    let tournament = enter(&mut tx, caller, id).await?;
    tx.commit().await?;
    Ok(tournament)
}

async fn enter(tx: &mut Transaction, caller: &Caller, id: TournamentId) -> Outcome<Tournament> {
    let before = find_open(tx, caller, Some(id)).await?;
    Refusal::Removed.when(rulings::removal(tx, id, caller.user).await?.is_some())?;
    let mut after = before.clone();
    after.enter(caller.user)?;
    player::remember(tx, caller).await?;
    changes::update(tx, &before, &after, caller.now).await?;
    Ok(after)
}

/// Whether the caller sits out the next round to be paired.
pub async fn sit_out(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
    sits_out: bool,
) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let before = find_open(&mut tx, caller, Some(id)).await?;
    let mut after = before.clone();
    after.sit_out(caller.user, sits_out)?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    tx.commit().await?;
    Ok(after)
}

/// Leave was tapped on the sign-up sheet, so it only works while that resigns no game.
pub async fn leave(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let tournament = find_open(&mut tx, caller, Some(id)).await?;
    Refusal::TournamentStarted.when(tournament.stage != Stage::SigningUp)?;
    take_out(&mut tx, &tournament, caller.user, caller.now).await?;
    commit_with_sheet(tx, caller, id).await
}

pub async fn withdraw(db: &Database, caller: &Caller) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let tournament = find_open(&mut tx, caller, None).await?;
    take_out(&mut tx, &tournament, caller.user, caller.now).await?;
    tx.commit().await?;
    Ok(tournament)
}

/// Takes someone out at their own wish, and resigns their games in it.
pub async fn take_out(
    tx: &mut Transaction,
    before: &Tournament,
    user: UserId,
    now: Timestamp,
) -> Outcome<()> {
    let mut after = before.clone();
    after.withdraw(user)?;
    changes::update(tx, before, &after, now).await?;
    for mut game in live_games(tx, &after).await? {
        if let Some(color) = game.state.color_of(user) {
            let action = Action::ResignFor(color);
            game::apply(tx, &mut game, Actor::Referee, action, now.into()).await?;
        }
    }
    Ok(())
}

pub(super) async fn commit_with_sheet(
    mut tx: Transaction,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<MessageKey> {
    let sheet =
        messages::answer_with(&mut tx, Subject::SignUp(id), None, Response::in_place(caller))
            .await?;
    tx.commit().await?;
    Ok(sheet)
}
