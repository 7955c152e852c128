//! PostgreSQL across a network that is slow, silent or not to be trusted. These tests need
//! `TEST_POSTGRES_URL`.

use std::time::Duration;

use serde_json::json;

use crate::fake::*;

async fn behind_relay(delay: Duration) -> Option<(FakeDiscord, Relay)> {
    let database = Database::new().await;
    if database.is_sqlite() {
        return None;
    }
    let relay = Relay::to(&database, delay).await;
    let mut discord = FakeDiscord::listening(database).await;
    discord.settings.push(("DATABASE_URL", relay.url.clone()));
    discord.settings.push(("METRICS_ADDR", "127.0.0.1:0".into()));
    discord.start_bot().await;
    Some((discord, relay))
}

async fn health(discord: &mut FakeDiscord) -> u16 {
    let url = format!("http://{}/healthz", discord.bot().logged("/metrics on ").await);
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(url).send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn silent_connections_are_reported_and_replaced() {
    let Some((mut discord, relay)) = behind_relay(Duration::ZERO).await else { return };
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.database.until_all_is_shown().await;
    assert_eq!(health(&mut discord).await, 200);

    relay.go_silent();
    assert_eq!(health(&mut discord).await, 503);
    relay.take_new_connections();
    discord.until_page_says("/healthz", "database: ok").await;
    discord.tap(ANN, &board, "c3").await.saying("Last moves: d6 **c3**");
    discord.bot().logged("the database has stopped answering").await;
}

#[tokio::test]
async fn a_write_that_goes_silent_halfway_fails_alone() {
    let Some((discord, relay)) = behind_relay(Duration::ZERO).await else { return };
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.database.until_all_is_shown().await;
    let mut lock = discord.database.connect().await;
    sqlx::raw_sql("BEGIN; SELECT id FROM games FOR UPDATE").execute(&mut lock).await.unwrap();
    let tap = discord.send_tap(ANN, &board, "c3");
    let is_waiting = "EXISTS (SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')";
    discord.database.until(is_waiting).await;

    // The old session is left holding the write lock, and nobody asks for `/healthz`.
    relay.go_silent();
    relay.take_new_connections();
    drop(lock);
    discord.send_slash(CAT, "help", json!({}));
    discord.find_text("went wrong").await;
    assert!(discord.hub.read(|world| world.interactions[&tap].answered.is_some()));
    discord.tap(ANN, &board, "c3").await.saying("Last moves: d6 **c3**");
}

#[tokio::test]
async fn a_server_that_takes_no_writes_is_unhealthy_until_it_does() {
    let Some((mut discord, _relay)) = behind_relay(Duration::ZERO).await else { return };
    let name = discord.database.texts("SELECT CAST(current_database() AS TEXT)").await.remove(0);
    let mut admin = discord.database.connect().await;
    let mut run = async |sql: String| {
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut admin).await.unwrap();
    };
    run(format!("ALTER DATABASE {name} SET default_transaction_read_only = on")).await;
    run(format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}' AND pid <> pg_backend_pid()")).await;
    assert_eq!(health(&mut discord).await, 503);

    run(format!("ALTER DATABASE {name} RESET default_transaction_read_only")).await;
    discord.until_page_says("/healthz", "database: ok").await;
    discord.slash(ANN, "play", json!({})).await.saying("Your move");
}

#[tokio::test]
async fn a_start_with_thousands_of_servers_leaves_room_for_players() {
    const SERVERS: u64 = 2500;
    let Some((mut discord, relay)) = behind_relay(Duration::from_millis(3)).await else { return };
    discord.start_game(ANN.at(ELSEWHERE), BEN).await;
    discord.bot = None;
    let servers: Vec<u64> = (100..100 + SERVERS).map(|number| number << 22).collect();
    discord.hub.change(|world| world.guilds = [&[HOME], &servers[..]].concat());

    discord.start_bot().await;
    let trips_before = relay.trips();
    for (id, locale) in servers.iter().zip(["en-US", "fr"].iter().cycle()) {
        discord.event("GUILD_CREATE", *id, described_server(*id, locale));
    }
    let plays: Vec<_> =
        (300..306).map(|id| discord.send_slash(Person::number(id), "play", json!({}))).collect();
    for play in plays {
        discord.answer(play).await.saying("Your move");
    }
    let french = format!("(SELECT COUNT(*) FROM servers WHERE locale = 'fr') = {}", SERVERS / 2);
    discord.database.until(&french).await;
    let is_closed =
        format!("EXISTS (SELECT 1 FROM games WHERE guild_id = {AWAY} AND ending IS NOT NULL)");
    discord.database.until(&is_closed).await;
    let trips = relay.trips() - trips_before;
    assert!(trips < SERVERS as usize, "{trips} round trips");
}

fn described_server(id: u64, locale: &str) -> serde_json::Value {
    let mut server = crate::guide::welcome::server(id, Duration::from_secs(3600), 0);
    server["preferred_locale"] = locale.into();
    server
}

#[tokio::test]
async fn a_server_that_cannot_prove_who_it_is_is_refused_with_what_to_do() {
    let discord = FakeDiscord::listening(Database::new().await).await;
    if discord.database.is_sqlite() {
        return;
    }
    let url = format!("{}?sslmode=verify-full", discord.database.url);
    let mut bot = discord.launch(&[("DATABASE_URL", &url)]);
    assert_eq!(bot.exit().await.code(), Some(1));
    bot.logged("add sslrootcert=").await;
}
