//! What follows from a message's being sent.

use anyhow::Result;

use super::content::Content;
use crate::{
    club::{
        Outcome, coach,
        game::{
            GameBoard, Match,
            actions::{automatic, direct, unseen},
            store::offers,
        },
        messages::{self, Answer, Bulletin, SendAttempt, Subject, TrackedMessage},
        puzzle::actions::posts::{self, Posting},
        tournament,
    },
    db::{Database, Reader, Timestamp, Unprompted},
};

/// Records how sending `content` went. Returns the message as it now stands, if it is still kept.
pub async fn record(
    db: &Database,
    sent: &TrackedMessage,
    content: &Content,
    attempt: &SendAttempt,
    now: Timestamp,
) -> Outcome<Option<TrackedMessage>> {
    db.wait_for_a_commit_to_share().await;
    let mut tx = db.begin(Unprompted).await?;
    let board = if let Content::Board(board) = content { Some(board) } else { None };
    let moves = board.map(|board| board.game.game().moves().len() as i64);
    let message = messages::record(&mut tx, sent, attempt, moves, now).await?;
    let next_try = message.as_ref().and_then(|message| message.delivery.state.due());

    if let Some(GameBoard { game, viewpoint, .. }) = board {
        // Any of the mover's boards can start their turn by showing the position, but a live clock
        // waits only for the board on which they play.
        let is_awaited = if matches!(attempt.answer, Answer::Shown(..)) {
            let is_for_mover = viewpoint.seat.is_none_or(|seat| Some(seat) == game.turn());
            is_for_mover && !automatic::is_on_time(game, now)
        } else {
            viewpoint.is_movers && game.has_live_clock()
        };
        let is_late = is_awaited
            && game.terms().clock.is_some()
            && !game.is_over()
            && sent.shown_moves != moves
            && !is_shown_elsewhere(&mut tx, sent, game).await?;
        match (&attempt.answer, next_try) {
            (Answer::Shown(..), _) => automatic::board_shown(&mut tx, game, is_late, now).await?,
            (Answer::Unavailable { .. }, Some(next_try)) if is_late => {
                automatic::delay_turn(&mut tx, game, next_try, now).await?
            }
            _ => {}
        }

        // Offers and a tournament's round link to the board, so they follow it when it moves.
        if let Answer::Shown(id, _) = attempt.answer
            && sent.delivery.message != Some(id)
        {
            if !game.offers().is_empty() {
                for offer in offers::current_numbers(&mut tx, game.id()).await? {
                    messages::mark_behind(&mut tx, Subject::Offer(offer), now).await?;
                }
            }
            tournament::board_moved(&mut tx, game, now).await?;
        }
    }

    if sent.place.is_dm_with_bot() && sent.delivery.message.is_none() && sent.answer_to.is_none() {
        match attempt.answer {
            Answer::Shown(..) => direct::send_overtaken_turn(&mut tx, sent, moves, now).await?,
            Answer::Found(_) => direct::send_overtaken_turn(&mut tx, sent, None, now).await?,
            _ => {}
        }
    }

    // A round's boards have been waiting for its heading, and need wait no longer.
    if let Subject::Tournament(_, Bulletin::Round(_) | Bulletin::League) = sent.subject
        && sent.delivery.awaits_post()
        && message.as_ref().is_none_or(|heading| !heading.delivery.awaits_post())
    {
        messages::hurry_unposted_boards(&mut tx, sent.place.channel, now).await?;
    }

    let is_post_refused = attempt.answer == Answer::Refused && sent.delivery.message.is_none();
    if is_post_refused && !content.is_spent() {
        direct::fall_back(&mut tx, sent, now).await?;
    }
    // A server whose channel refuses the day's puzzle is not sent another.
    if let Subject::Puzzle(guild, _) = sent.subject
        && is_post_refused
        && !content.is_final()
    {
        posts::stop(&mut tx, guild, Some(sent.place.channel), Posting::Forbidden).await?;
        messages::forget(&mut tx, sent.id).await?;
    }
    // A request for a review is kept only for as long as its message is tracked.
    if let Subject::Review(review) = sent.subject
        && message.is_none()
    {
        coach::store::delete_review(&mut tx, review).await?;
    }
    tx.commit().await?;
    Ok(message)
}

/// Whether the player to move has seen this position on another board, and so could be thinking
/// already.
async fn is_shown_elsewhere(db: &mut Reader, sent: &TrackedMessage, game: &Match) -> Result<bool> {
    let boards = unseen::boards_of_mover(db, game).await?;
    Ok(boards.iter().any(|board| board.id != sent.id && unseen::has_shown_turn(board, game)))
}
