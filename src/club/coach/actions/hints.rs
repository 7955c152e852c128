//! Who may have the engine's values for a position.

use super::fair_play::{self, Guard};
use crate::{
    club::{
        Caller, Failure, GameId, Outcome, Refusal, Revision, ensure,
        game::{Match, actions::lookup},
    },
    db::{Database, Saved, Unprompted},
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

/// Allows the caller a hint in their game against the bot, and marks that game as helped.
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
    tx.commit().await?;
    // A hint is not a lasting message. If the search now fails, no hint will follow by itself, so
    // the caller must not be told that their request counted.
    *caller.saved.lock() = Saved::No;
    Ok((game, guard))
}

/// Allows the engine's values for where `game` stands, on the same terms as a review.
pub async fn allow_values(
    db: &Database,
    caller: &Caller,
    game: &Game,
    stored: Option<&Match>,
) -> Outcome<Guard> {
    let live = fair_play::live_against_bot(caller, stored)?;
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

/// Allows a verdict on a move in a puzzle. A puzzle's button holds its position, so a forged button
/// could otherwise ask about a live game.
pub async fn allow_verdict(db: &Database, caller: &Caller, position: Position) -> Outcome<()> {
    fair_play::check(&mut db.read().await?, caller.user, &Game::new(position)).await.map(drop)
}
