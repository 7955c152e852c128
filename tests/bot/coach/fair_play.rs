//! No engine values for a live game, and nothing shown that was not meant to be.

use outflank::reversi::Game;
use serde_json::json;

use crate::{
    coach::reviews::{THROWN_AWAY, details, ready},
    fake::*,
    game::against_the_bot::my_turn,
};

const TWELVE_MOVES: &str = "e6f6f5f4f3d6c6b6g5e3f7g6";

fn board_after(moves: &str) -> String {
    moves.parse::<Game>().unwrap().position().to_string()
}

#[tokio::test]
async fn a_player_gets_no_values_for_anything_near_their_live_game() {
    let discord = FakeDiscord::with_bot().await;
    let live = discord.tap_out(&discord.start_game(ANN, BEN).await, TWELVE_MOVES).await;
    let turned: String = board_after(TWELVE_MOVES)[..64].chars().rev().collect();
    let near = [
        board_after(&format!("{TWELVE_MOVES}h5")),
        board_after(&format!("{TWELVE_MOVES}h5h6h7")),
        // A fourth move that flips one disc changes only two.
        board_after(&format!("{TWELVE_MOVES}h5h6h7c5")),
        board_after(TWELVE_MOVES).replacen('X', "O", 1),
        turned + " O",
        TWELVE_MOVES[..18].to_owned(),
    ];
    for game in &near {
        for who in [ANN, BEN.at(DM)] {
            discord
                .slash(who, "review", json!({"game": game}))
                .await
                .whispering("would help you in game #1");
        }
    }
    discord
        .slash(ANN, "review", json!({"game": board_after(&format!("{TWELVE_MOVES}h5h6h7c5d3"))}))
        .await
        .whispering("💡 Play");

    discord
        .slash(CAT, "review", json!({"game": live.game_number()}))
        .await
        .whispering("still being played");
    discord.slash(CAT, "hint", json!({"game": live.game_number()})).await.whispering("not playing");
}

#[tokio::test]
async fn playing_on_from_a_review_is_no_way_round_it() {
    let discord = FakeDiscord::with_bot().await;
    let review = discord.slash(ANN, "review", json!({"game": format!("{TWELVE_MOVES}h5")})).await;
    let mut step = discord.tap(ANN, &details(&discord, ANN, &review).await, "Step through").await;
    for _ in 0..2 {
        step = discord.tap(ANN, &step, "Next 5").await;
    }
    let against_bot = discord.tap(ANN, &step, "Play on from here").await;
    discord.tap_out(&discord.start_game(ANN.at(OFF_TOPIC), BEN).await, TWELVE_MOVES).await;
    discord.tap(ANN, &against_bot, "Hint").await.whispering("would help you");
    for label in ["Next", "Play on from here"] {
        discord.tap(ANN, &step, label).await.whispering("would help you");
    }
}

#[tokio::test]
async fn a_game_from_elsewhere_is_shown_to_others_only_when_it_is_named() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN.at(ELSEWHERE), BEN).await, "f5d6").await;
    for command in ["transcript", "replay"] {
        discord.slash(ANN, command, json!({})).await.whispering("Game #1");
        assert!(!discord.slash(ANN.at(AWAY + 2), command, json!({})).await.private);
        assert!(!discord.slash(ANN, command, json!({"game": "1"})).await.private);
    }
}

#[tokio::test]
async fn a_name_reaches_no_list_thread_or_file_with_marks_that_reorder_text() {
    let discord = FakeDiscord::with_bot().await;
    crate::rating::ratings::beat(&discord, TRICKSTER, ANN).await;
    discord.slash(ANN, "games", json!({})).await.saying("against Trick ·");
    discord.slash(ANN, "leaderboard", json!({})).await.saying("** Trick ·");
    discord.slash(ANN, "transcript", json!({"format": "GGF"})).await.saying("[Trick]");
    assert!(
        discord.suggestions(ANN, "review", json!({"game": ""})).await[0]
            .contains("against Trick ·")
    );

    discord.slash(MODERATOR, "admin settings", json!({"threads": true})).await;
    discord.start_game(TRICKSTER, ANN).await;
    assert_eq!(
        discord.until("a thread", |world| world.threads.values().next().cloned()).await,
        "Game #2: Trick v Ann"
    );
}

#[tokio::test]
async fn a_line_of_play_stops_before_it_reaches_a_live_game() {
    let discord = FakeDiscord::with_bot().await;
    let earlier = json!({"game": board_after(TWELVE_MOVES)});
    let best_line = |hint: Message| -> Vec<String> {
        let line =
            hint.text().lines().find(|line| line.starts_with("Best line")).unwrap().to_owned();
        line.split(' ').filter(|word| word.len() == 2).map(str::to_owned).collect()
    };
    let line = best_line(discord.slash(CAT, "explore", earlier.clone()).await);
    let live = format!("{TWELVE_MOVES}{}", line[..5].concat());
    discord.tap_out(&discord.start_game(ANN, BEN).await, &live).await;
    assert_eq!(best_line(discord.slash(ANN, "explore", earlier.clone()).await).len(), 1);
    let hint = discord.slash(ANN, "review", earlier).await;
    assert_eq!(best_line(discord.tap(ANN, &hint, "Details").await).len(), 1);
}

#[tokio::test]
async fn a_rematch_from_a_position_is_no_way_round_it() {
    let discord = FakeDiscord::with_bot().await;
    let drill = discord.slash(ANN, "play", json!({"position": TWELVE_MOVES})).await;
    my_turn(&discord, &discord.tap(ANN, &drill, drill.move_buttons()[0]).await).await;
    discord.slash(ANN, "resign", json!({})).await;
    let ended = discord.find(|message| message.labels().contains(&"Rematch")).await;
    assert_eq!(ended.game_number(), drill.game_number());
    discord.tap_out(&discord.start_game(ANN.at(OFF_TOPIC), BEN).await, TWELVE_MOVES).await;
    discord.tap(ANN, &ended, "Rematch").await.whispering("would help you");
}

/// It passes through `TWELVE_MOVES`, and ends far from there.
const TWENTY_MOVES: &str = "e6f6f5f4f3d6c6b6g5e3f7g6h5h6h7c5d3d2g4h4";

/// The first and the last of the moves that a review says are hidden.
fn hidden_moves(review: &Message) -> (usize, usize) {
    let text = review.text();
    let (_, rest) = text.split_once("Hidden moves: ").expect("some moves are hidden");
    let (first, last) = rest.split_once('.').unwrap().0.split_once('-').unwrap();
    (first.parse().unwrap(), last.parse().unwrap())
}

#[tokio::test]
async fn a_game_that_passes_near_a_live_one_is_reviewed_without_the_near_moves() {
    let discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN, BEN).await;
    discord.database.run(&format!("UPDATE games SET moves = '{}'", &THROWN_AWAY[..100])).await;
    let passing = json!({"game": format!("[Dealt \"44\"] {THROWN_AWAY}")});
    let lasting = discord.slash(ANN, "review", passing.clone()).await;
    let lasting = details(&discord, ANN, &lasting).await.whispering("part of (#1)");
    let figures_for = async |who| {
        details(&discord, who, &discord.slash(who, "review", passing.clone()).await).await
    };
    assert_eq!(figures_for(BEN).await.text(), lasting.text());
    let (first, last) = hidden_moves(&lasting);
    assert!((47..=48).contains(&first) && (54..=55).contains(&last), "{lasting:?}");
    assert!((first..=last).all(|number| !lasting.says(&format!("Move {number}"))));
    assert!(lasting.alt_text().contains("move 45:") && !lasting.alt_text().contains("move 50:"));

    let mut step = discord.tap(ANN, &lasting, "Step through").await;
    for number in 46..=60 {
        step = discord.tap(ANN, &step, "Next").await.saying(&format!("Move {number}"));
        let is_hidden = (first..=last).contains(&number);
        assert_eq!(step.says("is hidden"), is_hidden);
        assert_eq!(step.says("Best line"), !is_hidden);
        assert_eq!(step.labels().contains(&"Explore"), !is_hidden);
    }

    let whole = figures_for(CAT).await;
    assert!(!whole.says("Hidden") && whole.alt_text().contains("move 50:"));
    discord.slash(ANN, "resign", json!({})).await;
    assert_eq!(figures_for(ANN).await.text(), whole.text());
}

#[tokio::test]
async fn the_buttons_of_an_earlier_review_show_nothing_of_a_move_that_is_now_near() {
    let discord = FakeDiscord::with_bot().await;
    let passing = json!({"game": format!("[Dealt \"12\"] {TWENTY_MOVES}")});
    let review = discord.slash(ANN, "review", passing.clone()).await;
    let review = details(&discord, ANN, &review).await;
    let step = discord.tap(ANN, &review, "Step through").await.saying("Move 13:");
    discord.tap_out(&discord.start_game(ANN, BEN).await, TWELVE_MOVES).await;

    for label in ["Play on from here", "Explore"] {
        discord.tap(ANN, &step, label).await.whispering("would help you");
    }
    discord.tap(ANN, &step, "Next").await.saying("Move 14 is hidden");
    discord.tap(ANN, &step, "Details").await.saying("Hidden moves: 13-");

    let board = discord.slash(ANN, "explore", json!({"game": TWENTY_MOVES})).await;
    discord.tap(ANN, &board, "Back 5").await.whispering("would help you");
}

#[tokio::test]
async fn a_hidden_mistake_is_not_set_as_a_puzzle() {
    let discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN, BEN).await;
    // Its last near position is the one in which Dark went wrong, at move 58.
    discord.database.run(&format!("UPDATE games SET moves = '{}'", &THROWN_AWAY[..108])).await;
    let ending = json!({"game": format!("[Dealt \"57\"] {THROWN_AWAY}"), "color": "Dark"});
    for who in [ANN, BEN, CAT] {
        let review = discord.slash(who, "review", ending.clone()).await;
        assert_eq!(ready(&discord, &review).await.says("move 58"), who == CAT);
        let puzzle = discord.slash(who, "puzzle", json!({"theme": "My mistakes"})).await;
        assert_eq!(puzzle.says("You played **f8**"), who == CAT);
    }
}

#[tokio::test]
async fn another_games_ending_is_reviewed_whole_beside_a_live_ending() {
    let discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN, BEN).await;
    discord.database.run(&format!("UPDATE games SET moves = '{}'", crate::LONG_GAME)).await;
    let ending = format!("[Dealt \"50\"] {THROWN_AWAY}");
    let review = discord.slash(ANN, "review", json!({"game": ending})).await;
    assert!(!details(&discord, ANN, &review).await.saying("Move 58 lost the game").says("Hidden"));
}
