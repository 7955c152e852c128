//! Leagues, under both kinds of clock.

use serde_json::{Value, json};

use super::tournaments::{dark_resigns, sign_up};
use crate::{fake::*, game::clocks::age};

const PLAYERS: [Person; 3] = [Person::number(200), Person::number(201), Person::number(202)];

/// Starts a league, and returns its message.
async fn begin(discord: &FakeDiscord, mut options: Value, players: u64) -> Message {
    options["format"] = "League".into();
    let sheet = sign_up(discord, options, players).await;
    discord.tap(ANN, &sheet, "Start").await;
    discord.find_text("games decided").await
}

async fn next_board(discord: &FakeDiscord) -> Message {
    discord.find(|message| message.to_move().is_some() && !message.says("Last moves")).await
}

#[tokio::test]
async fn a_slow_league_begins_every_game_with_one_ping_and_one_reminder_a_player() {
    let discord = FakeDiscord::with_bot().await;
    let league = begin(&discord, json!({"clock": "1d", "ends": "60d"}), 4).await.saying("0 of 6");
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.messages(|message| message.to_move().is_some()).len(), 6);
    let mut pings = discord.pings();
    pings.sort();
    assert_eq!(pings, [200, 201, 202, 203]);

    let waiting = discord
        .slash(ANN, "tournament start", json!({}))
        .await
        .whispering("waiting for these games");
    assert_eq!(waiting.text().matches("[#").count(), 6);
    age(&discord, 20, "id").await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM games WHERE last_alarm IS NULL)").await;
    discord.database.until_all_is_shown().await;
    assert!(discord.pings().len() <= 8 && league.labels().contains(&"My games"));
}

#[tokio::test]
async fn a_live_league_pairs_whoever_is_ready_and_settles_the_rest_at_its_deadline() {
    let mut discord = FakeDiscord::with_bot().await;
    let league = begin(&discord, json!({"clock": "5+3"}), 3).await.saying("Nobody is ready");
    let [first, second, third] = PLAYERS;
    discord.tap(CAT, &league, "Ready").await.whispering("not in this tournament");
    discord.tap(first, &league, "Ready").await.whispering("You are ready");
    discord.until_it_says(&league, "Ready now: <@200>").await;
    discord.kill_and_restart_bot().await;
    // The scheduler may begin their game before the answer is worded.
    let note = discord.tap(second, &league, "Ready").await;
    assert!(note.says("<@200> is ready too") || note.says("Your game has begun"), "{note:?}");
    assert!(note.private);
    let board = next_board(&discord).await;
    assert_eq!(board.pinged.len(), 2);
    discord.tap(first, &league, "Ready").await.whispering("against the clock");

    let ready = discord.tap(third, &league, "Ready").await;
    discord.tap(third, &ready, "No longer ready").await.saying("no longer ready");
    discord.database.run("UPDATE tournaments SET warn_at = 1, advance_at = 1").await;
    assert_eq!(discord.find_text("you have games left").await.pinged.len(), 3);
    discord.database.run("UPDATE tournaments SET ends_at = 1, advance_at = 1").await;
    discord.until_it_says(&league, "2 of 3").await.saying("played out");

    dark_resigns(&discord, &board).await;
    let end = discord.find_text("The tournament is over").await.saying("2-0-0");
    assert_eq!(end.pinged.len(), 1);
    let standings = discord.tap(CAT, &end, "Standings").await;
    discord.tap(CAT, &standings, "Crosstable").await.saying("+3 64-0*");
}

#[tokio::test]
async fn a_ready_note_links_to_its_game_and_a_last_board_offers_ready_only_while_games_are_left() {
    for (players, has_games_left) in [(3, true), (2, false)] {
        let discord = FakeDiscord::with_bot().await;
        let league = begin(&discord, json!({"clock": "5+3"}), players).await;
        let [first, second, _] = PLAYERS;
        let notes = [
            discord.tap(first, &league, "Ready").await,
            discord.tap(second, &league, "Ready").await,
        ];
        let board = next_board(&discord).await;
        for note in &notes {
            let note = discord
                .until_it_says(note, &format!("/{})", board.id))
                .await
                .whispering("Your game has begun");
            assert!(note.labels().is_empty());
        }

        dark_resigns(&discord, &board).await;
        let last = discord.find(|message| message.labels().contains(&"Replay")).await;
        assert_eq!(last.labels().contains(&"Ready"), has_games_left);
        discord
            .database
            .until("NOT EXISTS (SELECT 1 FROM messages WHERE kind = 'readiness')")
            .await;
    }
}

#[tokio::test]
async fn someone_who_begins_another_live_game_is_no_longer_ready() {
    let discord = FakeDiscord::with_bot().await;
    let league = begin(&discord, json!({"clock": "5+3"}), 2).await;
    let [first, second, _] = PLAYERS;
    discord.tap(first, &league, "Ready").await;
    discord.start_game_with(first.at(OFF_TOPIC), CAT.at(OFF_TOPIC), json!({"clock": "5+3"})).await;
    discord.tap(second, &league, "Ready").await.whispering("You are ready");
    discord.until_it_says(&league, "Ready now: <@201>").await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games").await, 1);
}

#[tokio::test]
async fn the_organiser_moves_the_deadline_and_rules_on_a_game_that_was_never_played() {
    let discord = FakeDiscord::with_bot().await;
    let league = begin(&discord, json!({"clock": "5+3", "ends": "3d"}), 3).await;
    let deadline = async || discord.database.number("SELECT ends_at FROM tournaments").await;
    let before = deadline().await;
    discord.tap(BEN, &league, "Move deadline").await.whispering("Only its organiser");
    let choices = discord.tap(ANN, &league, "Move deadline").await;
    discord.tap(ANN, &choices, "A day later").await.saying("has moved the deadline");
    discord.tap(ANN, &choices, "A day later").await.whispering("deadline already");
    assert_eq!(deadline().await - before, 24 * 60 * 60 * 1000);

    let unplayed = discord.suggestions(ANN, "tournament result", json!({"game": ""})).await;
    assert_eq!(unplayed.len(), 3);
    let ruling = json!({"game": unplayed[0], "result": "Dark", "score": "40-24"});
    discord.slash(ANN, "tournament result", ruling).await.saying("It counts as 40-24");
    let standings = discord.tap(CAT, &league, "Standings").await;
    discord.tap(CAT, &standings, "Crosstable").await.saying("40-24").saying("still to play");
}

#[tokio::test]
async fn removing_a_player_from_a_slow_league_or_cancelling_it_pings_each_player_once() {
    let discord = FakeDiscord::with_bot().await;
    begin(&discord, json!({"clock": "1d"}), 4).await;
    let removal = discord.slash(ANN, "tournament remove", json!({"player": 203})).await;
    assert_eq!(removal.saying("go to their opponents").pinged.len(), 4);
    assert_eq!(discord.slash(ANN, "tournament cancel", json!({})).await.pinged.len(), 3);
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.pings().len(), 4 + 4 + 3);
    assert_eq!(
        discord.database.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await,
        0
    );
}
