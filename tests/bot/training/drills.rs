//! `/train`.

use serde_json::json;

use crate::fake::*;

/// Light's replies to f5 are d6, f6 and f4, and f4 is a known mistake.
async fn after_f5(discord: &FakeDiscord) -> Message {
    discord.slash(ANN, "train", json!({"opening": "f5", "color": "Light"})).await
}

#[tokio::test]
async fn a_miss_is_corrected_at_once_and_comes_back_after_growing_gaps() {
    let discord = FakeDiscord::with_bot().await;
    let question = after_f5(&discord).await.whispering("What is your move?");
    let corrected =
        discord.tap(ANN, &question, "f4").await.saying("**f4** costs about").saying("Try again");
    assert_eq!(corrected.move_buttons(), question.move_buttons());
    discord
        .tap(ANN, &corrected, "d6")
        .await
        .saying("no better move than **d6**")
        .saying("Dark plays");

    // Meeting it again before `/train` has asked for it does not count.
    discord.tap(ANN, &after_f5(&discord).await, "d6").await;

    let days_of_rest = "SELECT (due_at - created_at) / 86400000 FROM mistakes WHERE line = 'f5'";
    for days in [1, 3, 7] {
        let again = discord
            .slash(ANN, "train", json!({}))
            .await
            .whispering("You missed this position before");
        discord.tap(ANN, &again, "d6").await.saying("That was all that is due");
        assert_eq!(discord.database.number(days_of_rest).await, days);
        discord.slash(ANN, "train", json!({})).await.whispering("Nothing is due");
        discord.database.run("UPDATE mistakes SET due_at = 1 WHERE line = 'f5'").await;
    }
    assert!(discord.pings().is_empty());
}

#[tokio::test]
async fn a_line_ends_where_the_book_does_and_says_how_much_is_known() {
    let discord = FakeDiscord::with_bot().await;
    let mut screen = discord.slash(ANN, "train", json!({"opening": "tiger"})).await.saying("Dark");
    while let Some(&first) = screen.move_buttons().first() {
        let text = screen.text();
        let correction = text.split_once("🟨 **").map(|(_, rest)| &rest[..2]);
        screen = discord.tap(ANN, &screen, correction.unwrap_or(first)).await;
    }
    let screen = screen.saying("The line ends here").saying("you know");
    discord.tap(ANN, &screen, "Another line").await.saying("What is your move?");
}

#[tokio::test]
async fn a_costly_departure_in_a_real_game_joins_the_queue_and_the_lost_opening_is_suggested() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5f4e3f6d3c5d6c4").await;
    discord.slash(BEN, "resign", json!({})).await;
    let due = discord.slash(BEN, "train", json!({})).await.whispering("left the book in game #1");
    discord.tap(BEN, &due, "d6").await.saying("✅");
    discord.slash(BEN, "train", json!({})).await.saying("lose most is").saying("as Light");
}

#[tokio::test]
async fn an_opening_near_a_live_game_is_not_drilled() {
    let discord = FakeDiscord::with_bot().await;
    let live = "f5d6c3d3c4f4f6f3e6e7";
    discord.tap_out(&discord.start_game(ANN, BEN).await, live).await;
    discord.slash(ANN, "train", json!({"opening": live})).await.whispering("would help you");
    discord.slash(CAT, "train", json!({"opening": live})).await.whispering("What is your move?");
}

#[tokio::test]
async fn an_exact_name_wins_and_an_ambiguous_one_offers_the_choices() {
    let discord = FakeDiscord::with_bot().await;
    let rose = discord.slash(ANN, "explore", json!({"game": "ろーず"})).await.saying("Rose");
    assert!(!rose.says("Rose-Bill"));
    discord.slash(ANN, "explore", json!({"game": "兎定石"})).await.saying("Move 6:");
    for (command, option) in [("explore", "game"), ("train", "opening")] {
        discord.slash(ANN, command, json!({option: "rot"})).await.whispering("Which do you mean?");
    }
}
