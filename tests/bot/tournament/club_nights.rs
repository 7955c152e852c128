//! Tournaments at a local time, checking in, series and their seasons.

use serde_json::{Value, json};

use super::tournaments::{boards, dark_resigns, sign_up};
use crate::fake::*;

fn weekly(clock: &str) -> Value {
    json!({"format": "Swiss", "name": "Club night", "clock": clock, "begins": "Friday 20:00", "zone": "tokyo", "repeat": "Weekly"})
}

/// Has the ping go out for every tournament that is planned, and then has their time come.
async fn ping(discord: &FakeDiscord) {
    discord
        .database
        .run("UPDATE tournaments SET call_at = 1, advance_at = 1 WHERE begins_at IS NOT NULL")
        .await;
    discord
        .database
        .until("NOT EXISTS (SELECT 1 FROM tournaments WHERE call_at IS NOT NULL)")
        .await;
}

async fn time_comes(discord: &FakeDiscord) {
    let now = discord.hub.read(World::now);
    let due = format!(
        "UPDATE tournaments SET call_at = NULL, begins_at = {now}, advance_at = {now} WHERE begins_at IS NOT NULL"
    );
    discord.database.run(&due).await;
}

async fn sheets(discord: &FakeDiscord, count: i64) {
    discord.database.until(&format!("(SELECT COUNT(*) FROM tournaments) = {count}")).await;
    discord.database.until_all_is_shown().await;
}

#[tokio::test]
async fn the_server_remembers_its_zone_and_asks_what_20h_means() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    let create = async |who, options| discord.slash(who, "tournament create", options).await;
    create(ANN, json!({"format": "Swiss", "begins": "2h", "repeat": "Weekly"}))
        .await
        .whispering("`repeat` needs");
    create(MODERATOR, weekly("1d")).await.saying("weekly (`Asia/Tokyo`)");
    create(BEN, json!({"format": "Swiss", "begins": "20h"}))
        .await
        .whispering("`20:00` or `in 20h`");
    create(BEN, json!({"format": "Swiss", "begins": "20:00", "zone": "Europe/Paris"}))
        .await
        .saying("It begins on");
    create(CAT, json!({"format": "Swiss", "begins": "20:00"})).await.saying("It begins on");
    // It is 11:00 UTC when it is 20:00 in Tokyo, and a member's zone does not replace a moderator's.
    let at_eleven = "SELECT COUNT(*) FROM tournaments WHERE begins_at % 86400000 = 39600000";
    assert_eq!(discord.database.number(at_eleven).await, 2);
    create(LOUD, json!({"format": "Swiss"})).await.whispering("three tournaments planned");
    assert_eq!(
        discord.suggestions(ANN, "tournament create", json!({"zone": "sao p"})).await,
        ["America/Sao_Paulo"]
    );

    discord
        .slash(MODERATOR, "tournament cancel", json!({}))
        .await
        .whispering("several tournaments");
    discord.slash(BEN, "tournament cancel", json!({})).await.saying("has cancelled");
    assert_eq!(
        discord.database.number("SELECT id FROM tournaments WHERE stage = 'cancelled'").await,
        2
    );
}

#[tokio::test]
async fn whoever_does_not_check_in_is_left_out_and_can_join_a_swiss_late() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    sign_up(&discord, json!({"format": "Swiss", "rounds": 2, "clock": "5+3", "begins": "1d"}), 5)
        .await;
    discord.database.run("UPDATE entrants SET joined_at = (SELECT begins_at FROM tournaments) - 60000 WHERE user_id = 204").await;
    ping(&discord).await;
    let call = discord.find_text("Tap **Check in**").await.saying("✅ <@204>");
    assert_eq!(call.pinged.len(), 5);
    discord.tap(CAT, &call, "Check in").await.whispering("Tap **Join**");
    for id in 200..203 {
        discord.tap(Person::number(id), &call, "Check in").await.whispering("checked in");
    }
    time_comes(&discord).await;
    assert!(!discord.find_text("Round 1 of 2").await.says("<@203>"));
    let closed = discord.find_text("did not check in").await;
    discord.tap(Person::number(203), &closed, "Join").await;
    discord.find_text("You play in round 2").await;
}

#[tokio::test]
async fn a_series_goes_on_once_in_two_processes_and_crowns_its_champion_when_it_ends() {
    let (discord, _other) = FakeDiscord::with_two_processes_at_noon().await;
    let sheet = sign_up(&discord, weekly("1d"), 2).await;
    discord.tap(ANN, &sheet, "Start").await;
    let board = &boards(&discord, 1, 1).await[0];
    let loser = board.to_move().unwrap().id;
    let winner = Person::number(if loser == 200 { 201 } else { 200 });
    dark_resigns(&discord, board).await;
    sheets(&discord, 2).await;
    let gap = "SELECT MAX(planned_at) - MIN(planned_at) FROM series_events";
    assert_eq!(discord.database.number(gap).await, 7 * 24 * 60 * 60 * 1000);
    discord.tap(CAT, &sheet, "Season").await.whispering(&format!("` 1` **2** · {}", winner.name()));

    let question = discord
        .slash(ANN, "tournament cancel", json!({}))
        .await
        .whispering("This tournament repeats");
    discord.tap(ANN, &question, "Only this one").await.saying("takes place as planned");
    sheets(&discord, 3).await;
    let question = discord.slash(ANN, "tournament cancel", json!({})).await;
    discord.tap(ANN, &question, "End the series").await.saying("will not repeat");
    assert_eq!(discord.find_text("Its title goes to").await.pinged, [winner.id]);
    discord.slash(winner, "stats", json!({})).await.saying("Champion of Club night");

    // A ruling moves the title, and opens no further event.
    discord.slash(ANN, "tournament result", json!({"game": "1", "result": "Dark"})).await;
    assert_eq!(discord.database.number("SELECT user_id FROM champions").await as u64, loser);
    sheets(&discord, 3).await;
}

#[tokio::test]
async fn a_series_with_no_players_stops_quietly_after_three_events() {
    let mut discord = FakeDiscord::with_bot_at_noon().await;
    let first = sign_up(&discord, weekly("5+3"), 0).await;
    for events in [2, 3] {
        time_comes(&discord).await;
        discord.kill_and_restart_bot().await;
        sheets(&discord, events).await;
    }
    discord.until_it_says(&first, "dropped").await;
    assert!(discord.pings().is_empty());
    time_comes(&discord).await;
    assert_eq!(discord.find_text("no longer repeats").await.pinged, [ANN.id]);
    sheets(&discord, 3).await;
}

#[tokio::test]
async fn a_planned_tournament_blocks_nobody_and_waits_for_the_one_that_is_running() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    let planned =
        sign_up(&discord, json!({"format": "Swiss", "name": "Later", "begins": "29d"}), 2).await;
    let league = json!({"format": "League", "ends": "60d"});
    discord.slash(BEN, "tournament create", league).await.whispering("would hold up");
    let sheet = discord.slash(BEN, "tournament create", json!({"format": "Swiss"})).await;
    for who in [BEN, CAT] {
        discord.tap(who, &sheet, "Join").await;
    }
    discord.slash(BEN, "tournament start", json!({})).await.saying("The tournament is on");
    let board = &boards(&discord, 1, 1).await[0];
    discord.tap(ANN, &planned, "Start").await.whispering("Another tournament is running");
    time_comes(&discord).await;
    discord.find_text("**Later** has to wait").await;
    dark_resigns(&discord, board).await;
    assert_eq!(discord.find_text("**Later** begins").await.pinged.len(), 2);
}

#[tokio::test]
async fn every_friday_opens_a_weekly_night_with_a_live_clock() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    let night = json!({"format": "Swiss", "begins": "every Friday 20:00", "zone": "London"});
    let sheet = discord.slash(ANN, "tournament create", night).await;
    assert_eq!(
        discord.database.number("SELECT COUNT(*) FROM series_events WHERE rhythm = 'weekly'").await,
        1
    );
    sheet.saying("5 min");
}
