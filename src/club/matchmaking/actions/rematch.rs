//! A rematch between strangers is a search that waits for one person.

use super::{
    asking::{join, new_search, wait},
    closing::close,
};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId, ensure,
        game::{
            self, StoredGame, Terms,
            actions::{lookup, notices},
        },
        matchmaking::{
            rules::{GameWish, Search, SearchStatus},
            store::{self, avoided},
        },
        messages::{self, MessageKey, Subject},
    },
    db::{Database, Transaction},
};

/// Asks for a rematch of `last`, or starts it if `opponent` has asked already.
pub async fn ask_rematch(
    tx: &mut Transaction,
    caller: &Caller,
    last: &StoredGame,
    opponent: UserId,
    terms: &Terms,
) -> Outcome<MessageKey> {
    let id = last.state.id();
    let now = caller.now;
    game::check_room(tx, caller.user).await?;
    ensure!(!avoided::avoids(tx, caller.user, opponent).await?, Refusal::Avoided);
    ensure!(game::has_room(tx, opponent).await?, Refusal::NoRematch);
    // A search is public, but the caller's board is private anywhere except where they played.
    if let Some(home) = last.place_of(caller.user) {
        let may_ask_here = home.channel == caller.place.channel || caller.place.is_dm_with_bot();
        ensure!(may_ask_here, Refusal::RematchElsewhere(home));
    }
    let earlier = store::rematches_of(tx, id).await?;
    let wish = GameWish { clock: terms.clock.unwrap_or_default(), rated: terms.rated };
    let search = Search { rematch_of: Some(id), ..new_search(tx, caller, wish).await? };
    match earlier.iter().find(|earlier| earlier.is_open(now)) {
        Some(theirs) if theirs.user == opponent => {
            return join(tx, caller, &search, theirs, terms).await;
        }
        Some(_) => return Err(Refusal::RematchAsked.into()),
        None => {}
    }
    // Only the first request pings the opponent. A caller whom the opponent avoids is not told so,
    // and waits in vain.
    if earlier.iter().all(|earlier| earlier.user != caller.user)
        && !avoided::avoids(tx, opponent, caller.user).await?
        && let Some(place) = notices::address_of(tx, last, opponent).await?
    {
        messages::ping(tx, Subject::RematchAsked(id, opponent), place, None, now).await?;
    }
    wait(tx, caller, &search).await
}

pub async fn decline_rematch(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let last = lookup::visible(&mut tx, caller, id).await?.state;
    ensure!(last.color_of(caller.user).is_some(), Refusal::Spectator(id));
    let is_theirs = |search: &Search| search.is_open(caller.now) && search.user != caller.user;
    let theirs = store::rematches_of(&mut tx, id)
        .await?
        .into_iter()
        .find(is_theirs)
        .ok_or(Refusal::OfferClosed)?;
    close(&mut tx, &theirs, SearchStatus::Declined, caller.now).await?;
    Ok(tx.commit().await?)
}
