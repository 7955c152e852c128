//! How values that several tables hold go in and out of columns.

use anyhow::Result;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    Any, AssertSqlSafe, Row,
    any::{AnyArguments, AnyRow},
};

use crate::model::{ChannelId, GuildId, Place, Shards};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// A statement put together from this module's own text and numbers. Users' text is always bound.
pub fn composed(sql: String) -> Query {
    sqlx::query(AssertSqlSafe(sql))
}

/// The columns that `bind_place` fills.
pub const PLACE: &str = "guild_id, channel_id, parent_id, shard_key";

pub fn bind_place(query: Query, place: Place) -> Query {
    query
        .bind(place.guild.map(|id| id.0))
        .bind(place.channel.0)
        .bind(place.parent.map(|id| id.0))
        .bind(place.shard_key())
}

/// The condition that a row belongs to one of `shards`.
pub fn in_shards(Shards { first, last, total }: Shards) -> String {
    format!("shard_key % {total} BETWEEN {first} AND {last}")
}

/// The name that serde gives a plain variant.
pub fn word(value: impl Serialize) -> Result<String> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}

pub trait Columns {
    fn number(&self, column: &str) -> Result<i64>;
    fn optional(&self, column: &str) -> Result<Option<i64>>;
    fn text(&self, column: &str) -> Result<Option<String>>;

    fn flag(&self, column: &str) -> Result<bool> {
        Ok(self.number(column)? != 0)
    }

    fn word<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        Ok(serde_json::from_value(self.text(column)?.into())?)
    }

    fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        Ok(serde_json::from_str(self.text(column)?.as_deref().unwrap_or("null"))?)
    }

    fn place(&self) -> Result<Place> {
        Ok(Place {
            guild: self.optional("guild_id")?.map(GuildId),
            channel: ChannelId(self.number("channel_id")?),
            parent: self.optional("parent_id")?.map(ChannelId),
        })
    }
}

impl Columns for AnyRow {
    fn number(&self, column: &str) -> Result<i64> {
        Ok(self.try_get(column)?)
    }

    fn optional(&self, column: &str) -> Result<Option<i64>> {
        Ok(self.try_get(column)?)
    }

    fn text(&self, column: &str) -> Result<Option<String>> {
        Ok(self.try_get(column)?)
    }
}

impl super::Db {
    pub(super) async fn run(&mut self, query: Query) -> Result<u64> {
        Ok(query.execute(self.conn()).await?.rows_affected())
    }

    pub(super) async fn all<T>(
        &mut self,
        query: Query,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(read).collect()
    }

    pub(super) async fn one<T>(
        &mut self,
        query: Query,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(query).await?.first().map(read).transpose()
    }

    /// Always reads to the end: SQLite commits a `RETURNING` statement only once it is done.
    pub(super) async fn rows(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        Ok(query.fetch_all(self.conn()).await?)
    }
}
