//! Casting a vote, and keeping the board's tally up to date.

use std::time::Duration;

use super::lookup::find;
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, ensure,
        game::{
            Player, StoredGame,
            actions::{automatic, lookup},
        },
        messages::{self, MessageKey, Response, State, Subject},
        player,
        vote::store::poll,
    },
    db::{Database, Reader},
    reversi::Square,
};

/// However fast votes come, their board is drawn at most this often.
const REDRAW_EVERY: Duration = Duration::from_secs(3);
/// Where only tokens reach a board, a vote gives it a new token once its newest is this old.
const RENEW_TOKEN_AFTER: Duration = Duration::from_secs(60);

/// A vote that has been stored.
pub struct Counted {
    /// Whether it is its voter's first in this game.
    pub is_first: bool,
    /// The board, if only this tap's token can reach it.
    pub board: Option<MessageKey>,
}

/// Casts a vote on the move that follows the first `after_moves` moves of a game.
pub async fn cast(
    db: &Database,
    caller: &Caller,
    (id, after_moves): (GameId, usize),
    square: Square,
) -> Outcome<Counted> {
    let mut tx = db.begin(caller).await?;
    let (StoredGame { state: game, .. }, poll) = find(&mut tx, caller, id).await?;
    let is_open =
        game.to_move() == Some(Player::Channel) && game.game().moves().len() == after_moves;
    ensure!(is_open, Refusal::BoardNeedsRepair(id));
    let is_in_time = poll.closes_at.is_none_or(|closes_at| caller.acted_at < closes_at);
    ensure!(is_in_time, Refusal::VoteClosed);
    let position = game.game().position();
    position.play(square).map_err(|why| Refusal::Illegal {
        square,
        why,
        legal: position.legal_moves(),
    })?;

    player::remember(&mut tx, caller).await?;
    let is_first = !poll::has_voted(&mut tx, id, caller.user).await?;
    poll::cast(&mut tx, &game, caller.user, square).await?;
    if poll.closes_at.is_none() {
        poll::set_closing(&mut tx, id, caller.now + poll.window()).await?;
    }
    let subject = Subject::Board(id);
    let mut board = None;
    if needs_token(&mut tx, caller, subject).await? {
        board =
            Some(messages::answer_with(&mut tx, subject, None, Response::in_place(caller)).await?);
    } else if poll.closes_at.is_none() {
        messages::mark_behind(&mut tx, subject, caller.now).await?;
    } else {
        automatic::redraw_by(&mut tx, id, caller.now + REDRAW_EVERY).await?;
    }
    tx.commit().await?;
    Ok(Counted { is_first, board })
}

/// Whether the tapped board needs this tap's token, because it is out of reach or soon would be.
async fn needs_token(db: &mut Reader, caller: &Caller, board: Subject) -> Outcome<bool> {
    let boards = messages::messages_of(db, board).await?;
    let Some(tapped) = boards.iter().find(|board| board.delivery.message == caller.message) else {
        return Ok(false);
    };
    let mut tokens = tapped.delivery.token.iter().chain(&tapped.delivery.answer);
    let is_fresh = tokens.any(|token| caller.now.since(token.issued_at) < RENEW_TOKEN_AFTER);
    Ok(tapped.delivery.state == State::Blocked || (caller.place.tokens_only && !is_fresh))
}

/// Whether a vote that came too late may mean that its board is behind, and not only its voter.
pub async fn may_be_behind(db: &Database, caller: &Caller, id: GameId) -> Outcome<bool> {
    let game = lookup::visible(&mut db.read().await?, caller, id).await?.state;
    Ok(caller.place.tokens_only || caller.acted_at.since(game.turn_began()) > REDRAW_EVERY)
}
