//! What a tournament does when one of its games ends, or when that game's board is posted or moves.

use anyhow::Result;

use super::changes;
use crate::{
    club::{
        Failure, Place,
        game::{Closure, Ending, Match},
        messages::{self, Bulletin, Draft, Subject, TrackedMessage},
        tournament::{PairingResult, Tournament, TournamentAction, store},
    },
    db::{Database, Timestamp, Transaction},
    reversi::Color,
};

/// Enters a game's result. `cause` is how the game came to end, even if it ended too early to be
/// rated.
pub async fn record(
    tx: &mut Transaction,
    game: &Match,
    cause: Ending,
    now: Timestamp,
) -> Result<()> {
    let Some(id) = game.terms().tournament else { return Ok(()) };
    for message in messages::about_game(tx, game.id()).await? {
        if matches!(message.subject, Subject::Claim(..)) {
            messages::retire(tx, message, now).await?;
        }
    }
    if store::is_struck(tx, game.id()).await? {
        return Ok(());
    }
    let Some(before) = store::get(tx, id).await? else { return Ok(()) };
    let Some(seats) = before.pairing_of(game.id()).and_then(|pairing| pairing.seats()) else {
        return Ok(());
    };
    let verdict = verdict_of(game, cause, &before);
    let mut after = before.clone();

    // Someone who never turns up would hold up every later round too, so they are withdrawn.
    let withdraws_no_shows =
        before.is_open() && before.withdraws_no_shows() && !before.has_only_replays_left();
    let has_flagged = matches!(cause, Ending::TimedOut(_) | Ending::Closed(Closure::BothForfeited));
    for color in Color::BOTH {
        let seat = seats[color];
        let is_no_show = has_flagged && verdict.is_forfeited_by(color);
        if is_no_show && withdraws_no_shows && before.entrant(seat).can_play() {
            after.apply(TournamentAction::MarkNoShow(seat), now).map_err(Failure::from)?;
            let notice = Subject::Tournament(id, Bulletin::NoShow(seat.0));
            messages::announce(tx, Draft::new(notice, after.place()), now).await?;
        }
    }
    if cause == Ending::Closed(Closure::BothForfeited) && !withdraws_no_shows {
        // No notice of a no-show tells the players, so they are pinged with the game's end.
        messages::ping(tx, Subject::Ended(game.id(), None), after.place(), None, now).await?;
    }
    after.apply(TournamentAction::EnterResult(game.id(), verdict), now).map_err(Failure::from)?;
    changes::update(tx, &before, &after, now).await
}

fn verdict_of(game: &Match, cause: Ending, tournament: &Tournament) -> PairingResult {
    let lost_by = |loser| {
        if game.have_both_moved() {
            PairingResult::lost_by(loser)
        } else {
            PairingResult::Forfeited(loser)
        }
    };
    match cause {
        Ending::PlayedOut => {
            let score = game.game().position().score();
            score.map_or(PairingResult::Struck, |score| PairingResult::Discs(score.of(Color::Dark)))
        }
        Ending::Resigned(loser) | Ending::TimedOut(loser) => lost_by(loser),
        Ending::Ruled(Some(winner)) => lost_by(!winner),
        Ending::AgreedDraw | Ending::Ruled(None) if game.has_result() => PairingResult::DRAW,
        // A knock-out replays a struck game, so two players who kept agreeing to an early draw
        // could hold up the bracket for ever.
        Ending::AgreedDraw if tournament.is_knock_out() => PairingResult::DRAW,
        Ending::Closed(Closure::BothForfeited | Closure::RuledDoubleForfeit) => {
            PairingResult::BothForfeited
        }
        Ending::AgreedDraw | Ending::Ruled(None) | Ending::Closed(_) => PairingResult::Struck,
    }
}

/// A round's message links to each live board, and so do a league's message and its players' notes
/// under a live clock. Those are sent again when the board moves.
pub async fn board_moved(tx: &mut Transaction, game: &Match, now: Timestamp) -> Result<()> {
    if !game.is_over()
        && let Some(id) = game.terms().tournament
        && let Some(round) = store::round_of(tx, game.id()).await?
    {
        messages::mark_behind(tx, Subject::Tournament(id, Bulletin::Round(round)), now).await?;
        if game.has_live_clock()
            && store::is_league(tx, Some(id)).await?
            && let Some(league) = store::get(tx, id).await?
        {
            let seats = game.people().filter_map(|user| league.seat_of(user));
            let notes: Vec<_> = seats.map(|seat| Bulletin::Readiness(seat.0)).collect();
            for bulletin in notes.into_iter().chain([Bulletin::League]) {
                messages::mark_behind(tx, Subject::Tournament(id, bulletin), now).await?;
            }
        }
    }
    Ok(())
}

/// The message that announces a game's round or league, if that is still to be posted in `place`.
pub async fn unposted_heading(
    db: &Database,
    game: &Match,
    place: Place,
) -> Result<Option<TrackedMessage>> {
    let Some(id) = game.terms().tournament else { return Ok(None) };
    let db = &mut db.read().await?;
    let Some(round) = store::round_of(db, game.id()).await? else { return Ok(None) };
    let is_league = store::is_league(db, Some(id)).await?;
    let bulletin = if is_league { Bulletin::League } else { Bulletin::Round(round) };
    let headings = messages::messages_of(db, Subject::Tournament(id, bulletin)).await?;
    let mut here = headings.into_iter().filter(|heading| heading.place.channel == place.channel);
    Ok(here.find(|heading| heading.delivery.awaits_post()))
}
