//! What players do in a game. Most return the message that is their answer.

use super::{
    audience,
    board::GameBoard,
    effects::{apply, apply_and_answer, when},
    lookup,
    target::{Target, seated},
};
use crate::{
    club::{
        Caller, GameId, OfferId, Outcome, Refusal, Revision,
        game::{Action, Actor, Match, OfferKind, OfferStatus, Player, StoredGame, store::offers},
        messages::{self, MessageKey, Response, Subject},
    },
    db::Database,
    reversi::{Color, Square},
};

pub enum Brought {
    Board(MessageKey),
    /// Only to look at.
    Copy(Box<GameBoard>),
}

pub struct Placed {
    pub board: MessageKey,
    /// The game, if this move ended it and nobody was pinged because both players should be watching
    /// this very board.
    pub ended_in_sight: Option<Box<Match>>,
}

/// Plays `square`, or refuses if it is `None` because what was typed is no square.
pub async fn place(
    db: &Database,
    caller: &Caller,
    target: Target,
    square: Option<Square>,
) -> Outcome<Placed> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, target).await?;
    let Some(square) = square else {
        game.state.check_turn(game.state.seat(caller.user, caller.acted_at)?)?;
        return Err(
            Refusal::NotASquare { legal: game.state.game().position().legal_moves() }.into()
        );
    };
    let board =
        apply_and_answer(tx, &mut game, Action::Place(square), None, target.response(caller))
            .await?;
    let has_ended_in_sight = game.state.is_over()
        && game.state.has_live_clock()
        && game.venue.is_shared_in(caller.place.channel)
        && matches!(target, Target::Tapped(..));
    Ok(Placed { board, ended_in_sight: has_ended_in_sight.then(|| Box::new(game.state)) })
}

pub async fn resign(db: &Database, caller: &Caller, target: Target) -> Outcome<MessageKey> {
    act(db, caller, target, Action::Resign).await
}

/// The bot grants an undo at once, and two offers of a draw make one. A person is asked.
pub async fn offer(
    db: &Database,
    caller: &Caller,
    target: Target,
    kind: OfferKind,
) -> Outcome<MessageKey> {
    act(db, caller, target, Action::Offer(kind)).await
}

async fn act(
    db: &Database,
    caller: &Caller,
    target: Target,
    action: Action,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let mut game = seated(&mut tx, caller, target).await?;
    apply_and_answer(tx, &mut game, action, None, target.response(caller)).await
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
    Refusal::OfferClosed.when(stored.offer.status != OfferStatus::Open)?;
    let action = answer(&game, caller, (stored.offer.kind, stored.offer.by), accepted)?;
    apply_and_answer(tx, &mut game, action, Some(Subject::Offer(id)), Response::in_place(caller))
        .await
}

/// The same, for an offer that a board shows.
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

fn answer(
    game: &StoredGame,
    caller: &Caller,
    (kind, by): (OfferKind, Color),
    accepted: bool,
) -> Result<Action, Refusal> {
    match (accepted, game.state.color_of(caller.user) == Some(by)) {
        (true, true) => Err(Refusal::OwnOffer),
        (true, false) => Ok(Action::Accept(kind)),
        (false, true) => Ok(Action::Withdraw(kind)),
        (false, false) => Ok(Action::Decline(kind)),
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
        let (subject, response) = (Subject::Board(game.state.id()), Response::new_message(caller));
        let board = messages::answer_with(&mut tx, subject, None, response).await?;
        tx.commit().await?;
        return Ok(Brought::Board(board));
    }
    if game.state.color_of(caller.user).is_none()
        || if is_shared_here { is_waiting } else { game.state.is_clock_held() }
    {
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
    apply_and_answer(tx, &mut game, Action::RenewBoard, None, Response::new_message(caller))
        .await
        .map(Brought::Board)
}
