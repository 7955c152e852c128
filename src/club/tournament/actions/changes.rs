//! Storing a change to a tournament, and having the messages that show it sent again.

use anyhow::Result;

use crate::{
    club::{
        game::{Closure, Ending, Match},
        messages::{self, Draft, Subject},
        tournament::{
            rules::{
                entrant::Presence,
                pairing::PairingResult,
                types::{Stage, Tournament},
            },
            store,
        },
    },
    db::{Timestamp, Transaction},
    reversi::Color,
};

/// `before` is the tournament as it is stored.
pub async fn update(
    tx: &mut Transaction,
    before: &Tournament,
    after: &Tournament,
    now: Timestamp,
) -> Result<()> {
    let id = after.id;
    store::save(tx, after, now).await?;
    // A start writes every seat, so that pairings can name even one whose row was damaged.
    if before.entrants != after.entrants || before.stage != after.stage {
        store::save_entrants(tx, after).await?;
    }
    let progress = |it: &Tournament| (it.stage, it.schedule, it.rounds.len());
    let has_moved_on = progress(before) != progress(after);
    if has_moved_on || before.entrants != after.entrants {
        messages::mark_behind(tx, Subject::SignUp(id), now).await?;
    }
    for round in 0..before.rounds.len().max(after.rounds.len()) {
        let has_changed = before.rounds.get(round) != after.rounds.get(round);
        if has_changed {
            store::save_round(tx, after, round).await?;
        }
        // The latest round's message says what comes next.
        let is_latest = [before, after].iter().any(|it| it.rounds.len() == round + 1);
        if has_changed || (is_latest && has_moved_on) {
            messages::mark_behind(tx, Subject::Round(id, round), now).await?;
        }
    }
    match (before.stage, after.stage) {
        (Stage::SigningUp, _) if has_moved_on => {
            messages::mark_behind(tx, Subject::StartIsNear(id), now).await?;
        }
        (Stage::Finished, Stage::Finished) => {
            messages::mark_behind(tx, Subject::FinalStandings(id), now).await?;
        }
        (Stage::Finished, _) => {
            for outdated in messages::messages_of(tx, Subject::FinalStandings(id)).await? {
                messages::retire(tx, outdated, now).await?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// Enters a game's result. `cause` is how it came to end, even if that was too early to be rated.
pub async fn record(
    tx: &mut Transaction,
    game: &Match,
    cause: Ending,
    now: Timestamp,
) -> Result<()> {
    let Some(id) = game.terms().tournament else { return Ok(()) };
    let Some(before) = store::get(tx, id).await? else { return Ok(()) };
    let Some(seats) = before.pairing_of(game.id()).and_then(|it| it.seats()) else { return Ok(()) };
    let verdict = verdict_of(game, cause, &before);
    let mut after = before.clone();
    // Someone who never turns up would hold up every later round too.
    let withdraws_no_shows =
        before.is_open() && !before.is_knock_out() && !before.has_only_replays_left();
    let has_flagged = matches!(cause, Ending::TimedOut(_) | Ending::Closed(Closure::BothForfeited));
    for color in Color::BOTH.into_iter().filter(|&color| verdict.is_forfeited_by(color)) {
        let seat = seats[color];
        if withdraws_no_shows && has_flagged && before.entrant(seat).can_play() {
            after.entrants[seat.0].presence = Presence::NoShow;
            messages::announce(tx, Draft::new(Subject::NoShow(id, seat.0), after.place), now)
                .await?;
        }
    }
    if verdict == PairingResult::BothForfeited && !withdraws_no_shows {
        messages::ping(tx, Subject::Ended(game.id(), None), after.place, None, now).await?;
    }
    for message in messages::about_game(tx, game.id()).await? {
        if matches!(message.subject, Subject::Claim(..)) {
            messages::retire(tx, message, now).await?;
        }
    }
    after.enter_result(game.id(), verdict);
    update(tx, &before, &after, now).await
}

fn verdict_of(game: &Match, cause: Ending, tournament: &Tournament) -> PairingResult {
    let lost_by = |loser| match game.have_both_moved() {
        true => PairingResult::lost_by(loser),
        false => PairingResult::Forfeited(loser),
    };
    match cause {
        Ending::PlayedOut => {
            let score = game.game().position().score();
            score.map_or(PairingResult::Struck, |score| PairingResult::Discs(score.of(Color::Dark)))
        }
        Ending::Resigned(loser) | Ending::TimedOut(loser) => lost_by(loser),
        Ending::Ruled(Some(winner)) => lost_by(!winner),
        Ending::AgreedDraw | Ending::Ruled(None) if game.has_result() => PairingResult::DRAW,
        // Two players could otherwise hold up a bracket for ever.
        Ending::AgreedDraw if tournament.is_knock_out() => PairingResult::DRAW,
        Ending::Closed(Closure::BothForfeited) => PairingResult::BothForfeited,
        Ending::AgreedDraw | Ending::Ruled(None) | Ending::Closed(_) => PairingResult::Struck,
    }
}

/// Its round's message links to a game's board.
pub async fn board_moved(tx: &mut Transaction, game: &Match, now: Timestamp) -> Result<()> {
    if let Some(id) = game.terms().tournament.filter(|_| !game.is_over())
        && let Some(round) = store::round_of(tx, game.id()).await?
    {
        messages::mark_behind(tx, Subject::Round(id, round), now).await?;
    }
    Ok(())
}

/// Cancels a tournament whose channel or server is gone, and so marks none of its messages to be
/// sent again. `server::departures` calls this, since `store::save` is not for other subjects.
pub async fn call_off(
    tx: &mut Transaction,
    before: &Tournament,
    now: Timestamp,
) -> crate::club::Outcome<()> {
    let after = Tournament { stage: Stage::Cancelled, ..before.clone() };
    Ok(store::save(tx, &after, now).await?)
}
