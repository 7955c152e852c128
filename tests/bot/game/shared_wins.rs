//! Sharing a win against the bot, and trying to beat it.

use serde_json::json;

use crate::{WIPE_OUT, fake::*, game::against_the_bot::my_turn, ladder::auto::win};

/// Has `who` play the last move of a game that the bot loses.
async fn finish(discord: &FakeDiscord, who: Person, board: &Message, helped: u8) {
    let id = board.game_number();
    let moves = &WIPE_OUT[..16];
    let nearly_won =
        format!("UPDATE games SET moves = '{moves}', helped = {helped} WHERE id = {id}");
    discord.database.run(&nearly_won).await;
    discord.slash(who, "move", json!({"square": "h8", "game": id})).await.saying("wins");
}

#[tokio::test]
async fn a_private_win_is_shared_once_and_its_post_keeps_the_best_three_scores() {
    let discord = FakeDiscord::with_bot().await;
    let won = win(&discord, &discord.slash(ANN, "play", json!({"private": true})).await).await;
    let won = won.whispering("📢");
    let post = discord.tap(ANN, &won, "Share").await.saying("<@101> beat 🐣 Chick **64-0**");
    assert!(!post.private && post.file.is_some() && post.pinged.is_empty());
    discord.tap(ANN, &won, "Share").await.whispering("already shared");

    for (who, helped) in [(BEN, 1), (CAT, 0), (LOUD, 0)] {
        let board = discord.tap(who, &post, "Beat this").await.whispering("Light · 🐣 Chick");
        finish(&discord, who, &board, helped).await;
    }
    let scores = "🥇 Ann **64-0**\n🥈 Cat **64-0**\n🥉 \\@everyone **64-0**";
    discord.until_it_says(&post, scores).await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM ladder_places").await, 1);

    let erase = async |who| {
        discord.tap(who, &discord.slash(who, "privacy delete", json!({})).await, "Delete").await
    };
    erase(CAT).await;
    discord.until_it_says(&post, "🥉 Ben **64-0**, with help").await;
    erase(ANN).await;
    discord.until_deleted(&post).await;
}

#[tokio::test]
async fn only_its_winner_shares_a_game_and_only_its_post_lets_others_copy_it() {
    let discord = FakeDiscord::with_bot().await;
    let won = win(&discord, &discord.slash(ANN, "play", json!({})).await).await;
    discord.tap(BEN, &won, "Share").await.whispering("Only its winner");

    let post = discord.tap(ANN, &won, "Share").await;
    let elsewhere = discord.slash(BEN.at(ELSEWHERE), "help", json!({})).await;
    let copied = discord.send_component(BEN, &elsewhere, post.control("Beat this"));
    discord.answer(copied).await.whispering("no longer have");
}

#[tokio::test]
async fn beating_a_short_game_begins_from_the_same_deal() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"start": "Short"})).await;
    let next = discord.tap(ANN, &board, board.move_buttons()[0]).await;
    my_turn(&discord, &next).await;
    let over = "UPDATE games SET ending = 'light_resigned', result = 'dark', ended_at = created_at";
    discord.database.run(over).await;
    let won = discord.slash(ANN, "board", json!({"game": "1"})).await;
    let post = discord.tap(ANN, &won, "Share").await.saying("short game");
    assert_eq!(discord.tap(BEN, &post, "Beat this").await.alt_text(), board.alt_text());
}
