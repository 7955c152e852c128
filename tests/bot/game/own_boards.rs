//! A game follows its player: to other channels, and by DM.

use serde_json::json;

use crate::{fake::*, game::clocks::age};

#[tokio::test]
async fn a_board_elsewhere_is_private_in_the_bots_dm_it_lasts_and_all_stay_in_step() {
    let discord = FakeDiscord::with_bot().await;
    let shared = discord.start_game(ANN, BEN).await;
    let own = discord
        .slash(ANN.at(ELSEWHERE), "board", json!({"game": "1"}))
        .await
        .whispering("Your move");
    let in_dm =
        discord.slash(BEN.in_dm(), "board", json!({"game": "1"})).await.saying("Waiting for");
    assert!(!in_dm.private && in_dm.move_buttons().is_empty());

    assert!(discord.tap(ANN, &own, "f5").await.move_buttons().is_empty());
    discord.until_it_says(&shared, "**f5**").await;
    let in_dm = discord.until_it_says(&in_dm, "**f5**").await;
    discord.tap(BEN, &in_dm, "d6").await;
    discord.until_it_says(&own, "**d6**").await;
    let shared = discord.until_it_says(&shared, "**d6**").await;

    discord.database.until_all_is_shown().await;
    discord.hub.change(World::expire_tokens);
    discord.tap(ANN, &shared, "c3").await;
    discord.until_it_says(&in_dm, "**c3**").await;
    discord.tap(ANN, &own, "Refresh").await.whispering("**c3**");
    assert!(discord.settled(ELSEWHERE).await.is_empty());
    discord.slash(CAT.at(ELSEWHERE), "board", json!({"game": "1"})).await.whispering("no game #1");
}

#[tokio::test]
async fn each_board_follows_its_own_readers() {
    let discord = FakeDiscord::with_bot().await;
    let shared = discord.start_game(ANN, BEN).await;
    let [anns, bens] =
        [ANN, BEN].map(|who| discord.send_slash(who.in_dm(), "board", json!({"game": "1"})));
    let anns = discord.answer(anns).await;
    let bens = discord.answer(bens).await;
    discord.tap(ANN, &discord.slash(ANN, "preferences", json!({})).await, "Text board").await;
    discord.database.until_all_is_shown().await;
    assert_eq!(
        [shared, anns, bens].map(|board| discord.current(&board).says("Row 4")),
        [true, true, false]
    );
}

#[tokio::test]
async fn the_list_of_games_has_a_button_for_each_that_waits_for_you() {
    let discord = FakeDiscord::with_bot().await;
    for (dark, light) in [(ANN, BEN), (BEN, ANN), (ANN, CAT)] {
        discord.start_game(dark, light).await;
    }
    let list = discord.slash(ANN.at(GROUP), "games", json!({})).await;
    assert_eq!(list.labels(), ["Show #1", "Show #3"]);
    let own = discord.tap(ANN, &list, "Show #3").await.whispering("Game #3");
    discord.tap(ANN, &own, "f5").await.whispering("**f5**");
}

/// A slow game in which Ann has been reminded, and has asked for DMs.
async fn by_dm(discord: &FakeDiscord) -> (Message, Message) {
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    age(discord, 20, "1").await;
    let reminder = discord.find_text("it's your move in [game").await;
    assert!(discord.settled(ANN.in_dm().channel).await.is_empty());
    discord.tap(ANN, &reminder, "Tell me by DM").await.whispering("by DM");
    discord.until_deleted(&reminder).await;
    (
        board,
        discord
            .find(|message| message.channel == ANN.in_dm().channel && message.file.is_some())
            .await,
    )
}

#[tokio::test]
async fn each_turn_comes_by_dm_in_place_of_the_last_and_the_channel_is_not_pinged() {
    let discord = FakeDiscord::with_bot().await;
    let (shared, first) = by_dm(&discord).await;
    discord.tap(ANN, &first, "c3").await;
    discord.tap(BEN, &discord.until_it_says(&shared, "**c3**").await, "d3").await;
    discord.until_deleted(&first).await;
    age(&discord, 20, "1").await;
    discord.database.until("EXISTS (SELECT 1 FROM games WHERE last_alarm IS NOT NULL)").await;
    let in_dm = discord.settled(ANN.in_dm().channel).await;
    assert_eq!((in_dm.len(), discord.settled(GENERAL).await.len()), (2, 1), "{in_dm:?}");

    discord.tap(ANN, &in_dm[0], "Stop DMs").await;
    discord.tap(ANN, &in_dm[1], "c4").await;
    discord.tap(BEN, &discord.until_it_says(&shared, "**c4**").await, "f4").await;
    assert_eq!(discord.settled(ANN.in_dm().channel).await[1].id, in_dm[1].id);
    assert!(discord.settled(BEN.in_dm().channel).await.is_empty());
}

#[tokio::test]
async fn a_turn_that_begins_while_the_last_dm_is_on_its_way_gets_a_dm_of_its_own() {
    let discord = FakeDiscord::with_bot().await;
    let (shared, _) = by_dm(&discord).await;
    discord.database.until_all_is_shown().await;
    let dm = ANN.in_dm().channel;
    discord.fail(format!("POST /channels/{dm}").leak(), Fault::Hang { applied: true }, 1);
    let shared = discord.tap_out(&shared, "c3d3").await;
    let overtaken = discord.find(|message| message.channel == dm && message.says("**d3**")).await;
    discord.tap_out(&shared, "c4f4").await;
    let is_new = |message: &Message| message.channel == dm && message.id != overtaken.id;
    discord.find(|message| is_new(message) && message.says("**f4**")).await;
    discord.database.until_all_is_shown().await;
    assert_eq!(
        discord.messages(|message| message.channel == dm && message.file.is_some()).len(),
        1
    );
}

#[tokio::test]
async fn a_refused_dm_is_said_once_and_reminders_come_in_the_channel_again() {
    let discord = FakeDiscord::with_bot().await;
    let (shared, _) = by_dm(&discord).await;
    discord.hub.change(|world| world.closed_dms.insert(ANN.in_dm().channel));
    let shared = discord.tap_out(&shared, "c3d3").await;
    assert_eq!(discord.find_text("refused my DM").await.channel, GENERAL);
    discord.tap_out(&shared, "c4f4").await;
    age(&discord, 20, "1").await;
    let reminder = discord.find_text("it's your move in [game").await;
    assert_eq!(
        (reminder.channel, discord.messages(|message| message.says("refused my DM")).len()),
        (GENERAL, 1)
    );
    discord.tap(ANN, &reminder, "Tell me by DM").await.whispering("would not let me");
    discord.slash(ANN, "preferences", json!({})).await.saying("DMs: off");
}

#[tokio::test]
async fn where_only_tokens_reach_a_refused_dm_is_said_at_the_next_tap() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN.at(GROUP), BEN.at(GROUP)).await;
    discord.tap(BEN, &board, "Tell me by DM").await;
    discord.hub.change(|world| world.closed_dms.insert(BEN.in_dm().channel));
    let board = discord.tap_out(&board, "f5").await;
    discord
        .database
        .until("NOT EXISTS (SELECT 1 FROM players WHERE dm_channel_id IS NOT NULL)")
        .await;
    let board = discord.tap_out(&board, "d6").await;
    discord.find_text("refused my DM").await.whispering("<@102>");
    discord.tap_out(&board, "c3d3c4").await;
    assert_eq!(discord.messages(|message| message.says("refused my DM")).len(), 1);
}

#[tokio::test]
async fn a_move_from_a_board_on_another_shard_is_not_charged_for_its_own_shards_downtime() {
    let (discord, other) = FakeDiscord::with_two_processes().await;
    let board = discord
        .start_game_with(ANN.at(ELSEWHERE), BEN.at(ELSEWHERE), json!({"clock": "3+0"}))
        .await;
    discord.tap_out(&board, "f5d6").await;
    let own = discord.slash(ANN.in_dm(), "board", json!({"game": "1"})).await;
    discord.database.until("EXISTS (SELECT 1 FROM heartbeats WHERE shard = 1)").await;
    drop(other);
    discord
        .database
        .run("UPDATE heartbeats SET heard_at = heard_at - 300000 WHERE shard = 1")
        .await;
    age(&discord, 5, "1").await;
    let moved = discord.tap(ANN, &own, "c3").await.saying("**c3**");
    assert!(moved.says("<@101> · ⏱️ 3:00") || moved.says("<@101> · ⏱️ 2:5"), "{moved:?}");
}
