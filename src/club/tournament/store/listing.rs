//! Lists of tournaments.

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{
        ChannelId, GuildId, Place, TournamentId, UserId,
        tournament::rules::{plan::Format, state::Stage},
    },
    db::{Reader, Timestamp},
};

/// As much of a tournament as someone needs to choose it from a list.
#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Summary {
    pub id: TournamentId,
    pub name: Option<String>,
    pub format: Format,
    pub stage: Stage,
    pub began_at: Option<Timestamp>,
}

/// A server's tournaments, newest first, without those that were cancelled before they began.
pub async fn of_server(
    db: &mut Reader,
    guild: Option<GuildId>,
    limit: i64,
) -> Result<Vec<Summary>> {
    let newest = query(
        "SELECT id, name, format, stage, began_at FROM tournaments WHERE guild_id = $1
         AND (stage <> 'cancelled' OR EXISTS (SELECT 1 FROM pairings WHERE tournament_id = tournaments.id))
         ORDER BY id DESC LIMIT $2",
    );
    db.rows(newest.bind(guild).bind(limit)).await
}

/// What is preferred in a channel where no tournament is running.
#[derive(Clone, Copy, PartialEq)]
pub enum Preferring {
    /// The latest that has begun.
    Results,
    /// The newest that someone has planned. The next event of a series, which opens by itself, is no news.
    News,
}

/// A channel's tournament or, if it has had none, its parent's. One that is running comes first.
pub async fn of_channel(
    db: &mut Reader,
    place: Place,
    preferring: Preferring,
) -> Result<Option<TournamentId>> {
    let best = query(
        "SELECT id FROM tournaments LEFT JOIN series_events ON tournament_id = id WHERE channel_id IN ($1, $2)
         ORDER BY channel_id = $1 DESC, stage = 'playing' DESC,
         ($3 = 1 AND stage = 'signing_up' AND COALESCE(series_id, id) = id) DESC,
         COALESCE(began_at, 0) DESC, stage = 'finished' DESC, stage = 'signing_up' DESC, id DESC LIMIT 1",
    );
    let best =
        best.bind(place.channel).bind(place.parent).bind(i64::from(preferring == Preferring::News));
    Ok(db.column(best).await?.pop())
}

/// The tournaments that are running or planned in a channel, oldest first.
pub async fn open_in_channel(db: &mut Reader, channel: ChannelId) -> Result<Vec<TournamentId>> {
    let open = query(
        "SELECT id FROM tournaments WHERE channel_id = $1 AND stage IN ('signing_up', 'playing') ORDER BY id",
    );
    db.column(open.bind(channel)).await
}

pub async fn is_one_running(db: &mut Reader, channel: ChannelId) -> Result<bool> {
    db.exists(
        query("SELECT id FROM tournaments WHERE channel_id = $1 AND stage = 'playing' LIMIT 1")
            .bind(channel),
    )
    .await
}

/// The open tournaments of a server, or only those in `channel` and its threads.
pub async fn open_in(
    db: &mut Reader,
    guild: Option<GuildId>,
    channel: Option<ChannelId>,
) -> Result<Vec<TournamentId>> {
    let open = query(
        "SELECT id FROM tournaments WHERE guild_id = $1 AND stage IN ('signing_up', 'playing')
         AND ($2 = 0 OR channel_id = $2 OR parent_id = $2)",
    );
    db.column(open.bind(guild).bind(channel.map_or(0, |id| id.0))).await
}

/// The tournaments that someone has entered, organised or ruled in, or been removed from.
pub async fn naming(db: &mut Reader, user: UserId) -> Result<Vec<TournamentId>> {
    let find = query(
        "SELECT tournament_id AS id FROM entrants WHERE user_id = $1 UNION SELECT id FROM tournaments WHERE organiser_id = $1
         UNION SELECT id FROM tournaments WHERE second_organiser_id = $1
         UNION SELECT tournament_id FROM rulings WHERE by_id = $1 OR player_id = $1 ORDER BY id",
    );
    db.column(find.bind(user)).await
}

/// The latest finished tournaments that someone entered, only in `guild` if that is given.
pub async fn finished_by(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
    limit: i64,
) -> Result<Vec<TournamentId>> {
    let latest = query(
        "SELECT id FROM entrants JOIN tournaments ON id = tournament_id
         WHERE user_id = $1 AND stage = 'finished' AND ($2 = 0 OR guild_id = $2) ORDER BY id DESC LIMIT $3",
    );
    db.column(latest.bind(user).bind(guild.map_or(0, |id| id.0)).bind(limit)).await
}
