//! Players are told, once, of what they did not watch.

use serde_json::json;

use crate::{WIPE_OUT, fake::*, game::clocks::age};

const BLITZ: &str = "5+3";

#[tokio::test]
async fn a_resignation_reaches_the_other_player_once_with_the_result_and_a_link() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let board = discord.slash(BEN, "resign", json!({})).await;
    discord
        .find_text("is over")
        .await
        .saying("Light resigned")
        .saying(&format!("/{GENERAL}/{}", board.id));
    discord.kill_and_restart_bot().await;
    assert_eq!(discord.settled(GENERAL).await.len(), 2);
    assert_eq!(discord.pings(), [BEN.id, ANN.id], "the challenge, and the result");
}

#[tokio::test]
async fn a_last_move_is_news_only_in_a_slow_game_or_on_a_buried_board() {
    let discord = FakeDiscord::with_bot().await;
    let (before, last) = WIPE_OUT.split_at(WIPE_OUT.len() - 2);
    let cases = [(BLITZ, false, false), (BLITZ, true, true), ("1d", false, true)];
    for (channel, (clock, is_buried, is_news)) in (GENERAL..).zip(cases) {
        let board = discord.start_game_with(ANN.at(channel), BEN, json!({"clock": clock})).await;
        let board = discord.tap_out(&board, before).await;
        if is_buried {
            discord.chat(channel);
        }
        let end = discord.tap(ANN, &board, last).await;
        assert!(!end.alt_text().contains("can play") && end.alt_text().contains("It flipped"));
        let results: Vec<_> = discord.settled(channel).await[1..]
            .iter()
            .map(|result| (result.says("wins 64-0"), result.pinged.clone()))
            .collect();
        assert_eq!(results, Vec::from_iter(is_news.then(|| (true, vec![BEN.id]))), "{clock}");
    }
}

#[tokio::test]
async fn one_reminder_serves_all_of_a_persons_games_in_a_channel() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.start_game(ANN, BEN).await;
    let second = discord.start_game(ANN, CAT).await;
    age(&discord, 20, "id").await;
    let reminder = discord.find_text("Also waiting for you").await;
    assert_eq!(reminder.labels(), ["Show #1", "Show #2", "Tell me by DM"]);

    discord.tap(ANN, &first, "f5").await;
    assert!(!discord.until_it_says(&reminder, "[game #2]").await.says("#1"));
    discord.tap(ANN, &second, "f5").await;
    discord.until_deleted(&reminder).await;
    assert_eq!(discord.pings().into_iter().filter(|&user| user == ANN.id).count(), 1);
}

#[tokio::test]
async fn an_owner_can_turn_reminders_off() {
    let discord = FakeDiscord::with_bot().await;
    discord
        .slash(MODERATOR, "admin settings", json!({"reminders": false}))
        .await
        .saying("nobody is reminded");
    discord.start_game(ANN, BEN).await;
    discord.start_game(ANN.at(ELSEWHERE), BEN).await;
    age(&discord, 20, "id").await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM games WHERE last_alarm IS NULL)").await;
    assert_eq!(
        (discord.settled(GENERAL).await.len(), discord.settled(ELSEWHERE).await.len()),
        (1, 2)
    );
}

#[tokio::test]
async fn where_the_bot_may_not_post_a_ping_follows_up_a_tap() {
    let discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.denied.insert(GENERAL, SEND_MESSAGES));
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.slash(ANN, "resign", json!({})).await;
    assert_eq!(discord.find_text("is over").await.pinged, [BEN.id]);
}

#[tokio::test]
async fn players_are_told_of_a_game_whose_thread_cannot_be_opened() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(MODERATOR, "admin settings", json!({"threads": true})).await;
    discord.hub.change(|world| world.denied.insert(GENERAL, CREATE_THREADS));
    discord.start_game(ANN, BEN).await;
    discord.find(|message| message.says("is on") && message.pinged == [ANN.id]).await;
}

#[tokio::test]
async fn an_offer_links_to_the_board_wherever_that_is_brought() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let offer = discord.tap(ANN, &board, "Draw").await;
    let brought = discord.slash(ANN, "board", json!({})).await;
    discord.until_it_says(&offer, &brought.id.to_string()).await;
}

#[tokio::test]
async fn a_warning_about_a_more_urgent_game_pings_again() {
    let discord = FakeDiscord::with_bot().await;
    for clock in ["6d", "6h"] {
        discord.start_game_with(ANN, BEN, json!({"clock": clock})).await;
    }
    crate::game::clocks::age(&discord, 5 * 24 * 60 + 60, "1").await;
    let first = discord.find_text("your time in [game #1]").await;
    crate::game::clocks::age(&discord, 5 * 60 + 10, "2").await;
    let second = discord.find_text("your time in [game #2]").await;
    assert!(second.id > first.id && second.pinged == [ANN.id]);
}
