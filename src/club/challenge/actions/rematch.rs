//! Asking for a rematch, whether the opponent was the bot, a stranger or someone in the channel.

use super::{accepting::meet, issuing::open};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId,
        challenge::store::{self, Challenge},
        coach::actions::fair_play,
        ensure,
        game::{self, Player, Start, Terms, actions::lookup},
        ladder::WantedStrength,
        matchmaking,
        messages::{self, MessageKey},
    },
    db::{Database, Transaction},
};

/// How a rematch against the bot differs from the game before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RematchChange {
    Strength(WantedStrength),
    Coach,
    FreeCorner,
}

/// Asks to play a finished game's opponent again, with the colours swapped. A person has to agree
/// first. The bot plays as it was asked to last time, apart from any `change`.
pub async fn rematch(
    db: &Database,
    caller: &Caller,
    id: GameId,
    change: Option<RematchChange>,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let stored = lookup::visible(&mut tx, caller, id).await?;
    let last = &stored.state;
    let color = last.color_of(caller.user).ok_or(Refusal::Spectator(id))?;
    let live = game::store::live_games_of(&mut tx, caller.user).await?;
    if let Some(live) =
        live.iter().find(|live| live.state.id() == id || live.state.terms().rematch_of == Some(id))
    {
        return Err(Refusal::RematchLive(live.state.id()).into());
    }
    let mut terms = Terms {
        color: Some(!color),
        rematch_of: Some(id),
        tournament: None,
        tries_to_beat: None,
        ..last.terms_for(color)
    };
    let is_home = stored.venue.is_shared_in(caller.place.channel);
    let message = match (last.players()[!color], stored.venue.shared()) {
        (Player::Anonymous | Player::Channel, _) => return Err(Refusal::OpponentGone.into()),
        (Player::Bot(strength), _) => {
            // Another try at a shared score keeps its colour and its dealt moves.
            if change.is_none() && last.terms().tries_to_beat.is_some() {
                terms = last.terms_for(color);
            }
            // Someone who needs an easier game keeps the colour that they are used to.
            if matches!(change, Some(RematchChange::Coach | RematchChange::FreeCorner)) {
                terms.color = Some(color);
            }
            let mut wanted = strength.into();
            match change {
                Some(RematchChange::Strength(other)) => wanted = other,
                Some(RematchChange::Coach) => terms.is_coached = true,
                Some(RematchChange::FreeCorner) => terms.start = Start::Receive(1),
                None => {}
            }
            if let Start::From(start) = &terms.start {
                fair_play::check(&mut tx, caller.user, start).await?;
            }
            // Outside the game's own channel the tapped board was private, so the rematch is too.
            terms.is_private |= !is_home && !caller.place.is_dm_with_bot();
            messages::fold_boards(&mut tx, id, caller.now).await?;
            game::open_against_bot(&mut tx, caller, wanted, &terms).await?
        }
        (Player::Person(opponent), None) => {
            matchmaking::ask_rematch(&mut tx, caller, &stored, opponent, &terms).await?
        }
        (Player::Person(opponent), Some(_)) if is_home => {
            ask(&mut tx, caller, opponent, terms).await?
        }
        (Player::Person(_), Some(home)) => return Err(Refusal::RematchElsewhere(home).into()),
    };
    tx.commit().await?;
    Ok(message)
}

/// Challenges `opponent` to the rematch. If both players tap Rematch, the second tap accepts the
/// first one's challenge.
async fn ask(
    tx: &mut Transaction,
    caller: &Caller,
    opponent: UserId,
    terms: Terms,
) -> Outcome<MessageKey> {
    let is_this_rematch = |challenge: &Challenge| {
        challenge.is_open(caller.now) && challenge.terms.rematch_of == terms.rematch_of
    };
    let has_asked = store::unaccepted_by(tx, caller.user).await?.iter().any(is_this_rematch);
    ensure!(!has_asked, Refusal::RematchAsked);
    let theirs = store::unaccepted_by(tx, opponent)
        .await?
        .into_iter()
        .find(|theirs| is_this_rematch(theirs) && theirs.place.channel == caller.place.channel);
    match theirs {
        Some(theirs) => meet(tx, caller, theirs).await,
        None => open(tx, caller, Some(opponent), terms).await,
    }
}
