//! Discord and the database misbehave.

use serde_json::json;

use crate::fake::*;

const PASSING_FAULTS: [Fault; 6] = [
    Fault::RateLimit(0.2),
    Fault::Status(500),
    Fault::Status(503),
    Fault::Drop { applied: false },
    Fault::Drop { applied: true },
    Fault::Hang { applied: false },
];

#[tokio::test]
async fn a_tap_is_answered_despite_a_passing_fault() {
    let discord = FakeDiscord::with_bot().await;
    let mut board = discord.start_game(ANN, BEN).await;
    for (fault, square) in PASSING_FAULTS.into_iter().zip(["f5", "d6", "c3", "d3", "c4", "f4"]) {
        discord.fail("callback", fault, 1);
        discord.send_tap(board.to_move().unwrap(), &board, square);
        board = discord.until_it_says(&board, &format!("**{square}**")).await;
    }
    discord.slash(ANN, "transcript", json!({})).await.saying("`f5d6c3d3c4f4`");
}

#[tokio::test]
async fn a_board_whose_answer_never_gets_through_catches_up() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.fail("callback", Fault::RateLimit(30.0), 1);
    discord.fail("PATCH", Fault::Status(502), 3);
    discord.send_tap(ANN, &board, "f5");
    discord.until_it_says(&board, "**f5**").await;
}

#[tokio::test]
async fn a_slow_answer_does_not_overwrite_the_engines_reply() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"level": "Beginner"})).await;
    discord.fail("callback", Fault::Hang { applied: true }, 1);
    discord.send_tap(ANN, &board, "f5");
    discord.until_it_says(&board, "Last moves: f5 **").await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.current(&board).to_move(), Some(ANN));
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_not_repeated() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await;
    discord.fail("PATCH", Fault::Refuse(10008), 2);
    discord.fail("POST /channels", Fault::Drop { applied: true }, 2);
    discord.tap(ANN, &board, "f5").await;
    discord.until_it_says(&board, "newer board").await;
    assert_eq!(discord.messages(|message| message.says("Your move")).len(), 1);
}

#[tokio::test]
async fn a_briefly_locked_database_only_delays_a_move() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let lock = discord.database.lock().await;
    let tap = discord.send_tap(ANN, &board, "f5");
    let refused = discord.send_slash(BEN, "move", json!({"square": "a1"}));
    discord
        .until("both to be acknowledged", |world| {
            world.interactions[&tap].answered.and(world.interactions[&refused].answered)
        })
        .await;
    drop(lock);
    discord.answer(tap).await.saying("**f5**");
    assert!(discord.answer(refused).await.private);
    assert!(discord.messages(|message| message.thinking).is_empty());
}

#[tokio::test]
async fn with_the_database_locked_the_player_hears_that_the_move_did_not_count() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let lock = discord.database.lock().await;
    discord.tap(ANN, &board, "f5").await.whispering("did not count");
    drop(lock);
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.database.until_all_is_shown().await;
    let pid = Some(discord.bot().pid());
    let room = prlimit(pid, Resource::Fsize, Rlimit { current: Some(0), maximum: None }).unwrap();
    for _ in 0..2 {
        discord.tap(ANN, &board, "f5").await.whispering("did not count");
    }
    prlimit(pid, Resource::Fsize, room).unwrap();
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
}

#[tokio::test]
async fn a_damaged_game_is_logged_by_number_and_spares_the_others() {
    let mut discord = FakeDiscord::with_bot().await;
    let (damaged, sound) =
        (discord.start_game(ANN, BEN).await, discord.start_game(CAT, LOUD).await);
    discord.database.run("UPDATE games SET moves = 'zz' WHERE id = 1").await;
    discord.tap(ANN, &damaged, "f5").await.whispering("did not count");
    discord.bot().logged("game=1").await;
    discord.tap(CAT, &sound, "f5").await.saying("**f5**");
}

#[tokio::test]
async fn an_answer_that_discord_refuses_is_replaced_by_a_line_that_says_so() {
    let discord = FakeDiscord::with_bot().await;
    discord.fail("callback", Fault::Refuse(40005), 1);
    discord.slash(ANN, "privacy export", json!({})).await.whispering("too large");
}
