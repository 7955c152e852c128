//! Which language each message is in.

use serde_json::{Value, json};

use crate::{fake::*, game::clocks::age};

fn speaks(discord: &FakeDiscord, locales: &[(u64, &'static str)]) {
    discord.hub.change(|world| world.locales.extend(locales.iter().copied()));
}

/// Ann challenges Ben, whatever the button says.
async fn board(discord: &FakeDiscord, options: Value) -> Message {
    let mut options = options;
    options["opponent"] = BEN.id.into();
    options["color"] = "Dark".into();
    let challenge = discord.slash(ANN, "challenge", options).await;
    discord.tap(BEN, &challenge, challenge.labels()[0]).await
}

#[tokio::test]
async fn a_private_message_follows_its_readers_choice_or_else_their_client() {
    let discord = FakeDiscord::with_bot().await;
    speaks(&discord, &[(ANN.id, "es-419"), (BEN.id, "ko"), (HOME, "de")]);
    discord
        .slash(MODERATOR, "admin settings", json!({"language": "Français"}))
        .await
        .saying("Français");
    discord.slash(ANN, "rules", json!({})).await.saying("Negras");
    discord.slash(BEN, "rules", json!({})).await.saying("Dark");

    let preferences = discord.slash(ANN, "preferences", json!({})).await;
    let chosen = discord.tap(ANN, &preferences, "日本語").await.saying("言語");
    discord.slash(ANN, "rules", json!({})).await.saying("黒");
    let private = discord.slash(ANN, "play", json!({"private": true})).await.whispering("黒");
    discord.tap(ANN, &private, "f5").await.saying("白");
    let shared = board(&discord, json!({})).await.saying("Noir");
    discord.tap(ANN, &shared, "f5").await;
    assert!(!discord.tap(ANN, &shared, "d3").await.text().is_ascii());
    discord.slash(ANN, "stats", json!({})).await.saying("résultats");

    let export = discord.slash(ANN, "privacy export", json!({})).await.file.unwrap();
    let export: Value = serde_json::from_slice(&export).unwrap();
    assert_eq!([&export["preferences"]["language"], &export["client_language"]], ["ja", "es"]);
    discord.tap(ANN, &chosen, chosen.labels()[6]).await.saying("Idioma");
}

#[tokio::test]
async fn a_shared_one_follows_the_setting_the_players_the_locale_and_then_english() {
    let cases = [
        (Some("Deutsch"), "ja", "fr", "Schwarz"),
        (None, "ja", "fr", "黒"),
        (None, "es-ES", "fr", "Noir"),
        (None, "es-ES", "ko", "Dark"),
    ];
    for (setting, bens, servers, dark) in cases {
        let discord = FakeDiscord::with_bot().await;
        speaks(&discord, &[(ANN.id, "ja"), (BEN.id, bens), (HOME, servers)]);
        let options = setting.map_or(json!({}), |name| json!({"language": name}));
        discord.slash(MODERATOR, "admin settings", options).await;
        if servers == "fr" {
            discord.database.until("EXISTS (SELECT 1 FROM servers WHERE locale = 'fr')").await;
        }
        board(&discord, json!({})).await.saying(dark);
    }
}

#[tokio::test]
async fn a_reminder_is_in_the_stored_language_after_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    speaks(&discord, &[(ANN.id, "fr")]);
    board(&discord, json!({"clock": "2 jours"})).await.saying("2 days a move").saying("Dark");
    // A board that is not stored as shown is sent again after a crash, which restarts a late turn.
    discord.database.until_all_is_shown().await;
    discord.kill_and_restart_bot().await;
    age(&discord, 20, "1").await;
    discord.find(|message| message.pinged == [ANN.id] && message.says("partie #1")).await;
}

#[tokio::test]
async fn descriptions_and_choices_are_translated_and_names_are_not() {
    let commands = FakeDiscord::with_bot().await.hub.read(|world| world.commands.clone());
    let play =
        commands.as_array().unwrap().iter().find(|command| command["name"] == "play").unwrap();
    let locales: Vec<_> = play["description_localizations"].as_object().unwrap().keys().collect();
    assert_eq!(locales, ["de", "es-419", "es-ES", "fr", "ja", "pt-BR"]);
    assert_eq!(play["name_localizations"], json!({}));
    assert_eq!(play["options"][1]["choices"][0]["name_localizations"]["ja"], "黒");
}
