//! What players do in a game. Most of these actions return the message that is their answer.

use super::{
    audience,
    board::GameBoard,
    effects::{apply, apply_and_answer, when},
    lookup,
    target::Target,
};
use crate::{
    club::{
        Caller, GameId, OfferId, Outcome, Refusal, Revision, ensure,
        game::{
            Action, Actor, Help, Listed, Match, OfferKind, OfferStatus, Player, StoredGame,
            Warning, store::offers,
        },
        messages::{self, MessageKey, Response, Subject},
        uptime::store::downtime,
    },
    db::{Database, Reader},
    reversi::{Color, Square, Turn},
};

/// What someone gets when they ask for a game's board.
pub enum Brought {
    Board(MessageKey),
    /// A copy of the board, which is only to look at.
    Copy(Box<GameBoard>),
}

/// What came of a move.
pub struct Placed {
    pub board: MessageKey,
    /// The game, if this move ended it and nobody was pinged because both players should be
    /// watching this very board.
    pub ended_in_sight: Option<Box<Match>>,
}

/// Whether the coach has looked at a move yet.
#[derive(Clone, Copy)]
pub enum Vetting {
    NotYet,
    Passed,
    /// The coach has looked at the game at this revision, and wants to ask.
    Failed(Revision, Warning),
}

pub enum Placing {
    /// The move was played, or held back.
    Done(Placed),
    /// Nothing has changed yet. The engine must not run inside a transaction, so the move is to be
    /// placed again once the coach has looked at it.
    NeedsVetting(Revision, Turn),
}

/// Plays `square`, or refuses if it is `None` because what was typed is no square.
pub async fn place(
    db: &Database,
    caller: &Caller,
    target: Target,
    square: Option<Square>,
    vetting: Vetting,
) -> Outcome<Placing> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, target).await?;
    let Some(square) = square else {
        let color = game.state.seat(caller.user, caller.acted_at)?;
        game.state.check_turn(color)?;
        let legal = game.state.game().position().legal_moves();
        return Err(Refusal::NotASquare { legal }.into());
    };
    let revision = game.state.revision();
    let action = match vetting {
        Vetting::NotYet
            if game.state.is_for_coach(square)
                && !game.state.is_bots_turn()
                && let Ok(turn) = Turn::new(game.state.game().position(), square) =>
        {
            return Ok(Placing::NeedsVetting(revision, turn));
        }
        Vetting::Failed(seen, warning) => {
            ensure!(seen == revision, Refusal::Stale { game: game.state.id(), live: None });
            Action::HoldBack(warning)
        }
        Vetting::NotYet | Vetting::Passed => Action::Place(square),
    };
    let board = apply_and_answer(tx, &mut game, action, None, target.response(caller)).await?;
    let has_ended_in_sight = game.state.is_over()
        && game.state.has_live_clock()
        && game.venue.is_shared_in(caller.place.channel)
        && matches!(target, Target::Tapped(..));
    let ended_in_sight = has_ended_in_sight.then(|| Box::new(game.state));
    Ok(Placing::Done(Placed { board, ended_in_sight }))
}

/// Returns the live game that the caller means. Refuses unless they play in it, still have time,
/// and have seen it as it stands.
async fn seated(db: &mut Reader, caller: &Caller, target: Target) -> Outcome<StoredGame> {
    let game = lookup::to_act_on(db, caller, target.game()).await?;
    let acted_at = downtime::acted_at(db, caller, &game).await?;
    let id = game.state.id();
    let revision = game.state.revision();

    // Running out of time is reported first. A stale board comes before any other reason, because
    // that refusal has the board repaired.
    let seat = game.state.seat(caller.user, acted_at);
    if let Err(late @ Refusal::OutOfTime(..)) = seat {
        return Err(late.into());
    }
    if let Target::Tapped(_, seen) = target {
        ensure!(seen == revision, Refusal::BoardNeedsRepair(id));
    }
    seat?;
    if let Target::Chosen(_, seen) = target
        && seen != revision
    {
        let Listed { place, board, .. } = Listed::one(db, game, caller.into()).await?;
        let other_board = board.filter(|&board| Some(board) != caller.message);
        return Err(Refusal::Stale { game: id, live: place.zip(other_board) }.into());
    }
    Ok(game)
}

/// What someone is shown when they resign.
pub enum Resigned {
    Board(MessageKey),
    /// The game had no moves, so its board is deleted.
    NoBoard(Box<Match>),
}

pub async fn resign(db: &Database, caller: &Caller, target: Target) -> Outcome<Resigned> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, target).await?;
    let when = when(&mut tx, caller, &game).await?;
    let actor = Actor::Person(caller.user);
    let mut afterwards = game.state.clone();
    afterwards.apply(actor, Action::Resign, when)?;
    if afterwards.leaves_no_board() {
        apply(&mut tx, &mut game, actor, Action::Resign, when).await?;
        tx.commit().await?;
        return Ok(Resigned::NoBoard(Box::new(game.state)));
    }
    let response = target.response(caller);
    apply_and_answer(tx, &mut game, Action::Resign, None, response).await.map(Resigned::Board)
}

/// Asks for an undo or offers a draw. The bot grants an undo at once, whereas a person is asked. If
/// both players offer a draw, the game is drawn.
///
/// An undo that would stop a game against the bot from counting has to be accepted as help first.
pub async fn offer(
    db: &Database,
    caller: &Caller,
    target: Target,
    kind: OfferKind,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, target).await?;
    let state = &game.state;
    let can_undo = state.bot().is_some_and(|(bot, _)| state.has_moved(!bot));
    let would_cost = kind == OfferKind::Undo && can_undo && state.counts();
    ensure!(!would_cost, Refusal::HelpWouldCost(state.id(), Help::Undo));
    apply_and_answer(tx, &mut game, Action::Offer(kind), None, target.response(caller)).await
}

/// Resigns from a private message. The board is edited where it is.
pub async fn confirm_resignation(db: &Database, caller: &Caller, game: GameId) -> Outcome<Match> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, Target::Named(Some(game))).await?;
    let when = when(&mut tx, caller, &game).await?;
    apply(&mut tx, &mut game, Actor::Person(caller.user), Action::Resign, when).await?;
    tx.commit().await?;
    Ok(game.state)
}

/// Refuses unless the caller could act in the game.
pub async fn check_seat(db: &Database, caller: &Caller, target: Target) -> Outcome<()> {
    seated(&mut *db.begin(caller).await?, caller, target).await.map(drop)
}

/// Accepts or declines an offer. Whoever made it can only decline, which withdraws it.
pub async fn answer_offer(
    db: &Database,
    caller: &Caller,
    id: OfferId,
    accepted: bool,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let stored = offers::get(&mut tx, id).await?.ok_or(Refusal::OfferClosed)?;
    let mut game = seated(&mut tx, caller, Target::Named(Some(stored.game))).await?;
    ensure!(stored.offer.status == OfferStatus::Open, Refusal::OfferClosed);
    let action = answer(&game, caller, (stored.offer.kind, stored.offer.by), accepted)?;
    apply_and_answer(tx, &mut game, action, Some(Subject::Offer(id)), Response::in_place(caller))
        .await
}

/// Accepts or declines an offer that a board shows, as `answer_offer` does for an offer's own
/// message.
pub async fn reply_on_board(
    db: &Database,
    caller: &Caller,
    (id, seen): (GameId, Revision),
    offer: (OfferKind, Color),
    accepted: bool,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, Target::Tapped(id, seen)).await?;
    let action = answer(&game, caller, offer, accepted)?;
    apply_and_answer(tx, &mut game, action, Some(Subject::Board(id)), Response::in_place(caller))
        .await
}

/// The action that the caller's answer amounts to, which depends on whose offer it is.
fn answer(
    game: &StoredGame,
    caller: &Caller,
    (kind, by): (OfferKind, Color),
    accepted: bool,
) -> Result<Action, Refusal> {
    let is_own = game.state.color_of(caller.user) == Some(by);
    if accepted {
        ensure!(!is_own, Refusal::OwnOffer);
        Ok(Action::Accept(kind))
    } else if is_own {
        Ok(Action::Withdraw(kind))
    } else {
        Ok(Action::Decline(kind))
    }
}

/// Gives a game a new board. In its own channel that makes taps on the old one stale, so a player
/// whose opponent's live clock is running only gets to look, as a spectator does anywhere.
pub async fn bring_board(db: &Database, caller: &Caller, game: Option<GameId>) -> Outcome<Brought> {
    let mut tx = db.begin(caller).await?;
    let game = match (game, &lookup::to_watch(&mut tx, caller).await?[..]) {
        (None, [only]) => Some(only.game.state.id()),
        (None, [_, _, ..]) => return Err(Refusal::WhichGame.into()),
        _ => game,
    };
    let mut game = lookup::to_act_on(&mut tx, caller, game).await?;
    let is_waiting = game.state.has_live_clock()
        && game.state.to_move().is_some_and(|mover| mover != Player::Person(caller.user));
    let is_shared_here = game.venue.is_shared_in(caller.place.channel);
    // Anyone may bring down the board that they all vote on. Its buttons do not go stale.
    if is_shared_here && game.state.is_vote() && !game.state.is_over() {
        let subject = Subject::Board(game.state.id());
        let response = Response::new_message(caller);
        let board = messages::answer_with(&mut tx, subject, None, response).await?;
        tx.commit().await?;
        return Ok(Brought::Board(board));
    }
    let is_spectator = game.state.color_of(caller.user).is_none();
    let must_wait = if is_shared_here { is_waiting } else { game.state.is_clock_held() };
    if is_spectator || must_wait || game.state.leaves_no_board() {
        return Ok(Brought::Copy(Box::new(GameBoard::of(&mut tx, game.state).await?)));
    }
    if !is_shared_here {
        let own = audience::own_board(&mut tx, &game, caller.user, caller.place).await?;
        let board = messages::answer_with(
            &mut tx,
            own.subject,
            Some(own.audience),
            Response::new_message(caller),
        )
        .await?;
        tx.commit().await?;
        return Ok(Brought::Board(board));
    }
    // A game in play needs its board, but a finished one is only a new message.
    if game.state.is_over() && !game.state.terms().is_private && !caller.claim_public_message() {
        return Ok(Brought::Copy(Box::new(GameBoard::of(&mut tx, game.state).await?)));
    }
    apply_and_answer(tx, &mut game, Action::RenewBoard, None, Response::new_message(caller))
        .await
        .map(Brought::Board)
}
