//! The commands in a person's or a message's Apps menu.

use serde_json::json;

use crate::{WIPE_OUT, coach::reviews::ready, fake::*};

#[tokio::test]
async fn a_person_can_be_challenged_from_their_menu() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.app_on_person(ANN, "Challenge", BEN).await.saying("challenges you");
    assert_eq!(challenge.pinged, [BEN.id]);
    discord.app_on_person(ANN, "Challenge", ANN).await.whispering("yourself");
    discord.app_on_person(ANN, "Challenge", OUTFLANK).await.saying("🐣 Chick");
}

#[tokio::test]
async fn a_game_is_reviewed_from_among_words_a_file_or_one_of_our_boards() {
    let discord = FakeDiscord::with_bot().await;
    let end = discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    let by_number = discord.slash(CAT, "review", json!({"game": "1"})).await;
    let of_our_board = ready(&discord, &by_number).await.text();
    let of_pasted_moves = discord.slash(CAT, "review", json!({"game": WIPE_OUT})).await.text();

    let among_words =
        format!("<@102> lol look at game #7, I got wiped out: **{WIPE_OUT}** 😭 what went wrong?");
    let in_a_block = format!("my game\n```\n{WIPE_OUT}\n```");
    for (author, text, file) in [
        (OUTFLANK, &end.text()[..], None),
        (BEN, &among_words, None),
        (BEN, &in_a_block, Some("a shopping list")),
        (BEN, "was f5 better?", Some(WIPE_OUT)),
        (BEN, &format!("why is c4 bad here? {WIPE_OUT}"), None),
    ] {
        let expected = if author == OUTFLANK { &of_our_board } else { &of_pasted_moves };
        assert_eq!(
            &discord.app_on_message(CAT, "Review game", author, text, file).await.text(),
            expected,
            "{text}"
        );
    }
    discord.find_text("I took that message to mean").await.whispering(WIPE_OUT);
    for text in ["", "good morning"] {
        discord.app_on_message(CAT, "Review game", BEN, text, None).await.whispering("can't read");
    }
    let live = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord
        .app_on_message(CAT, "Review game", OUTFLANK, &live.text(), None)
        .await
        .whispering("still being played");
}
