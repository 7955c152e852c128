//! Gathering a player's figures, as far as the caller may see them.

use std::collections::BTreeMap;

use anyhow::Result;

use super::store::{Tally, against_bot, highest_level_beaten, history, tally};
use crate::{
    club::{
        Caller, GuildId, Outcome, Refusal, UserId,
        game::Sides,
        ladder,
        player::{self, Streak},
        puzzle::Day,
        rating::{self, Rating, store::leaderboard::has_solved_in},
    },
    db::{Database, Reader},
    engine::{Level, Rung},
};

pub struct Stats {
    pub player: UserId,
    pub is_in_server: bool,
    pub rating: Option<Rating>,
    pub global_rating: Option<Rating>,
    /// Their points before their latest rated games, and after each of them.
    pub history: Vec<i32>,
    pub by_color: Sides<Tally>,
    /// The player's results against the caller.
    pub head_to_head: Option<Tally>,
    /// In a server, it has only what the server's members have seen or can look up.
    pub solo: Solo,
    /// All of the caller's own, if that is more than their server may see.
    pub private_solo: Option<Solo>,
}

/// What a player has done alone: puzzles, and games against the bot.
#[derive(Clone, PartialEq)]
pub struct Solo {
    pub puzzle_rating: Option<Rating>,
    /// As it stands today. A server sees it if its owner has solved a puzzle there.
    pub streak: Option<Streak>,
    /// Their results against each level of the bot that they have played.
    pub by_level: BTreeMap<Level, Tally>,
    /// Their rung and their results against Auto, if they have played it.
    pub auto: Option<(Rung, Tally)>,
    pub highest_level: Option<Level>,
}

/// In a server, results are that server's. Elsewhere, they are the caller's own from everywhere.
pub async fn stats(db: &Database, caller: &Caller, player: UserId) -> Outcome<Stats> {
    let (guild, is_own) = (caller.place.server(), player == caller.user);
    Refusal::ServerOnly.when(guild.is_none() && !is_own)?;
    let db = &mut db.read().await?;
    let today = Day::of(caller.now);
    let mut stats = Stats {
        player,
        is_in_server: guild.is_some(),
        rating: None,
        global_rating: rating::rating(db, None, player, caller.now).await?.filter(|_| is_own),
        history: Vec::new(),
        by_color: tally(db, player, guild, None).await?,
        head_to_head: None,
        solo: solo(db, player, guild, today).await?,
        private_solo: None,
    };
    if is_own && guild.is_some() {
        let whole = solo(db, player, None, today).await?;
        stats.private_solo = (whole != stats.solo).then_some(whole);
    }
    if let Some(guild) = guild {
        stats.rating = rating::rating(db, Some(guild), player, caller.now).await?;
        stats.history = history(db, guild, player).await?;
    }
    if !is_own {
        let Sides { dark, light } = tally(db, player, guild, Some(caller.user)).await?;
        stats.head_to_head = Some(Tally {
            won: dark.won + light.won,
            drawn: dark.drawn + light.drawn,
            lost: dark.lost + light.lost,
        });
    }
    Ok(stats)
}

/// If `guild` is given, only what its members may see.
async fn solo(db: &mut Reader, user: UserId, guild: Option<GuildId>, today: Day) -> Result<Solo> {
    let (by_level, auto) = against_bot(db, user, guild).await?;
    let rung = ladder::place_of(db, user).await?.unwrap_or_default().rung;
    let streak = player::streak(db, user).await?;
    let shows_streak =
        streak.best > 0 && (guild.is_none() || has_solved_in(db, guild, user).await?);
    Ok(Solo {
        puzzle_rating: rating::puzzle_rating(db, user).await?.filter(|_| guild.is_none()),
        streak: shows_streak.then_some(Streak { days: streak.on(today), ..streak }),
        by_level,
        auto: auto.map(|tally| (rung, tally)),
        highest_level: highest_level_beaten(db, user, guild).await?,
    })
}
