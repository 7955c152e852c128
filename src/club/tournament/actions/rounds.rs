//! Starting a tournament, beginning each of its rounds, and cancelling it.

use std::{collections::HashMap, time::Duration};

use super::{
    changes,
    entries::commit_with_sheet,
    lookup::{find, find_own, has_power_over, live_games},
    rulings::{Announced, end_pause},
};
use crate::{
    club::{
        Caller, Outcome, TournamentId,
        game::{self, Action, Actor, Closure, Player, Start, Terms},
        messages::{self, Bulletin, Draft, MessageKey, Subject},
        rating,
        tournament::{Plan, ScheduleNews, Tournament, TournamentAction, store},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    reversi::Color,
};

/// A round's announcement goes first, and its boards follow in order, this far apart.
const STAGGER: Duration = Duration::from_millis(150);

/// What a request to start has set going.
pub enum Started {
    /// The tournament itself. If Start was tapped on the sign-up sheet, that sheet is the answer.
    Tournament(Box<Tournament>, Option<MessageKey>),
    /// The next round, which had been waiting for a pause or a hold to end.
    NextRound(Announced),
}

/// Closes the entries, after which the scheduler calls `advance` for the first round. `tapped` is
/// the tournament whose Start button was tapped. It is `None` for the command, which also ends a
/// pause.
pub async fn start(
    db: &Database,
    caller: &Caller,
    tapped: Option<TournamentId>,
) -> Outcome<Started> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, tapped).await?;
    if tapped.is_none() && before.is_paused() {
        return end_pause(tx, caller, &before).await.map(Started::NextRound);
    }
    let mut after = before.clone();
    make_draw(&mut tx, &mut after, caller.now).await?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    let sheet = match tapped {
        Some(id) => Some(commit_with_sheet(tx, caller, id).await?),
        None => {
            tx.commit().await?;
            None
        }
    };
    Ok(Started::Tournament(Box::new(after), sheet))
}

/// Starts the tournament, with its entrants seeded by their ratings.
async fn make_draw(db: &mut Reader, tournament: &mut Tournament, now: Timestamp) -> Outcome<()> {
    let mut ratings = HashMap::new();
    for entrant in tournament.entrants() {
        if let Some(user) = entrant.user
            && let Some(rating) = rating::rating(db, tournament.place().server(), user, now).await?
        {
            ratings.insert(user, rating.points());
        }
    }
    tournament.apply(TournamentAction::Start { ratings }, now)?;
    Ok(())
}

/// Cancels the channel's tournament. Its live games end with no result, except an organiser's own
/// game, which plays on.
pub async fn cancel(db: &Database, caller: &Caller) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, None).await?;
    let after = changes::apply(&mut tx, &before, TournamentAction::Cancel, caller.now).await?;
    for mut game in live_games(&mut tx, &after).await? {
        if has_power_over(&game.state, caller) {
            let close = Action::Close(Closure::Cancelled);
            game::apply(&mut tx, &mut game, Actor::Referee, close, caller.now.into()).await?;
        }
    }
    let cancelled = find(&mut tx, caller, Some(after.id())).await?;
    tx.commit().await?;
    Ok(cancelled)
}

/// Takes the step that is due, opens the games that are ready, and announces the step. The
/// scheduler calls this at the time in `tournaments.advance_at`. Every round begins here.
pub async fn advance(db: &Database, id: TournamentId, now: Timestamp) -> Outcome<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(before) = store::get(&mut tx, id).await? else { return Ok(()) };
    let mut after = before.clone();
    let bulletin = match after.apply(TournamentAction::Advance, now)?.news {
        Some(ScheduleNews::TimeToStart) => {
            // The first round is then due at once, so the next call begins and announces it.
            make_draw(&mut tx, &mut after, now).await?;
            None
        }
        Some(ScheduleNews::StartIsNear) => Some(Bulletin::StartIsNear),
        Some(ScheduleNews::TooFewToStart) => Some(Bulletin::TooFewToStart),
        Some(ScheduleNews::Round(round)) => Some(Bulletin::Round(round)),
        Some(ScheduleNews::Finished) => Some(Bulletin::FinalStandings),
        None => None,
    };
    open_games(&mut tx, &mut after, now).await?;
    changes::update(&mut tx, &before, &after, now).await?;
    if let Some(bulletin) = bulletin {
        let news = Subject::Tournament(id, bulletin);
        // The same news has been announced before if a ruling undid this round, or if downtime put
        // off the start.
        for outdated in messages::messages_of(&mut tx, news).await? {
            messages::retire(&mut tx, outdated, now).await?;
        }
        messages::announce(&mut tx, Draft::new(news, after.place()), now).await?;
    }
    Ok(tx.commit().await?)
}

/// Opens a game, and queues its board, for each pairing that is ready to be played.
async fn open_games(
    tx: &mut Transaction,
    tournament: &mut Tournament,
    now: Timestamp,
) -> Outcome<()> {
    let Plan { clock, rated, is_balanced, .. } = tournament.plan();
    let terms = &Terms {
        color: Some(Color::Dark),
        start: if is_balanced { Start::Balanced } else { Start::Standard },
        clock: Some(clock),
        rated,
        tournament: Some(tournament.id()),
        ..Terms::default()
    };
    let mut opens_at = now + STAGGER;
    while let Some((round, board)) = tournament.next_to_open()
        && let Some(seats) = tournament.rounds()[round][board].seats()
    {
        let players = Color::BOTH.map(|color| {
            tournament.entrant(seats[color]).user.map_or(Player::Anonymous, Player::Person)
        });
        // Every game of a round has the same luck, and so is dealt the same opening.
        let luck = tournament.seed().wrapping_add(round as u64);
        opens_at = opens_at + STAGGER;
        let (opened, board_message) =
            game::open_shared(tx, players, terms, tournament.place(), luck, opens_at).await?;
        messages::announce(tx, board_message, opens_at).await?;
        let game = opened.state.id();
        tournament.apply(TournamentAction::AttachGame { round, board, game }, now)?;
    }
    Ok(())
}
