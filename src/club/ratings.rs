//! Ratings, the leaderboard and statistics.

use std::collections::HashMap;

use anyhow::Result;

use super::{Caller, Club, Outcome, Refusal};
use crate::{
    engine::Level,
    model::{GuildId, Rating, RatingChange, Sides, Table, Tally, UserId},
    reversi::Color,
    store::Db,
};

pub const LEADERBOARD_PAGE: usize = 10;

pub struct Leaderboard {
    /// Counting from 0.
    pub page: usize,
    pub pages: usize,
    pub entries: Vec<(UserId, Rating)>,
}

pub struct Stats {
    pub player: UserId,
    /// After each rated game in this server. `None` outside a server.
    pub ratings: Option<Vec<Rating>>,
    pub by_color: Sides<Tally>,
    /// The player's results against the caller.
    pub head_to_head: Option<Sides<Tally>>,
    pub highest_level: Option<Level>,
}

impl Club {
    pub async fn leaderboard(&self, caller: &Caller, page: usize) -> Outcome<Leaderboard> {
        let guild = caller.place.guild.ok_or(Refusal::ServerOnly)?;
        let mut db = self.store.read().await?;
        let pages = db.count_ratings(guild).await?.div_ceil(LEADERBOARD_PAGE).max(1);
        let page = page.min(pages - 1);
        Ok(Leaderboard {
            page,
            pages,
            entries: db.top_ratings(guild, page * LEADERBOARD_PAGE, LEADERBOARD_PAGE).await?,
        })
    }

    /// In a server, results are that server's. In direct messages, they are the caller's own from everywhere.
    pub async fn stats(&self, caller: &Caller, player: UserId) -> Outcome<Stats> {
        let (guild, is_own) = (caller.place.guild, player == caller.user);
        Refusal::ServerOnly.when(guild.is_none() && !is_own)?;
        let mut db = self.store.read().await?;
        Ok(Stats {
            player,
            ratings: match guild {
                Some(guild) => Some(db.rating_history(guild, player).await?),
                None => None,
            },
            by_color: db.tally(player, guild, None).await?,
            head_to_head: if is_own {
                None
            } else {
                Some(db.tally(player, guild, Some(caller.user)).await?)
            },
            highest_level: db.highest_level_beaten(player, guild.filter(|_| !is_own)).await?,
        })
    }
}

/// Rates a game that has just ended, if it is rated and has a result.
pub(super) async fn rate(db: &mut Db, table: &mut Table) -> Result<()> {
    let (Some(guild), Some(dark), Some(light)) =
        (table.place.guild, table.players.dark.user(), table.players.light.user())
    else {
        return Ok(());
    };
    if !table.terms.rated || !table.has_result() {
        return Ok(());
    }
    let before = Sides {
        dark: db.rating(guild, dark).await?.unwrap_or_default(),
        light: db.rating(guild, light).await?.unwrap_or_default(),
    };
    let change = table.ratings.insert(RatingChange::new(before, table.winner()));
    db.save_rating(guild, dark, change.after.dark).await?;
    db.save_rating(guild, light, change.after.light).await?;
    db.mark_rated(table.id).await?;
    db.save_rating_change(table.id, change).await
}

/// Works a server's ratings out again from its rated games, in order.
pub(super) async fn recompute(db: &mut Db, guild: GuildId) -> Result<()> {
    let mut ratings = HashMap::new();
    for table in db.rated_games(guild).await? {
        let before = Sides::from_fn(|color| {
            match table.players[color].user() {
                Some(user) => ratings.get(&user).copied(),
                // Someone who has left cannot be followed from game to game, so they stay as they were.
                None => table.ratings.map(|change| change.before[color]),
            }
            .unwrap_or_default()
        });
        let change = RatingChange::new(before, table.winner());
        ratings.extend(
            Color::BOTH
                .into_iter()
                .filter_map(|color| Some((table.players[color].user()?, change.after[color]))),
        );
        if !table.ratings.is_some_and(|old| old.agrees_with(change)) {
            db.save_rating_change(table.id, &change).await?;
        }
    }
    db.replace_ratings(guild, ratings).await
}
