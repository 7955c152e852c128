//! Noticing that a shard is down, getting it back, and reading what it is sent.

use serde_json::{Value, json};

use crate::fake::*;

/// A bot that serves `/healthz` and logs all that it can.
async fn watched(shards: &str) -> FakeDiscord {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.settings.extend([
        ("METRICS_ADDR", "127.0.0.1:0".into()),
        ("RUST_LOG", "trace".into()),
        ("SHARDS", shards.into()),
    ]);
    discord.start_bot().await;
    discord
}

async fn until_gateway_is(discord: &mut FakeDiscord, state: &str) {
    discord.until_page_says("/healthz", &format!("gateway: {state}")).await;
}

fn logins_and_resumes(discord: &FakeDiscord) -> (usize, usize) {
    discord.hub.read(|world| (world.gateway.logins, world.gateway.resumes))
}

/// Sends a tap that Discord has changed in some way.
fn send_altered_tap(
    discord: &FakeDiscord,
    who: Person,
    board: &Message,
    square: &str,
    alter: impl FnOnce(&mut Value),
) -> Pending {
    // With no session, the unaltered tap goes nowhere.
    let sessions = discord.hub.change(|world| std::mem::take(&mut world.sessions));
    let tap = discord.send_tap(who, board, square);
    discord.hub.change(|world| {
        world.sessions = sessions;
        alter(&mut world.interactions.get_mut(&tap).unwrap().payload);
        world.redeliver(tap);
    });
    tap
}

#[tokio::test]
async fn a_silent_gateway_is_unhealthy_and_then_resumed() {
    let mut discord = watched("0/1").await;
    let board = discord.start_game(ANN, BEN).await;
    discord.hub.change(|world| world.sessions[0].go_silent());
    until_gateway_is(&mut discord, "down").await;
    until_gateway_is(&mut discord, "ok").await;
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
    assert_eq!(logins_and_resumes(&discord), (1, 1));
}

#[tokio::test]
async fn a_dead_link_gives_way_to_one_login() {
    let mut discord = watched("0/1").await;
    let board = discord.start_game_with(ANN, BEN, json!({"clock": "5+0"})).await;
    discord.hub.change(|world| world.sessions[0].go_dead());
    until_gateway_is(&mut discord, "down").await;
    until_gateway_is(&mut discord, "ok").await;
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
    assert_eq!(logins_and_resumes(&discord), (2, 0));
}

#[tokio::test]
async fn a_resume_brings_the_tap_that_was_missed() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.hub.change(|world| world.sessions[0].go_silent());
    discord.send_tap(ANN, &board, "f5");
    discord.hub.change(|world| world.sessions[0].cut());
    discord.until_it_says(&board, "**f5**").await;
    assert_eq!(logins_and_resumes(&discord), (1, 1));
}

#[tokio::test]
async fn a_resume_with_no_answer_is_unhealthy_and_gives_way_to_a_login() {
    let mut discord = watched("0/1").await;
    let board = discord.start_game(ANN, BEN).await;
    discord.hub.change(|world| {
        world.gateway.ignores_resumes = true;
        world.sessions[0].cut();
    });
    until_gateway_is(&mut discord, "down").await;
    until_gateway_is(&mut discord, "ok").await;
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
    assert_eq!(logins_and_resumes(&discord), (2, 1));
    assert!(!discord.bot().log().contains(TOKEN));
}

#[tokio::test]
async fn a_slow_login_is_unhealthy_and_waited_for() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.hub.change(|world| world.ignores_logins = true);
    discord.bot = Some(discord.launch(&[("METRICS_ADDR", "127.0.0.1:0")]));
    // The bot probes every two seconds, so seven heartbeats outlast its patience with a resume.
    discord.until("heartbeats", |world| (world.gateway.early_heartbeats >= 7).then_some(())).await;
    until_gateway_is(&mut discord, "down").await;
    discord.hub.change(World::answer_logins);
    until_gateway_is(&mut discord, "ok").await;
    assert_eq!(logins_and_resumes(&discord), (1, 0));
}

#[tokio::test]
async fn each_way_of_being_sent_away_is_resumed_unless_it_ends_the_session() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.bot().logged("connected as").await;
    discord.hub.change(|world| world.sessions[0].close(4000));
    discord.until_connected(1).await;
    discord.hub.change(|world| world.sessions[0].ask_to_reconnect());
    discord.until_connected(1).await;
    assert_eq!(logins_and_resumes(&discord), (1, 2));

    discord.hub.change(|world| world.sessions[0].close(4009));
    discord.until_connected(1).await;
    assert_eq!(logins_and_resumes(&discord), (2, 2));

    discord.hub.change(|world| {
        world.sessions[1].is_over = true;
        world.sessions[1].close(4000);
    });
    discord.until_connected(1).await;
    assert_eq!(logins_and_resumes(&discord), (3, 3));
    discord.start_game(ANN, BEN).await;
}

#[tokio::test]
async fn an_idle_bot_comes_back_from_a_close_that_serenity_does_not_act_on() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.bot().logged("connected as").await;
    discord.hub.change(|world| world.sessions[0].close(4003));
    discord.bot().logged("logging in again").await;
    discord.until_connected(1).await;
    discord.start_game(ANN, BEN).await;
    assert_eq!(logins_and_resumes(&discord), (2, 0));
}

#[tokio::test]
async fn an_outage_of_the_gateway_costs_one_login() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.bot().logged("connected as").await;
    discord.hub.change(|world| {
        world.gateway.is_down = true;
        world.sessions[0].cut();
    });
    discord.until("several tries", |world| (world.gateway.turned_away >= 3).then_some(())).await;
    discord.hub.change(|world| world.gateway.is_down = false);
    discord.until_connected(1).await;
    discord.start_game(ANN, BEN).await;
    assert_eq!(logins_and_resumes(&discord), (2, 0));
}

#[tokio::test]
async fn a_start_during_an_outage_waits_for_its_end() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.keep_failing("/", Fault::Status(503));
    discord.bot = Some(discord.launch(&[("METRICS_ADDR", "127.0.0.1:0")]));
    discord.bot().logged("will try again in 2 s").await;
    until_gateway_is(&mut discord, "down").await;
    discord.mend();
    until_gateway_is(&mut discord, "ok").await;
    discord.start_game(ANN, BEN).await;
}

#[tokio::test]
async fn one_shard_being_down_leaves_the_other_alone() {
    let mut discord = watched("0-1/2").await;
    until_gateway_is(&mut discord, "ok").await;
    let healthy = discord.hub.change(|world| {
        world.ignores_logins = true;
        world.gateway.ignores_resumes = true;
        let away = world.sessions.iter().position(|session| session.shard.0 == 1).unwrap();
        world.sessions[away].go_silent();
        1 - away
    });
    discord.until_page_says("/metrics", "outflank_shards_connected 1").await;
    let board = discord.start_game_with(ANN, BEN, json!({"clock": "5+0"})).await;
    discord.until("a login", |world| (world.gateway.logins == 3).then_some(())).await;
    discord.until_more_heartbeats(healthy, 1).await;
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
    assert_eq!(logins_and_resumes(&discord).1, 1);
}

#[tokio::test]
async fn a_fatal_close_ends_the_process_after_one_login() {
    let cases = [
        (4004, "Reset Token"),
        (4013, "failed for good: Invalid gateway intents"),
        (4014, "failed for good: Disallowed"),
    ];
    for (code, advice) in cases {
        let discord = FakeDiscord::listening(Database::new().await).await;
        discord.hub.change(|world| world.gateway.refuses_logins = Some(code));
        let mut bot = discord.launch(&[]);
        assert_eq!(bot.exit().await.code(), Some(1));
        bot.logged(advice).await;
        assert_eq!(logins_and_resumes(&discord), (1, 0));
    }
}

#[tokio::test]
async fn stopping_logs_out_even_of_a_silent_gateway() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.bot().logged("connected as").await;
    discord.hub.change(|world| world.sessions[0].go_silent());
    discord.bot().terminate();
    assert!(discord.bot().exit().await.success());
    discord.until("the log-out", |world| world.sessions[0].is_over.then_some(())).await;
}

#[tokio::test]
async fn a_tap_counts_whatever_is_odd_in_the_parts_that_are_never_read() {
    let oddities: [fn(&mut Value); 6] = [
        |tap| {
            tap["entitlements"] =
                json!([{"id": "1", "sku_id": null, "application_id": "900", "type": 8}])
        },
        |tap| tap["message"]["components"] = json!([{"type": 1, "components": [{"type": 99}]}]),
        |tap| tap["message"]["embeds"] = json!([{"color": "teal"}]),
        |tap| tap["member"]["user"]["avatar"] = json!({"new": true}),
        |tap| tap["member"]["joined_at"] = json!("yesterday"),
        |tap| tap["attachment_size_limit"] = json!(1u64 << 33),
    ];
    let discord = FakeDiscord::with_bot().await;
    let mut board = discord.start_game(ANN, BEN).await;
    for (alter, square) in oddities.into_iter().zip(["f5", "d6", "c3", "d3", "c4", "f4"]) {
        let tap = send_altered_tap(&discord, board.to_move().unwrap(), &board, square, alter);
        board = discord.answer(tap).await.saying(&format!("**{square}**"));
    }
}

#[tokio::test]
async fn an_unreadable_interaction_gets_a_private_answer_and_is_logged_without_its_token() {
    let mut discord = watched("0/1").await;
    let board = discord.start_game(ANN, BEN).await;
    let tap =
        send_altered_tap(&discord, ANN, &board, "f5", |tap| tap["version"] = tap["token"].clone());
    assert!(discord.answer(tap).await.private);
    discord.bot().logged("cannot read an interaction").await;
    assert!(!discord.bot().log().contains("secret-"));
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
}
