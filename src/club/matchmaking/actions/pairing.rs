//! Turning two searches into a game.

use anyhow::Result;

use super::closing::close;
use crate::{
    club::{
        SearchId,
        game::{self, Player, Seating, Sides, StoredGame, Terms, Venue, actions::notices},
        matchmaking::{
            rules::{Search, SearchStatus},
            store,
        },
        messages::{self, Subject},
        player,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
};

/// Widens a search, ends one that has run out, or forgets one that closed a while ago.
pub async fn tend(db: &Database, id: SearchId, luck: u64, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(search) = store::get_due(&mut tx, id, now).await? else { return Ok(()) };
    if search.status != SearchStatus::Open {
        store::delete(&mut tx, id).await?;
    } else if search.superseded_by.is_some() {
        close(&mut tx, &search, SearchStatus::Superseded, now).await?;
    } else if !search.is_open(now) || !can_play(&mut tx, &search).await? {
        close(&mut tx, &search, SearchStatus::Expired, now).await?;
    } else if let Some(other) = opponent(&mut tx, &search, now).await? {
        let game = start(&mut tx, &search, &other, &Terms::default(), luck, now).await?;
        seat(&mut tx, search, &game, now).await?;
    } else {
        store::save(&mut tx, &search, search.next_change(now)).await?;
    }
    Ok(tx.commit().await?)
}

/// Finds the best open search to pair with `search`. It closes any that it meets whose player can
/// no longer play.
pub(super) async fn opponent(
    tx: &mut Transaction,
    search: &Search,
    now: Timestamp,
) -> Result<Option<Search>> {
    while search.rematch_of.is_none()
        && let Some(other) =
            store::nearest(tx, search, now).await?.filter(|other| search.suits(other, now))
    {
        if can_play(tx, &other).await? {
            return Ok(Some(other));
        }
        close(tx, &other, SearchStatus::Expired, now).await?;
    }
    Ok(None)
}

async fn can_play(db: &mut Reader, search: &Search) -> Result<bool> {
    Ok(game::has_room(db, search.user).await? && can_be_told(db, search).await?)
}

/// Whether the player can be told when their game begins. A search for a slow game outlasts the
/// token that reaches its message, so it needs a channel that the bot can post in, or a DM.
pub(super) async fn can_be_told(db: &mut Reader, search: &Search) -> Result<bool> {
    Ok(search.wish.clock.is_live()
        || !search.place.tokens_only
        || player::dm_channel(db, search.user).await?.is_some())
}

/// Starts the game, on `terms` as `own` sees them, and gives the one who was `waiting` their board.
pub(super) async fn start(
    tx: &mut Transaction,
    own: &Search,
    waiting: &Search,
    terms: &Terms,
    luck: u64,
    now: Timestamp,
) -> Result<StoredGame> {
    let seating = Seating {
        asker: Player::Person(own.user),
        other: Player::Person(waiting.user),
        terms: &Terms {
            clock: Some(own.wish.clock),
            rated: own.wish.rated,
            is_between_strangers: true,
            ..terms.clone()
        },
        venue: Venue::Apart(Sides { dark: Some(own.place), light: Some(waiting.place) }),
        luck,
    };
    let game = game::open(tx, seating, now).await?;
    seat(tx, waiting.clone(), &game, now).await?;
    Ok(game)
}

/// Closes a search that has led to `game`, and turns its message into its player's board.
async fn seat(
    tx: &mut Transaction,
    mut search: Search,
    game: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    search.game = Some(game.state.id());
    close(tx, &search, SearchStatus::Paired, now).await?;
    let board = game::own_board(tx, game, search.user, search.place).await?;
    messages::reassign(tx, Subject::Search(search.id), board.subject, board.audience, now).await?;
    if now.since(search.created_at) > notices::ATTENTION {
        notices::begun(tx, game, search.user, None, now).await?;
    }
    Ok(())
}
