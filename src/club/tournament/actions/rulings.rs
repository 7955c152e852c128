//! Rulings on the field and the schedule. Each is announced in the tournament's channel.

use super::{
    changes,
    lookup::{find_own, has_power_over, live_games},
};
use crate::{
    club::{
        Caller, Outcome, Place, Refusal, TournamentId, UserId,
        game::{self, Action, Actor, Closure, Match},
        messages::{self, Draft, MessageKey, Response, Subject},
        player,
        tournament::{
            Tournament,
            store::rulings::{self, Decision, Ratings, Ruling},
        },
    },
    db::{Database, Transaction},
    reversi::Color,
};

pub enum Announced {
    /// The caller is in that channel, so the announcement is their answer.
    Here(MessageKey),
    In(Place),
}

/// Someone who is removed loses their live game, unless an organiser who plays in it has removed
/// them. They take no place, and cannot come back unless they are readmitted.
pub async fn remove(db: &Database, caller: &Caller, player: UserId) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, None).await?;
    let mut after = before.clone();
    after.remove(player)?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    let mut ruling = Ruling { player: Some(player), ..Ruling::new(caller.user, Decision::Removed) };
    for mut game in live_games(&mut tx, &after).await? {
        let Some(color) = game.state.color_of(player) else { continue };
        if !has_power_over(&game.state, caller) {
            ruling.game = ruling.game.or(Some(game.state.id()));
            continue;
        }
        ruling.game = Some(game.state.id());
        ruling.ratings = ratings_after(&after, &game.state, caller);
        let action = if game.state.awaits_claim() && color == Color::Light {
            Action::Close(Closure::BothForfeited)
        } else {
            Action::Rule { winner: Some(!color), rated: ruling.ratings == Some(Ratings::Follow) }
        };
        game::apply(&mut tx, &mut game, Actor::Referee, action, caller.now.into()).await?;
    }
    commit_with(tx, caller, &after, ruling).await
}

/// Undoes the removal that has this number, but for the game that it cost.
pub async fn readmit(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
    removal: usize,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, Some(id)).await?;
    let player = rulings::get(&mut tx, id, removal).await?.and_then(|ruling| ruling.player);
    let player = player.ok_or(Refusal::Forgotten)?;
    let removal = rulings::removal(&mut tx, id, player).await?;
    let by_moderator = removal.ok_or(Refusal::NotRemoved(player))?.by_moderator;
    Refusal::ModeratorHasRuled.when(by_moderator && !caller.is_moderator)?;
    let mut after = before.clone();
    match after.seat_of(player) {
        Some(seat) => after.put_back(seat),
        None => after.enter(player)?,
    }
    changes::update(&mut tx, &before, &after, caller.now).await?;
    let ruling = Ruling { player: Some(player), ..Ruling::new(caller.user, Decision::Readmitted) };
    commit_with(tx, caller, &after, ruling).await
}

pub async fn hold(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, Some(id)).await?;
    let mut after = before.clone();
    after.hold()?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    commit_with(tx, caller, &after, Ruling::new(caller.user, Decision::Held)).await
}

pub async fn resume(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let tournament = find_own(&mut tx, caller, Some(id)).await?;
    end_pause(tx, caller, &tournament).await
}

pub(super) async fn end_pause(
    mut tx: Transaction,
    caller: &Caller,
    before: &Tournament,
) -> Outcome<Announced> {
    let mut after = before.clone();
    after.resume(caller.now)?;
    changes::update(&mut tx, before, &after, caller.now).await?;
    commit_with(tx, caller, &after, Ruling::new(caller.user, Decision::Resumed)).await
}

/// Anyone can be an organiser, so only a moderator's ruling moves ratings. `None` for a game that
/// would not have been rated anyway.
pub(super) fn ratings_after(
    tournament: &Tournament,
    game: &Match,
    caller: &Caller,
) -> Option<Ratings> {
    let ratings = if caller.is_moderator {
        Ratings::Follow
    } else if game.has_result() && game.terms().rated {
        Ratings::AsPlayed
    } else {
        Ratings::Unrated
    };
    (tournament.plan.rated && game.have_both_moved()).then_some(ratings)
}

pub(super) async fn commit_with(
    mut tx: Transaction,
    caller: &Caller,
    &Tournament { id, place, .. }: &Tournament,
    ruling: Ruling,
) -> Outcome<Announced> {
    player::make_known(&mut tx, caller.user).await?;
    let ruling = Ruling { by_moderator: caller.is_moderator, ..ruling };
    let subject = Subject::Ruling(id, rulings::insert(&mut tx, id, ruling).await?);
    let announced = if caller.place.channel == place.channel {
        let response = Response::new_message(caller);
        Announced::Here(messages::answer_with(&mut tx, subject, None, response).await?)
    } else {
        messages::announce(&mut tx, Draft::new(subject, place), caller.now).await?;
        Announced::In(place)
    };
    tx.commit().await?;
    Ok(announced)
}
