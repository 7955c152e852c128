//! Giving back the time in which a shard was down.
//!
//! A shard can have tens of thousands of live games, and its first tap waits for this. So it is
//! one statement, and the only change to a match that does not go through `Match::apply`.

use std::time::Duration;

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{
        Caller,
        game::store::StoredGame,
        uptime::{Contact, Shard},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted, Values, composed},
};

/// A longer silence means that the bot was down, or cut off from Discord or its database.
pub const OUTAGE: Duration = Duration::from_secs(5);
/// The longest silence while no live clock runs, when a sign of life is stored only once a minute.
pub const OUTAGE_WHILE_IDLE: Duration = Duration::from_secs(2 * 60);
/// A shorter gap is not worth moving every clock for.
const LEAST_REFUND: Duration = Duration::from_secs(1);
/// A slow game's board is redrawn after a refund only if that is more than this for each hour of
/// its clock, which comes to an hour for a clock of one day.
const NOTICEABLE_AN_HOUR: Duration = Duration::from_secs(150);

#[derive(FromRow)]
struct Heartbeat {
    #[sqlx(flatten)]
    shard: Shard,
    heard_at: Timestamp,
}

/// Whether any game, on any shard, is being played under a live clock. A game between two places
/// changes its shard with every move.
pub async fn is_any_live_clock_running(db: &Database) -> Result<bool> {
    let running =
        query("SELECT id FROM games WHERE ended_at IS NULL AND clock_minutes IS NOT NULL LIMIT 1");
    db.read().await?.exists(running).await
}

/// Records that these shards have been up since they were last heard from.
pub async fn record_uptime(db: &Database, contacts: &[Contact]) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    for contact in contacts {
        let later = query(
            "UPDATE heartbeats SET heard_at = $3 WHERE shard = $1 AND shard_count = $2 AND heard_at < $3",
        );
        let Shard { number, total } = contact.shard;
        tx.run(later.bind(i64::from(number)).bind(i64::from(total)).bind(contact.at)).await?;
    }
    Ok(tx.commit().await?)
}

/// Moves each clock of a shard on by the time since its game's shard was last heard from, under
/// whatever shard count. Doing it twice gives nothing more.
///
/// If the shard was last heard from after `now`, that was by a clock that ran fast, and what was
/// written by that clock is moved back instead.
pub async fn refund(db: &Database, Contact { shard, at }: Contact, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let now = now + tx.waited();
    let overlapping = query(
        "SELECT * FROM heartbeats WHERE shard = $1 OR shard_count <> $2 ORDER BY heard_at DESC",
    );
    let overlapping = overlapping.bind(i64::from(shard.number)).bind(i64::from(shard.total));
    let heartbeats: Vec<Heartbeat> = tx.rows(overlapping).await?;
    let is_up_to_date = |last: &Heartbeat| {
        last.shard == shard
            && at.since(last.heard_at) < LEAST_REFUND
            && !is_in_the_future(last.heard_at, now)
    };
    if heartbeats.first().is_some_and(is_up_to_date) {
        return Ok(());
    }
    // If the shard count has changed, the games were on several earlier shards. Each game is
    // refunded from the latest heartbeat that covers it.
    let mut unrefunded = format!("alarm_at IS NOT NULL AND {}", shard.condition());
    for last in heartbeats {
        let games = format!("{unrefunded} AND {}", last.shard.condition());
        if is_in_the_future(last.heard_at, now) {
            move_back(&mut tx, &games, shard, last.heard_at.since(at), now).await?;
        } else if at.since(last.heard_at) >= LEAST_REFUND {
            move_clocks(&mut tx, &games, last.heard_at, at).await?;
        }
        if last.shard == shard {
            break;
        }
        unrefunded += &format!(" AND NOT {}", last.shard.condition());
    }
    // A heartbeat that a fast clock wrote under another shard count is moved back too. Otherwise it
    // would count as the latest until the true time caught up with it.
    let ahead =
        query("UPDATE heartbeats SET heard_at = $1 WHERE heard_at > $2 AND shard_count <> $3");
    tx.run(ahead.bind(at - LEAST_REFUND).bind(now + OUTAGE).bind(i64::from(shard.total))).await?;
    let heartbeat = Values::default()
        .with("shard", i64::from(shard.number))
        .with("shard_count", i64::from(shard.total))
        .with("heard_at", at);
    tx.run(heartbeat.upsert("heartbeats", "shard, shard_count")).await?;
    Ok(tx.commit().await?)
}

/// Whether a stored time can only have come from a clock that ran fast.
pub fn is_in_the_future(stored: Timestamp, now: Timestamp) -> bool {
    stored.since(now) > OUTAGE
}

/// Moves back the turns that seem not to have begun yet, and has the shard's waiting work done now.
///
/// A turn that began before `now` is left alone. It may have begun since the time was corrected,
/// and moving it would then charge its player for time that never passed.
async fn move_back(
    tx: &mut Transaction,
    games: &str,
    shard: Shard,
    by: Duration,
    now: Timestamp,
) -> Result<()> {
    let now = tx.due(now);
    let shift = "CASE WHEN moved_at - $1 > $2 THEN moved_at - $2 ELSE $1 END";
    let turns = format!(
        "UPDATE games SET moved_at = moved_at - {shift}, alarm_at = alarm_at - {shift}, redraw_at = $2
         WHERE moved_at > $2 AND {games}"
    );
    tx.run(composed(turns).bind(by.as_millis() as i64).bind(now)).await?;
    let waiting_work = [("games", "think_at"), ("games", "thread_at"), ("messages", "due_at")];
    for (table, due) in waiting_work {
        let sql =
            format!("UPDATE {table} SET {due} = $1 WHERE {due} > $1 AND {}", shard.condition());
        tx.run(composed(sql).bind(now)).await?;
    }
    Ok(())
}

/// Gives back the time between `from` and `to` in the games that meet the SQL condition `games`.
async fn move_clocks(
    tx: &mut Transaction,
    games: &str,
    from: Timestamp,
    to: Timestamp,
) -> Result<()> {
    let refund = "CASE WHEN moved_at > $1 THEN $2 - moved_at ELSE $2 - $1 END";
    // Slow games' boards are spread over ten minutes, so that live ones do not queue behind them.
    let is_noticeable = format!("$2 - $1 > clock_hours * {}", NOTICEABLE_AN_HOUR.as_millis());
    let sql = format!(
        "UPDATE games SET moved_at = moved_at + {refund}, alarm_at = alarm_at + {refund},
             redraw_at = CASE WHEN dark_time_left IS NOT NULL THEN $2
                              WHEN {is_noticeable} THEN $2 + id % 600 * 1000 ELSE redraw_at END
         WHERE moved_at < $2 AND {games}"
    );
    let to = tx.due(to);
    tx.run(composed(sql).bind(from).bind(to)).await.map(drop)
}

/// When the caller's action counts from. From a board on another shard, they can act while the
/// game's own shard is down. The game's clock has then stood still since its shard was last heard
/// from, so the action counts from that time.
pub async fn acted_at(db: &mut Reader, caller: &Caller, game: &StoredGame) -> Result<Timestamp> {
    let shard_key = game.venue.shard_key(&game.state);
    if shard_key == caller.place.shard_key() {
        return Ok(caller.acted_at);
    }
    let latest = query(
        "SELECT heard_at FROM heartbeats WHERE shard = $1 % shard_count ORDER BY heard_at DESC LIMIT 1",
    );
    let heard_at = db.column::<Timestamp>(latest.bind(shard_key)).await?.pop();
    Ok(heard_at.filter(|&at| caller.acted_at.since(at) > OUTAGE).unwrap_or(caller.acted_at))
}
