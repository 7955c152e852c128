//! The rows of `series_events` and `champions`.

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{
        GuildId, TournamentId, UserId,
        tournament::rules::{
            plan::Format,
            series::{Rhythm, Season, SeriesEvent},
        },
    },
    db::{Flag, Reader, Timestamp, Transaction, Values},
};

#[derive(FromRow)]
struct EventRow {
    series_id: TournamentId,
    rhythm: Rhythm,
    zone: String,
    first_at: Timestamp,
    planned_at: Timestamp,
    drops_in_a_row: i64,
    is_dropped: Flag,
    goes_on: Flag,
}

/// A tournament's place in a series. If that cannot be read, the tournament goes on as a single one.
pub(super) async fn event(db: &mut Reader, id: TournamentId) -> Result<Option<SeriesEvent>> {
    let find = query("SELECT * FROM series_events WHERE tournament_id = $1").bind(id);
    let Some(row) = db.rows::<EventRow>(find).await?.pop() else { return Ok(None) };
    let Ok(zone) = row.zone.parse() else {
        tracing::error!(tournament = id.0, "a series has an unknown time zone");
        return Ok(None);
    };
    Ok(Some(SeriesEvent {
        series: row.series_id,
        rhythm: row.rhythm,
        zone,
        first_at: row.first_at,
        planned_at: row.planned_at,
        drops_in_a_row: row.drops_in_a_row as u32,
        is_dropped: row.is_dropped.into(),
        goes_on: row.goes_on.into(),
    }))
}

pub(super) async fn save_event(
    tx: &mut Transaction,
    id: TournamentId,
    event: &SeriesEvent,
) -> Result<()> {
    let values = Values::default()
        .with("tournament_id", id)
        .with("series_id", event.series)
        .with("rhythm", event.rhythm)
        .with("zone", event.zone.name().to_owned())
        .with("first_at", event.first_at)
        .with("planned_at", event.planned_at)
        .with("season", event.season())
        .with("drops_in_a_row", i64::from(event.drops_in_a_row))
        .with("is_dropped", Flag::from(event.is_dropped))
        .with("goes_on", Flag::from(event.goes_on));
    tx.run(values.upsert("series_events", "tournament_id")).await.map(drop)
}

/// Gives every event of a series the same second organiser, since each of them counts for its seasons.
pub async fn share_second_organiser(
    tx: &mut Transaction,
    event: &SeriesEvent,
    user: Option<UserId>,
) -> Result<()> {
    let share = query(
        "UPDATE tournaments SET second_organiser_id = $2 WHERE id IN (SELECT tournament_id FROM series_events WHERE series_id = $1)",
    );
    tx.run(share.bind(event.series).bind(user)).await.map(drop)
}

/// The events of the same series and season as this one.
pub async fn of_season(db: &mut Reader, event: &SeriesEvent) -> Result<Vec<TournamentId>> {
    let find = query(
        "SELECT tournament_id FROM series_events WHERE series_id = $1 AND season = $2 ORDER BY tournament_id",
    );
    db.column(find.bind(event.series).bind(event.season())).await
}

/// Stores the champions of an event's season, and returns whether it had any before.
pub async fn replace_champions(
    tx: &mut Transaction,
    event: &SeriesEvent,
    champions: &[UserId],
) -> Result<bool> {
    let old = query("DELETE FROM champions WHERE series_id = $1 AND season = $2");
    let had_any = tx.run(old.bind(event.series).bind(event.season())).await? > 0;
    for &user in champions {
        let values = Values::default()
            .with("series_id", event.series)
            .with("season", event.season())
            .with("user_id", user);
        tx.run(values.insert("champions")).await?;
    }
    Ok(had_any)
}

#[derive(Clone, Debug, FromRow)]
pub struct Champion {
    pub season: Season,
    pub user_id: UserId,
    pub name: Option<String>,
}

/// A series' champions, the latest first.
pub async fn champions(db: &mut Reader, series: TournamentId, limit: i64) -> Result<Vec<Champion>> {
    let latest = query(
        "SELECT season, user_id, name FROM champions JOIN players ON id = user_id WHERE series_id = $1
         ORDER BY season DESC, user_id LIMIT $2",
    );
    db.rows(latest.bind(series).bind(limit)).await
}

/// A season that someone won, with the name and the format of its series.
#[derive(Clone, Debug, FromRow)]
pub struct SeasonTitle {
    pub season: Season,
    pub name: Option<String>,
    pub format: Format,
}

/// Someone's titles, the latest first, and only in `guild` if that is given.
pub async fn titles_of(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<Vec<SeasonTitle>> {
    let all = query(
        "SELECT season, name, format FROM champions JOIN tournaments ON id = series_id
         WHERE user_id = $1 AND ($2 = 0 OR guild_id = $2) ORDER BY season DESC, id",
    );
    db.rows(all.bind(user).bind(guild.map_or(0, |id| id.0))).await
}
