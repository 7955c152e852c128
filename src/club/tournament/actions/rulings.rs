//! Rulings on the field and the schedule. Each is announced in the tournament's channel.

use super::{
    changes,
    lookup::{WantedTournament, check_in_charge, check_power_over, find_own, live_games},
    meaning::{meant, own_open},
};
use crate::{
    club::{
        Caller, Outcome, Place, Refusal, TournamentId, UserId, ensure,
        game::{self, Action, Actor, Closure, Match},
        messages::{self, Bulletin, Draft, MessageKey, Response, Subject},
        player,
        tournament::{
            Tournament, TournamentAction,
            store::{
                rulings::{self, Decision, Ratings, Ruling},
                series,
            },
        },
    },
    db::{Database, Transaction},
    reversi::Color,
};

/// Where a ruling is announced.
pub enum Announced {
    /// The caller is in the tournament's channel, so the announcement is their answer.
    Here(MessageKey),
    /// The caller is elsewhere, and the announcement goes to this place.
    In(Place),
}

/// Someone who is removed loses their live game, unless an organiser who plays in it has removed
/// them. They take no place, and cannot come back unless they are readmitted.
pub async fn remove(
    db: &Database,
    caller: &Caller,
    wanted: WantedTournament,
    player: UserId,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = own_open(&mut tx, caller, wanted, |open| open.seat_of(player).is_some()).await?;
    let after =
        changes::apply(&mut tx, &before, TournamentAction::Remove(player), caller.now).await?;
    let mut ruling = Ruling { player: Some(player), ..Ruling::new(caller.user, Decision::Removed) };
    for mut game in live_games(&mut tx, &after).await? {
        let Some(color) = game.state.color_of(player) else { continue };
        if check_power_over(&after, &game.state, caller).is_err() {
            // The organiser's own game plays on, and the announcement says so.
            ruling.game = ruling.game.or(Some(game.state.id()));
            continue;
        }
        // In a slow league they lose many games, and the announcement names none of them.
        if after.players_of_slow_league().is_empty() {
            ruling.game = Some(game.state.id());
        }
        let ratings = ratings_after(&after, &game.state, caller);
        ruling.ratings = ratings.or(ruling.ratings);
        let action = if game.state.awaits_claim() && color == Color::Light {
            Action::Close(Closure::BothForfeited)
        } else {
            Action::Rule { winner: Some(!color), rated: ratings == Some(Ratings::Follow) }
        };
        game::apply(&mut tx, &mut game, Actor::Referee, action, caller.now.into()).await?;
    }
    commit_with(tx, caller, &after, ruling).await
}

/// Undoes the removal that has this number. A game that the player lost by it stays lost.
pub async fn readmit(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
    removal: usize,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, id).await?;
    let player = rulings::get(&mut tx, id, removal).await?.and_then(|ruling| ruling.player);
    let player = player.ok_or(Refusal::Forgotten)?;
    let removal = rulings::removal(&mut tx, id, player).await?;
    let by_moderator = removal.ok_or(Refusal::NotRemoved(player))?.by_moderator;
    ensure!(caller.is_moderator || !by_moderator, Refusal::ModeratorHasRuled);
    let after =
        changes::apply(&mut tx, &before, TournamentAction::Readmit(player), caller.now).await?;
    let ruling = Ruling { player: Some(player), ..Ruling::new(caller.user, Decision::Readmitted) };
    commit_with(tx, caller, &after, ruling).await
}

/// Makes someone the second organiser, in the place of any other, or removes them if they are that
/// already. The second organiser can only remove themselves. It works after the end too, as rulings do.
pub async fn switch_organiser(
    db: &Database,
    caller: &Caller,
    wanted: WantedTournament,
    user: UserId,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before =
        meant(&mut tx, caller, wanted, |open| check_in_charge(open, caller).is_ok()).await?;
    check_in_charge(&before, caller)?;
    let is_removal = before.second_organiser() == Some(user);
    let is_first = before.organiser() == Some(caller.user);
    ensure!(is_first || caller.is_moderator || is_removal, Refusal::NotFirstOrganiser);
    player::make_known(&mut tx, user).await?;
    let action = TournamentAction::SetSecondOrganiser((!is_removal).then_some(user));
    let after = changes::apply(&mut tx, &before, action, caller.now).await?;
    if let Some(event) = after.series() {
        series::share_second_organiser(&mut tx, event, after.second_organiser()).await?;
    }
    let decision = if is_removal { Decision::OrganiserRemoved } else { Decision::OrganiserAdded };
    commit_with(
        tx,
        caller,
        &after,
        Ruling { player: Some(user), ..Ruling::new(caller.user, decision) },
    )
    .await
}

/// Has the start, or the next round, wait for the organiser.
pub async fn hold(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, id).await?;
    let after = changes::apply(&mut tx, &before, TournamentAction::Hold, caller.now).await?;
    commit_with(tx, caller, &after, Ruling::new(caller.user, Decision::Held)).await
}

/// Ends a hold, and any pause that is under way.
pub async fn resume(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let tournament = find_own(&mut tx, caller, id).await?;
    end_pause(tx, caller, &tournament).await
}

pub(super) async fn end_pause(
    mut tx: Transaction,
    caller: &Caller,
    before: &Tournament,
) -> Outcome<Announced> {
    let after = changes::apply(&mut tx, before, TournamentAction::Resume, caller.now).await?;
    commit_with(tx, caller, &after, Ruling::new(caller.user, Decision::Resumed)).await
}

/// What a ruling does to a game's ratings, or `None` if the game would not have been rated anyway.
/// Anyone can be an organiser, so only a moderator's ruling moves ratings.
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
    (tournament.plan().rated && game.have_both_moved()).then_some(ratings)
}

/// Stores a ruling, has it announced, and commits.
pub(super) async fn commit_with(
    mut tx: Transaction,
    caller: &Caller,
    tournament: &Tournament,
    ruling: Ruling,
) -> Outcome<Announced> {
    player::make_known(&mut tx, caller.user).await?;
    let ruling = Ruling { by_moderator: caller.is_moderator, ..ruling };
    let number = rulings::insert(&mut tx, tournament.id(), ruling).await?;
    let subject = Subject::Tournament(tournament.id(), Bulletin::Ruling(number));
    let place = tournament.place();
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
