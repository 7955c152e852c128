//! Nobody loses time that they could not use.

use std::time::Duration;

use rustix::process::{Signal, WaitOptions, kill_process, waitpid};
use serde_json::json;
use tokio::time::sleep;

use crate::{fake::*, game::clocks::age};

/// How often the bot probes while a live clock runs.
const PROBE_EVERY: Duration = Duration::from_secs(2);

/// Starts a one-minute game in which both have moved, so that Dark's clock is running.
async fn blitz(discord: &FakeDiscord, channel: u64) -> Message {
    let board = discord.start_game_with(ANN.at(channel), BEN, json!({"clock": "1+0"})).await;
    let board = discord.tap_out(&board, "f5d6").await;
    discord.database.until_all_is_shown().await;
    board
}

fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// Has Dark's turn begin at `began`, leaves Dark so many milliseconds from now, and returns the
/// deadline.
async fn leave_dark_since(discord: &FakeDiscord, board: &Message, began: i64, left: i64) -> i64 {
    let deadline = now() + left;
    let game = board.game_number();
    let set = format!(
        "UPDATE games SET moved_at = {began}, dark_time_left = {deadline} - {began}, alarm_at = {deadline} WHERE id = {game}"
    );
    discord.database.run(&set).await;
    deadline
}

async fn leave_dark(discord: &FakeDiscord, board: &Message, left: i64) -> i64 {
    leave_dark_since(discord, board, now(), left).await
}

/// Waits until the bot has probed the gateway after `time`, and so has had its chance to let a flag
/// fall.
async fn until_heartbeat_after(discord: &FakeDiscord, time: i64) {
    discord
        .until("a heartbeat", |world| {
            (world.sessions[0].heartbeats.last() > Some(&time)).then_some(())
        })
        .await;
}

async fn is_live(discord: &FakeDiscord, board: &Message) -> bool {
    discord
        .database
        .number(&format!(
            "SELECT COUNT(*) FROM games WHERE ending IS NULL AND id = {}",
            board.game_number()
        ))
        .await
        == 1
}

#[tokio::test]
async fn a_silent_shard_stops_its_own_clocks_and_no_others() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.settings.push(("SHARDS", "0-1/2".into()));
    discord.start_bot().await;
    discord.until_connected(2).await;
    let home = blitz(&discord, GENERAL).await;
    let away = blitz(&discord, ELSEWHERE).await;
    let silent = discord.hub.change(|world| {
        world.gateway.ignores_resumes = true;
        let away = world.sessions.iter().position(|session| session.shard.0 == 1).unwrap();
        world.sessions[away].go_silent();
        away
    });
    leave_dark(&discord, &away, 5000).await;
    leave_dark(&discord, &home, 8000).await;
    discord.until_it_says(&home, "ran out of time").await;
    assert!(is_live(&discord, &away).await);

    discord
        .until("a new session", |world| {
            (world.sessions.len() > 2 && !world.sessions[silent].is_open()).then_some(())
        })
        .await;
    discord.tap(ANN, &away, "c3").await.saying("**c3**");
}

#[tokio::test]
async fn one_channels_failures_stop_no_other_channels_clock() {
    let discord = FakeDiscord::with_bot().await;
    let failing = blitz(&discord, OFF_TOPIC).await;
    let other = blitz(&discord, GENERAL).await;
    discord.hub.change(World::expire_tokens);
    discord.keep_failing(format!("/channels/{OFF_TOPIC}"), Fault::Status(500));
    age(&discord, 2, &failing.game_number()).await;
    discord
        .until("many failures", |world| {
            (world.requests.get("PATCH /channels") > Some(&7)).then_some(())
        })
        .await;
    leave_dark(&discord, &other, 1000).await;
    discord.until_it_says(&other, "ran out of time").await;
}

/// Nobody uses the bot meanwhile, so only its own probes can find the outage.
async fn no_flag_falls_during(outage: impl FnOnce(&FakeDiscord)) -> usize {
    let discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    outage(&discord);
    discord.hub.change(|world| world.requests.clear());
    let deadline = leave_dark(&discord, &board, 3000).await;
    until_heartbeat_after(&discord, deadline + 3000).await;
    assert!(is_live(&discord, &board).await);
    let requests = discord.hub.read(|world| world.requests.values().sum());
    discord.mend();
    discord.database.until(&format!("(SELECT alarm_at FROM games) > {}", deadline + 3000)).await;
    requests
}

#[tokio::test]
async fn while_no_request_gets_through_no_flag_falls() {
    let failing = |fault| no_flag_falls_during(move |discord| discord.keep_failing("/", fault));
    tokio::join!(failing(Fault::Status(503)), failing(Fault::Refuse(40333)));
}

#[tokio::test]
async fn during_a_ban_no_flag_falls_and_next_to_nothing_is_sent() {
    let banned = |ban| {
        no_flag_falls_during(move |discord| discord.hub.change(|world| world.ban = Some(ban)))
    };
    let (json, text, html) = tokio::join!(banned(Ban::Json), banned(Ban::Text), banned(Ban::Html));
    // The last of these asks for a wait of only one second.
    assert_eq!([json, text, html], [1, 1, 2]);
}

#[tokio::test]
async fn a_slow_answer_is_waited_for_and_its_turn_is_charged_in_full() {
    let discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    discord.hub.change(|world| {
        world.latency = Duration::from_millis(1550);
        world.requests.clear();
    });
    discord.tap(ANN, &board, "c3").await;
    let began = discord.database.number("SELECT moved_at FROM games").await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.hub.read(|world| world.requests["POST /interactions"]), 1);
    // Only a board that takes over two seconds, as it may on a busy machine, restarts its turn.
    let refund = discord.database.number("SELECT moved_at FROM games").await - began;
    assert!(refund == 0 || refund >= 2000, "{refund}");
}

#[tokio::test]
async fn a_slow_flag_does_not_fall_before_the_api_has_answered() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.database.until_all_is_shown().await;
    discord.keep_failing("/", Fault::Status(503));
    let began = now() - 3 * 24 * 60 * 60 * 1000;
    discord
        .database
        .run(&format!("UPDATE games SET moved_at = {began}, alarm_at = {}", now()))
        .await;
    discord
        .until("probes", |world| (world.requests.get("GET /users") >= Some(&3)).then_some(()))
        .await;
    assert!(is_live(&discord, &board).await);
    discord.mend();
    discord.until_it_says(&board, "ran out of time").await;
}

#[tokio::test]
async fn only_a_live_clock_makes_the_bot_probe() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let activity = async || {
        let heard_at = discord.database.number("SELECT MAX(heard_at) FROM heartbeats").await;
        discord
            .hub
            .read(|world| (world.requests.clone(), world.sessions[0].heartbeats.len(), heard_at))
    };
    // The game's own taps leave a sign of life, which has to be stored first.
    discord.database.until_all_is_shown().await;
    discord.database.until("EXISTS (SELECT 1 FROM heartbeats)").await;
    sleep(PROBE_EVERY).await;

    let before = activity().await;
    sleep(3 * PROBE_EVERY).await;
    assert_eq!(activity().await, before);
}

#[tokio::test]
async fn a_live_clock_makes_the_bot_probe_both_the_gateway_and_the_api() {
    let discord = FakeDiscord::with_bot().await;
    blitz(&discord, GENERAL).await;
    discord.until_more_heartbeats(0, 4).await;
    assert!(discord.hub.read(|world| world.requests["GET /users"]) >= 2);
}

#[tokio::test]
async fn a_move_that_the_opponent_cannot_be_shown_does_not_start_their_clock() {
    let discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    discord.database.run("UPDATE games SET light_time_left = 5000").await;
    for route in ["/channels", "/webhooks", "/interactions"] {
        discord.keep_failing(route, Fault::Status(500));
    }
    discord.send_tap(ANN, &board, "c3");
    until_heartbeat_after(&discord, now() + 10_000).await;
    discord.mend();
    let board = discord.until_it_says(&board, "**c3**").await;
    discord.tap(BEN, &board, "d3").await.saying("**d3**");
}

#[tokio::test]
async fn a_tap_made_in_time_counts_though_the_process_stalls() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    discord.until_more_heartbeats(0, 1).await;
    let pid = discord.bot().pid();
    let lock = discord.database.lock().await;
    kill_process(pid, Signal::STOP).unwrap();
    waitpid(Some(pid), WaitOptions::UNTRACED).unwrap();
    drop(lock);
    let began = now();
    discord.send_tap(ANN, &board, "c3");
    leave_dark_since(&discord, &board, began, 700).await;
    // The process stays stopped until well after the deadline.
    sleep(Duration::from_secs(2)).await;
    kill_process(pid, Signal::CONT).unwrap();
    assert_eq!(discord.until_it_says(&board, "**c3**").await.to_move(), Some(BEN));
}

#[tokio::test]
async fn a_tap_made_in_time_counts_though_its_commit_is_slow() {
    let discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    let deadline = leave_dark(&discord, &board, 1500).await;
    let lock = discord.database.lock().await;
    discord.send_tap(ANN, &board, "c3");
    until_heartbeat_after(&discord, deadline).await;
    drop(lock);
    assert_eq!(discord.until_it_says(&board, "**c3**").await.to_move(), Some(BEN));
}

#[tokio::test]
async fn a_tap_after_the_deadline_is_refused_and_the_flag_falls() {
    let discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    discord.database.run("UPDATE games SET dark_time_left = 0").await;
    discord.tap(ANN, &board, "c3").await.whispering("Dark ran out of time");
    age(&discord, 1, "1").await;
    discord.until_it_says(&board, "Dark ran out of time, with the discs at 3-3").await;
}

#[tokio::test]
async fn an_undo_gains_no_increment_even_across_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord.start_game_with(ANN, BEN, json!({"clock": "1+30"})).await;
    let board = discord.tap(ANN, &board, "f5").await.saying("⏱️ 1:");
    let before = discord.database.number("SELECT dark_time_left - 30000 FROM games").await;
    let request = discord.tap(ANN, &board, "Undo").await;
    discord.kill_and_restart_bot().await;
    discord.tap(BEN, &request, "Accept").await;
    let [dark, light] =
        ["dark", "light"].map(|color| format!("SELECT {color}_time_left FROM games"));
    assert_eq!(discord.database.number(&dark).await, before);
    assert_eq!(discord.database.number(&light).await, 60_000);
}

#[tokio::test]
async fn a_tap_that_is_replayed_after_an_outage_gains_no_time() {
    let discord = FakeDiscord::with_bot().await;
    let board = blitz(&discord, GENERAL).await;
    discord
        .database
        .run("UPDATE games SET moved_at = moved_at - 30000, alarm_at = alarm_at - 30000")
        .await;
    // The outage counts from the last sign of life that is stored, so that must be after the move.
    let is_heard_since =
        "(SELECT MAX(heard_at) FROM heartbeats) > (SELECT moved_at + 30000 FROM games)";
    discord.database.until(is_heard_since).await;
    discord.hub.change(|world| world.sessions[0].go_silent());
    discord.send_tap(ANN, &board, "c3");
    discord.until_it_says(&board, "**c3**").await;
    let left = discord.database.number("SELECT dark_time_left FROM games").await;
    assert!((20_000..=30_000).contains(&left), "{left}");
}

#[tokio::test]
async fn bringing_a_board_down_gains_no_time_though_discord_fails() {
    let discord = FakeDiscord::with_bot().await;
    blitz(&discord, GENERAL).await;
    discord.database.run("UPDATE games SET moved_at = moved_at - 10000").await;
    let began = discord.database.number("SELECT moved_at FROM games").await;
    discord.fail("callback", Fault::RateLimit(30.0), 1);
    discord.fail("POST /channels", Fault::RateLimit(3.5), 1);
    discord.send_slash(ANN, "board", json!({}));
    discord.until_faults_are_hit().await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.database.number("SELECT moved_at FROM games").await, began);
}
