//! Games that are pasted or attached as files.

use serde_json::json;

use crate::{DARK_PASSES, WIPE_OUT, fake::*};

#[tokio::test]
async fn a_file_with_many_games_asks_which_even_across_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    let file = format!(
        "[Black \"@everyone\"]\n[White \"Ben\"]\n{WIPE_OUT}\n[Round \"2\"]\nf5a1\n[Round \"3\"]\n{DARK_PASSES}\n"
    );
    let question = discord.slash(ANN, "transcript", json!({"file": file})).await;
    insta::assert_debug_snapshot!(question);
    discord.kill_and_restart_bot().await;
    discord.tap(ANN, &question, "3.").await.saying(DARK_PASSES);

    assert!(
        discord
            .slash(ANN, "replay", json!({"file": file, "pick": 1}))
            .await
            .alt_text()
            .contains("64-0")
    );
    discord
        .slash(ANN, "replay", json!({"file": file, "pick": 2}))
        .await
        .whispering("move 2, a1, flips nothing");
    discord
        .slash(ANN, "replay", json!({"file": file, "pick": 4}))
        .await
        .whispering("holds 3 games");
}

#[tokio::test]
async fn a_long_file_lists_its_first_hundred_games() {
    let discord = FakeDiscord::with_bot().await;
    let question = discord
        .slash(ANN, "review", json!({"file": format!("{WIPE_OUT}\n").repeat(130)}))
        .await
        .whispering("130 games");
    assert_eq!(question.saying("`pick`").labels().len(), 100);
}

#[tokio::test]
async fn a_file_over_the_limit_is_refused_before_it_is_downloaded() {
    let discord = FakeDiscord::with_bot().await;
    discord
        .slash(ANN, "review", json!({"file": " ".repeat((8 << 20) + 1)}))
        .await
        .whispering("over 8 MB");
    assert!(discord.hub.read(|world| !world.requests.contains_key("GET /files")));
}

#[tokio::test]
async fn dealt_moves_and_names_survive_an_import_and_an_export() {
    let discord = FakeDiscord::with_bot().await;
    let file =
        format!("[Black \"Ann\"]\n[White \"Ben\"]\n[Variant \"xot\"]\n{WIPE_OUT}\n\n").repeat(2);
    let question = discord.slash(ANN, "transcript", json!({"file": file, "format": "GGF"})).await;
    let written = discord.tap(ANN, &question, "2.").await.saying("PB[Ann]PW[Ben]").text();
    let ggf = written.split('`').nth(1).unwrap();
    discord
        .slash(ANN, "transcript", json!({"game": ggf}))
        .await
        .saying(&format!("`[Dealt \"8\"] {WIPE_OUT}`"));

    let review = discord.slash(ANN, "review", json!({"game": ggf})).await;
    let review = crate::coach::reviews::details(&discord, ANN, &review).await;
    discord.tap(ANN, &review, "Step through").await.saying("Move 9:");
    discord
        .slash(ANN, "review", json!({"game": "https://example.org/games/view"}))
        .await
        .whispering("never fetched");
}
