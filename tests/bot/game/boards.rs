//! What a board shows, and what its buttons do.

use serde_json::json;

use crate::{DARK_PASSES, WIPE_OUT, fake::*};

/// Dark then has 26 moves.
const MANY_MOVES: &str = "d3c5e6f5d6c2d2e2d1c7f6d7c6f7g5g6e7e3c3g4";

#[tokio::test]
async fn a_tap_edits_the_board_in_one_request() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    assert_eq!(board.move_buttons(), ["d3", "c4", "f5", "e6"]);
    discord.hub.change(|world| world.requests.clear());

    let after = discord.tap(ANN, &board, "f5").await;
    discord.database.until_all_is_shown().await;
    assert_eq!((after.id, after.move_buttons()), (board.id, vec!["f4", "d6", "f6"]));
    assert!(after.file.as_ref().unwrap().starts_with(b"\x89PNG"));
    assert_eq!(
        discord.hub.read(|world| world.requests.clone()),
        [("POST /interactions".into(), 1)].into()
    );
}

#[tokio::test]
async fn a_pass_is_played_and_announced() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord
        .tap_out(&discord.start_game(ANN, BEN).await, DARK_PASSES)
        .await
        .saying("Dark has no move and passes");
    assert_eq!(board.to_move(), Some(BEN));
    discord.tap(BEN, &board, "c5").await.saying("h6 (pass) **c5**");
}

#[tokio::test]
async fn a_wipe_out_scores_64_and_offers_a_rematch_with_colours_swapped() {
    let discord = FakeDiscord::with_bot().await;
    let end = discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    insta::assert_debug_snapshot!(end);

    discord.tap(CAT, &end, "Rematch").await.whispering("not playing");
    let asked = discord.tap(ANN, &end, "Rematch").await;
    assert_eq!(asked.pinged, [BEN.id]);
    discord.tap(ANN, &end, "Rematch").await.whispering("already asked");
    let board = discord.tap(BEN, &end, "Rematch").await.saying("Game #2");
    assert_eq!(board.to_move(), Some(BEN));
    discord.until_deleted(&asked).await;
    assert!(board.says(&format!("Series: <@{}> leads 1-0", ANN.id)));
    let end = discord.tap_out(&board, WIPE_OUT).await.saying("Series: level at 1-1");
    discord.tap(ANN, &end, "Rematch").await;
    let board = discord.tap(BEN, &end, "Rematch").await;
    discord.tap_out(&board, "f5d6").await;
    discord.slash(ANN, "resign", json!({})).await.saying(&format!("<@{}> leads 2-1", BEN.id));
}

#[tokio::test]
async fn wrong_taps_and_squares_are_explained_privately_and_change_nothing() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.start_game(ANN, BEN).await;
    let board = discord.tap_out(&first, "d3c3b3b2f5a3").await;

    discord.tap(BEN, &board, board.move_buttons()[0]).await.whispering("not your turn");
    discord.tap(CAT, &board, board.move_buttons()[0]).await.whispering("not playing");
    discord.tap(ANN, &first, "c4").await.whispering("out of date");
    for (square, why) in [
        ("h2", "h2 flips nothing"),
        ("D4", "d4 is already taken"),
        ("z9", "not a square"),
        ("@everyone", "not a square"),
    ] {
        discord.slash(ANN, "move", json!({"square": square})).await.whispering(why);
    }
    discord
        .answer(discord.send_component(
            ANN,
            &board,
            json!({"component_type": 2, "custom_id": "9?"}),
        ))
        .await
        .whispering("don't know");
    assert_eq!(discord.current(&board).body, board.body);
}

#[tokio::test]
async fn of_two_racing_taps_one_counts() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let taps = [discord.send_tap(ANN, &board, "f5"), discord.send_tap(ANN, &board, "d3")];
    assert_ne!(discord.answer(taps[0]).await.private, discord.answer(taps[1]).await.private);
    discord.slash(ANN, "transcript", json!({})).await.saying("· 1 move\n");
}

#[tokio::test]
async fn a_new_board_retires_the_old() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.start_game(ANN, BEN).await;
    assert_eq!(discord.suggestions(ANN, "move", json!({"square": "F"})).await, ["f5"]);
    let second = discord.slash(ANN, "move", json!({"square": " F 5 "})).await;
    let third = discord.slash(BEN, "board", json!({"game": "#1"})).await;
    assert!(
        discord
            .slash(CAT, "board", json!({"game": "1"}))
            .await
            .whispering("**f5**")
            .labels()
            .is_empty()
    );

    for old in [&first, &second] {
        discord.until_deleted(old).await;
    }
    discord.tap(BEN, &second, "d6").await.whispering("newer board");
    assert_eq!(discord.tap(BEN, &third, "d6").await.id, third.id);
}

#[tokio::test]
async fn over_twenty_moves_become_menus() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, MANY_MOVES).await;
    insta::assert_debug_snapshot!(board);
    let last = *board.move_buttons().last().unwrap();
    discord.tap(board.to_move().unwrap(), &board, last).await.saying(&format!("**{last}**"));
}

#[tokio::test]
async fn the_resign_button_asks_first() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let question = discord.tap(BEN, &board, "Resign").await.whispering("Resign game #1?");
    discord.tap(BEN, &question, "Keep playing").await.whispering("play on");
    assert_eq!(discord.current(&board).to_move(), Some(ANN));

    discord.tap(BEN, &question, "Resign").await.whispering("You resigned");
    discord.until_it_says(&board, "Light resigned, with the discs at 3-3").await;
    discord.tap(ANN, &board, "c3").await.whispering("is over");
}

#[tokio::test]
async fn games_work_in_threads_and_direct_messages() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN.at(THREAD), BEN).await, "f5d6").await;
    let board = discord.slash(ANN.at(DM), "play", json!({})).await;
    discord.tap(ANN, &board, "f5").await;
    discord.until_it_says(&board, "Your move").await.saying("Last moves: f5");
}

#[tokio::test]
async fn a_player_named_everyone_pings_nobody() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(LOUD, BEN).await;
    discord.tap(LOUD, &board, "f5").await;
    discord.slash(BEN, "games", json!({})).await.saying(r"\@everyone");
    discord.slash(BEN, "transcript", json!({"format": "GGF"})).await.saying("PB[@everyone]");
    // The fake also fails any message that would let `@everyone` through.
    assert_eq!(
        discord
            .messages(|_| true)
            .iter()
            .flat_map(|message| message.pinged.clone())
            .collect::<Vec<_>>(),
        [BEN.id]
    );
}
