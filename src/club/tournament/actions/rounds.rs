//! Starting a tournament and calling it off. Its rounds begin by themselves.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;

use super::{
    changes,
    entries::commit_with_sheet,
    lookup::{find, find_own, has_power_over, live_games},
    rulings::{Announced, end_pause},
};
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId,
        game::{self, Action, Actor, Closure, Player, Start, Terms},
        messages::{self, Draft, MessageKey, Subject},
        rating,
        tournament::{Pairing, Plan, ScheduleNews, Stage, Tournament, store},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    reversi::Color,
};

/// A round's announcement goes first, and its boards follow in order.
const STAGGER: Duration = Duration::from_millis(150);

pub enum Started {
    /// With its sheet, if that was tapped and so is the answer.
    Tournament(Box<Tournament>, Option<MessageKey>),
    NextRound(Announced),
}

/// `tapped` is the tournament whose Start button was tapped. The command also ends a pause.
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
    begin(&mut tx, &mut after, caller.now).await?;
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

async fn begin(db: &mut Reader, tournament: &mut Tournament, now: Timestamp) -> Outcome<()> {
    let mut ratings = HashMap::new();
    for user in tournament.entrants.iter().filter_map(|it| it.user).collect::<Vec<_>>() {
        let rating = rating::rating(db, tournament.place.server(), user, now).await?;
        ratings.extend(rating.map(|rating| (user, rating.points())));
    }
    Ok(tournament.begin(|user| ratings.get(&user).copied(), now)?)
}

/// Its live games end with no result, except an organiser's own, which plays on.
pub async fn cancel(db: &Database, caller: &Caller) -> Outcome<Tournament> {
    let mut tx = db.begin(caller).await?;
    let before = find_own(&mut tx, caller, None).await?;
    Refusal::OnlyReplaysLeft.when(before.has_only_replays_left())?;
    let after = Tournament { stage: Stage::Cancelled, ..before.clone() };
    changes::update(&mut tx, &before, &after, caller.now).await?;
    for mut game in live_games(&mut tx, &after).await? {
        if has_power_over(&game.state, caller) {
            let close = Action::Close(Closure::Cancelled);
            game::apply(&mut tx, &mut game, Actor::Referee, close, caller.now.into()).await?;
        }
    }
    let cancelled = find(&mut tx, caller, Some(after.id)).await?;
    tx.commit().await?;
    Ok(cancelled)
}

/// Takes the step that is due, and opens the games that are ready.
pub async fn advance(db: &Database, id: TournamentId, now: Timestamp) -> Outcome<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(before) = store::get(&mut tx, id).await? else { return Ok(()) };
    let mut after = before.clone();
    let news = match after.advance(now) {
        Some(ScheduleNews::TimeToStart) => begin(&mut tx, &mut after, now).await.map(|()| None)?,
        Some(ScheduleNews::StartIsNear) => Some(Subject::StartIsNear(id)),
        Some(ScheduleNews::TooFewToStart) => Some(Subject::TooFewToStart(id)),
        Some(ScheduleNews::Round(round)) => Some(Subject::Round(id, round)),
        Some(ScheduleNews::Finished) => Some(Subject::FinalStandings(id)),
        None => None,
    };
    open_games(&mut tx, &mut after, now).await?;
    changes::update(&mut tx, &before, &after, now).await?;
    if let Some(news) = news {
        // It has been announced before if a ruling undid its round, or downtime put off its start.
        for outdated in messages::messages_of(&mut tx, news).await? {
            messages::retire(&mut tx, outdated, now).await?;
        }
        messages::announce(&mut tx, Draft::new(news, after.place), now).await?;
    }
    Ok(tx.commit().await?)
}

async fn open_games(
    tx: &mut Transaction,
    tournament: &mut Tournament,
    now: Timestamp,
) -> Result<()> {
    let Plan { clock, rated, is_balanced, .. } = tournament.plan;
    let terms = &Terms {
        color: Some(Color::Dark),
        start: if is_balanced { Start::Balanced } else { Start::Standard },
        clock: Some(clock),
        rated,
        tournament: Some(tournament.id),
        ..Terms::default()
    };
    let mut opens_at = now + STAGGER;
    while let Some((round, board)) = tournament.next_to_open()
        && let Pairing::Match { seats, game, .. } = &mut tournament.rounds[round][board]
    {
        let players = Color::BOTH.map(|color| {
            tournament.entrants[seats[color].0].user.map_or(Player::Anonymous, Player::Person)
        });
        // The same luck deals the same opening.
        let luck = tournament.seed.wrapping_add(round as u64);
        opens_at = opens_at + STAGGER;
        let (opened, board) =
            game::open_shared(tx, players, terms, tournament.place, luck, opens_at).await?;
        messages::announce(tx, board, opens_at).await?;
        *game = Some(opened.state.id());
    }
    Ok(())
}
