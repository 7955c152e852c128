//! Transactions, group commit and failed queries, on a scratch database.

use futures_util::future::join_all;
use sqlx::query;

use super::{Database, Query, Unprompted, Values, composed, testing::Scratch};

async fn stored_days(db: &Database) -> Vec<i64> {
    db.read()
        .await
        .unwrap()
        .column(query("SELECT day FROM daily_puzzles ORDER BY day"))
        .await
        .unwrap()
}

fn day(day: i64) -> Query {
    Values::default().with("day", day).with("board", "").insert("daily_puzzles")
}

#[tokio::test]
async fn in_a_group_each_transaction_commits_or_rolls_back_alone() {
    let db = Scratch::new().await;
    let write = async |number: i64| {
        let mut tx = db.begin(Unprompted).await.unwrap();
        tx.run(day(number)).await.unwrap();
        match number % 3 {
            0 => tx.commit().await.is_ok(),
            1 => false,
            _ => tx.run(day(number)).await.is_ok() || tx.commit().await.is_ok(),
        }
    };
    let committed = join_all((0..9).map(write)).await;
    assert_eq!(committed, [true, false, false].repeat(3));
    assert_eq!(stored_days(&db).await, [0, 3, 6]);
}

#[tokio::test]
async fn a_commit_waits_for_those_that_queued_behind_it_and_shares_their_sync() {
    let db = Scratch::new().await;
    let write = async |number: i64| {
        let mut tx = db.begin(Unprompted).await.unwrap();
        tx.run(day(number)).await.unwrap();
        let visible_outside = stored_days(&db).await.len();
        tx.commit().await.unwrap();
        (visible_outside, stored_days(&db).await.len())
    };
    assert_eq!(join_all((0..4).map(write)).await, [(0, 4); 4]);
}

#[tokio::test]
async fn a_row_that_cannot_be_read_is_left_out_of_a_list() {
    let db = Scratch::new().await;
    let mixed = query("SELECT 1 UNION ALL SELECT 'two' UNION ALL SELECT 3");
    assert_eq!(db.read().await.unwrap().column::<i64>(mixed).await.unwrap(), [1, 3]);
}

#[tokio::test]
async fn a_failed_write_says_what_it_was_doing_and_where_but_gives_no_value() {
    let db = Scratch::new().await;
    let mut tx = db.begin(Unprompted).await.unwrap();
    let update = composed("UPDATE games SET missing = 'Ann' WHERE id = 80351110224678912".into());
    let line = line!() + 1;
    let error = tx.run(update).await.unwrap_err();
    assert_eq!(error.to_string(), format!("cannot update games at {}:{line}", file!()));
    let whole = format!("{error:#}");
    assert!(whole.contains("no such column"), "{whole}");
    assert!(!whole.contains("Ann") && !whole.contains("80351110224678912"), "{whole}");
    assert!(error.downcast_ref::<sqlx::Error>().is_some());
    assert!(error.chain().any(|cause| cause.is::<sqlx::Error>()));
}

#[tokio::test]
async fn every_way_to_run_a_query_names_its_caller() {
    let db = Scratch::new().await;
    let reader = async || db.read().await.unwrap();
    let bad = || query("SELECT missing FROM games");
    let mut tx = db.begin(Unprompted).await.unwrap();
    let rows = vec![Values::default().with("missing", 1i64)];
    for (error, doing) in [
        (reader().await.rows::<(i64,)>(bad()).await.unwrap_err(), "read games"),
        (reader().await.row::<(i64,)>(bad()).await.unwrap_err(), "read games"),
        (reader().await.column::<i64>(bad()).await.unwrap_err(), "read games"),
        (tx.insert_all(rows, "games", "").await.unwrap_err(), "insert into games"),
        (tx.exists(bad()).await.unwrap_err(), "read games"),
    ] {
        let expected = format!("cannot {doing} at {}:", file!());
        assert!(error.to_string().starts_with(&expected), "{error}");
    }
}
