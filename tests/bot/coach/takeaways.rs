//! The lessons that a review opens on, second tries, and the mistakes that come back.

use serde_json::{Value, json};

use crate::{
    WIPE_OUT,
    coach::reviews::{THROWN_AWAY, ready},
    fake::*,
};

/// The last three moves of `THROWN_AWAY`, as a game between two people who are not here.
fn pasted_ending() -> String {
    format!("[Black \"Zoe\"] [White \"Max\"] [Dealt \"57\"] {THROWN_AWAY}")
}

async fn review_as(discord: &FakeDiscord, who: Person, color: &str) -> Message {
    let options = json!({"game": pasted_ending(), "color": color});
    ready(discord, &discord.slash(who, "review", options).await).await
}

async fn my_mistakes(discord: &FakeDiscord, who: Person) -> Message {
    discord.slash(who, "puzzle", json!({"theme": "My mistakes"})).await
}

#[tokio::test]
async fn the_loser_is_shown_one_mistake_and_the_winner_their_best_move() {
    let discord = FakeDiscord::with_bot().await;
    let end = discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    let lesson = ready(&discord, &discord.tap(BEN, &end, "Review").await).await;
    let lesson = lesson
        .whispering("Mistake 1 of")
        .saying("On move 8 you played 🛑 **g7**")
        .saying("It lets Ann");
    assert_eq!(lesson.labels()[0], "Try it again");
    assert!(
        lesson.alt_text().contains("Marked as a mistake: g7.")
            && lesson.alt_text().contains("the best move")
    );
    discord.tap(ANN, &end, "Review").await.whispering("Your best move");
}

#[tokio::test]
async fn a_pasted_game_asks_which_side_was_yours_unless_it_names_you() {
    let discord = FakeDiscord::with_bot().await;
    let asked = discord.slash(ANN, "review", json!({"game": pasted_ending()})).await;
    let asked = ready(&discord, &asked).await.whispering("Which side was yours?");
    my_mistakes(&discord, ANN).await.whispering("no mistakes waiting");
    let lesson =
        discord.tap(ANN, &asked, "Dark: Zoe").await.saying("you played 🛑 **f8**").saying("Max");
    assert_eq!(review_as(&discord, BEN, "Dark").await.text(), lesson.text());

    let named = json!({"game": pasted_ending().replace("Zoe", "CAT")});
    assert_eq!(discord.slash(CAT, "review", named).await.text(), lesson.text());
}

#[tokio::test]
async fn a_second_try_is_judged_and_can_be_played_on_in_private() {
    let discord = FakeDiscord::with_bot().await;
    let lesson = review_as(&discord, ANN, "Dark").await;
    let question = discord.tap(ANN, &lesson, "Try it again").await.whispering("What is better?");
    let wrong =
        discord.tap(ANN, &question, "f8").await.saying("the move that you played in the game");
    assert!(!wrong.alt_text().contains("the best move"));
    let right = discord.tap(ANN, &question, "h7").await.saying("**h7** is right");
    discord.tap(ANN, &right, "Play on").await.whispering("Game #1");
    discord.database.until_all_is_shown().await;
    assert!(discord.messages(|message| !message.private).is_empty());
}

#[tokio::test]
async fn a_strong_player_can_have_the_details_first() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap(ANN, &discord.slash(ANN, "preferences", json!({})).await, "Details first").await;
    let details = review_as(&discord, ANN, "Dark").await.saying("Move 58 lost you the game");
    discord.tap(ANN, &details, "What to learn").await.saying("Mistake 1 of 1");
}

#[tokio::test]
async fn only_your_own_mistake_comes_back_and_after_growing_gaps() {
    let discord = FakeDiscord::with_bot().await;
    review_as(&discord, BEN, "Light").await;
    my_mistakes(&discord, BEN).await.whispering("no mistakes waiting");

    review_as(&discord, ANN, "Dark").await;
    let puzzle = my_mistakes(&discord, ANN).await.whispering("move 58 of your game against Max");
    let puzzle = puzzle.saying("You played **f8**");
    discord.tap(ANN, &puzzle, "f8").await.saying("❌");
    let export = discord.slash(ANN, "privacy export", json!({})).await.file.unwrap();
    let export: Value = serde_json::from_slice(&export).unwrap();
    assert_eq!(export["mistakes"][0]["played"], "f8");
    assert_eq!(export["puzzles"][0]["wrong_tries"], 1);
    assert_eq!(export["reviews"][0]["light_name"], "Max");
    discord.tap(ANN, &puzzle, "h7").await.saying("comes back");

    let mut days_of_rest = Vec::new();
    for _ in 0..5 {
        my_mistakes(&discord, ANN).await.whispering("The next one comes back");
        discord.database.run("UPDATE mistakes SET due_at = 0").await;
        discord.tap(ANN, &my_mistakes(&discord, ANN).await, "h7").await.saying("**h7** is right");
        let rest = "SELECT (due_at - asked_at) / 86400000 FROM mistakes";
        days_of_rest.push(discord.database.number(rest).await);
    }
    assert_eq!(days_of_rest, [1, 3, 7, 21, 60]);
    discord.database.run("UPDATE mistakes SET due_at = 0").await;
    discord.tap(ANN, &my_mistakes(&discord, ANN).await, "h7").await.saying("learnt this one");
    my_mistakes(&discord, ANN).await.whispering("no mistakes waiting");
}
