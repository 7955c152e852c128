//! A game leaves one message, and at most its result.

use serde_json::json;

use crate::{WIPE_OUT, fake::*, game::clocks::age};

#[tokio::test]
async fn a_slow_game_with_reminders_offers_and_typed_moves_leaves_its_board_and_its_result() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({"color": "Dark"})).await;
    discord.chat(GENERAL);
    let mut board = discord.tap(BEN, &challenge, "Accept").await;
    for (number, square) in WIPE_OUT.as_bytes().chunks(2).enumerate() {
        let mover = board.to_move().unwrap();
        let square = str::from_utf8(square).unwrap();
        discord.database.until_all_is_shown().await;
        discord.hub.change(World::expire_tokens);
        age(&discord, 20, "1").await;
        let reminder = discord.find_text("it's your move").await;
        board = match number % 3 {
            0 => discord.slash(mover, "move", json!({"square": square})).await,
            1 => {
                let brought = discord.tap(mover, &reminder, "Show the board").await;
                discord.tap(mover, &brought, square).await
            }
            _ => {
                discord.tap(mover, &board, "Draw").await;
                discord.tap(mover, &board, square).await
            }
        };
    }
    let left = discord.settled(GENERAL).await;
    assert_eq!((left.len(), left[0].id), (2, board.id), "{left:?}");
    assert!(left[1].says("is over"));
}

#[tokio::test]
async fn a_board_has_a_button_that_brings_it_down() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.start_game(ANN, BEN).await;
    discord.chat(GENERAL);
    assert!(discord.tap(CAT, &first, "Move board down").await.private);
    let second = discord.tap(BEN, &first, "Move board down").await;
    discord.until_deleted(&first).await;
    assert_eq!(discord.tap(ANN, &second, "f5").await.id, second.id);
}

#[tokio::test]
async fn a_board_that_cannot_be_deleted_becomes_a_line() {
    for fault in [Fault::Refuse(50013), Fault::Status(500)] {
        let discord = FakeDiscord::with_bot().await;
        let first = discord.start_game(ANN, BEN).await;
        discord.keep_failing("DELETE /", fault);
        discord.slash(ANN, "board", json!({})).await;
        assert!(discord.until_it_says(&first, "newer board").await.labels().is_empty());
    }
}

#[tokio::test]
async fn a_private_game_shows_the_channel_nothing() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.slash(MODERATOR, "admin settings", json!({"threads": true})).await;
    let board = discord.slash(ANN, "play", json!({"private": true})).await.whispering("Your move");
    discord.tap(ANN, &board, "f5").await;
    discord.until_it_says(&board, "Your move").await;
    discord.hub.change(World::expire_tokens);
    discord.kill_and_restart_bot().await;

    discord.slash(BEN, "board", json!({})).await.whispering("no ");
    discord.slash(ANN, "board", json!({})).await.whispering("Your move");
    discord.slash(ANN, "transcript", json!({})).await.whispering("f5");
    let end = discord.slash(ANN, "resign", json!({})).await.whispering("resigned");
    assert!(discord.tap(ANN, &end, "Replay").await.private);
    discord.tap(ANN, &end, "Rematch").await.whispering("Game #2");
    let review = discord.tap(ANN, &end, "Review").await;
    let review = crate::coach::reviews::details(&discord, ANN, &review).await;
    let first_move = discord.tap(ANN, &review, "Step through").await;
    discord.tap(ANN, &first_move, "Play").await.whispering("Game #3");

    discord.database.until_all_is_shown().await;
    assert!(discord.messages(|message| !message.private).is_empty());
}

#[tokio::test]
async fn with_threads_on_a_game_against_the_bot_gets_one() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(MODERATOR, "admin settings", json!({"threads": true})).await;
    discord.slash(ANN, "play", json!({})).await;
    let board = discord.find_text("Your move").await;
    assert_eq!(parent_of(board.channel), Some(GENERAL));
    assert_eq!(discord.settled(GENERAL).await.len(), 1);
}

#[tokio::test]
async fn a_bystander_looks_in_private() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.slash(CAT, "board", json!({})).await.whispering("Game #1");
    discord.start_game(BEN, LOUD).await;
    let question = discord.slash(CAT, "board", json!({})).await.whispering("Which game?");
    discord.tap(CAT, &question, "#2").await.whispering("Game #2");

    let end = discord.tap_out(&board, WIPE_OUT).await;
    assert!(discord.tap(CAT, &end, "Replay").await.private);
    assert!(!discord.tap(BEN, &end, "Replay").await.private);
}

#[tokio::test]
async fn a_private_game_shows_neither_in_a_slow_answer_nor_in_other_peoples_stats() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"private": true})).await;
    discord.database.until_all_is_shown().await;
    let lock = discord.database.lock().await;
    let typed = discord.send_slash(ANN, "move", json!({"square": "f5"}));
    assert!(discord.find(|message| message.thinking).await.private);
    drop(lock);
    let moved = discord.answer(typed).await;
    assert!(moved.private && moved.id != board.id);
    discord.until_it_says(&moved, "Your move").await;
    discord.slash(ANN, "resign", json!({})).await;
    let public = discord.slash(ANN, "stats", json!({})).await;
    assert!(!public.private && !public.says("Against the bot"));
    discord.find_text("Only you see this").await.whispering("Against the bot");
    discord.slash(ANN.at(GROUP), "stats", json!({})).await.whispering("Against the bot");
    assert!(!discord.slash(BEN, "stats", json!({"player": ANN.id})).await.says("Against the bot"));
}

#[tokio::test]
async fn a_game_in_a_thread_is_found_from_its_channel() {
    let discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN.at(THREAD), BEN.at(THREAD)).await;
    discord.slash(CAT, "board", json!({})).await.whispering("Game #1");
}

#[tokio::test]
async fn a_ping_whose_post_got_no_answer_is_still_found_and_deleted() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({"color": "Dark"})).await;
    discord.chat(GENERAL);
    discord.keep_failing("POST /channels", Fault::Drop { applied: true });
    let board = discord.tap(BEN, &challenge, "Accept").await;
    let ping = discord.find_text("is on").await;
    discord.database.until("EXISTS (SELECT 1 FROM messages WHERE failures > 0)").await;
    discord.tap(ANN, &board, "f5").await;
    discord.mend();
    discord.until_deleted(&ping).await;
}
