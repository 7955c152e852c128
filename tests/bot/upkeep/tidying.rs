//! What is finished with is tidied away.

use serde_json::json;

use crate::{fake::*, rating::ratings::beat};

#[tokio::test]
async fn a_finished_games_thread_is_archived_unless_a_rematch_is_being_played_there() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(MODERATOR, "admin settings", json!({"threads": true})).await;
    let mut ends = Vec::new();
    for _ in 0..2 {
        let thread = discord.start_game(ANN, BEN).await.id;
        let board =
            discord.find(|message| message.channel == thread && message.to_move().is_some());
        discord.tap(ANN, &board.await, "f5").await;
        ends.push(discord.slash(ANN.at(thread), "resign", json!({})).await);
    }
    discord.tap(BEN, &discord.tap(ANN, &ends[0], "Rematch").await, "Accept").await;
    discord.database.run("UPDATE threads SET archive_at = archive_at - 900000").await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM threads WHERE archive_at IS NOT NULL)").await;
    assert_eq!(discord.hub.read(|world| world.archived_threads.clone()), [ends[1].channel].into());
}

#[tokio::test]
async fn a_server_that_removed_the_bot_is_purged_after_thirty_days_unless_it_comes_back() {
    let mut discord = FakeDiscord::with_bot().await;
    for channel in [GENERAL, ELSEWHERE, ELSEWHERE] {
        beat(&discord, ANN.at(channel), BEN.at(channel)).await;
    }
    discord.slash(ANN.at(ELSEWHERE), "tournament create", json!({"format": "Swiss"})).await;
    discord.database.run("UPDATE games SET tokens_only = 1 WHERE id = 3").await;
    for guild in [HOME, AWAY] {
        discord.event("GUILD_DELETE", guild, json!({"id": guild.to_string()}));
    }
    discord.database.until("NOT EXISTS (SELECT 1 FROM servers WHERE purge_at IS NULL)").await;
    discord.hub.change(|world| world.guilds = vec![HOME]);
    discord.kill_and_restart_bot().await;
    discord.database.until("(SELECT COUNT(purge_at) FROM servers) = 1").await;

    discord.database.run("UPDATE servers SET purge_at = purge_at - 2592000000").await;
    discord.database.until("(SELECT COUNT(purge_at) FROM servers) = 0").await;
    assert_eq!(
        discord.database.texts("SELECT CAST(id AS TEXT) FROM games ORDER BY id").await,
        ["1", "3"]
    );
    for table in ["ratings", "tournaments", "challenges"] {
        assert_eq!(
            discord
                .database
                .number(&format!("SELECT COUNT(*) FROM {table} WHERE guild_id = {AWAY}"))
                .await,
            0,
            "{table}"
        );
    }
    discord.slash(ANN, "stats", json!({})).await.saying("**1662**");
}

#[tokio::test]
async fn closed_offers_old_restrictions_and_finished_reviews_are_deleted() {
    let discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.denied.insert(OFF_TOPIC, CREATE_THREADS));
    discord.slash(ANN.at(OFF_TOPIC), "help", json!({})).await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.tap(BEN, &discord.tap(ANN, &board, "Draw").await, "Decline").await;
    discord.tap(ANN, &board, "c3").await;
    discord.tap(BEN, &discord.current(&board), "Draw").await;
    discord
        .until_it_says(&discord.slash(CAT, "review", json!({"game": "f5f6"})).await, "Which side")
        .await;
    discord.database.until_all_is_shown().await;

    discord.database.run("UPDATE restrictions SET noted_at = 0; UPDATE requests SET received_at = 0; UPDATE perspectives SET opened_at = 0; UPDATE chores SET due_at = 0").await;
    discord.database.until("(SELECT due_at FROM chores) > 0").await;
    for (table, rows) in [
        ("offers", 1),
        ("restrictions", 0),
        ("requests", 0),
        ("reviews", 0),
        ("perspectives", 0),
        ("messages", 2),
        ("players", 2),
    ] {
        assert_eq!(
            discord.database.number(&format!("SELECT COUNT(*) FROM {table}")).await,
            rows,
            "{table}"
        );
    }
}

#[tokio::test]
async fn an_overdue_purge_spares_a_server_that_came_back_while_the_bot_was_down() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN, BEN).await;
    discord.bot = None;
    discord.database.run("UPDATE servers SET purge_at = 0").await;
    discord.start_bot().await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM servers WHERE purge_at IS NOT NULL)").await;
    discord.slash(ANN, "games", json!({})).await.saying("1 unfinished game");
}

#[tokio::test]
async fn a_removal_is_recorded_though_the_database_fails_at_first() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN.at(ELSEWHERE), BEN).await;
    discord.bot = None;
    discord.hub.change(|world| world.guilds = vec![HOME]);
    discord.database.run("ALTER TABLE seats RENAME TO hidden_seats").await;
    discord.start_bot().await;
    discord.bot().logged("cannot record which servers removed the bot").await;
    discord.database.run("ALTER TABLE hidden_seats RENAME TO seats").await;
    discord.database.until("EXISTS (SELECT 1 FROM servers WHERE purge_at IS NOT NULL)").await;
}
