//! Starting a search, and what its buttons do.

use super::{
    closing::{close, withdraw},
    pairing,
};
use crate::{
    club::{
        Caller, Outcome, Refusal, SearchId, ensure,
        game::{
            self, Terms,
            actions::{lookup, notices},
        },
        matchmaking::{
            rules::{GameWish, Search, SearchStatus},
            store,
        },
        messages::{self, MessageKey, Response, Subject},
        player, rating,
    },
    db::{Database, Transaction},
};

/// What came of asking for an opponent.
pub struct Asked {
    /// The search's message, or the game's board if someone was already waiting.
    pub message: MessageKey,
    /// What the caller's earlier search was for, if this one took its place.
    pub replaced: Option<GameWish>,
}

/// Pairs the caller with someone who wants the same kind of game, or has them wait. The search
/// replaces any that they had open.
pub async fn find(db: &Database, caller: &Caller, wish: GameWish) -> Outcome<Asked> {
    let mut tx = db.begin(caller).await?;
    let now = caller.now;
    // The same search within seconds of its game is a double tap.
    for live in game::store::live_games_of(&mut tx, caller.user).await? {
        let terms = live.state.terms();
        let is_just_begun = now.since(live.state.created_at()) < notices::ATTENTION;
        if is_just_begun && terms.is_between_strangers && terms.clock == Some(wish.clock) {
            return Err(Refusal::AlreadyPaired(live.state.id()).into());
        }
    }
    game::check_room(&mut tx, caller.user).await?;
    let mut replaced = None;
    for earlier in store::of_player(&mut tx, caller.user).await? {
        if earlier.is_open(now) && earlier.rematch_of.is_none() {
            withdraw(&mut tx, &earlier, now).await?;
            replaced = Some(earlier.wish);
        }
    }
    let search = new_search(&mut tx, caller, wish).await?;
    let message = match pairing::opponent(&mut tx, &search, now).await? {
        Some(waiting) => join(&mut tx, caller, &search, &waiting, &Terms::default()).await?,
        None => wait(&mut tx, caller, &search).await?,
    };
    tx.commit().await?;
    Ok(Asked { message, replaced })
}

/// Makes a search without storing it. Nobody may look for a game under a live clock while they are
/// playing one.
pub(super) async fn new_search(
    tx: &mut Transaction,
    caller: &Caller,
    wish: GameWish,
) -> Outcome<Search> {
    if wish.clock.is_live() {
        let games = game::store::live_games_of(tx, caller.user).await?;
        if let Some(running) = games.iter().find(|game| game.state.has_live_clock()) {
            return Err(Refusal::LiveClockRunning(running.state.id()).into());
        }
    }
    player::remember(tx, caller).await?;
    let search = Search {
        id: SearchId(tx.next_number("searches").await?),
        user: caller.user,
        place: caller.place,
        wish,
        rating: rating::rating(tx, None, caller.user, caller.now).await?.unwrap_or_default().rating,
        rematch_of: None,
        status: SearchStatus::Open,
        game: None,
        superseded_by: None,
        created_at: caller.now,
    };
    ensure!(pairing::can_be_told(tx, &search).await?, Refusal::SearchNeedsDm);
    Ok(search)
}

/// Stores the search, and answers the caller with its message.
pub(super) async fn wait(
    tx: &mut Transaction,
    caller: &Caller,
    search: &Search,
) -> Outcome<MessageKey> {
    caller.require_public_message()?;
    store::save(tx, search, search.next_change(caller.now)).await?;
    store::count(tx, search, 1).await?;
    Ok(messages::answer_with(tx, Subject::Search(search.id), None, Response::new_message(caller))
        .await?)
}

/// Starts a game against the person who was `waiting`, and answers the caller with their board.
pub(super) async fn join(
    tx: &mut Transaction,
    caller: &Caller,
    own: &Search,
    waiting: &Search,
    terms: &Terms,
) -> Outcome<MessageKey> {
    let game = pairing::start(tx, own, waiting, terms, caller.luck, caller.now).await?;
    let board = game::own_board(tx, &game, caller.user, caller.place).await?;
    let response = Response::new_message(caller);
    Ok(messages::answer_with(tx, board.subject, Some(board.audience), response).await?)
}

pub async fn cancel(db: &Database, caller: &Caller, id: SearchId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let search = find_own(&mut tx, caller, id).await?;
    if search.status == SearchStatus::Open {
        close(&mut tx, &search, SearchStatus::Cancelled, caller.now).await?;
    }
    show(tx, caller, &search).await
}

pub async fn refresh(db: &Database, caller: &Caller, id: SearchId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let search = find_own(&mut tx, caller, id).await?;
    show(tx, caller, &search).await
}

async fn find_own(tx: &mut Transaction, caller: &Caller, id: SearchId) -> Outcome<Search> {
    let search = store::get(tx, id).await?.ok_or(Refusal::SearchOver)?;
    ensure!(search.user == caller.user, Refusal::NotYourSearch);
    Ok(search)
}

/// Answers with the search as it now stands, which is a board if it has led to a game.
async fn show(mut tx: Transaction, caller: &Caller, search: &Search) -> Outcome<MessageKey> {
    let mut subject = Subject::Search(search.id);
    let mut audience = None;
    if let Some(id) = search.game {
        let game = lookup::visible(&mut tx, caller, id).await?;
        let board = game::own_board(&mut tx, &game, caller.user, caller.place).await?;
        subject = board.subject;
        audience = Some(board.audience);
    }
    let message =
        messages::answer_with(&mut tx, subject, audience, Response::in_place(caller)).await?;
    tx.commit().await?;
    Ok(message)
}
