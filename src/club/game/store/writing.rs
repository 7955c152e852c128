//! Writing a game to its row of `games`.

use anyhow::Result;
use itertools::Itertools;

use super::{columns::CoachingColumns, stored_game::StoredGame};
use crate::{
    club::{
        GameId, Place,
        game::{Match, Strength, rules::state::MatchProgress},
    },
    db::{Flag, Timestamp, Transaction, Values},
    engine::Level,
    reversi::{Color, Position},
};

/// The columns that change as a game is played.
fn progress_values(tx: &mut Transaction, stored: &StoredGame) -> Values {
    let MatchProgress { game, revision, timer, helped, coaching, awaits_claim, .. } =
        stored.state.progress();
    let left = |color| timer.left.map(|left| left[color].as_millis() as i64);
    let mut history = timer
        .history
        .iter()
        .map(|left| format!("{}:{}", left.dark.as_millis(), left.light.as_millis()));
    // Most games have no coach, and their moves need not write its columns.
    let is_coached = stored.state.terms().is_coached;
    let coaching = if is_coached { CoachingColumns::values(*coaching) } else { Values::default() };
    coaching
        .with("moves", stored.damaged_moves.clone().unwrap_or_else(|| game.transcript()))
        .with("revision", *revision)
        .with("helped", Flag::from(*helped))
        .with("awaits_claim", Flag::from(*awaits_claim))
        .with("moved_at", timer.turn_began)
        .with("dark_time_left", left(Color::Dark))
        .with("light_time_left", left(Color::Light))
        .with("clock_history", history.join(" "))
        .with("is_free_turn", Flag::from(timer.is_free_turn))
        .with("last_alarm", timer.last_alarm)
        .with("alarm_at", tx.due(stored.state.next_alarm()))
}

/// When the engine should first move in a new game, and when its thread should be started.
pub struct PendingStart {
    pub think_at: Option<Timestamp>,
    pub thread_at: Option<Timestamp>,
}

pub async fn insert(
    tx: &mut Transaction,
    stored: &StoredGame,
    opening: PendingStart,
) -> Result<()> {
    let game = &stored.state;
    let start = game.game().start();
    let strength = game.bot().map(|(_, strength)| strength);
    let level = strength.map(|strength| strength.rung().level().unwrap_or(Level::Beginner));
    let rung =
        strength.filter(|strength| !matches!(strength, Strength::Named(_))).map(Strength::rung);
    let place = match stored.venue.shared() {
        Some(place) => place.values(),
        None => Values::default().with("shard_key", stored.venue.shard_key(game)),
    };
    let values = Values::default()
        .with("id", game.id())
        .and(place)
        .with("is_found", Flag::from(game.terms().is_between_strangers))
        .with("dark_id", game.players().dark.user())
        .with("light_id", game.players().light.user())
        .with("bot_level", level)
        .with("bot_rung", rung.map(|rung| i64::from(rung.number())))
        .with("is_rung_fixed", Flag::from(matches!(strength, Some(Strength::Fixed(_)))))
        .with("bot_color", game.bot().map(|(color, _)| color))
        .with("is_vote", Flag::from(game.is_vote()))
        .and(game.terms().values())
        .with("tournament_id", game.terms().tournament)
        .with("is_private", Flag::from(game.terms().is_private))
        .with("tries_to_beat", game.terms().tries_to_beat)
        .with("is_coached", Flag::from(game.terms().is_coached))
        .with("start", (start != Position::START).then(|| start.to_string()))
        .with("dealt", game.dealt() as i64)
        .with("created_at", game.created_at())
        .with("think_at", tx.due(opening.think_at))
        .with("thread_at", tx.due(opening.thread_at))
        .and(progress_values(tx, stored));
    tx.run(values.insert("games")).await?;
    stored.venue.insert_seats(tx, game).await
}

/// Writes a game's state, with when the engine should move.
pub async fn save(
    tx: &mut Transaction,
    stored: &StoredGame,
    think_at: Option<Timestamp>,
) -> Result<()> {
    let mut values = progress_values(tx, stored).with("think_at", tx.due(think_at));
    if stored.venue.shared().is_none() {
        values = values.with("shard_key", stored.venue.shard_key(&stored.state));
    }
    tx.run(values.update("games", stored.state.id())).await.map(drop)
}

pub async fn save_ending(tx: &mut Transaction, game: &Match) -> Result<()> {
    let result = game.has_result().then(|| game.winner().map_or("draw", Color::key));
    let values = Values::default()
        .with("ending", game.ending())
        .with("result", result)
        .with("rated", Flag::from(game.terms().rated))
        .with("ended_at", game.ended_at());
    tx.run(values.update("games", game.id())).await.map(drop)
}

/// Writes where a game is played, and when to try for its thread if it is still waiting for one.
pub async fn save_place(
    tx: &mut Transaction,
    id: GameId,
    place: Place,
    thread_at: Option<Timestamp>,
) -> Result<()> {
    let values = place.values().with("thread_at", tx.due(thread_at));
    tx.run(values.update("games", id)).await.map(drop)
}
