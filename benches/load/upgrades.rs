//! Upgrading a large database from each earlier release.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::{crowd::MIDGAME, fake::*, rows::copy_row, usage::megabytes};

const EARLIER_RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];
const GAMES: u64 = 1_000_000;

pub async fn upgrade() {
    for release in EARLIER_RELEASES {
        upgrade_from(release).await;
    }
}

/// A release's database with a million more games. Half are rated, and all are sixty moves long.
async fn filled(release: &str) -> Database {
    let database = Database::left_by(release).await;
    let unrated = 1001..=1000 + GAMES / 2;
    let rated = 1001 + GAMES / 2..=1000 + GAMES;
    let moves = format!("'{MIDGAME}{MIDGAME}'");
    let changes = [
        ("id", "n"),
        ("moves", &moves),
        ("dark_id", "5000 + n % 50000"),
        ("light_id", "60000 + n % 49999"),
    ];
    let in_order = [("rated_order", "n"), ("game_id", "n")];
    copy_row(&database, "players", "id = 101", 5000..=110_000, &[("id", "n")]).await;
    copy_row(&database, "games", "id = 1", unrated, &changes).await;
    copy_row(&database, "games", "id = 2", rated.clone(), &[&changes[..], &in_order].concat())
        .await;
    if database.tables().await.iter().any(|table| table == "rating_changes") {
        copy_row(&database, "rating_changes", "game_id = 2", rated, &in_order).await;
    }
    database
}

async fn upgrade_from(release: &str) {
    let database = filled(release).await;
    let kind = if database.is_sqlite() { "SQLite" } else { "PostgreSQL" };
    let count = "SELECT COUNT(*) FROM games";
    let games = database.number(count).await;
    let began = Instant::now();
    database.run("CREATE TABLE plain_copy AS SELECT * FROM games").await;
    let plain = began.elapsed().as_secs_f64();
    database.run("DROP TABLE plain_copy").await;

    let mut discord = FakeDiscord::listening(database).await;
    let began = Instant::now();
    discord.bot = Some(discord.launch(&[]));
    let connected = discord.hub.until(|world| world.sessions.first().map(drop));
    tokio::time::timeout(Duration::from_secs(600), connected).await.expect("the bot starts");
    let taken = began.elapsed().as_secs_f64();
    println!(
        "Upgrading 1,000,000 games from release {release} on {kind}: {taken:.1} s, at most {:.0} MB",
        megabytes(&discord, "VmHWM")
    );
    println!("  {:.1} times a plain copy of its table of games", taken / plain);

    discord.until_connected(1).await;
    assert_eq!(discord.database.number(count).await, games);
    discord.slash(Person::number(5000), "games", json!({})).await.saying("#1000000");
}
