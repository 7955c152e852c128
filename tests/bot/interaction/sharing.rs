//! Nobody can take more than their share of the bot, or of its engine.

use serde_json::json;

use crate::fake::*;

#[tokio::test]
async fn a_tap_past_the_backlogs_limit_is_refused_without_waiting_for_the_database() {
    let discord = FakeDiscord::with_bot().await;
    let anns = discord.start_game(ANN, BEN).await;
    let cats = discord.start_game(CAT, BEN).await;
    let lock = discord.database.lock().await;
    for _ in 0..128 {
        discord.send_tap(ANN, &anns, "f5");
    }
    let cats_move = discord.send_tap(CAT, &cats, "f5");
    discord.tap(ANN, &anns, "f5").await.whispering("too busy just now, so that **did not count**");
    drop(lock);
    assert_eq!(discord.answer(cats_move).await.to_move(), Some(BEN));
}

#[tokio::test]
async fn a_hundred_taps_on_an_analysis_board_refuse_nobody_and_the_last_one_shows() {
    let discord = FakeDiscord::with_bot().await;
    let game = discord.slash(BEN, "play", json!({"level": "Easy"})).await;
    let question = discord.tap(BEN, &game, "Hint").await;
    let board = discord.slash(ANN, "explore", json!({"game": "e6f6f5f4f3d6c6b6g5e3f7g6"})).await;
    let taps: Vec<_> = (0..100).map(|_| discord.send_tap(ANN, &board, "h5")).collect();
    discord.tap(BEN, &question, "Show the hint").await.whispering("💡 Play");
    discord.until_it_says(&board, "Move 14:").await;
    for tap in taps {
        discord.until("an answer", |world| world.interactions[&tap].answered).await;
    }
    assert!(
        discord.messages(|message| message.says("too busy") || message.says("too many")).is_empty()
    );
    discord.tap(ANN, &board, "Back").await.saying("Move 12:");
}
