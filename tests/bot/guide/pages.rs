//! The rules, the strategy guide, the FAQ and `/help`.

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
    let rules = discord.tap(ANN, &list, list.labels()[0]).await;
    discord.tap(ANN, &rules, "Do flips chain?").await.saying("No.");
    assert_eq!(
        discord.suggestions(ANN, "faq", json!({"question": "can it be a tie"})).await[0],
        "Can a game be drawn?"
    );
}

#[tokio::test]
async fn help_names_every_command() {
    let discord = FakeDiscord::with_bot().await;
    let help = discord.tap(ANN, &discord.slash(ANN, "help", json!({})).await, "All commands").await;
    for command in discord
        .hub
        .read(|world| world.commands.clone())
        .as_array()
        .unwrap()
        .iter()
        .filter(|command| command["type"].as_u64().is_none_or(|kind| kind == 1))
    {
        let name = command["name"].as_str().unwrap();
        assert!(name == "help" || help.says(&format!("`/{name}")), "{name}");
    }
}

#[tokio::test]
async fn an_answer_has_a_button_that_does_it_and_buttons_for_the_next_two_questions() {
    let discord = FakeDiscord::with_bot().await;
    let answer = discord
        .slash(ANN, "faq", json!({"question": "im colorblind"}))
        .await
        .whispering("/preferences");
    discord.tap(ANN, &answer, "Preferences").await.whispering("High contrast");

    let vague = discord
        .slash(ANN, "faq", json!({"question": "tourney"}))
        .await
        .whispering("/tournament create");
    let labels = vague.labels();
    assert_eq!((labels.len(), labels[0]), (1 + 2, "All questions"), "{vague:?}");
    discord.tap(ANN, &vague, labels[2]).await.whispering(labels[2]);
}

#[tokio::test]
async fn help_opens_with_buttons_that_start_things() {
    let discord = FakeDiscord::with_bot().await;
    let help = discord.slash(ANN, "help", json!({})).await;
    assert!(!discord.tap(ANN, &help, "Play").await.saying("🐣 Chick").private);
    let whom = discord.tap(ANN, &help, "Challenge").await.whispering("Whom");
    assert!(!discord.tap(ANN, &whom, "Anyone here").await.saying("Anyone can accept").private);
    assert!(!discord.tap(ANN, &help, "Puzzle").await.move_buttons().is_empty());
    discord.tap(ANN, &help, "Learn").await.whispering("1 of 8");
}
