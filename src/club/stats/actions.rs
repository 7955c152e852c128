//! Gathering a player's figures, as far as the caller may see them.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Tally;
use super::store::{
    against_bot::{self, WinningRun},
    history, tally,
};
use crate::{
    club::{
        Caller, GuildId, Outcome, Refusal, UserId, ensure,
        game::{Match, Sides},
        ladder,
        player::{self, Streak},
        rating::{self, Rating, store::leaderboard::has_solved_in},
    },
    db::{Database, Reader, Timestamp},
    engine::Rung,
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
#[derive(Clone, Default, PartialEq)]
pub struct Solo {
    pub puzzle_rating: Option<Rating>,
    /// Their streak as it stands today. A server sees it only if they have solved a puzzle there.
    pub streak: Option<Streak>,
    /// The strengths that they have beaten without help.
    pub beaten: BTreeSet<Rung>,
    /// Their largest win against the strongest of those.
    pub best_win: Option<Match>,
    pub run: WinningRun,
    pub against_bot: Tally,
    /// Whom Auto sends them next, if one of their games against Auto has counted.
    pub next_rung: Option<Rung>,
}

/// Gathers a player's figures. In a server, the results are that server's. Elsewhere, callers can
/// see only their own, and the results are from everywhere.
pub async fn stats(db: &Database, caller: &Caller, player: UserId) -> Outcome<Stats> {
    let guild = caller.place.server();
    let is_own = player == caller.user;
    ensure!(guild.is_some() || is_own, Refusal::ServerOnly);
    let db = &mut db.read().await?;
    let mut stats = Stats {
        player,
        is_in_server: guild.is_some(),
        rating: None,
        global_rating: None,
        history: Vec::new(),
        by_color: tally(db, player, guild, None).await?,
        head_to_head: None,
        solo: solo(db, player, guild, caller.now).await?,
        private_solo: None,
    };
    if is_own {
        stats.global_rating = rating::rating(db, None, player, caller.now).await?;
    }
    if is_own && guild.is_some() {
        let whole = solo(db, player, None, caller.now).await?;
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
async fn solo(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
    now: Timestamp,
) -> Result<Solo> {
    let against_bot = against_bot::tally(db, user, guild).await?;
    let beaten = against_bot::beaten(db, user, guild).await?;
    let best_win = match beaten.last() {
        Some(&strongest) => against_bot::best_win(db, user, guild, strongest).await?,
        None => None,
    };
    let place = ladder::place_of(db, user).await?;
    let streak = player::streak(db, user).await?;
    let shows_streak =
        streak.best > 0 && (guild.is_none() || has_solved_in(db, guild, user).await?);
    let puzzle_rating = if guild.is_none() { rating::puzzle_rating(db, user).await? } else { None };
    Ok(Solo {
        puzzle_rating,
        streak: shows_streak.then_some(Streak { days: streak.at(now), ..streak }),
        beaten,
        best_win,
        run: against_bot::winning_run(db, user, guild).await?,
        against_bot,
        next_rung: place.filter(|_| !against_bot.is_empty()).map(|place| place.rung),
    })
}
