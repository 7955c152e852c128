//! Tests of how ratings age, and of working them out again.

use super::{Rating, actions::PAGE, change_of, leaderboard, rules::LastRating};
use crate::{
    club::{
        GameId, UserId,
        game::{Target, Terms, resign},
        server::actions::moderation,
        stats::stats,
        testing::*,
    },
    db::{Database, Timestamp, Unprompted, testing::Scratch},
};

async fn beat(db: &Database, winner: UserId, loser: UserId, now: Timestamp) -> GameId {
    let game =
        play(db, [winner, loser], Terms { rated: true, ..under("1d") }, &["f5", "d6"], now).await;
    resign(db, &caller(loser, now), Target::Named(Some(game))).await.unwrap();
    game
}

#[test]
fn a_rating_grows_less_sure_with_time_away_but_never_past_a_newcomers() {
    let settled =
        LastRating { rating: Rating { deviation: 60.0, ..Rating::default() }, played_at: START };
    let after = |days: u64| settled.at(at(days * DAY));
    assert_eq!([3, 300, 330].map(|days| after(days).is_provisional()), [false, false, true]);
    assert_eq!((after(3), after(20_000)), (settled.rating, Rating::default()));
}

#[tokio::test]
async fn a_game_after_time_away_moves_a_rating_further() {
    let mut gains = Vec::new();
    for days_away in [0, 1000] {
        let db = Scratch::new().await;
        for (winner, loser) in [(ANN, BEN), (BEN, ANN)].repeat(4) {
            beat(&db, winner, loser, START).await;
        }
        beat(&db, ANN, BEN, at(days_away * DAY)).await;
        let history = stats(&db, &caller(ANN, START), ANN).await.unwrap().history;
        gains.push(history[9] - history[8]);
    }
    assert!(gains[1] > gains[0] + 20, "{gains:?}");
}

#[tokio::test]
async fn a_void_among_several_pages_of_games_leaves_the_ratings_of_the_others() {
    let with = Scratch::new().await;
    let without = Scratch::new().await;
    let voided = beat(&with, UserId(99), ANN, START).await;
    let mut rng = fastrand::Rng::with_seed(1);
    for day in 0..300 {
        let winner = rng.i64(1..8);
        let loser = 1 + (winner + rng.i64(0..6)) % 7;
        for db in [&with, &without] {
            beat(db, UserId(winner), UserId(loser), at(day * (DAY + MINUTE))).await;
        }
    }
    let moderator = caller(BEN, at(300 * DAY));
    assert!(moderation::void(&with, &moderator, voided).await.unwrap());
    let mut seen = Vec::new();
    for db in [&with, &without] {
        let entries = leaderboard(db, &moderator, None, 0).await.unwrap().entries;
        let entries: Vec<_> = entries
            .into_iter()
            .map(|(_, person, merit)| match merit {
                super::Merit::Rating(rating) => (person, rating.points(), rating.games),
                other => panic!("{other:?}"),
            })
            .collect();
        seen.push((entries, stats(db, &moderator, ANN).await.unwrap().history));
    }
    assert_eq!((seen[0].0.len(), &seen[0]), (7, &seen[1]));
}

#[tokio::test]
async fn a_whole_page_of_damaged_games_does_not_end_a_rerating() {
    let db = Scratch::new().await;
    let voided = beat(&db, UserId(99), ANN, START).await;
    for _ in 0..PAGE {
        beat(&db, UserId(3), UserId(4), START).await;
    }
    let damage =
        sqlx::query("UPDATE rating_changes SET dark_rating_before = 'x' WHERE game_id <> $1");
    let mut tx = db.begin(Unprompted).await.unwrap();
    assert_eq!(tx.run(damage.bind(voided)).await.unwrap(), PAGE as u64);
    tx.commit().await.unwrap();
    let last = beat(&db, ANN, BEN, START).await;

    assert!(moderation::void(&db, &caller(BEN, START), voided).await.unwrap());

    let mut reader = db.read().await.unwrap();
    let change = change_of(&mut reader, last).await.unwrap().unwrap();
    assert_eq!(change.before.dark, Rating::default(), "Ann's voided loss no longer counts");
    let ann = super::rating(&mut reader, Some(GUILD), ANN, START).await.unwrap().unwrap();
    assert_eq!(ann.games, 1);
}
