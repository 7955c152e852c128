//! Storing a change to a tournament, and having the messages that show it sent again.

use anyhow::Result;

use super::seasons;
use crate::{
    club::{
        Failure, Outcome,
        messages::{self, Bulletin, Subject},
        tournament::{
            Entrant, Seat, Stage, Tournament, TournamentAction,
            store::{self, listing},
        },
    },
    db::{Timestamp, Transaction},
};

/// Applies one action to a stored tournament, stores the change, and returns the new tournament.
pub(super) async fn apply(
    tx: &mut Transaction,
    before: &Tournament,
    action: TournamentAction,
    now: Timestamp,
) -> Outcome<Tournament> {
    let mut after = before.clone();
    after.apply(action, now)?;
    update(tx, before, &after, now).await?;
    Ok(after)
}

/// Stores a changed tournament, and marks the messages that the change has left behind. `before` is
/// the tournament as it is stored.
pub(super) async fn update(
    tx: &mut Transaction,
    before: &Tournament,
    after: &Tournament,
    now: Timestamp,
) -> Result<()> {
    store::save(tx, Some(before), after, now).await?;
    mark_messages(tx, before, after, now).await?;
    if before.stage() == Stage::Playing && after.stage() != Stage::Playing {
        free_channel(tx, after, now).await?;
    }
    seasons::crown(tx, after, now).await
}

/// Lets the tournaments go ahead that were waiting for this one to end.
async fn free_channel(tx: &mut Transaction, ended: &Tournament, now: Timestamp) -> Result<()> {
    let open = listing::open_in_channel(tx, ended.place().channel).await?;
    for before in store::several(tx, open).await?.iter().filter(|open| open.schedule().is_queued) {
        let mut after = before.clone();
        after.apply(TournamentAction::TakeChannel, now).map_err(Failure::from)?;
        store::save(tx, Some(before), &after, now).await?;
        mark_messages(tx, before, &after, now).await?;
    }
    Ok(())
}

async fn mark_messages(
    tx: &mut Transaction,
    before: &Tournament,
    after: &Tournament,
    now: Timestamp,
) -> Result<()> {
    let subject = |bulletin| Subject::Tournament(after.id(), bulletin);
    let has_moved_on = before.stage() != after.stage()
        || before.schedule() != after.schedule()
        || before.rounds().len() != after.rounds().len();
    let listed = |entrant: &Entrant| (entrant.user, entrant.presence);
    let has_new_terms = before.deadline() != after.deadline() || before.series() != after.series();
    if has_moved_on
        || has_new_terms
        || !before.entrants().iter().map(listed).eq(after.entrants().iter().map(listed))
    {
        messages::mark_behind(tx, subject(Bulletin::SignUp), now).await?;
    }
    if after.is_league() && before != after {
        messages::mark_behind(tx, subject(Bulletin::League), now).await?;
    }
    for seat in seats_with_outdated_notes(before, after) {
        messages::mark_behind(tx, subject(Bulletin::Readiness(seat.0)), now).await?;
    }
    for round in 0..before.rounds().len().max(after.rounds().len()) {
        let has_changed = before.rounds().get(round) != after.rounds().get(round);
        // The latest round's message also says what comes next.
        let is_latest = round + 1 == before.rounds().len() || round + 1 == after.rounds().len();
        if has_changed || (is_latest && has_moved_on) {
            messages::mark_behind(tx, subject(Bulletin::Round(round)), now).await?;
        }
    }
    match (before.stage(), after.stage()) {
        (Stage::SigningUp, _) if has_moved_on || before.entrants() != after.entrants() => {
            messages::mark_behind(tx, subject(Bulletin::StartIsNear), now).await?;
        }
        (Stage::Finished, Stage::Finished) => {
            messages::mark_behind(tx, subject(Bulletin::FinalStandings), now).await?;
        }
        // A ruling has reopened the tournament, so its standings are no longer final.
        (Stage::Finished, _) => {
            for outdated in messages::messages_of(tx, subject(Bulletin::FinalStandings)).await? {
                messages::retire(tx, outdated, now).await?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// The players of a league whose notes on their readiness may no longer be true.
fn seats_with_outdated_notes(before: &Tournament, after: &Tournament) -> Vec<Seat> {
    if !before.is_league() || !before.plan().clock.is_live() || before.stage() != Stage::Playing {
        return Vec::new();
    }
    // One player's note may name another who was ready too.
    let has_readiness_ended = before.ready_seats().any(|seat| after.ready_until(seat).is_none());
    let is_outdated = |&seat: &Seat| match before.game_of(seat) {
        Some(game) => after.game_of(seat) != Some(game) || after.stage() != Stage::Playing,
        None => has_readiness_ended && before.ready_until(seat).is_some(),
    };
    (0..before.entrants().len()).map(Seat).filter(is_outdated).collect()
}

/// Cancels a tournament whose channel or server is gone. No message is marked, since none could be
/// sent. The tournament's live games are for the caller to close.
pub async fn call_off(tx: &mut Transaction, before: &Tournament, now: Timestamp) -> Outcome<()> {
    let mut after = before.clone();
    after.apply(TournamentAction::CallOff, now)?;
    Ok(store::save(tx, Some(before), &after, now).await?)
}
