//! The rows of `players`.

pub(super) mod erasure;
pub mod languages;
pub mod references;

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, Row, any::AnyRow, query};

use super::{Language, rules::streak::Streak};
use crate::{
    club::{Caller, ChannelId, UserId, messages::Audience},
    db::{Flag, Reader, Transaction, Values, composed, readable_cell},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, sqlx::FromRow)]
pub struct Preferences {
    #[sqlx(try_from = "Flag")]
    pub high_contrast: bool,
    #[sqlx(try_from = "Flag")]
    pub text_board: bool,
    #[sqlx(try_from = "Flag")]
    pub reminders_off: bool,
    #[sqlx(try_from = "Flag")]
    pub challenges_off: bool,
    /// Whether their reviews open on the chart and the figures.
    #[sqlx(try_from = "Flag")]
    pub details_first: bool,
    /// The language that they chose. If they chose none, their Discord client's language is used.
    pub language: Option<Language>,
}

impl Preferences {
    pub fn audience(self) -> Audience {
        Audience {
            high_contrast: self.high_contrast,
            text_board: self.text_board,
            ..Audience::default()
        }
    }
}

/// Someone as a list shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub user: UserId,
    pub name: Option<String>,
}

/// A damaged name must not take someone out of a list, and so give their place to the next.
impl FromRow<'_, AnyRow> for Person {
    fn from_row(row: &AnyRow) -> sqlx::Result<Person> {
        Ok(Person { user: row.try_get("user_id")?, name: readable_cell(row, "name") })
    }
}

/// Keeps the caller's name, for the places where Discord cannot show a mention, and their language.
pub async fn remember(tx: &mut Transaction, caller: &Caller) -> Result<()> {
    let player = Values::default()
        .with("id", caller.user)
        .with("name", caller.name.clone())
        .with("client_language", caller.client_language);
    tx.run(player.upsert("players", "id")).await.map(drop)
}

/// Lets a message be worded for the caller, without keeping their name.
pub async fn remember_language(tx: &mut Transaction, caller: &Caller) -> Result<()> {
    let player =
        Values::default().with("id", caller.user).with("client_language", caller.client_language);
    tx.run(player.upsert("players", "id")).await.map(drop)
}

/// Lets a row refer to someone, without storing anything but their id.
pub async fn make_known(tx: &mut Transaction, user: UserId) -> Result<()> {
    tx.run(query("INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING").bind(user))
        .await
        .map(drop)
}

/// A person's name, as it was when they last used the bot.
pub async fn name(db: &mut Reader, user: UserId) -> Result<Option<String>> {
    let name = query("SELECT name FROM players WHERE id = $1 AND name IS NOT NULL").bind(user);
    Ok(db.column(name).await?.pop())
}

/// The names of those among `users` whose name is stored.
pub async fn names(db: &mut Reader, users: Vec<UserId>) -> Result<HashMap<UserId, String>> {
    if users.is_empty() {
        return Ok(HashMap::new());
    }
    let sql = format!(
        "SELECT id, name FROM players WHERE name IS NOT NULL AND id IN ({})",
        users.iter().join(", ")
    );
    let names: Vec<(UserId, String)> = db.rows(composed(sql).persistent(false)).await?;
    Ok(names.into_iter().collect())
}

pub async fn preferences(db: &mut Reader, user: UserId) -> Result<Preferences> {
    Ok(db.row(query("SELECT * FROM players WHERE id = $1").bind(user)).await?.unwrap_or_default())
}

pub async fn save_preferences(
    tx: &mut Transaction,
    user: UserId,
    preferences: Preferences,
) -> Result<()> {
    let values = Values::default()
        .with("high_contrast", Flag::from(preferences.high_contrast))
        .with("text_board", Flag::from(preferences.text_board))
        .with("reminders_off", Flag::from(preferences.reminders_off))
        .with("challenges_off", Flag::from(preferences.challenges_off))
        .with("details_first", Flag::from(preferences.details_first))
        .with("language", preferences.language);
    tx.run(values.update("players", user)).await.map(drop)
}

/// Their DM with the bot, if they have asked for the turns of slow games there.
pub async fn dm_channel(db: &mut Reader, user: UserId) -> Result<Option<ChannelId>> {
    let find =
        query("SELECT dm_channel_id FROM players WHERE id = $1 AND dm_channel_id IS NOT NULL");
    Ok(db.column(find.bind(user)).await?.pop())
}

pub async fn save_dm_channel(
    tx: &mut Transaction,
    user: UserId,
    channel: Option<ChannelId>,
) -> Result<()> {
    tx.run(Values::default().with("dm_channel_id", channel).update("players", user)).await.map(drop)
}

pub async fn streak(db: &mut Reader, user: UserId) -> Result<Streak> {
    Ok(db.row(query("SELECT * FROM players WHERE id = $1").bind(user)).await?.unwrap_or_default())
}

pub async fn save_streak(tx: &mut Transaction, user: UserId, streak: Streak) -> Result<()> {
    let values = Values::default()
        .with("streak_last_day", streak.last)
        .with("streak_last_at", streak.last_at)
        .with("streak_days", i64::from(streak.days))
        .with("streak_best", i64::from(streak.best));
    tx.run(values.update("players", user)).await.map(drop)
}
