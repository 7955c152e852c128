//! Closing the voting on a move, and playing what was voted for.

use crate::{
    club::{
        GameId, Outcome,
        game::{self, Action, Actor, Closure, StoredGame, store},
        messages::{self, Subject},
        vote::store::poll::{self, Poll},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    engine::{Cancel, Engine},
    reversi::{Position, Squares},
    workers::Workers,
};

/// A move whose estimate is within this many discs of the highest counts as a best move.
const AS_GOOD: f32 = 0.5;

/// Plays the move with the most votes, or gives up a game in which nobody votes.
pub async fn close(db: &Database, workers: &Workers, id: GameId, now: Timestamp) -> Outcome<()> {
    let Some((asked, _)) = due(&mut db.read().await?, id, now).await? else { return Ok(()) };
    let position = asked.state.game().position();
    let best = workers.urgently(id.into(), move |engine| best_moves(engine, position)).await?;

    let mut tx = db.begin(Unprompted).await?;
    let Some((mut game, poll)) = due(&mut tx, id, now).await? else { return Ok(()) };
    match poll::tally(&mut tx, &game.state).await?.first() {
        Some(&(square, _)) if !game.state.is_over() => {
            poll::mark_best(&mut tx, &game.state, best).await?;
            act(&mut tx, &mut game, Actor::Channel, Action::Place(square), now).await?
        }
        None if !game.state.is_over() && poll.closes_at.is_none() => {
            act(&mut tx, &mut game, Actor::Referee, Action::Close(Closure::Idle), now).await?
        }
        // The game has ended some other way, or everyone who voted has deleted their data.
        _ => {
            poll::reset(&mut tx, &game.state, now).await?;
            if !game.state.is_over() {
                messages::mark_behind(&mut tx, Subject::Board(id), now).await?;
            }
        }
    }
    Ok(tx.commit().await?)
}

/// Applies an action to a vote game, and resets its poll.
pub(super) async fn act(
    tx: &mut Transaction,
    game: &mut StoredGame,
    actor: Actor,
    action: Action,
    now: Timestamp,
) -> Outcome<()> {
    game::apply(tx, game, actor, action, now.into()).await?;
    Ok(poll::reset(tx, &game.state, now).await?)
}

/// The best moves in a position. There are none if every move is as good, since that is no choice.
fn best_moves(engine: &mut Engine, position: Position) -> Squares {
    let lines = engine.hint(position, &Cancel::default()).unwrap_or_default();
    let highest = lines.first().map_or(0.0, |line| line.scored.value);
    let best: Squares = lines
        .iter()
        .filter(|line| line.scored.value >= highest - AS_GOOD)
        .map(|line| line.scored.square)
        .collect();
    if best == position.legal_moves() { Squares::default() } else { best }
}

/// Returns a game and its poll, if the poll is still due.
async fn due(db: &mut Reader, id: GameId, now: Timestamp) -> Outcome<Option<(StoredGame, Poll)>> {
    let poll = poll::get(db, id).await?.filter(|poll| poll.due_at.is_some_and(|at| at <= now));
    Ok(store::get(db, id).await?.zip(poll))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::{game, square};

    #[test]
    fn a_move_is_best_only_where_another_is_worse() {
        let best = |position| best_moves(&mut Engine::new(), position);
        assert_eq!(best(Position::START), Squares::default());
        assert!(best(game("e6f6c4c5c6d6g6g7").position()).contains(square("h8")));
    }
}
