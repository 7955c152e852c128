//! Being ready for a league's game, and moving its deadline.

use anyhow::Result;

use super::{
    changes,
    lookup::{find_open, find_own},
    rulings::{Announced, commit_with},
};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, TournamentId, UserId, ensure,
        game::{self, Match},
        messages::{self, Audience, Bulletin, MessageKey, Response, Subject},
        tournament::{
            Stage, Tournament, TournamentAction,
            store::{
                self,
                rulings::{Decision, Ruling},
            },
        },
    },
    db::{Database, Reader, Timestamp, Transaction},
};

/// Makes the caller ready, and returns the note that tells them so. If that completes a pair, the
/// scheduler opens their game at once.
pub async fn be_ready(db: &Database, caller: &Caller, id: TournamentId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let before = find_open(&mut tx, caller, id).await?;
    let mut after = before.clone();
    after.apply(TournamentAction::BeReady(caller.user), caller.now)?;
    if let Some(game) = live_clock_of(&mut tx, caller.user).await? {
        return Err(Refusal::LiveClockRunning(game).into());
    }
    pass_over_busy_players(&mut tx, &mut after, caller.now).await?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    commit_with_note(tx, &after, Response::new_message(caller)).await
}

pub async fn stop_being_ready(
    db: &Database,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let before = find_open(&mut tx, caller, id).await?;
    let action = TournamentAction::StopBeingReady(caller.user);
    let after = changes::apply(&mut tx, &before, action, caller.now).await?;
    commit_with_note(tx, &after, Response::in_place(caller)).await
}

/// Commits, and answers the caller with a private note on their readiness.
async fn commit_with_note(
    mut tx: Transaction,
    league: &Tournament,
    response: Response<'_>,
) -> Outcome<MessageKey> {
    let seat = league.seat_of(response.caller.user).ok_or(Refusal::NotEntered)?;
    let subject = Subject::Tournament(league.id(), Bulletin::Readiness(seat.0));
    let audience = Audience { is_private: true, ..Audience::default() };
    let note = messages::answer_with(&mut tx, subject, Some(audience), response).await?;
    tx.commit().await?;
    Ok(note)
}

/// Whether a game is a finished one of a league, and one of its players can get ready for another.
pub async fn has_next_league_game(db: &mut Reader, game: &Match) -> Result<bool> {
    let is_over_and_live = game.is_over() && game.has_live_clock();
    let Some(id) = game.terms().tournament.filter(|_| is_over_and_live) else { return Ok(false) };
    if !store::is_league(db, Some(id)).await? {
        return Ok(false);
    }
    let Some(league) = store::get(db, id).await? else { return Ok(false) };
    Ok(game.people().filter_map(|user| league.seat_of(user)).any(|seat| league.can_get_ready(seat)))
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
