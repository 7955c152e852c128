//! Who may have the engine's values for a position.

use super::fair_play::{self, Guard};
use crate::{
    club::{
        Caller, Failure, GameId, Outcome, Refusal, Revision,
        coach::{rules::findings, store},
        ensure,
        game::{self, Action, Actor, Help, Match, actions::lookup},
    },
    db::{Database, Saved, Unprompted},
    engine::Line,
    reversi::{Game, Position},
    workers::SearchError,
};

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Failure {
        match error {
            SearchError::ShareUsed => Refusal::TooFast.into(),
            SearchError::QueueFull => Refusal::EngineBusy.into(),
            SearchError::Panicked => Failure::Fault(error.into()),
        }
    }
}

/// Allows the caller a hint in their game against the bot, and marks that game as helped. If the
/// game still counts, they have to accept that first.
pub async fn allow_hint(
    db: &Database,
    caller: &Caller,
    id: GameId,
    seen: Option<Revision>,
) -> Outcome<(Match, Guard)> {
    let mut tx = db.begin(caller).await?;
    let game = lookup::visible(&mut tx, caller, id).await?.state;
    let color = game.color_of(caller.user).ok_or(Refusal::Spectator(id))?;
    ensure!(!game.is_over(), Refusal::GameOver(id));
    ensure!(game.bot().is_some(), Refusal::FairPlay(id));
    let is_current = seen.is_none_or(|seen| seen == game.revision());
    ensure!(is_current, Refusal::Stale { game: id, live: None });
    game.check_turn(color)?;
    let guard =
        fair_play::allow(&mut tx, caller, &Game::new(game.game().position()), Some(id)).await?;
    ensure!(!game.counts(), Refusal::HelpWouldCost(id, Help::Hint));
    tx.commit().await?;
    // A hint is not a lasting message. If the search now fails, no hint will follow by itself, so
    // the caller must not be told that their request counted.
    caller.receipt.note(Saved::No);
    Ok((game, guard))
}

/// Marks the caller's game against the bot as helped, now that they know what that costs.
pub async fn accept_help(db: &Database, caller: &Caller, id: GameId, help: Help) -> Outcome<()> {
    // The help itself is the caller's action, and has a transaction of its own.
    let mut tx = db.begin(Unprompted).await?;
    let mut game = lookup::visible(&mut tx, caller, id).await?;
    // A second tap must not take back a second move.
    ensure!(help != Help::Undo || !game.state.is_helped(), Refusal::Stale { game: id, live: None });
    // Nothing is given up for a hint that could not be given.
    if help == Help::Hint {
        let color = game.state.color_of(caller.user).ok_or(Refusal::Spectator(id))?;
        game.state.check_turn(color)?;
    }
    let actor = Actor::Person(caller.user);
    game::apply(&mut tx, &mut game, actor, Action::TakeHelp, caller.now.into()).await?;
    Ok(tx.commit().await?)
}

/// Allows the engine's values for where `game` stands, on the same terms as a review.
pub async fn allow_values(
    db: &Database,
    caller: &Caller,
    game: &Game,
    stored: Option<&Match>,
) -> Outcome<Guard> {
    let live = fair_play::live_against_bot(caller, stored, Help::Explore)?;
    let guard = fair_play::check(&mut db.read().await?, caller.user, game).await?;
    // Most requests help in no game, so they need no transaction.
    if live.is_some() || !guard.helped_by(game).is_empty() {
        // This is not the caller's action, only a note of the help. The same command may go on to
        // start a game, which would be refused as a repeat if the command were recorded here.
        let mut tx = db.begin(Unprompted).await?;
        fair_play::allow(&mut tx, caller, game, live).await?;
        tx.commit().await?;
    }
    Ok(guard)
}

/// Allows values that the caller has not just asked for. Unlike `allow_values` it marks no game as
/// helped, and refuses if it would have to.
pub async fn allow_values_unasked(db: &Database, caller: &Caller, game: &Game) -> Outcome<Guard> {
    let db = &mut db.read().await?;
    let guard = fair_play::check(db, caller.user, game).await?;
    for id in guard.helped_by(game) {
        let live = game::store::get(db, id).await?;
        let is_unaffected = live.is_none_or(|live| live.state.is_helped() || live.state.is_over());
        ensure!(is_unaffected, Refusal::HelpWouldCost(id, Help::Explore));
    }
    Ok(guard)
}

/// Allows a verdict on a move in a puzzle. A puzzle's button holds its position, so a forged button
/// could otherwise ask about a live game.
pub async fn allow_verdict(db: &Database, caller: &Caller, position: Position) -> Outcome<()> {
    fair_play::check(&mut db.read().await?, caller.user, &Game::new(position)).await.map(drop)
}

/// Keeps what a deeper search has found, so that the position shows it from now on.
pub async fn keep_deep_search(db: &Database, position: Position, scored: &[Line]) -> Outcome<()> {
    // The findings belong to nobody, so this is not the action of whoever asked for them.
    let mut tx = db.begin(Unprompted).await?;
    store::findings::save(&mut tx, &findings::of_deep_search(position, scored)).await?;
    Ok(tx.commit().await?)
}
