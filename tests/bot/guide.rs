use serde_json::json;

use crate::fake::*;

#[tokio::test]
async fn every_page_of_the_guide_is_a_tap_away_and_has_a_diagram() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "rules", json!({})).await.whispering("do not set off further flips");
    for (command, pages) in [("rules", 5), ("strategy", 8)] {
        let first = discord.slash(ANN, command, json!({})).await;
        assert_eq!(first.labels().len(), pages - 1);
        for title in first.labels() {
            assert!(
                discord
                    .tap(ANN, &first, title)
                    .await
                    .saying(&format!("## {title}"))
                    .alt_text()
                    .starts_with("Reversi board")
            );
        }
    }
    discord.slash(ANN, "strategy", json!({"topic": "Parity"})).await.saying("## Parity");
}

#[tokio::test]
async fn a_question_finds_its_answer_or_the_list() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "faq", json!({"question": "i'm stuck!!"})).await.saying("You pass");
    let list = discord.slash(ANN, "faq", json!({"question": "bananas"})).await.saying("no answer");
    discord.tap(ANN, &list, "Do flips chain?").await.saying("No.");
    assert_eq!(
        discord.suggestions(ANN, "faq", json!({"question": "tie"})).await,
        ["Can a game be drawn?"]
    );
}

#[tokio::test]
async fn help_names_every_command() {
    let discord = FakeDiscord::with_bot().await;
    let help = discord.slash(ANN, "help", json!({})).await;
    for command in discord.hub.read(|world| world.commands.clone()).as_array().unwrap() {
        let name = command["name"].as_str().unwrap();
        assert!(name == "help" || help.says(&format!("`/{name}")), "{name}");
    }
}
