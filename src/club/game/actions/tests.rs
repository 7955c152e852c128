//! Tests of what needs the database as well as the rules: notices, refusals, and downtime.

use std::time::Duration;

use super::{
    audience::set_preferences,
    automatic,
    playing::{Vetting, place},
    target::Target,
};
use crate::{
    club::{
        Caller, Failure, InteractionId, Refusal,
        messages::{
            Subject,
            actions::{content::Content, loading},
        },
        player::Preferences,
        testing::*,
        upkeep::{self, Job},
        uptime::{Contact, Shard, Shards, Uptime},
    },
    db::{Database, testing::Scratch},
    reversi::{Color, testing::square},
};

const ONLY_SHARD: Shard = Shard { number: 0, total: 1 };

/// Sounds the alarms that are due, and returns the nudges that are then waiting to be sent.
async fn nudges_at(db: &Database, seconds: u64) -> Vec<Subject> {
    let due = async || upkeep::due(db, Shards::all(1), &[], at(seconds)).await.unwrap();
    for due in due().await {
        if let Job::Alarm(game, _) = due.job {
            automatic::sound_alarm(db, game, at(seconds).into()).await.unwrap();
        }
    }
    let mut nudges = Vec::new();
    for due in due().await {
        if let Job::Show(key) = due.job
            && let Some((_, Content::Reminder(..), _)) =
                loading::load(db, key, due.at).await.unwrap()
        {
            nudges.push(key.subject);
        }
    }
    nudges
}

#[tokio::test]
async fn a_slow_clock_queues_one_reminder_and_one_warning_which_go_with_the_game() {
    let db = Scratch::new().await;
    let game = play(&db, [ANN, BEN], under("1d"), &["f5"], START).await;
    let reminder = Subject::Reminder(game, BEN);
    let warning = Subject::Warning(game, BEN);
    assert_eq!(nudges_at(&db, 14 * MINUTE).await, []);
    assert_eq!(nudges_at(&db, 16 * MINUTE).await, [reminder]);
    assert_eq!(nudges_at(&db, DAY - MINUTE).await, [warning]);
    assert_eq!(nudges_at(&db, DAY + MINUTE).await, []);
}

#[tokio::test]
async fn reminders_can_be_turned_off() {
    let db = Scratch::new().await;
    set_preferences(&db, &caller(ANN, START), |own: &mut Preferences| own.reminders_off = true)
        .await
        .unwrap();
    play(&db, [ANN, BEN], under("1d"), &[], START).await;
    assert_eq!(nudges_at(&db, DAY - MINUTE).await, []);
}

#[tokio::test]
async fn a_refusal_commits_nothing() {
    let db = Scratch::new().await;
    let game = play(&db, [ANN, BEN], under("1+0"), &["f5", "d6"], START).await;
    let before = stored(&db, game).await;
    let typed = async |seconds, name| {
        let caller =
            Caller { interaction: InteractionId(7), is_command: true, ..caller(ANN, at(seconds)) };
        place(&db, &caller, Target::Named(None), Some(square(name)), Vetting::Passed).await
    };
    assert!(matches!(typed(1, "a1").await, Err(Failure::Refused(Refusal::Illegal { .. }))));
    assert!(matches!(typed(62, "c3").await, Err(Failure::Refused(Refusal::OutOfTime(..)))));
    assert_eq!(stored(&db, game).await, before);
    assert!(typed(2, "c3").await.is_ok(), "not even the command's id was kept");
    assert!(matches!(typed(2, "c3").await, Err(Failure::Refused(Refusal::Repeated))));
}

#[tokio::test]
async fn downtime_is_refunded_once_also_when_the_shard_count_changes() {
    let db = Scratch::new().await;
    let uptime = Uptime::default();
    let game = play(&db, [ANN, BEN], under("5+0"), &["f5", "d6"], START).await;
    let deadline = stored(&db, game).await.deadline().unwrap();
    for second in [0, 2, 7] {
        uptime
            .record(&db, &[Contact { shard: ONLY_SHARD, at: at(second) }], at(second))
            .await
            .unwrap();
    }
    assert_eq!(stored(&db, game).await.deadline(), Some(deadline));

    for shard in Shards::all(2).iter().chain(Shards::all(2).iter()) {
        Uptime::default()
            .record(&db, &[Contact { shard, at: at(DAY + 7) }], at(DAY + 7))
            .await
            .unwrap();
    }
    let refunded = stored(&db, game).await;
    assert_eq!(
        [refunded.deadline(), refunded.next_alarm()],
        [Some(deadline + Duration::from_secs(DAY)); 2]
    );
}

#[tokio::test]
async fn a_move_just_after_an_outage_is_in_time() {
    let db = Scratch::new().await;
    let game = play(&db, [ANN, BEN], under("1+0"), &["f5", "d6"], START).await;
    Uptime::default()
        .record(&db, &[Contact { shard: ONLY_SHARD, at: at(1) }], at(1))
        .await
        .unwrap();
    let back = Caller {
        ends_downtime: Some(Contact { shard: ONLY_SHARD, at: at(DAY) }),
        ..caller(ANN, at(DAY))
    };
    place(&db, &back, Target::Named(None), Some(square("c3")), Vetting::Passed).await.unwrap();
    assert_eq!(stored(&db, game).await.clocks(at(DAY)).unwrap()[Color::Dark].as_secs(), 59);
}

#[tokio::test]
async fn a_time_that_is_put_back_costs_nothing_and_downtime_is_still_refunded() {
    let db = Scratch::new().await;
    let uptime = Uptime::default();
    let record = async |seconds| {
        let contact = Contact { shard: ONLY_SHARD, at: at(seconds) };
        uptime.record(&db, &[contact], contact.at).await.unwrap();
    };
    let fast_by = 120 * MINUTE;
    let game = play(&db, [ANN, BEN], under("1h"), &["f5", "d6"], at(fast_by)).await;
    record(fast_by).await;
    record(0).await;
    assert_eq!(uptime.recorded_until(ONLY_SHARD), Some(at(0)));
    assert_eq!(stored(&db, game).await.deadline(), Some(at(60 * MINUTE)));

    record(10 * MINUTE).await;
    assert_eq!(stored(&db, game).await.deadline(), Some(at(70 * MINUTE)));
}
