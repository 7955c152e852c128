//! Tests of who is paired with whom, and of how long a search lasts.

use itertools::Itertools;
use proptest::prelude::*;

use super::{GameWish, Search, SearchStatus, actions::avoiding, find, store, tend};
use crate::{
    club::{
        GameId, SearchId, UserId,
        game::Clock,
        player,
        testing::{ANN, BEN, DAY, MINUTE, START, at, caller, stored},
    },
    db::{Database, Unprompted, composed, testing::Scratch},
    reversi::testing::seeded,
};

const CAT: UserId = UserId(3);

fn wish(clock: &str) -> GameWish {
    GameWish { clock: clock.parse().unwrap(), rated: false }
}

async fn set_rating(db: &Database, user: UserId, rating: u32) {
    let mut tx = db.begin(Unprompted).await.unwrap();
    player::remember(&mut tx, &caller(user, START)).await.unwrap();
    tx.run(composed(format!(
        "INSERT INTO global_ratings VALUES ({user}, {rating}, 60, 0.06, 30, {})",
        START.0
    )))
    .await
    .unwrap();
    tx.commit().await.unwrap();
}

/// The game that it starts, if any.
async fn ask(db: &Database, user: UserId, clock: &str, seconds: u64) -> Option<GameId> {
    find(db, &caller(user, at(seconds)), wish(clock)).await.unwrap().message.subject.game()
}

async fn after(db: &Database, id: i64, seconds: u64) -> Option<Search> {
    tend(db, SearchId(id), 0, at(seconds)).await.unwrap();
    store::get(&mut db.read().await.unwrap(), SearchId(id)).await.unwrap()
}

#[tokio::test]
async fn the_nearest_rating_comes_first_and_the_rest_wait_for_their_reach_to_widen() {
    let db = Scratch::new().await;
    let far = UserId(4);
    for (user, rating) in [(ANN, 1330), (BEN, 1620), (far, 2100)] {
        set_rating(&db, user, rating).await;
        assert_eq!(ask(&db, user, "5+3", 0).await, None);
    }
    let game = stored(&db, ask(&db, CAT, "5+3", 1).await.unwrap()).await;
    assert_eq!(game.people().sorted().collect_vec(), [BEN, CAT]);

    assert_eq!(after(&db, 1, 15).await.unwrap().game, None, "770 points is too far at 400");
    let game = stored(&db, after(&db, 1, 30).await.unwrap().game.unwrap()).await;
    assert_eq!(game.people().sorted().collect_vec(), [ANN, far]);
    assert_eq!(after(&db, 3, 30).await.unwrap().game, Some(game.id()), "it is not paired twice");
}

#[tokio::test]
async fn a_search_lasts_ten_minutes_or_a_day_and_is_forgotten_an_hour_later() {
    let db = Scratch::new().await;
    for (id, (user, clock, life)) in (1..).zip([(ANN, "5+3", 10 * MINUTE), (BEN, "12h", DAY)]) {
        ask(&db, user, clock, 0).await;
        assert_eq!(after(&db, id, life - 1).await.unwrap().status, SearchStatus::Open);
        assert_eq!(after(&db, id, life).await.unwrap().status, SearchStatus::Expired);
        assert!(after(&db, id, life + 59 * MINUTE).await.is_some());
        assert_eq!(after(&db, id, life + 60 * MINUTE).await, None);
    }
}

#[tokio::test]
async fn nobody_meets_themselves_a_search_that_has_run_out_or_someone_avoided() {
    let db = Scratch::new().await;
    assert_eq!([ask(&db, ANN, "5+3", 0).await, ask(&db, ANN, "5+3", 0).await], [None, None]);
    assert_eq!(ask(&db, BEN, "5+3", 10 * MINUTE).await, None);
    let game = ask(&db, ANN, "5+3", 10 * MINUTE).await.unwrap();

    avoiding::set(&db, &caller(BEN, at(DAY)), game, true).await.unwrap();
    for user in [ANN, BEN, ANN] {
        assert_eq!(ask(&db, user, "1d", DAY).await, None);
    }
    avoiding::set(&db, &caller(BEN, at(DAY)), game, false).await.unwrap();
    assert!(ask(&db, BEN, "1d", DAY).await.is_some());
}

fn any_wish() -> impl Strategy<Value = GameWish> {
    let live = (prop::sample::select(vec![1, 60, 120]), 0..3u16)
        .prop_map(|(minutes, increment)| Clock::Live { minutes, increment });
    let clock =
        prop_oneof![live, (1..3u16).prop_map(Clock::Hours), (1..3u16).prop_map(Clock::Days)];
    (clock, any::<bool>()).prop_map(|(clock, rated)| GameWish { clock, rated })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn only_the_same_wish_has_the_same_pool(one in any_wish(), other in any_wish()) {
        prop_assert_eq!(one.pool() == other.pool(), one == other);
    }
}
