//! A channel against the bot: starting such a game, voting in it, and playing what was voted for.

use std::{ops::RangeInclusive, time::Duration};

use super::store::poll::{self, Poll};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal,
        game::{
            self, Action, Actor, Closure, Match, Player, Start, StoredGame, Strength, Terms,
            actions::{automatic, lookup},
            store,
        },
        messages::{self, MessageKey, Response, State, Subject},
        player,
        tournament::Span,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    engine::{Cancel, Engine, Level},
    reversi::{Color, Position, Square, Squares},
    workers::Workers,
};

const WINDOWS: RangeInclusive<Duration> =
    Duration::from_secs(10)..=Duration::from_secs(24 * 60 * 60);
/// However fast votes come, their board is drawn at most this often.
const REDRAW_EVERY: Duration = Duration::from_secs(3);
const RENEW_TOKEN_AFTER: Duration = Duration::from_secs(60);
/// An estimate within this many discs of the highest is as good.
const AS_GOOD: f32 = 0.5;

/// A vote that has been stored.
pub struct Counted {
    pub closes_at: Timestamp,
    /// The board, where only this tap's token can reach it.
    pub board: Option<MessageKey>,
}

pub async fn start(
    db: &Database,
    caller: &Caller,
    level: Level,
    terms: &Terms,
    Span(window): Span,
) -> Outcome<MessageKey> {
    Refusal::VoteWindow.when(!WINDOWS.contains(&window))?;
    Refusal::VoteOptions.when(terms.start != Start::Standard || terms.is_private)?;
    let mut tx = db.begin(caller).await?;
    if let Some(live) = poll::live_in(&mut tx, caller.place.channel).await? {
        return Err(Refusal::VoteUnderWay(live).into());
    }
    player::remember(&mut tx, caller).await?;
    let players = [Player::Channel, Player::Bot(Strength::Named(level))];
    let (game, board) =
        game::open_shared(&mut tx, players, terms, caller.place, caller.luck, caller.now).await?;
    poll::insert(&mut tx, &game.state, caller.place, caller.user, window).await?;
    let audience = Some(player::preferences(&mut tx, caller.user).await?.audience());
    let answer =
        messages::answer_with(&mut tx, board.subject, audience, Response::new_message(caller))
            .await?;
    tx.commit().await?;
    Ok(answer)
}

/// Starts another like this one, with the colours swapped.
pub async fn again(
    db: &Database,
    caller: &Caller,
    id: GameId,
    level: Level,
) -> Outcome<MessageKey> {
    let (last, poll) = find(&mut db.read().await?, caller, id).await?;
    let color = last.state.bot().map_or(Color::Dark, |(color, _)| color);
    let terms = Terms { color: Some(color), ..Terms::default() };
    start(db, caller, level, &terms, Span(poll.window())).await
}

/// A vote on the move after the first `after_moves`.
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
    Refusal::StaleBoard(id).when(!is_open)?;
    Refusal::VoteClosed.when(poll.closes_at.is_some_and(|at| at <= caller.acted_at))?;
    let position = game.game().position();
    position.play(square).map_err(|why| Refusal::Illegal {
        square,
        why,
        legal: position.legal_moves(),
    })?;

    player::remember(&mut tx, caller).await?;
    poll::cast(&mut tx, &game, caller.user, square).await?;
    let closes_at = poll.closes_at.unwrap_or(caller.now + poll.window());
    if poll.closes_at.is_none() {
        poll::set_closing(&mut tx, id, closes_at).await?;
    }
    let (subject, mut board) = (Subject::Board(id), None);
    if needs_token(&mut tx, caller, subject).await? {
        board =
            Some(messages::answer_with(&mut tx, subject, None, Response::in_place(caller)).await?);
    } else if poll.closes_at.is_none() {
        messages::mark_behind(&mut tx, subject, caller.now).await?;
    } else {
        automatic::redraw_by(&mut tx, id, caller.now + REDRAW_EVERY).await?;
    }
    tx.commit().await?;
    Ok(Counted { closes_at, board })
}

/// Whether the tapped board is out of reach, or soon would be, but for this tap's token.
async fn needs_token(db: &mut Reader, caller: &Caller, board: Subject) -> Outcome<bool> {
    let boards = messages::messages_of(db, board).await?;
    let Some(tapped) = boards.iter().find(|it| it.delivery.message == caller.message) else {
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

/// Refuses unless the caller could end the game.
pub async fn check_may_end(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    own(&mut db.read().await?, caller, id).await.map(drop)
}

pub async fn end(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let mut game = own(&mut tx, caller, id).await?;
    act(&mut tx, &mut game, Actor::Referee, Action::Close(Closure::Aborted), caller.now).await?;
    Ok(tx.commit().await?)
}

/// Ends a game whose first board Discord has shown to its starter alone. Says whether it was that.
pub async fn end_if_new(db: &Database, caller: &Caller, game: &Match) -> Outcome<bool> {
    let mut tx = db.begin(Unprompted).await?;
    let stored = store::get(&mut tx, game.id()).await?;
    let Some(mut new) = stored.filter(|_| game.created_at() == caller.now) else {
        return Ok(false);
    };
    act(&mut tx, &mut new, Actor::Referee, Action::Close(Closure::Unplayed), caller.now).await?;
    tx.commit().await?;
    Ok(true)
}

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
        // It has ended some other way, or everyone who voted has deleted their data.
        _ => {
            poll::reset(&mut tx, &game.state, now).await?;
            if !game.state.is_over() {
                messages::mark_behind(&mut tx, Subject::Board(id), now).await?;
            }
        }
    }
    Ok(tx.commit().await?)
}

async fn act(
    tx: &mut Transaction,
    game: &mut StoredGame,
    actor: Actor,
    action: Action,
    now: Timestamp,
) -> Outcome<()> {
    game::apply(tx, game, actor, action, now.into()).await?;
    Ok(poll::reset(tx, &game.state, now).await?)
}

/// None where every move is as good, since that is no choice.
fn best_moves(engine: &mut Engine, position: Position) -> Squares {
    let lines = engine.hint(position, &Cancel::default()).unwrap_or_default();
    let highest = lines.first().map_or(0.0, |line| line.scored.value);
    let best = lines.iter().map(|line| line.scored).filter(|it| it.value >= highest - AS_GOOD);
    Some(best.map(|it| it.square).collect())
        .filter(|&best| best != position.legal_moves())
        .unwrap_or_default()
}

async fn due(db: &mut Reader, id: GameId, now: Timestamp) -> Outcome<Option<(StoredGame, Poll)>> {
    let poll = poll::get(db, id).await?.filter(|poll| poll.due_at.is_some_and(|at| at <= now));
    Ok(store::get(db, id).await?.zip(poll))
}

/// One that is played in the caller's channel.
async fn find(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<(StoredGame, Poll)> {
    let game = lookup::visible(db, caller, id).await?;
    let poll = poll::get(db, id).await?.filter(|_| game.venue.is_shared_in(caller.place.channel));
    Ok((game, poll.ok_or(Refusal::Spectator(id))?))
}

/// A live one that the caller is in charge of.
async fn own(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<StoredGame> {
    let (game, poll) = find(db, caller, id).await?;
    Refusal::GameOver(id).when(game.state.is_over())?;
    Refusal::NotStarter.when(poll.starter != Some(caller.user) && !caller.is_moderator)?;
    Ok(game)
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
