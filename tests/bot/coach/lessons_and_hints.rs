//! Lessons, hints and replays.

use outflank::reversi::{Game, Position};
use serde_json::json;

use crate::{WIPE_OUT, fake::*};

const TEN_MOVES: &str = "f5d6c3d3c4f4f6f3e6e7";

#[tokio::test]
async fn a_lesson_explains_each_wrong_tap_and_ends_in_a_beginner_game() {
    let mut discord = FakeDiscord::with_bot().await;
    let mut lesson = discord.slash(ANN, "learn", json!({})).await.whispering("1 of 8");
    insta::assert_debug_snapshot!(discord.tap(ANN, &lesson, "c3").await);
    discord.kill_and_restart_bot().await;
    for _ in 0..8 {
        let named = lesson.alt_text().rsplit(". ").next().unwrap();
        assert!(
            lesson.move_buttons().iter().all(|square| named.contains(square)),
            "{named} gives the answer away"
        );
        let mut right = Vec::new();
        for square in lesson.move_buttons() {
            let answer = discord.tap(ANN, &lesson, square).await.saying(&format!(" {square} "));
            if answer.says("Right") {
                right.push(answer);
            } else {
                assert!(answer.alt_text().contains(&format!("mistake: {square}.")), "{answer:?}");
            }
        }
        assert_eq!(right.len(), 1);
        lesson = right.remove(0);
    }
    assert!(
        !discord.tap(ANN, &lesson, "Meet your first opponent").await.saying("🐣 Chick").private
    );
}

#[tokio::test]
async fn a_try_that_gives_a_corner_away_shows_light_taking_it() {
    let discord = FakeDiscord::with_bot().await;
    let mut lesson = discord.slash(ANN, "learn", json!({})).await;
    for _ in 0..4 {
        lesson = discord.tap(ANN, &lesson, "Skip").await;
    }
    let wrong = discord.tap(ANN, &lesson, "b7").await.saying("a8");
    assert!(wrong.alt_text().contains("Numbered moves: Light a8."), "{wrong:?}");
}

#[tokio::test]
async fn the_lessons_can_be_skipped_through() {
    let discord = FakeDiscord::with_bot().await;
    let mut lesson = discord.slash(ANN, "learn", json!({})).await;
    for number in 1..=8 {
        lesson = discord.tap(ANN, &lesson.saying(&format!("{number} of 8")), "Skip").await;
    }
    lesson.whispering("Ready to play");
}

#[tokio::test]
async fn each_advanced_lesson_has_one_winning_move_and_then_shows_its_line() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.slash(ANN, "learn", json!({})).await;
    let mut lesson = discord.tap(ANN, &first, "Advanced lessons").await;
    for number in 1..=5 {
        lesson = lesson.whispering(&format!("{number} of 5"));
        let mut right = Vec::new();
        for square in lesson.move_buttons() {
            let answer = discord.tap(ANN, &lesson, square).await;
            if answer.says(&format!("{square} loses by")) {
                assert!(answer.alt_text().contains(&format!("mistake: {square}.")), "{answer:?}");
                answer.saying("Light's best reply");
            } else {
                right.push(answer);
            }
        }
        assert_eq!(right.len(), 1);
        lesson = discord.tap(ANN, &right.remove(0).saying("Best line"), "Next").await;
    }
    lesson.whispering("the last lesson");
}

#[tokio::test]
async fn a_tap_on_a_hint_plays_the_move_once() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"position": &WIPE_OUT[..16]})).await;
    let hint = discord.tap(ANN, &board, "Hint").await;
    discord.tap(ANN, &hint, "h8").await;
    discord.find_text("64-0").await;
    discord.tap(ANN, &hint, "h8").await.whispering("over");
}

#[tokio::test]
async fn a_hint_values_every_move_and_marks_the_win_as_helped() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "play", json!({})).await;
    discord.database.run("UPDATE games SET moves = 'e6f6c4c5c6d6g6g7'").await;
    let board = discord.slash(ANN, "board", json!({})).await;
    discord.tap(BEN, &board, "Hint").await.whispering("not playing");

    let question = discord.tap(ANN, &board, "Hint").await;
    let hint = discord.tap(ANN, &question, "Show the hint").await.whispering("Play **h8**");
    let hint = hint.saying("flips the last opposing disc");
    let details = discord.tap(ANN, &hint, "Details").await.saying("h8 +64");
    assert!(
        details.file.is_some() && board.move_buttons().iter().all(|square| details.says(square))
    );
    discord.tap(ANN, &board, "h8").await.saying("Helped");
    discord.slash(ANN, "games", json!({})).await.saying("won 64-0, helped");
}

#[tokio::test]
async fn pasting_your_position_against_the_bot_counts_as_help() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "play", json!({})).await;
    discord.database.run("UPDATE games SET moves = 'e6f6c4c5c6d6g6g7'").await;
    let position = "e6f6c4c5c6d6g6g7".parse::<Game>().unwrap().position();
    let paste = async || discord.slash(ANN, "review", json!({"game": position.to_string()})).await;
    discord.tap(ANN, &paste().await.whispering("will no longer count"), "Analyse anyway").await;
    paste().await.whispering("Play **h8**");
    discord.slash(ANN, "move", json!({"square": "h8"})).await.saying("Helped");
}

#[tokio::test]
async fn nobody_gets_help_in_a_live_game_against_a_person() {
    let discord = FakeDiscord::with_bot().await;
    discord
        .tap_out(&discord.start_game(ANN, BEN).await, TEN_MOVES)
        .await
        .saying("Comp'Oth opening");
    let turned = TEN_MOVES
        .bytes()
        .map(|mark| {
            char::from(if mark.is_ascii_digit() { b'1' + b'8' - mark } else { b'a' + b'h' - mark })
        })
        .collect::<String>();
    let position = TEN_MOVES.parse::<Game>().unwrap().position().to_string();
    let mirrored = position.as_bytes()[..64]
        .chunks(8)
        .rev()
        .map(|row| str::from_utf8(row).unwrap())
        .collect::<String>()
        + " X";

    discord.slash(ANN, "hint", json!({})).await.whispering("against a person");
    for game in ["1", TEN_MOVES, &format!("{TEN_MOVES}d7"), &turned, &mirrored] {
        discord
            .slash(BEN.at(DM), "review", json!({"game": game}))
            .await
            .whispering("against a person");
    }
    discord
        .slash(BEN, "review", json!({"game": Position::START.to_string()}))
        .await
        .whispering("💡 Play");
    discord.slash(CAT, "review", json!({"game": mirrored})).await.whispering("💡 Play");
}

#[tokio::test]
async fn a_replay_is_a_gif_of_the_game() {
    let discord = FakeDiscord::with_bot().await;
    let end = discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    let replay = discord.tap(CAT, &end, "Replay").await;
    assert!(
        replay.alt_text().contains("Dark wins 64-0") && replay.file.unwrap().starts_with(b"GIF89a")
    );
}
