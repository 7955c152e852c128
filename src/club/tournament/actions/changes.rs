//! Storing a change to a tournament, and having the messages that show it sent again.

use anyhow::Result;

use crate::{
    club::{
        Outcome,
        messages::{self, Bulletin, Subject},
        tournament::{Stage, Tournament, TournamentAction, store},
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

    let subject = |bulletin| Subject::Tournament(after.id(), bulletin);
    let has_moved_on = before.stage() != after.stage()
        || before.schedule() != after.schedule()
        || before.rounds().len() != after.rounds().len();
    if has_moved_on || before.entrants() != after.entrants() {
        messages::mark_behind(tx, subject(Bulletin::SignUp), now).await?;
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
        (Stage::SigningUp, _) if has_moved_on => {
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

/// Cancels a tournament whose channel or server is gone. No message is marked, since none could be
/// sent. The tournament's live games are for the caller to close.
pub async fn call_off(tx: &mut Transaction, before: &Tournament, now: Timestamp) -> Outcome<()> {
    let mut after = before.clone();
    after.apply(TournamentAction::CallOff, now)?;
    Ok(store::save(tx, Some(before), &after, now).await?)
}
