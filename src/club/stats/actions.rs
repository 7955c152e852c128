//! Gathering a player's figures, as far as the caller may see them.

use std::collections::BTreeMap;

use anyhow::Result;

use super::store::{Tally, against_bot, highest_level_beaten, history, tally};
use crate::{
    club::{
        Caller, GuildId, Outcome, Refusal, UserId, ensure,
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
    /// What the player has done alone. In a server, this has only what the members have seen or can
    /// look up.
    pub solo: Solo,
    /// All that the caller has done alone, if they are the player and that is more than their
    /// server may see.
    pub private_solo: Option<Solo>,
}

/// What a player has done alone: puzzles, and games against the bot.
#[derive(Clone, PartialEq)]
pub struct Solo {
    pub puzzle_rating: Option<Rating>,
    /// Their streak as it stands today. A server sees it only if they have solved a puzzle there.
    pub streak: Option<Streak>,
    /// Their results against each level of the bot that they have played.
    pub by_level: BTreeMap<Level, Tally>,
    /// Their rung and their results against Auto, if they have played it.
    pub auto: Option<(Rung, Tally)>,
    pub highest_level: Option<Level>,
}

/// Gathers a player's figures. In a server, the results are that server's. Elsewhere, callers can
/// see only their own, and the results are from everywhere.
pub async fn stats(db: &Database, caller: &Caller, player: UserId) -> Outcome<Stats> {
    let guild = caller.place.server();
    let is_own = player == caller.user;
    ensure!(guild.is_some() || is_own, Refusal::ServerOnly);
    let db = &mut db.read().await?;
    let today = Day::of(caller.now);
    let mut stats = Stats {
        player,
        is_in_server: guild.is_some(),
        rating: None,
        global_rating: None,
        history: Vec::new(),
        by_color: tally(db, player, guild, None).await?,
        head_to_head: None,
        solo: solo(db, player, guild, today).await?,
        private_solo: None,
    };
    if is_own {
        stats.global_rating = rating::rating(db, None, player, caller.now).await?;
    }
    if is_own && guild.is_some() {
        let whole = solo(db, player, None, today).await?;
        if whole != stats.solo {
            stats.private_solo = Some(whole);
        }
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

/// What `user` has done alone. If `guild` is given, this has only what its members may see.
async fn solo(db: &mut Reader, user: UserId, guild: Option<GuildId>, today: Day) -> Result<Solo> {
    let (by_level, auto) = against_bot(db, user, guild).await?;
    let rung = ladder::place_of(db, user).await?.unwrap_or_default().rung;
    let streak = player::streak(db, user).await?;
    let shows_streak =
        streak.best > 0 && (guild.is_none() || has_solved_in(db, guild, user).await?);
    let puzzle_rating = if guild.is_none() { rating::puzzle_rating(db, user).await? } else { None };
    Ok(Solo {
        puzzle_rating,
        streak: shows_streak.then_some(Streak { days: streak.on(today), ..streak }),
        by_level,
        auto: auto.map(|tally| (rung, tally)),
        highest_level: highest_level_beaten(db, user, guild).await?,
    })
}
