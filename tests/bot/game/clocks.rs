//! Clocks, reminders and losses on time.

use serde_json::json;

use crate::fake::*;

/// Makes the last move of a game so many minutes older. `game` is SQL for its id, so `"id"` means
/// every game.
pub async fn age(discord: &FakeDiscord, minutes: i64, game: &str) {
    let by = minutes * 60_000;
    discord.database.run(&format!("UPDATE games SET moved_at = moved_at - ({by}), alarm_at = alarm_at - ({by}) WHERE id = {game}")).await;
}

#[tokio::test]
async fn a_live_clock_is_on_the_board_and_its_flag_falls_unprompted() {
    let discord = FakeDiscord::with_bot().await;
    assert_eq!(
        discord.suggestions(ANN, "challenge", json!({"clock": "7"})).await,
        ["7+0 · 7 minutes each", "7h · 7 hours a move", "7d · 7 days a move"]
    );
    discord
        .slash(ANN, "challenge", json!({"clock": "7"}))
        .await
        .whispering("`7+0` is 7 minutes each")
        .saying("`7d` is 7 days");
    let advice = discord.slash(ANN, "challenge", json!({"clock": "30"})).await.whispering("`30h`");
    assert!(!advice.says("30d"));
    let board = discord
        .start_game_with(ANN, BEN, json!({"clock": "5 + 3"}))
        .await
        .saying("5 minutes each")
        .saying("⏱️ 5:00")
        .saying("Time for the first move runs out <t:")
        .saying(":R>");
    discord.tap_out(&board, "f5d6").await.saying("Time runs out <t:");

    // A board that is confirmed late restarts its turn, which would undo the ageing.
    discord.database.until_all_is_shown().await;
    age(&discord, 6, "1").await;
    discord.until_it_says(&board, "Dark ran out of time, with the discs at 3-3").await;
    assert_eq!(
        discord.find_text("is over").await.saying("ran out of time").pinged,
        [ANN.id, BEN.id]
    );
    assert_eq!(discord.pings(), [BEN.id, ANN.id, BEN.id], "the challenge, and the result");
}

#[tokio::test]
async fn a_slow_player_gets_one_reminder_with_a_way_to_the_board_and_one_warning() {
    let discord = FakeDiscord::with_bot().await;
    let board =
        discord.tap_out(&discord.start_game(ANN, BEN).await.saying("3 days a move"), "f5").await;
    age(&discord, 20, "1").await;
    let reminder =
        discord.find_text("it's your move").await.saying(&format!("/{GENERAL}/{}", board.id));
    age(&discord, 65 * 60, "1").await;
    let warning = discord.find_text("⏰").await;
    discord.until_deleted(&reminder).await;
    assert_eq!(discord.tap(BEN, &warning, "Show the board").await.to_move(), Some(BEN));
    assert_eq!(discord.pings(), [BEN.id; 3], "the challenge, the reminder and the warning");
}

#[tokio::test]
async fn time_while_the_bot_was_down_is_not_charged() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord
        .tap_out(&discord.start_game_with(ANN, BEN, json!({"clock": "1+0"})).await, "f5d6")
        .await;
    discord.bot = None;
    age(&discord, 60, "1").await;
    discord.database.run("UPDATE heartbeats SET heard_at = heard_at - 3600000").await;
    discord.start_bot().await;
    discord.tap(ANN, &board, "c3").await.saying("**c3**");
}

#[tokio::test]
async fn a_clock_can_be_in_hours_or_named() {
    let discord = FakeDiscord::with_bot().await;
    for (typed, meant) in [
        ("12H", "12 hours a move"),
        ("Blitz", "5 minutes each, plus 3 s"),
        ("rapid", "15 minutes each, plus 10 s"),
    ] {
        discord.slash(ANN, "challenge", json!({"clock": typed})).await.saying(meant);
    }
}
