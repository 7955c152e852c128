//! Turning a challenge into a game.

use super::closing::{close, find_open};
use crate::{
    club::{
        Caller, ChallengeId, Outcome, Refusal,
        challenge::store::{Challenge, ChallengeStatus},
        ensure,
        game::{self, Player, actions::notices},
        messages::{self, Draft, MessageKey, Response, Subject},
        player,
    },
    db::{Database, Transaction},
};

/// Accepts a challenge and starts its game. The board takes the place of the challenge's message.
/// If that message `is_buried` under later ones, the board is a new message instead.
pub async fn accept(
    db: &Database,
    caller: &Caller,
    id: ChallengeId,
    is_buried: bool,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let mut challenge = find_open(&mut tx, id, caller.now).await?;
    ensure!(challenge.challenger != caller.user, Refusal::OwnChallenge);
    ensure!(
        challenge.opponent.is_none_or(|opponent| opponent == caller.user),
        Refusal::NotYourChallenge
    );
    let Draft { subject, audience, .. } =
        start_game(&mut tx, caller, &mut challenge, is_buried).await?;
    let response = if is_buried {
        Response::new_message(caller)
    } else {
        messages::reassign(&mut tx, Subject::Challenge(id), subject, audience, caller.now).await?;
        Response::in_place(caller)
    };
    let board = messages::answer_with(&mut tx, subject, Some(audience), response).await?;
    tx.commit().await?;
    Ok(board)
}

/// Accepts a challenge for a caller who has just asked for the same game. The board is a new
/// message.
pub(super) async fn meet(
    tx: &mut Transaction,
    caller: &Caller,
    mut theirs: Challenge,
) -> Outcome<MessageKey> {
    let board = start_game(tx, caller, &mut theirs, false).await?;
    let response = Response::new_message(caller);
    Ok(messages::answer_with(tx, board.subject, Some(board.audience), response).await?)
}

/// Closes the challenge and opens its game. The challenger is told if they may have looked away.
async fn start_game(
    tx: &mut Transaction,
    caller: &Caller,
    challenge: &mut Challenge,
    is_buried: bool,
) -> Outcome<Draft> {
    let challenger = challenge.challenger;
    let place = challenge.place;
    let now = caller.now;
    game::check_room(tx, caller.user).await?;
    game::check_room(tx, challenger).await?;
    player::remember(tx, caller).await?;
    close(tx, challenge, ChallengeStatus::Accepted, now).await?;
    let players = [challenger, caller.user].map(Player::Person);
    let (game, board) =
        game::open_shared(tx, players, &challenge.terms, place, caller.luck, now).await?;
    if is_buried || now.since(challenge.created_at) > notices::ATTENTION {
        notices::begun(tx, &game, challenger, Some(caller), now).await?;
    }
    Ok(board)
}
