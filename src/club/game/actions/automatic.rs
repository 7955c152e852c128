//! What happens in a game when nobody acts: the engine's moves, reminders and flags.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use super::{effects::apply, unseen};
use crate::{
    club::{
        GameId, Outcome,
        game::{Action, Actor, Closure, Match, When, store},
        messages::{self, MessageKey, Subject},
        uptime::Shards,
    },
    db::{Database, Timestamp, Transaction, Unprompted},
    engine::Level,
    reversi::{Color, Square},
};

/// If a board takes no longer than this to show, a live clock is not moved to make up for it.
const USUAL_DELAY: Duration = Duration::from_secs(2);
/// The same limit for a clock in hours or days.
const USUAL_DELAY_IF_SLOW: Duration = Duration::from_secs(60);

/// How long a move stays on show before the bot replies, at the strengths that beginners play.
const TIME_TO_SEE_A_MOVE: Duration = Duration::from_millis(800);

/// Returns the game if the engine owes it a move. A game whose moves are damaged is closed instead.
pub async fn awaiting_engine(db: &Database, id: GameId, now: Timestamp) -> Outcome<Option<Match>> {
    let game = store::get(&mut db.read().await?, id).await?;
    match game {
        Some(game) if game.damaged_moves.is_some() => {
            sound_alarm(db, id, now.into()).await?;
            Ok(None)
        }
        game => Ok(game.map(|game| game.state).filter(Match::awaits_engine)),
    }
}

/// Plays the move that the engine found for `asked`, unless the game has changed since. Returns
/// the boards of `shards` that are now behind; any other is for its own process to send.
pub async fn engine_moves(
    db: &Database,
    shards: Shards,
    asked: &Match,
    square: Square,
    now: Timestamp,
) -> Outcome<Vec<MessageKey>> {
    let mut tx = db.begin(Unprompted).await?;
    let game = store::get(&mut tx, asked.id()).await?;
    let Some(mut game) =
        game.filter(|game| game.state.awaits_engine() && game.state.game() == asked.game())
    else {
        return Ok(Vec::new());
    };
    apply(&mut tx, &mut game, Actor::Engine, Action::Place(square), now.into()).await?;
    let boards = messages::messages_of(&mut tx, Subject::Board(asked.id())).await?;
    tx.commit().await?;
    Ok(boards
        .iter()
        .filter(|board| shards.contains(shards.owner(board.place.shard_key())))
        .map(|board| board.key())
        .collect())
}

/// Sounds the last alarm that was due at `when.acted`, which is the time up to which the players
/// are known to have been able to move.
pub async fn sound_alarm(db: &Database, id: GameId, when: When) -> Outcome<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(mut game) = store::get(&mut tx, id).await? else { return Ok(()) };
    let action = match loser_on_time(&game.state, when.acted) {
        Some(loser) if unseen::is_excused(&mut tx, &game.state).await? => {
            Action::Close(Closure::Unseen(loser))
        }
        _ => Action::SoundAlarm,
    };
    apply(&mut tx, &mut game, Actor::Referee, action, when).await?;
    Ok(tx.commit().await?)
}

/// The side whose flag would fall in a game between people, if its alarm sounded at `at`.
fn loser_on_time(game: &Match, at: Timestamp) -> Option<Color> {
    let has_run_out = game.deadline().is_some_and(|deadline| deadline <= at);
    if has_run_out && game.bot().is_none() && !game.awaits_claim() { game.turn() } else { None }
}

/// Has a board drawn again at `at`, unless that is planned already.
pub async fn redraw_by(tx: &mut Transaction, id: GameId, at: Timestamp) -> Result<()> {
    let plan = query("UPDATE games SET redraw_at = $2 WHERE id = $1 AND redraw_at IS NULL");
    tx.run(plan.bind(id).bind(at)).await.map(drop)
}

/// Has a game's boards drawn again, to show the latest votes or a deadline that downtime has moved.
pub async fn redraw(db: &Database, id: GameId, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    tx.run(query("UPDATE games SET redraw_at = NULL WHERE id = $1").bind(id)).await?;
    messages::mark_behind(&mut tx, Subject::Board(id), now).await?;
    Ok(tx.commit().await?)
}

/// Whether a board that appears at `now` is close enough to the start of its turn that the clock
/// can be left alone.
pub fn is_on_time(game: &Match, now: Timestamp) -> bool {
    let delay = if game.has_live_clock() { USUAL_DELAY } else { USUAL_DELAY_IF_SLOW };
    (now - delay..=now + delay).contains(&game.turn_began())
}

/// Starts whatever was waiting for this board to be seen: the turn, the thread or the engine.
/// `is_late` says that this is the first board to show the mover their turn, and that it did not
/// appear on time.
pub async fn board_shown(
    tx: &mut Transaction,
    shown: &Match,
    is_late: bool,
    now: Timestamp,
) -> Outcome<()> {
    if is_late && !shown.is_clock_held() {
        delay_turn(tx, shown, now, now).await?;
        messages::mark_behind(tx, Subject::Board(shown.id()), now).await?;
    }
    if shown.is_clock_held() {
        let thread = query("UPDATE games SET thread_at = $2 WHERE id = $1 AND thread_at > $2");
        let thread = thread.bind(shown.id()).bind(tx.due(now));
        tx.run(thread).await?;
    }
    if shown.awaits_engine() {
        let think = query(
            "UPDATE games SET think_at = $2 WHERE id = $1 AND think_at > $2 AND revision = $3",
        );
        let at = now + pause_before_reply(shown);
        let think = think.bind(shown.id()).bind(tx.due(at)).bind(shown.revision());
        tx.run(think).await?;
    }
    Ok(())
}

/// Above Hard there is no pause, since people who play there know what their move has flipped.
fn pause_before_reply(game: &Match) -> Duration {
    let is_gentle = game.bot().is_some_and(|(_, strength)| !strength.is_above(Level::Hard));
    if is_gentle && game.has_begun() { TIME_TO_SEE_A_MOVE } else { Duration::ZERO }
}

/// Charges nothing before `until` for a turn whose board Discord has been slow to take.
pub async fn delay_turn(
    tx: &mut Transaction,
    unseen: &Match,
    until: Timestamp,
    now: Timestamp,
) -> Outcome<()> {
    let game = store::get(tx, unseen.id()).await?;
    let Some(mut game) = game.filter(|game| game.state.revision() == unseen.revision()) else {
        return Ok(());
    };
    apply(tx, &mut game, Actor::Referee, Action::DelayTurn(until), now.into()).await
}
