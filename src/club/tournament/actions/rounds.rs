//! Starting a tournament, beginning each of its rounds, and cancelling it.

use std::{collections::HashMap, time::Duration};

use super::{
    changes,
    entries::commit_with_sheet,
    league::pass_over_busy_players,
    lookup::{WantedTournament, boards, check_power_over, find, live_games},
    meaning::own_open,
    opening::check_holds_nothing_up,
    rulings::{Announced, end_pause},
};
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId, ensure,
        game::{self, Action, Actor, Closure, Listed, Player, Start, Terms},
        messages::{self, Bulletin, Draft, MessageKey, Subject},
        rating,
        tournament::{
            Pairing, PairingResult, Plan, ScheduleNews, Stage, Tournament, TournamentAction,
            store::{self, listing},
        },
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    reversi::Color,
};

/// A round's announcement goes first, and its boards follow in order, this far apart.
const STAGGER: Duration = Duration::from_millis(150);
/// A slow league's boards come this far apart. Discord takes five posts in five seconds in one
/// channel, so this leaves room for one other.
const STAGGER_IN_A_SLOW_LEAGUE: Duration = Duration::from_millis(1250);
/// One transaction opens at most this many games, so that moves elsewhere do not wait for long.
const MOST_OPENED_AT_ONCE: usize = 32;

/// What a request to start has set going.
pub enum Started {
    /// The tournament itself. If Start was tapped on the sign-up sheet, that sheet is the answer.
    Tournament(Box<Tournament>, Option<MessageKey>),
    /// The next round, which had been waiting for a pause or a hold to end.
    NextRound(Announced),
    /// Nothing, since the tournament is waiting for the `live` games, and for so many that have not begun.
    NotYet { live: Vec<Listed>, unplayed: usize },
}

/// Closes the entries, after which the scheduler calls `advance` for the first round. The command, but
/// not the Start button, also ends a pause.
pub async fn start(db: &Database, caller: &Caller, wanted: WantedTournament) -> Outcome<Started> {
    let is_tap = caller.message.is_some();
    let mut tx = db.begin(caller).await?;
    let before = own_open(&mut tx, caller, wanted, |open| open.stage() == Stage::Playing).await?;
    let channel = before.place().channel;
    if !is_tap && before.is_paused() {
        return end_pause(tx, caller, &before).await.map(Started::NextRound);
    }
    if !is_tap && before.pairings().any(Pairing::is_pending) {
        let live = boards(&mut tx, &before.rounds().concat(), channel).await?;
        let unplayed = before.pairings().filter(|pairing| pairing.is_waiting()).count();
        return Ok(Started::NotYet { live, unplayed });
    }
    let mut after = before.clone();
    make_draw(&mut tx, &mut after, caller.now).await?;
    ensure!(!listing::is_one_running(&mut tx, channel).await?, Refusal::TournamentUnderWay);
    check_holds_nothing_up(&mut tx, caller, &after).await?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    let sheet = if is_tap {
        Some(commit_with_sheet(tx, caller, after.id()).await?)
    } else {
        tx.commit().await?;
        None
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

pub enum Cancellation {
    Done(Box<Tournament>),
    /// Nothing has changed, because the caller has yet to say whether this tournament's series ends too.
    AsksAboutSeries(TournamentId),
}

/// Cancels a tournament. Its live games end with no result, except those that the caller has no power
/// over, which play on.
pub async fn cancel(
    db: &Database,
    caller: &Caller,
    wanted: WantedTournament,
    ends_series: Option<bool>,
) -> Outcome<Cancellation> {
    let mut tx = db.begin(caller).await?;
    let before = own_open(&mut tx, caller, wanted, |_| ()).await?;
    let mut after = before.clone();
    after.apply(TournamentAction::Cancel, caller.now)?;
    match ends_series {
        None if before.series_goes_on() => return Ok(Cancellation::AsksAboutSeries(before.id())),
        Some(true) => drop(after.apply(TournamentAction::EndSeries, caller.now)?),
        None | Some(false) => {}
    }
    let mut games = live_games(&mut tx, &after).await?;
    games.retain(|game| check_power_over(&before, &game.state, caller).is_ok());
    // Striking them all first spares a league from being stored again for each of its games.
    for game in games.iter().filter(|_| before.is_league()) {
        after.apply(
            TournamentAction::EnterResult(game.state.id(), PairingResult::Struck),
            caller.now,
        )?;
    }
    changes::update(&mut tx, &before, &after, caller.now).await?;
    for mut game in games {
        let close = Action::Close(Closure::Cancelled);
        game::apply(&mut tx, &mut game, Actor::Referee, close, caller.now.into()).await?;
    }
    let cancelled = find(&mut tx, caller, Some(after.id())).await?;
    tx.commit().await?;
    Ok(Cancellation::Done(Box::new(cancelled)))
}

/// Takes the step that is due, opens the games that are ready, and announces the step. The
/// scheduler calls this at the time in `tournaments.advance_at`. Every round begins here.
pub async fn advance(db: &Database, id: TournamentId, now: Timestamp) -> Outcome<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(before) = store::get(&mut tx, id).await? else { return Ok(()) };
    let mut after = before.clone();
    let bulletin = match after.apply(TournamentAction::Advance, now)?.news {
        Some(ScheduleNews::TimeToStart)
            if listing::is_one_running(&mut tx, before.place().channel).await? =>
        {
            // Nobody is left out yet, since they will be asked to check in again.
            after = before.clone();
            after.apply(TournamentAction::WaitForChannel, now)?;
            Some(Bulletin::WaitsForChannel)
        }
        Some(ScheduleNews::TimeToStart) => {
            // The first round is then due at once, so the next call begins and announces it.
            make_draw(&mut tx, &mut after, now).await?;
            (after.entrants().len() < before.entrants().len()).then_some(Bulletin::CheckInClosed)
        }
        Some(ScheduleNews::StartIsNear) => Some(Bulletin::StartIsNear),
        Some(ScheduleNews::TooFewToStart) => Some(Bulletin::TooFewToStart),
        Some(ScheduleNews::Round(round)) => Some(Bulletin::Round(round)),
        Some(ScheduleNews::Finished) => Some(Bulletin::FinalStandings),
        Some(ScheduleNews::LeagueBegan) => Some(Bulletin::League),
        Some(ScheduleNews::DeadlineIsNear) => Some(Bulletin::DeadlineIsNear),
        Some(ScheduleNews::SeriesStopped) => Some(Bulletin::SeriesStopped),
        Some(ScheduleNews::SeriesGoesOn) => {
            open_next_event(&mut tx, &after, now).await?;
            None
        }
        None => None,
    };
    pass_over_busy_players(&mut tx, &mut after, now).await?;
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

/// Opens the event that follows `last`. The same transaction notes in `last` that it has been followed,
/// so this happens exactly once.
async fn open_next_event(tx: &mut Transaction, last: &Tournament, now: Timestamp) -> Outcome<()> {
    let id = TournamentId(tx.next_number("tournaments").await?);
    let Some(next) = last.successor(id, now) else { return Ok(()) };
    store::save(tx, None, &next, now).await?;
    // The sheet comes after the news of how the last event ended.
    let sheet = Draft::new(Subject::Tournament(id, Bulletin::SignUp), next.place());
    Ok(messages::announce(tx, sheet, now + 4 * STAGGER).await?)
}

/// Opens a game, and queues its board, for each pairing that is ready to be played. If there are too
/// many, the tournament stays due, and the next call opens more.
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
    for count in 1..=MOST_OPENED_AT_ONCE as u32 {
        let Some((round, board)) = tournament.next_to_open() else { break };
        let Some(seats) = tournament.rounds()[round][board].seats() else { break };
        let players = Color::BOTH.map(|color| {
            tournament.entrant(seats[color]).user.map_or(Player::Anonymous, Player::Person)
        });
        // Every game of a round has the same luck, and so is dealt the same opening.
        let luck = tournament.seed().wrapping_add(round as u64);
        let opens_at = now + STAGGER * (count + 1);
        let (opened, board_message) =
            game::open_shared(tx, players, terms, tournament.place(), luck, opens_at).await?;
        messages::announce(tx, board_message, opens_at.max(earliest_board(tournament))).await?;
        let game = opened.state.id();
        tournament.apply(TournamentAction::AttachGame { round, board, game }, now)?;
    }
    Ok(())
}

/// The earliest time at which the next board may be posted. Only a slow league has so many to post.
fn earliest_board(tournament: &Tournament) -> Timestamp {
    let is_paced = tournament.is_league() && !tournament.plan().clock.is_live();
    let earlier_boards = tournament.pairings().filter_map(Pairing::game).count() as u32;
    let began_at = tournament.began_at().filter(|_| is_paced);
    began_at.map_or(Timestamp(0), |began_at| began_at + STAGGER_IN_A_SLOW_LEAGUE * earlier_boards)
}
