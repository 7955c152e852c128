//! Reviews of finished games.

use outflank::reversi::Game;
use serde_json::json;

use crate::{WIPE_OUT, cli::terminal::outflank, fake::*, game::against_the_bot::my_turn};

/// Dark has a won ending, and throws it away with f8, where h7 wins.
pub const THROWN_AWAY: &str = "e6f6f5d6c7g4d3c5g6b8c4c3h3g5h4h5f4h2d7g3b5b4a3e2e3f3f1a4a5d2f2c6b6a6a7e8d8e7b3f7e1d1c2b1g7c8h6g2h1g1c1a2b7a8a1b2h8f8h7g8";

/// Waits until a review is ready, and returns its first screen.
pub async fn ready(discord: &FakeDiscord, review: &Message) -> Message {
    discord.find(|message| message.id == review.id && !message.labels().is_empty()).await
}

/// Waits until a review is ready, and turns it to its details.
pub async fn details(discord: &FakeDiscord, who: Person, review: &Message) -> Message {
    discord.tap(who, &ready(discord, review).await, "Details").await.saying("Accuracy:")
}

#[tokio::test]
async fn a_review_shows_progress_survives_a_crash_and_is_computed_once() {
    let mut discord = FakeDiscord::with_bot().await;
    let end = discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    let progress = discord.tap(BEN, &end, "Review").await;
    discord.kill_and_restart_bot().await;
    let review = details(&discord, BEN, &progress)
        .await
        .whispering("estimates")
        .saying("1. ⚪ Move 8: you played **g7**");
    assert!(review.alt_text().starts_with("A chart"));
    let onlookers = discord.slash(CAT, "review", json!({"game": "1"})).await;
    assert_eq!(onlookers.saying("Move 8: Ben played **g7**").alt_text(), review.alt_text());

    let mistake = discord.tap(BEN, &review, "1. Move 8").await.saying("discs better");
    discord
        .tap(BEN, &mistake, "Next")
        .await
        .saying("Move 9: Ann played **h8**. It is as good as any");
    let board = discord.tap(BEN, &mistake, "Play on from here").await.saying("**g6**");
    assert_eq!((board.to_move(), board.private), (Some(BEN), true));
    discord.tap(BEN, &mistake, "Play on from here").await.whispering("already being played");
    discord.slash(BEN, "undo", json!({})).await.whispering("no move to take back");
    my_turn(&discord, &discord.tap(BEN, &board, board.move_buttons()[0]).await).await;
}

#[test]
fn the_command_line_grades_every_move() {
    let review: serde_json::Value =
        serde_json::from_str(&outflank(&["review", WIPE_OUT, "--json"], "").1).unwrap();
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(
        (moves.len(), &moves[7]["move"], &moves[7]["color"], &moves[8]["loss"]),
        (9, &json!("g7"), &json!("light"), &json!(0))
    );
    assert!(moves[7]["loss"].as_u64().unwrap() > 20 && moves[7]["exact"] == false);
}

#[tokio::test]
async fn a_review_names_the_move_that_lost_and_shows_both_lines() {
    let discord = FakeDiscord::with_bot().await;
    let review = discord
        .slash(ANN, "review", json!({"game": format!("[Dealt \"50\"] {THROWN_AWAY}")}))
        .await;
    let review = details(&discord, ANN, &review).await;
    let review = review.saying("Move 58 lost the game for Dark").saying("turned a win into a loss");
    let text = review.text();
    let footnotes: Vec<_> = text.lines().filter(|line| line.starts_with("-# ")).collect();
    assert!(
        matches!(footnotes[..], [key, mark] if key.contains("The chart") && mark.contains('📢'))
    );
    let step = discord.tap(ANN, &review, "1. Move 58").await.saying("**+2**");
    let played = discord.tap(ANN, &step, "After f8").await.saying("numbers what follows f8");
    assert_ne!(played.alt_text(), step.alt_text());
    discord.tap(ANN, &step, "Explore").await.whispering("Move 58: ⚫ Dark to play");
}

#[tokio::test]
async fn a_deeper_review_is_only_for_those_who_ask_and_is_worked_out_once() {
    let discord = FakeDiscord::with_bot().await;
    let plain = discord.slash(ANN, "review", json!({"game": "f5d6c3"})).await;
    let plain = details(&discord, ANN, &plain).await.saying("**Review**");
    let deeper = discord.tap(ANN, &plain, "Deeper").await;
    let deeper = discord.until_it_says(&deeper, "**Deeper review**").await;
    assert!(!deeper.labels().contains(&"Deeper"));

    let bens = discord.slash(BEN, "review", json!({"game": "f5d6c3"})).await;
    let bens = details(&discord, BEN, &bens).await;
    assert_eq!(bens.text(), plain.text());
    assert_eq!(discord.tap(BEN, &bens, "Deeper").await.text(), deeper.text());
}

#[tokio::test]
async fn an_older_engines_grades_are_worked_out_again() {
    let discord = FakeDiscord::with_bot().await;
    let review = discord.slash(ANN, "review", json!({"game": "f5"})).await;
    let review = details(&discord, ANN, &review).await;
    let old = r#"[{"best":"d3","value":2,"loss":9,"exact":false}]"#;
    discord.database.run(&format!("UPDATE analyses SET grades = '{old}'")).await;
    let again = discord.tap(ANN, &review, "Step through").await;
    assert_eq!(details(&discord, ANN, &again).await.text(), review.text());
}

#[tokio::test]
async fn a_games_pgn_has_its_names_date_and_result_and_is_read_back() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    discord.database.run("UPDATE games SET created_at = 1767225600000").await;
    let mut written = discord.slash(ANN, "transcript", json!({"format": "PGN"})).await;
    for tag in ["[Date \"2026.01.01\"]", "[Black \"Ann\"]", "[White \"Ben\"]", "[Result \"64-0\"]"]
    {
        written = written.saying(tag);
    }
    let pgn = written.text().split("```").nth(1).unwrap().to_owned();
    assert_eq!(pgn.parse::<Game>().unwrap().transcript(), WIPE_OUT);
}
