//! Reminders, flags, and not charging for the time that the bot was down.

use std::{sync::atomic::Ordering, time::Duration};

use anyhow::Result;

use super::{Club, posts, tables};
use crate::{
    model::{Alarm, Closure, Ending, GameId, Notice, Table, Timestamp},
    store::Db,
};

/// How often a connected bot should call `pulse`.
pub const PULSE: Duration = Duration::from_secs(2);
/// A longer silence means that the bot was down, or cut off from Discord or its database.
const OUTAGE: Duration = Duration::from_secs(5);

impl Club {
    /// Records that players can reach the bot, and gives them back any time in which they could not.
    pub async fn pulse(&self, now: Timestamp) -> Result<()> {
        let outcome = self.refund_and_beat(now).await;
        self.pulse_failed.store(outcome.is_err(), Ordering::Relaxed);
        outcome
    }

    async fn refund_and_beat(&self, now: Timestamp) -> Result<()> {
        let mut db = self.store.write().await?;
        // Taken after the writer, so that two callers cannot both refund one outage.
        let mut last = self.last_pulse.lock().await;
        if last.is_none_or(|last| now.since(last) > OUTAGE) {
            db.refund_downtime(self.shards, now).await?;
        }
        let now = last.map_or(now, |last| last.max(now));
        db.save_pulse(self.shards, now).await?;
        self.commit(db, now).await?;
        *last = Some(now);
        Ok(())
    }

    /// Begins a transaction that reads or sets clocks, which must have had any refund first.
    pub(super) async fn write_timed(&self, now: Timestamp) -> Result<Db> {
        let was_down = self.last_pulse.lock().await.is_some_and(|last| now.since(last) > OUTAGE);
        if was_down {
            self.pulse(now).await?;
        }
        self.store.write().await
    }

    /// Sounds the last of a game's alarms that are due. Any before it are out of date.
    pub async fn sound_alarm(&self, game: GameId, now: Timestamp) -> Result<()> {
        let mut db = self.write_timed(now).await?;
        let Some(mut table) = db.game(game).await? else { return Ok(()) };
        match table.alarms().filter(|&(at, _)| at <= now).last() {
            Some((_, Alarm::Flag)) => fall_flag(&mut db, &mut table, now).await?,
            Some((_, alarm)) => nudge(&mut db, &mut table, alarm, now).await?,
            None => tables::save_quietly(&mut db, &table, now).await?,
        }
        self.commit(db, now).await
    }
}

pub(super) async fn fall_flag(db: &mut Db, table: &mut Table, now: Timestamp) -> Result<()> {
    let ending = match table.turn() {
        Some(color) if table.bot().is_none() => Ending::TimedOut(color),
        _ => Ending::Closed(Closure::Idle),
    };

    tables::end(db, table, ending, now).await?;
    tables::publish(db, table, None, now).await
}

async fn nudge(db: &mut Db, table: &mut Table, alarm: Alarm, now: Timestamp) -> Result<()> {
    table.last_alarm = Some(alarm);
    if let Some(player) = table.to_move().and_then(|player| player.user())
        && !db.preferences(player).await?.reminders_off
    {
        posts::announce(db, &Notice::Nudge { game: table.id, player, alarm }, table.place, now)
            .await?;
    }
    tables::save_quietly(db, table, now).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        club::{
            Content, Failure, Refusal, Target,
            testing::{ANN, BEN, START, TestClub, caller},
        },
        engine::Level,
        model::{Due, Preferences, Shards, Terms},
        reversi::{Color, testing::square},
    };

    const MINUTE: u64 = 60;
    const DAY: u64 = 24 * 60 * MINUTE;

    fn at(seconds: u64) -> Timestamp {
        START + Duration::from_secs(seconds)
    }

    /// Does the clock work that is due at `seconds`, and returns the nudges that it has queued so far.
    async fn tick(club: &Club, seconds: u64) -> Vec<Alarm> {
        for (when, job) in club.due(at(seconds)).await.unwrap() {
            if let (true, Due::Alarm(game)) = (when <= at(seconds), job) {
                club.sound_alarm(game, at(seconds)).await.unwrap();
            }
        }
        let mut nudges = Vec::new();
        for (_, job) in club.due(at(seconds)).await.unwrap() {
            if let Due::Show(subject) = job
                && let Some((_, Content::Notice(Notice::Nudge { alarm, .. }, _))) =
                    club.post(subject).await.unwrap()
            {
                nudges.push(alarm);
            }
        }
        nudges
    }

    #[tokio::test]
    async fn a_live_clock_charges_each_move_adds_the_increment_and_falls_unprompted() {
        let club = TestClub::new().await;
        club.game("30+3", &[(ANN, 10, "f5"), (BEN, 30, "d6")]).await;
        assert_eq!(club.table().await.deadline(), Some(at(30 + 30 * MINUTE - 10 + 3)));

        assert_eq!((tick(&club, 1822).await, club.table().await.ending), (vec![], None));
        tick(&club, 1823).await;
        assert_eq!(club.table().await.ending, Some(Ending::TimedOut(Color::Dark)));
    }

    #[tokio::test]
    async fn a_move_after_the_deadline_loses_on_time() {
        let club = TestClub::new().await;
        club.game("1+0", &[(ANN, 1, "f5"), (BEN, 2, "d6")]).await;
        let late = club.place(&caller(ANN, at(62)), Target::Named(None), Some(square("c3"))).await;
        assert!(matches!(late, Err(Failure::Refused(Refusal::OutOfTime(..)))));
        assert_eq!(club.table().await.winner(), Some(Color::Light));
    }

    #[tokio::test]
    async fn a_long_clock_gives_one_reminder_and_one_warning_and_no_result_before_both_have_moved()
    {
        let club = TestClub::new().await;
        club.game("1d", &[(ANN, 0, "f5")]).await;
        assert_eq!(tick(&club, 14 * MINUTE).await, []);
        assert_eq!(tick(&club, 15 * MINUTE).await, [Alarm::Reminder]);
        assert_eq!(tick(&club, DAY / 2).await, [Alarm::Reminder]);
        assert_eq!(tick(&club, DAY - MINUTE).await, [Alarm::Reminder, Alarm::Warning]);
        assert_eq!(
            tick(&club, DAY).await,
            [],
            "nudges that were never sent are dropped with the game"
        );
        assert_eq!(club.table().await.ending, Some(Ending::Closed(Closure::Unplayed)));
    }

    #[tokio::test]
    async fn reminders_can_be_turned_off() {
        let club = TestClub::new().await;
        club.set_preferences(&caller(ANN, START), |preferences| Preferences {
            reminders_off: true,
            ..preferences
        })
        .await
        .unwrap();
        club.game("1d", &[]).await;
        assert_eq!(tick(&club, DAY - MINUTE).await, []);
    }

    #[tokio::test]
    async fn a_game_against_the_bot_closes_quietly_after_thirty_idle_days() {
        let club = TestClub::new().await;
        club.play_bot(
            &caller(ANN, START),
            Level::Easy,
            &Terms { color: Some(Color::Dark), ..Terms::default() },
        )
        .await
        .unwrap();
        assert_eq!((tick(&club, 29 * DAY).await, club.table().await.ending), (vec![], None));
        assert_eq!(
            (tick(&club, 30 * DAY).await, club.table().await.ending),
            (vec![], Some(Ending::Closed(Closure::Idle)))
        );
    }

    #[tokio::test]
    async fn downtime_is_refunded_once_also_when_the_shard_count_changes() {
        let club = TestClub::new().await;
        club.game("5+0", &[(ANN, 0, "f5"), (BEN, 0, "d6")]).await;
        club.pulse(START).await.unwrap();
        let deadline = club.table().await.deadline().unwrap();
        for second in [2, 4, 6] {
            club.pulse(at(second)).await.unwrap();
        }
        assert_eq!(club.table().await.deadline(), Some(deadline));

        for first in [0, 1] {
            Club::new(club.store.clone(), Shards { first, last: first, total: 2 })
                .pulse(at(DAY + 6))
                .await
                .unwrap();
        }
        assert_eq!(club.table().await.deadline(), Some(deadline + Duration::from_secs(DAY)));
    }

    #[tokio::test]
    async fn a_move_just_after_an_outage_is_in_time() {
        let club = TestClub::new().await;
        club.game("1+0", &[(ANN, 0, "f5"), (BEN, 0, "d6")]).await;
        club.pulse(START).await.unwrap();
        club.place(&caller(ANN, at(DAY)), Target::Named(None), Some(square("c3"))).await.unwrap();
        assert_eq!(club.table().await.time_left.unwrap().dark, Duration::from_secs(MINUTE));
    }
}
