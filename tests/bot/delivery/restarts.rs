//! Nothing is lost or done twice when the bot crashes, stops or reconnects.

use serde_json::json;

use crate::fake::*;

#[tokio::test]
async fn buttons_still_work_after_a_crash() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let challenge = discord.slash(CAT, "challenge", json!({})).await;
    discord.kill_and_restart_bot().await;
    assert_eq!(discord.tap(ANN, &board, "f5").await.move_buttons(), ["f4", "d6", "f6"]);
    discord.tap(ANN, &challenge, "Accept").await.saying("Game #2");
}

#[tokio::test]
async fn a_crash_between_the_commit_and_the_answer_loses_neither_the_move_nor_the_reply() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await;
    discord.fail("callback", Fault::Hang { applied: false }, 1);
    discord.send_tap(ANN, &board, "f5");
    discord.until_faults_are_hit().await;
    discord.kill_and_restart_bot().await;
    assert_eq!(discord.until_it_says(&board, "Last moves: f5 **").await.to_move(), Some(ANN));
}

#[tokio::test]
async fn a_crash_around_a_first_board_leaves_exactly_one() {
    for applied in [false, true] {
        let mut discord = FakeDiscord::with_bot().await;
        crash_around_a_first_board(&mut discord, applied).await;
        discord.start_bot().await;
        discord.database.until_all_is_shown().await;
        assert_eq!(discord.messages(|message| message.says("Game #1")).len(), 1);
    }
}

/// Crashes the bot while it waits for Discord to confirm the first board of a game.
async fn crash_around_a_first_board(discord: &mut FakeDiscord, applied: bool) {
    discord.fail("callback", Fault::Hang { applied }, 1);
    discord.send_slash(ANN, "play", json!({}));
    discord.until_faults_are_hit().await;
    discord.bot.take().unwrap().kill().await;
}

#[tokio::test]
async fn a_crash_around_a_first_board_leaves_exactly_one_even_after_its_token_has_expired() {
    for (applied, bot_knows) in [(false, true), (true, true), (true, false)] {
        let mut discord = FakeDiscord::with_bot().await;
        crash_around_a_first_board(&mut discord, applied).await;
        discord.hub.change(World::expire_tokens);
        if bot_knows {
            discord.database.run("UPDATE messages SET answer_token_at = 0").await;
        }
        discord.start_bot().await;
        discord.database.until_all_is_shown().await;
        let boards = discord.messages(|message| message.says("Game #1"));
        assert_eq!(boards.len(), 1);
        assert_eq!(discord.database.number("SELECT COUNT(answer_to) FROM messages").await, 0);
        let board = discord.tap(ANN, &boards[0], "f5").await;
        discord.until_it_says(&board, "Last moves: f5 **").await;
    }
}

#[tokio::test]
async fn a_lost_board_that_the_history_hides_is_deleted_at_its_first_tap() {
    let mut discord = FakeDiscord::with_bot().await;
    crash_around_a_first_board(&mut discord, true).await;
    discord.hub.change(World::expire_tokens);
    discord.hub.change(|world| world.denied.insert(GENERAL, READ_HISTORY));
    discord.start_bot().await;
    discord.database.until_all_is_shown().await;
    let boards = discord.messages(|message| message.says("Game #1"));
    assert_eq!(boards.len(), 2);

    discord.send_tap(ANN, &boards[0], "f5");
    discord.until_it_says(&boards[1], "Last moves: f5 **").await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.messages(|message| message.says("Game #1")).len(), 1);
}

#[tokio::test]
async fn a_move_that_the_engine_owed_gets_made() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"level": "Master"})).await;
    discord.tap(ANN, &board, "f5").await;
    discord.hub.change(World::expire_tokens);
    discord.kill_and_restart_bot().await;
    discord.until_it_says(&board, "Last moves: f5 **").await;
}

#[tokio::test]
async fn sigterm_finishes_what_is_under_way_and_exits_0() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.fail("callback", Fault::RateLimit(0.7), 1);
    discord.send_tap(ANN, &board, "f5");
    discord.until_faults_are_hit().await;
    discord.bot().terminate();
    assert!(discord.bot().exit().await.success());
    discord.current(&board).saying("**f5**");
}

#[tokio::test]
async fn play_goes_on_after_a_dropped_gateway_and_an_invalid_session() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.hub.change(|world| world.sessions[0].cut());
    discord.until_connected(1).await;
    let board = discord.tap(ANN, &board, "f5").await;
    discord.hub.change(|world| world.sessions.iter_mut().for_each(|session| session.invalidate()));
    discord.until_connected(1).await;
    discord.tap(BEN, &board, "d6").await.saying("f5 **d6**");
}

#[tokio::test]
async fn an_event_delivered_twice_acts_once_even_across_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    let command = discord.send_slash(ANN, "play", json!({}));
    discord.hub.change(|world| world.redeliver(command));
    discord.answer(command).await;
    discord.kill_and_restart_bot().await;
    discord.hub.change(|world| world.redeliver(command));
    discord.slash(BEN, "play", json!({})).await.saying("Game #2");
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games").await, 2);
}
