//! The analysis board, and games from a position.

use outflank::reversi::Game;
use serde_json::json;

use crate::{WIPE_OUT, fake::*, game::against_the_bot::my_turn};

const TIGER: &str = "f5d6c3d3c4";

#[tokio::test]
async fn either_side_can_be_played_and_taken_back_across_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    let start = discord.slash(ANN, "explore", json!({})).await.whispering("Move 1: ⚫ Dark");
    let reply = discord.tap(ANN, &start, "f5").await.saying("Book moves:").saying("Best line: ⚪");
    assert!(reply.move_buttons().iter().all(|square| reply.says(&format!("{square} "))));
    discord.kill_and_restart_bot().await;
    let second = discord.tap(ANN, &reply, "d6").await.saying("Perpendicular");
    let back = discord.tap(ANN, &second, "Back").await;
    assert_eq!(back.text(), reply.text());
    assert_eq!(discord.tap(ANN, &back, "Next").await.text(), second.text());
    discord.tap(ANN, &second, "Best line").await.saying("Move 7:");
}

#[tokio::test]
async fn a_side_line_leads_back_to_the_rest_of_the_game() {
    let discord = FakeDiscord::with_bot().await;
    let start = discord.slash(ANN, "explore", json!({"game": WIPE_OUT})).await;
    let second = discord.tap(ANN, &start, "Next").await;
    let aside = discord.tap(ANN, &second, "d6").await;
    let aside = discord.tap(ANN, &aside, "Best line").await;
    let back = discord.tap(ANN, &aside, "Back to game").await;
    assert_eq!(back.text(), second.text());
    assert!(discord.tap(ANN, &back, "Next").await.alt_text().contains("f6"));
}

#[tokio::test]
async fn what_deeper_finds_stays_on_the_board_for_everyone() {
    let discord = FakeDiscord::with_bot().await;
    // The 21 empty squares are one too many for the board's first answer to be exact.
    // A deeper search gets only spare processor time, so this one is lopsided and needs little.
    let moves = "f5f6e6d6e7g5g6g7f7e8f8g4h8g8d8e3h5h6h7h4g3g2f4h3f3f2d7c8c6b6f1e1h2g1c4d3b8b3c7";
    let ending = json!({"game": moves});
    let board = discord.slash(ANN, "explore", ending.clone()).await.saying("These are estimates");
    discord.tap(ANN, &board, "Deeper").await;
    let deepened = discord.until_it_says(&board, "These are exact").await;
    assert_eq!(discord.slash(BEN, "explore", ending).await.alt_text(), deepened.alt_text());
}

/// A quick search misses that f8 is the best move after these, and that it wins by 8.
const MISJUDGED: &str =
    "f5f6e6d6c6g4c3c4d7c5e7c7b5a6a4b6f7e8b3f4g5f3h3h6h5c2b4e3d2f2d3h4c8h2g3a5f1c1e2";

#[tokio::test]
async fn the_board_answers_at_once_and_then_corrects_itself_in_place() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "explore", json!({"game": MISJUDGED})).await;
    assert!(board.says("Best line: ⚪ ") && !board.says("Best line: ⚪ f8"));
    let improved = discord.until_it_says(&board, "Best line: ⚪ f8").await;
    assert!(board.says("updates itself") && !improved.says("updates itself"));
    let next_visit = discord.slash(BEN, "explore", json!({"game": MISJUDGED})).await;
    assert_eq!(next_visit.text(), improved.text());
}

#[tokio::test]
async fn a_tapped_board_and_a_posted_one_correct_themselves_too() {
    for is_posted in [false, true] {
        let discord = FakeDiscord::with_bot().await;
        let mut board = discord.slash(ANN, "explore", json!({"game": &MISJUDGED[..76]})).await;
        if is_posted {
            board = discord.tap(ANN, &board, "Post").await;
        }
        let first = discord.tap(ANN, &board, "e2").await.saying("Move 40:");
        let is_improved = |message: &Message| message.id == board.id && message.says("f8 +8");
        assert!(!is_improved(&first));
        let improved = discord.find(is_improved).await.saying("Move 40:");
        assert!(first.says("updates itself") && !improved.says("updates itself"));
    }
}

#[tokio::test]
async fn an_opening_is_found_by_its_name_however_it_is_typed() {
    let discord = FakeDiscord::with_bot().await;
    let by_moves = discord.slash(ANN, "explore", json!({"game": TIGER})).await.saying("Tiger");
    for game in ["Tiger", " TIGER ", "tiger opening"] {
        assert_eq!(
            discord.slash(ANN, "explore", json!({"game": game})).await.text(),
            by_moves.text()
        );
    }
    assert!(discord.suggestions(ANN, "explore", json!({"game": "tig"})).await[0].contains("Tiger"));
}

#[tokio::test]
async fn only_this_servers_finished_games_are_counted_in_any_orientation() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, "e6f6c4").await;
    let mirrored = json!({"game": "f5f6"});
    discord
        .slash(CAT, "explore", mirrored.clone())
        .await
        .saying("**d3** in 1 game (wins: ⚫ 1, ⚪ 0)");
    assert!(!discord.slash(CAT.at(ELSEWHERE), "explore", mirrored).await.says("Played on"));
}

#[tokio::test]
async fn playing_from_the_board_starts_a_private_game_at_the_chosen_level() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "explore", json!({"game": TIGER})).await;
    let levels = discord.tap(ANN, &board, "Play from here").await.whispering("You play Light");
    let game = discord.tap(ANN, &levels, "Easy").await.whispering("🐸 Frog (Easy)");
    assert_eq!((game.to_move(), game.move_buttons()), (Some(ANN), board.move_buttons()));
    my_turn(&discord, &discord.tap(ANN, &game, game.move_buttons()[0]).await).await;
}

#[tokio::test]
async fn the_board_stops_short_of_a_live_game_against_a_person() {
    let discord = FakeDiscord::with_bot().await;
    let live = "f5d6c3d3c4f4f6f3e6e7";
    let opened_before = discord.slash(ANN, "explore", json!({"game": live})).await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, live).await;
    discord.tap(ANN, &opened_before, "Back").await.whispering("would help you");
    discord.slash(ANN, "explore", json!({"game": live})).await.whispering("would help you");
    discord.slash(ANN, "play", json!({"position": live})).await.whispering("would help you");
    discord.slash(CAT, "explore", json!({"game": "1"})).await.whispering("still being played");
}

#[tokio::test]
async fn a_game_starts_from_moves_a_board_or_an_opening_with_the_caller_to_move() {
    let discord = FakeDiscord::with_bot().await;
    let position = TIGER.parse::<Game>().unwrap().position();
    for text in [TIGER, "tiger", &position.to_string()] {
        let board = discord.slash(ANN, "play", json!({"position": text})).await;
        let legal = position.legal_moves().len().into();
        assert_eq!((board.to_move(), board.move_buttons().len()), (Some(ANN), legal));
    }
    for (options, refusal) in [
        (json!({"position": WIPE_OUT}), "Nobody can move"),
        (json!({"position": "f5a1"}), "a1"),
        (json!({"position": "Unicorn"}), "no opening of that name"),
        (json!({"position": TIGER, "start": "Balanced"}), "one or the other"),
    ] {
        discord.slash(ANN, "play", options).await.whispering(refusal);
    }
}

#[tokio::test]
async fn a_challenge_from_a_position_shows_it_and_is_never_rated() {
    let discord = FakeDiscord::with_bot().await;
    let rated = json!({"position": "tiger", "rated": true});
    discord.slash(ANN, "challenge", rated).await.whispering("can't be rated");
    let challenge = discord.slash(ANN, "challenge", json!({"position": "tiger"})).await;
    assert!(challenge.says("starts from this position") && challenge.file.is_some());
    discord.tap(BEN, &challenge, "Accept").await.saying("Tiger");
}
