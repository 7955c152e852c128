use super::{accepting::meet, issuing::open};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId,
        challenge::store::{self, Challenge},
        coach::actions::fair_play,
        game::{self, Player, Start, Terms, actions::lookup},
        ladder::WantedStrength,
        matchmaking,
        messages::MessageKey,
    },
    db::{Database, Transaction},
};

/// Plays a finished game's opponent again with the colours swapped. A person has to agree.
/// The bot plays as strongly as is `wanted` or, with none, as it was asked to before.
pub async fn rematch(
    db: &Database,
    caller: &Caller,
    id: GameId,
    wanted: Option<WantedStrength>,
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
        ..last.terms_for(color)
    };
    let is_home = stored.venue.is_shared_in(caller.place.channel);
    let message = match (last.players()[!color], stored.venue.shared()) {
        (Player::Anonymous | Player::Channel, _) => return Err(Refusal::OpponentGone.into()),
        (Player::Bot(strength), _) => {
            if let Start::From(start) = &terms.start {
                fair_play::check(&mut tx, caller.user, start).await?;
            }
            // The board that was tapped is private anywhere else.
            terms.is_private |= !is_home && !caller.place.is_dm_with_bot();
            game::open_against_bot(&mut tx, caller, wanted.unwrap_or(strength.into()), &terms)
                .await?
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

/// If both tap Rematch, the second tap is the answer to the first.
async fn ask(
    tx: &mut Transaction,
    caller: &Caller,
    opponent: UserId,
    terms: Terms,
) -> Outcome<MessageKey> {
    let is_this_rematch = |challenge: &Challenge| {
        challenge.is_open(caller.now) && challenge.terms.rematch_of == terms.rematch_of
    };
    Refusal::RematchAsked
        .when(store::unaccepted_by(tx, caller.user).await?.iter().any(is_this_rematch))?;
    match store::unaccepted_by(tx, opponent)
        .await?
        .into_iter()
        .find(|theirs| is_this_rematch(theirs) && theirs.place.channel == caller.place.channel)
    {
        Some(theirs) => meet(tx, caller, theirs).await,
        None => open(tx, caller, Some(opponent), terms).await,
    }
}
