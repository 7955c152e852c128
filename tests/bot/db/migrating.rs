//! Upgrading the first release's database happens wholly or not at all.

use serde_json::json;

use crate::fake::*;

/// Enough for a migration to be caught half way.
const MORE_GAMES: u64 = 100_000;

async fn with_many_games(database: Database) -> FakeDiscord {
    let same = "guild_id, channel_id, shard_key, dark_id, light_id, moves, dealt, revision, terms, preferences, helped, has_offers, \
                created_at, moved_at, ending, result, ended_at";
    let more = numbers(1001, 1000 + MORE_GAMES);
    database.run(&format!("{more} INSERT INTO games (id, {same}) SELECT n, {same} FROM numbers, games WHERE id = 1")).await;
    FakeDiscord::listening(database).await
}

/// Its format version, its tables, and how many games it has.
async fn outline(database: &Database) -> (i64, Vec<String>, i64) {
    let version = database.number("SELECT MAX(version) FROM _sqlx_migrations").await;
    (version, database.tables().await, database.number("SELECT COUNT(*) FROM games").await)
}

#[tokio::test]
async fn a_kill_leaves_the_old_database_and_two_processes_then_migrate_it_once() {
    let discord = with_many_games(Database::left_by("0.1.0").await).await;
    let before = outline(&discord.database).await;
    discord.launch(&[]).logged("migrating: copying games").await;
    assert_eq!(outline(&discord.database).await, before);

    let bots = ["0/2", "1/2"].map(|shards| discord.launch(&[("SHARDS", shards)]));
    discord.until_connected(2).await;
    assert_eq!(bots.iter().filter(|bot| bot.log().contains("migrated the database")).count(), 1);
    assert_eq!(outline(&discord.database).await.2, before.2);
    discord.slash(ANN, "stats", json!({})).await.saying("**1662**");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_leaves_the_old_database_and_is_named() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let database = Database::sqlite();
    std::fs::copy(fixtures().join("0.1.0/outflank.sqlite"), database.file()).unwrap();
    let discord = with_many_games(database).await;
    let before = outline(&discord.database).await;
    let lock = discord.database.lock().await;
    let mut bot = discord.launch(&[]);
    prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current: Some(2 << 20), maximum: None })
        .unwrap();
    drop(lock);
    assert_eq!(bot.exit().await.code(), Some(1));
    bot.logged("its disk is full").await;
    assert_eq!(outline(&discord.database).await, before);
}

#[tokio::test]
async fn what_was_not_sent_before_an_upgrade_is_sent_after_it() {
    let database = Database::left_by("0.1.0").await;
    let game = database
        .number("SELECT MIN(id) FROM games WHERE time_left IS NOT NULL AND ending IS NULL")
        .await;
    let left = database
        .number(&format!(
            "SELECT alarm_at - (SELECT MAX(beat_at) FROM pulses) FROM games WHERE id = {game}"
        ))
        .await;
    let reminder = json!({"nudge": {"game": game, "player": BEN.id, "alarm": "reminder"}});
    database
        .run(&format!(
            "UPDATE games SET last_alarm = 'reminder' WHERE id = {game};
             INSERT INTO notices (id, user_id, body) VALUES (900, {}, '{reminder}');
             INSERT INTO posts (kind, subject_id, guild_id, channel_id, shard_key, version, failures, show_at)
             VALUES ('notice', 900, {HOME}, {GENERAL}, 2, 1, 0, 0)",
            BEN.id
        ))
        .await;
    let mut discord = FakeDiscord::listening(database).await;
    discord.start_bot().await;
    assert_eq!(discord.find_text("it's your move").await.pinged, [BEN.id]);

    // The time since the release was last up, with the migration in it, has been given back.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    discord
        .database
        .until(&format!("(SELECT alarm_at FROM games WHERE id = {game}) > {now} + {left} - 60000"))
        .await;
}

#[tokio::test]
async fn the_first_releases_database_can_be_copied_to_another() {
    let old = Database::sqlite();
    let new = Database::new().await;
    std::fs::copy(fixtures().join("0.1.0/outflank.sqlite"), old.file()).unwrap();
    crate::cli::hosting::outflank(&old, &["copy-database", &new.url]).unwrap();
    for table in old.tables().await {
        let rows = format!("SELECT COUNT(*) FROM {table}");
        assert_eq!(new.number(&rows).await, old.number(&rows).await, "{table}");
    }
}
