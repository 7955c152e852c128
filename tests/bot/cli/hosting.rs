//! Starting, watching, backing up and moving the bot.

use std::process::Command;

use serde_json::json;

use crate::fake::*;

pub fn outflank(database: &Database, args: &[&str]) -> Result<(), String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    let output = command
        .args(args)
        .current_dir(&database.folder)
        .env("DATABASE_URL", &database.url)
        .output()
        .unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[tokio::test]
async fn a_bad_setting_ends_with_what_to_do() {
    let discord = FakeDiscord::listening(Database::new().await).await;
    let cases = [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "wrong", "Reset Token"),
        ("DATABASE_URL", "sqlite://no/such/folder/games.db", "a folder that exists"),
        ("DATABASE_URL", "games.db", "sqlite://outflank.db"),
        ("SHARDS", "3-1/8", "SHARDS is not valid"),
        ("ENGINE_THREADS", "0", "ENGINE_THREADS is not valid"),
    ];
    for (name, value, advice) in cases {
        let mut bot = discord.launch(&[(name, value)]);
        assert_eq!(bot.exit().await.code(), Some(1));
        bot.logged(advice).await;
    }
}

#[tokio::test]
async fn the_log_has_an_invite_link_and_never_a_token() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.settings.push(("RUST_LOG", "trace".into()));
    discord.start_bot().await;
    discord.fail("callback", Fault::Drop { applied: false }, 1);
    discord.start_game(ANN, BEN).await;
    discord.suggestions(ANN, "move", json!({"square": ""})).await;
    discord
        .bot()
        .logged("authorize?client_id=900&scope=bot+applications.commands&permissions=")
        .await;
    discord.bot().logged("got no answer").await;
    assert!(!discord.bot().log().contains(TOKEN) && !discord.bot().log().contains("secret-"));
}

#[tokio::test]
async fn health_follows_the_gateway_and_metrics_count_taps() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.settings.push(("METRICS_ADDR", "127.0.0.1:0".into()));
    discord.start_bot().await;
    let address = discord.bot().logged("/metrics on ").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get =
        async |path: &str| client.get(format!("http://{address}{path}")).send().await.unwrap();
    discord.start_game(ANN, BEN).await;
    assert_eq!(get("/healthz").await.status(), 200);
    assert!(
        get("/metrics")
            .await
            .text()
            .await
            .unwrap()
            .contains("outflank_interactions_total{kind=\"tap\"} 1")
    );

    discord.hub.change(|world| {
        world.ignores_logins = true;
        world.sessions[0].invalidate();
    });
    tokio::time::timeout(PATIENCE, async { while get("/healthz").await.status() != 503 {} })
        .await
        .unwrap();
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.bot = None;
    discord.database.run("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    let before = std::fs::read(discord.database.file()).ok();
    let mut bot = discord.launch(&[]);
    assert_eq!(bot.exit().await.code(), Some(1));
    bot.logged("newer Outflank").await;
    assert!(std::fs::read(discord.database.file()).ok() == before);
    assert_eq!(
        discord.database.number("SELECT value FROM counters WHERE name = 'starts'").await,
        1
    );
}

#[tokio::test]
async fn a_backup_taken_during_play_restores() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let restored = Database::sqlite();
    let backup = || outflank(&discord.database, &["backup", restored.file().to_str().unwrap()]);
    backup().unwrap();
    assert!(backup().unwrap_err().contains("exists already"));

    discord.database = restored;
    discord.kill_and_restart_bot().await;
    discord.tap(ANN, &board, "c3").await.saying("d6 **c3**");
}

#[tokio::test]
async fn a_sqlite_database_moves_whole_to_another() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    discord.tap_out(&discord.start_game(ANN, CAT).await, crate::WIPE_OUT).await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let challenge = discord.slash(BEN, "challenge", json!({})).await;
    discord.bot = None;

    let target = Database::new().await;
    let copy = || outflank(&discord.database, &["copy-database", &target.url]);
    copy().unwrap();
    assert!(copy().unwrap_err().contains("already holds games"));
    discord.database = target;
    discord.start_bot().await;
    discord.tap(ANN, &board, "c3").await.saying("d6 **c3**");
    discord.slash(ANN, "games", json!({})).await.saying("Cat · **won 64-0");
    discord.tap(CAT, &challenge, "Accept").await.saying("Game #3");
}

#[tokio::test]
async fn two_processes_share_a_database_and_each_does_its_own_due_work() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    let home_bot = discord.launch(&[("SHARDS", "0/2")]);
    discord.until_connected(1).await;
    let away_bot = discord.launch(&[("SHARDS", "1-1/2")]);
    discord.until_connected(2).await;
    let home = discord.slash(ANN, "play", json!({})).await.saying("Game #1");
    let away = discord.slash(ANN.at(ELSEWHERE), "play", json!({})).await.saying("Game #2");
    discord.database.until_all_is_shown().await;

    drop(away_bot);
    discord.database.run("UPDATE games SET moves = 'f5', think_at = 0").await;
    discord.until_it_says(&home, "Last moves: f5 **").await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games WHERE moves = 'f5'").await, 1);

    drop(home_bot);
    discord.start_bot().await;
    discord.until_it_says(&away, "Last moves: f5 **").await;
}

#[tokio::test]
async fn the_log_names_the_database_and_says_whether_it_is_new() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    for which in ["a new", "the existing"] {
        discord.kill_and_restart_bot().await;
        let path = discord.bot().logged(&format!("using {which} database ")).await;
        assert_eq!(path, discord.database.file().to_str().unwrap());
    }
}

#[tokio::test]
async fn a_damaged_file_is_named_as_such_at_the_start() {
    let discord = FakeDiscord::listening(Database::sqlite()).await;
    std::fs::write(discord.database.file(), [7; 8192]).unwrap();
    let mut bot = discord.launch(&[]);
    assert_eq!(bot.exit().await.code(), Some(1));
    bot.logged("it is damaged").await;
}

#[tokio::test]
async fn a_corrupt_page_makes_the_bot_unhealthy() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.settings.push(("METRICS_ADDR", "127.0.0.1:0".into()));
    discord.start_bot().await;
    discord.start_game(ANN, BEN).await;
    discord.bot = None;
    let page = discord
        .database
        .number("SELECT rootpage FROM sqlite_master WHERE name = 'games_by_dark'")
        .await as usize;
    discord.database.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let mut bytes = std::fs::read(discord.database.file()).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(7);
    std::fs::write(discord.database.file(), bytes).unwrap();
    discord.start_bot().await;
    discord.slash(ANN, "games", json!({})).await.whispering("went wrong");
    discord.until_page_says("/healthz", "database: down").await;
}

#[tokio::test]
async fn an_interactions_endpoint_is_pointed_out() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord
        .hub
        .change(|world| world.interactions_endpoint_url = Some("https://example.org".into()));
    discord.start_bot().await;
    discord.bot().logged("has an Interactions Endpoint URL").await;
}

#[tokio::test]
async fn commands_are_registered_only_when_they_change_and_a_failure_stops_nothing() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.kill_and_restart_bot().await;
    assert_eq!(discord.hub.read(|world| world.requests["PUT /applications"]), 1);

    for fault in [Fault::RateLimit(30.0), Fault::Refuse(30034), Fault::Status(500)] {
        discord
            .hub
            .change(|world| world.commands[0]["description"] = "An earlier release's".into());
        discord.keep_failing("PUT", fault);
        discord.kill_and_restart_bot().await;
        discord.slash(ANN, "play", json!({})).await.saying("Your move");
        discord.mend();
    }
    discord
        .until("a later try", |world| {
            (world.commands[0]["description"] == "Play against the bot").then_some(())
        })
        .await;
}

#[tokio::test]
async fn the_command_that_activities_add_is_kept() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    let launch =
        json!({"name": "launch", "description": "Launch an activity", "type": 4, "handler": 2});
    discord.hub.change(|world| world.commands = json!([launch]));
    discord.start_bot().await;
    discord.kill_and_restart_bot().await;
    discord.slash(ANN, "play", json!({})).await.saying("Your move");
    assert!(discord.hub.read(|world| world.commands.as_array().unwrap().contains(&launch)));
    assert_eq!(discord.hub.read(|world| world.requests["PUT /applications"]), 1);
}
