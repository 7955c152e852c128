//! Storing an action on a game, and reacting to its events in the same transaction.

use anyhow::{Result, anyhow};

use super::{
    audience, direct,
    notices::{self, Trigger},
    reminders, sharing,
};
use crate::{
    club::{
        Caller, Outcome, archive,
        game::{
            Action, Actor, Closure, Ending, GameEvent, Player, StoredGame, When,
            store::{self, archiving, offers},
        },
        ladder,
        messages::{self, InteractionToken, MessageKey, Response, Subject},
        rating, tournament,
        uptime::store::downtime,
    },
    db::{Timestamp, Transaction},
};

/// Applies an action, and has every message that it changes sent again.
pub async fn apply(
    tx: &mut Transaction,
    game: &mut StoredGame,
    actor: Actor,
    action: Action,
    when: When,
) -> Outcome<()> {
    for subject in change(tx, game, Trigger { actor, action, caller: None }, when).await? {
        messages::mark_behind(tx, subject, when.now).await?;
    }
    Ok(())
}

/// Applies the caller's action, commits it, and returns the message that answers them. That shows
/// `shown` if it is given. Otherwise it shows the board, unless the action changed only an offer
/// and the caller is where the shared board is.
pub(super) async fn apply_and_answer(
    mut tx: Transaction,
    game: &mut StoredGame,
    action: Action,
    shown: Option<Subject>,
    mut response: Response<'_>,
) -> Outcome<MessageKey> {
    let caller = response.caller;
    let when = when(&mut tx, caller, game).await?;
    let trigger = Trigger { actor: Actor::Person(caller.user), action, caller: Some(caller) };
    let changed = change(&mut tx, game, trigger, when).await?;
    let board = Subject::Board(game.state.id());
    let shown = match (shown, changed.last()) {
        (Some(shown), _) => shown,
        (None, Some(&offer @ Subject::Offer(_)))
            if game.venue.is_shared_in(caller.place.channel) =>
        {
            response = Response::new_message(caller);
            offer
        }
        (None, _) => board,
    };
    let audience =
        if shown == board { audience::of_answer(&mut tx, game, caller).await? } else { None };
    for subject in changed.into_iter().filter(|&subject| subject != shown) {
        messages::mark_behind(&mut tx, subject, when.now).await?;
    }
    let answer = messages::answer_with(&mut tx, shown, audience, response).await?;
    tx.commit().await?;
    Ok(answer)
}

/// When the caller's action counts from, and when it is being applied.
pub(super) async fn when(tx: &mut Transaction, caller: &Caller, game: &StoredGame) -> Result<When> {
    Ok(When { acted: downtime::acted_at(tx, caller, game).await?, now: caller.now + tx.waited() })
}

/// Applies an action to the match, saves it, and reacts to each of its events. Returns the subjects
/// whose messages are now behind.
async fn change(
    tx: &mut Transaction,
    game: &mut StoredGame,
    trigger: Trigger<'_>,
    when: When,
) -> Outcome<Vec<Subject>> {
    let Trigger { actor, action, .. } = trigger;
    let (actor, action) = if game.damaged_moves.is_some() {
        when_damaged(game, actor, action)?
    } else {
        (actor, action)
    };
    // The player to move, if they have been reminded of this turn.
    let reminded = game.state.last_alarm().and(game.state.to_move()).and_then(Player::user);
    let turn_before = turn_mark(game);
    let events = game.state.apply(actor, action, when)?;
    let id = game.state.id();
    let now = when.now;
    let redraws = events.contains(&GameEvent::BoardChanged);
    // The engine waits for the board to be shown, so that people see their own move before its
    // reply; but not for long, in case the board cannot be shown.
    let think_at = if redraws { now + InteractionToken::ANSWER_WINDOW } else { now };
    store::save(tx, game, game.state.awaits_engine().then_some(think_at)).await?;
    let mut changed = Vec::new();
    for event in events {
        match event {
            GameEvent::Offered(offer) => {
                let stored = offers::insert(tx, id, offer).await?;
                // Beside the shared board, the caller's answer is itself the offer's message.
                let is_beside_board = trigger
                    .caller
                    .is_some_and(|caller| game.venue.is_shared_in(caller.place.channel));
                if !is_beside_board {
                    notices::offered(tx, game, stored, !offer.by, now).await?;
                }
                changed.push(Subject::Offer(stored))
            }
            GameEvent::OfferClosed(offer) => {
                changed.extend(offers::close(tx, id, offer).await?.map(Subject::Offer))
            }
            GameEvent::OffersCleared => {
                changed.extend(offers::clear(tx, id).await?.into_iter().map(Subject::Offer))
            }
            GameEvent::Nudged(user, alarm) => reminders::nudge(tx, game, user, alarm, now).await?,
            GameEvent::Ended(ending) => end(tx, game, ending, trigger, now).await?,
            GameEvent::BoardChanged => {
                if let Some(user) = reminded {
                    reminders::update(tx, game, user, now).await?;
                }
                notices::retire_begun(tx, game, now).await?;
                changed.push(Subject::Board(id));
            }
        }
    }
    if !redraws && !changed.is_empty() {
        redraw_boards_with_offers(tx, Subject::Board(id), now).await?;
    }
    let mover = game.state.to_move().and_then(Player::user).map(Actor::Person);
    let is_news_to_mover = turn_mark(game) != turn_before && mover != Some(actor);
    if game.may_send_dms && is_news_to_mover {
        direct::send_turn(tx, game, now).await?;
    }
    Ok(changed)
}

/// A value that changes whenever a new turn begins: after a move, after an undo, and when a held
/// clock is released.
fn turn_mark(game: &StoredGame) -> (usize, bool) {
    (game.state.game().moves().len(), game.state.is_clock_held())
}

/// Has the boards that show offers themselves drawn again. Those are a player's own board, and any
/// board where the bot cannot post the offer's own message.
async fn redraw_boards_with_offers(
    tx: &mut Transaction,
    subject: Subject,
    now: Timestamp,
) -> Result<()> {
    for board in messages::messages_of(tx, subject).await? {
        if board.subject == subject && (board.audience.seat.is_some() || board.place.tokens_only) {
            messages::mark_behind_at(tx, board, now).await?;
        }
    }
    Ok(())
}

/// Stores a game's ending, passes it on to ratings, the ladder and any tournament, and tells the
/// players.
async fn end(
    tx: &mut Transaction,
    game: &StoredGame,
    ending: Ending,
    trigger: Trigger<'_>,
    now: Timestamp,
) -> Result<()> {
    store::save_ending(tx, &game.state).await?;
    match ending {
        Ending::Closed(Closure::Voided | Closure::SetAside | Closure::RuledDoubleForfeit) => {
            rating::strike(tx, game, now).await?
        }
        Ending::Ruled(_) => rating::revise(tx, game, now).await?,
        _ => rating::rate(tx, game).await?,
    }
    ladder::record(tx, &game.state).await?;
    archive::actions::server_games::count(tx, game).await?;
    sharing::redraw_posts(tx, &game.state, now).await?;
    tournament::record(tx, &game.state, ending, now).await?;
    if let Some(place) = game.venue.shared() {
        archiving::plan(tx, place, now).await?;
    }
    notices::ended(tx, game, ending, trigger, now).await
}

/// A game whose moves are damaged cannot go on, so whatever would end it closes it with no result.
fn when_damaged(game: &StoredGame, actor: Actor, action: Action) -> Result<(Actor, Action)> {
    match (actor, action) {
        _ if game.state.is_over() => Ok((actor, action)),
        (_, Action::Rule { .. } | Action::RuleDoubleForfeit | Action::SetAside) => {
            Ok((actor, action))
        }
        (
            _,
            Action::RenewBoard | Action::Close(_) | Action::ReleaseClock | Action::DelayTurn(_),
        ) => Ok((actor, action)),
        (Actor::Engine | Actor::Channel | Actor::Referee, _) | (_, Action::Resign) => {
            Ok((Actor::Referee, Action::Close(Closure::Damaged)))
        }
        _ => Err(anyhow!("the game's stored moves are damaged, so it can only be closed")),
    }
}
