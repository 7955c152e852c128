//! The ways in which a search stops being open.

use std::time::Duration;

use anyhow::Result;

use crate::{
    club::{
        ChannelId, GuildId, UserId,
        matchmaking::{
            rules::{Search, SearchStatus},
            store,
        },
        messages::{self, Audience, Subject},
    },
    db::{Timestamp, Transaction},
};

/// How long a closed search is kept.
const REMEMBERED: Duration = Duration::from_secs(60 * 60);
/// How long a paired search is kept in a place that only tokens reach. A tap on the search may be
/// the first that its player sees of the game there.
const REMEMBERED_IF_PAIRED: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Closes a search and takes it out of its pool. If it asked for a rematch, the notice that told
/// the opponent is retired.
pub(super) async fn close(
    tx: &mut Transaction,
    search: &Search,
    status: SearchStatus,
    now: Timestamp,
) -> Result<()> {
    let needs_tap = status == SearchStatus::Paired && search.place.tokens_only;
    let forget_at = now + if needs_tap { REMEMBERED_IF_PAIRED } else { REMEMBERED };
    store::save(tx, &Search { status, ..search.clone() }, forget_at).await?;
    store::count(tx, search, -1).await?;
    if let Some(game) = search.rematch_of {
        for message in messages::about_game(tx, game).await? {
            if matches!(message.subject, Subject::RematchAsked(_, asked) if asked != search.user) {
                messages::retire(tx, message, now).await?;
            }
        }
    }
    messages::mark_behind(tx, Subject::Search(search.id), now).await
}

/// Ends a search, and takes its message away.
pub(super) async fn withdraw(tx: &mut Transaction, search: &Search, now: Timestamp) -> Result<()> {
    if search.status == SearchStatus::Open {
        close(tx, search, SearchStatus::Cancelled, now).await?;
    }
    messages::reassign(
        tx,
        Subject::Search(search.id),
        Subject::SpentAnswer,
        Audience::default(),
        now,
    )
    .await
}

pub async fn end_all_of(tx: &mut Transaction, user: UserId, now: Timestamp) -> Result<()> {
    for search in store::of_player(tx, user).await? {
        withdraw(tx, &search, now).await?;
    }
    Ok(())
}

/// Ends the searches in a channel that the bot can no longer reach, or in the whole server if no
/// channel is given.
pub async fn end_all_in(
    tx: &mut Transaction,
    guild: GuildId,
    channel: Option<ChannelId>,
    now: Timestamp,
) -> Result<()> {
    for search in store::open_in(tx, guild, channel).await? {
        close(tx, &search, SearchStatus::Cancelled, now).await?;
        messages::abandon(tx, Subject::Search(search.id), search.place.channel).await?;
    }
    Ok(())
}
