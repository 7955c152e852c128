//! What earlier releases left behind must still work: their databases, and their buttons.
//!
//! Each folder under `tests/fixtures` was written by `write_this_releases_fixture`, once.

use std::fs;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    DARK_PASSES, WIPE_OUT, clocks::age, daily_posts::solve_after, fake::*, hosting::outflank,
    ratings::beat,
};

/// A message that had buttons, and who would tap them.
#[derive(Serialize, Deserialize)]
struct Kept {
    user: u64,
    channel: u64,
    id: u64,
    body: Value,
}

impl Kept {
    fn message(&self) -> Message {
        Message {
            id: self.id,
            channel: self.channel,
            body: self.body.clone(),
            ..Message::default()
        }
    }
}

async fn open(release: &str) -> (FakeDiscord, Vec<Kept>) {
    let mut discord = FakeDiscord::listening(Database::left_by(release).await).await;
    let kept: Vec<Kept> =
        serde_json::from_slice(&fs::read(fixtures().join(release).join("buttons.json")).unwrap())
            .unwrap();
    discord
        .hub
        .change(|world| world.messages.extend(kept.iter().map(|kept| (kept.id, kept.message()))));
    discord.start_bot().await;
    (discord, kept)
}

#[tokio::test]
async fn the_first_releases_database_opens_whole_and_its_games_go_on() {
    let (discord, kept) = open("0.1.0").await;
    let games = discord.slash(ANN, "games", json!({})).await;
    for line in [
        "won 64-0",
        "won by resignation",
        "lost on time",
        "drew",
        "no result",
        "Anonymous",
        "Outflank (Master)",
    ] {
        assert!(games.says(line), "{line} in {games:?}");
    }
    discord.slash(ANN, "stats", json!({})).await.saying("**1662**");
    discord
        .slash(ANN.at(OFF_TOPIC), "tournament standings", json!({}))
        .await
        .saying("round 1 of 3");
    // Its grades are the first engine's, so they are worked out again.
    let review = discord.slash(CAT, "review", json!({"game": "1"})).await.saying("Reviewing");
    discord.until_it_says(&review, "Accuracy:").await;
    discord.slash(CAT, "preferences", json!({})).await.saying("High contrast: on");

    let showing =
        |text: &str| kept.iter().map(Kept::message).find(|message| message.says(text)).unwrap();
    discord
        .tap(BEN, &showing("Dark has no move and passes"), "c5")
        .await
        .saying("(pass) **c5**")
        .saying("⏱️");
    discord.tap(BEN, &showing("Anyone can accept"), "Accept").await.saying("balanced start");
    let against_bot = discord.tap(ANN, &showing("handicap"), "f5").await;
    discord.until_it_says(&against_bot, "Last moves: f5 **").await;
}

#[tokio::test]
async fn the_first_releases_tournament_goes_on_under_todays_rules() {
    let (discord, _) = open("0.1.0").await;
    for round in 1..=3 {
        let live = format!("FROM pairings WHERE round = {} AND verdict = 'pending'", round - 1);
        discord.database.until(&format!("EXISTS (SELECT 1 {live})")).await;
        if round == 2 {
            let message = discord.find_text("Round 2 of 3").await;
            let sits_out =
                discord.tap(CAT, &message, "Sit out").await.whispering("You sit out round 3");
            discord.tap(CAT, &sits_out, "Play after all").await.whispering("You");
        }
        let game = discord.database.number(&format!("SELECT game_id {live}")).await;
        let ruling = json!({"game": game.to_string(), "result": "Dark"});
        discord
            .slash(MODERATOR.at(OFF_TOPIC), "tournament result", ruling)
            .await
            .saying("has ruled");
    }
    discord.find_text("The tournament is over").await.saying("1-0-1");
}

#[tokio::test]
async fn the_first_releases_export_is_still_given() {
    let (discord, _) = open("0.1.0").await;
    let mut exports = Vec::new();
    for who in [ANN, CAT] {
        let export = discord.slash(who, "privacy export", json!({})).await.file.unwrap();
        exports.push(serde_json::from_slice::<Value>(&export).unwrap());
    }
    // The two databases can differ in a rating's last digit.
    let digits = regex_lite::Regex::new(r"(\.\d{6})\d+").unwrap();
    insta::assert_snapshot!(digits.replace_all(&format!("{:#}", json!(exports)), "$1"));
}

#[tokio::test]
async fn every_button_of_every_release_is_still_understood() {
    for release in fs::read_dir(fixtures()).unwrap() {
        let (discord, kept) = open(release.unwrap().file_name().to_str().unwrap()).await;
        for kept in kept {
            let message = kept.message();
            for label in message.labels() {
                let answer = discord.tap(Person::number(kept.user), &message, label).await;
                assert!(
                    !answer.says("don't know") && !answer.says("went wrong"),
                    "{label} of {message:?} gave {answer:?}"
                );
            }
        }
    }
}

#[tokio::test]
#[ignore = "run it once for each release; it writes into the source tree"]
async fn write_this_releases_fixture() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let mut kept = Vec::new();
    let mut keep = |who: Person, message: Message| {
        let body =
            json!({"content": message.body["content"], "components": message.body["components"]});
        kept.push(Kept { user: who.id, channel: message.channel, id: message.id, body });
        message
    };
    let opened =
        async |light: Person| discord.tap_out(&discord.start_game(ANN, light).await, "f5d6").await;

    let end = keep(ANN, discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await);
    let review = keep(
        ANN,
        discord.until_it_says(&discord.tap(ANN, &end, "Review").await, "Accuracy:").await,
    );
    keep(ANN, discord.tap(ANN, &review, "1.").await);
    beat(&discord, ANN, BEN).await;
    let flagged = opened(BEN).await;
    age(&discord, 4 * 24 * 60, &flagged.game_number()).await;
    discord.until_it_says(&flagged, "out of time").await;
    opened(BEN).await;
    discord.tap(BEN, &discord.slash(ANN, "draw", json!({})).await, "Accept").await;
    discord.slash(MODERATOR, "admin abort", json!({"game": opened(BEN).await.game_number()})).await;
    opened(LOUD).await;
    let confirmation = discord.slash(LOUD, "privacy delete", json!({})).await;
    discord.tap(LOUD, &keep(LOUD, confirmation), "Delete").await;

    let live = keep(
        BEN,
        discord
            .tap_out(
                &discord.start_game_with(ANN, BEN, json!({"clock": "60+30"})).await,
                DARK_PASSES,
            )
            .await,
    );
    keep(BEN, discord.tap(ANN, &live, "Draw").await);
    keep(BEN, discord.tap(BEN, &live, "Resign").await);
    keep(
        ANN,
        discord
            .slash(ANN, "play", json!({"level": "Master", "start": "Handicap: I get 4 corners"}))
            .await,
    );
    keep(BEN, discord.slash(CAT, "challenge", json!({"start": "Balanced"})).await);
    keep(CAT, discord.slash(BEN, "challenge", json!({"opponent": CAT.id, "rated": true})).await);
    for command in [
        "board",
        "undo",
        "resign",
        "hint",
        "transcript",
        "replay",
        "learn",
        "puzzle",
        "rules",
        "faq",
        "help",
        "preferences",
    ] {
        keep(ANN, discord.slash(ANN, command, json!({})).await);
    }
    keep(
        CAT,
        discord
            .slash(CAT, "transcript", json!({"file": format!("{WIPE_OUT}\n{DARK_PASSES}")}))
            .await,
    );
    discord.tap(CAT, &discord.slash(CAT, "preferences", json!({})).await, "High contrast").await;

    let sheet = keep(
        BEN,
        discord
            .slash(BEN.at(OFF_TOPIC), "tournament create", json!({"format": "Round robin"}))
            .await,
    );
    for who in [BEN, CAT, MODERATOR] {
        discord.tap(who, &sheet, "Join").await;
    }
    keep(BEN, discord.tap(BEN, &sheet, "Start").await);
    keep(
        CAT,
        discord.find(|message| message.says("tournament ·") && message.to_move().is_some()).await,
    );
    let settings = json!({"puzzles": GENERAL, "language": "English"});
    keep(MODERATOR, discord.slash(MODERATOR, "admin settings", settings).await);
    let post = keep(BEN, discord.find_text("Tap **Solve**").await);
    keep(BEN, solve_after(&discord, BEN, &discord.tap(BEN, &post, "Solve").await, 1).await);
    let vote = keep(BEN, discord.slash(BEN, "play", json!({"vote": "1d"})).await);
    discord.tap(CAT, &vote, "f5").await;
    for command in ["leaderboard", "explore", "find"] {
        keep(MODERATOR, discord.slash(MODERATOR, command, json!({})).await);
    }
    keep(BEN, discord.slash(BEN.at(OFF_TOPIC), "tournament standings", json!({})).await);
    discord.database.until_all_is_shown().await;

    let folder = fixtures().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(&folder).unwrap();
    outflank(&discord.database, &["backup", folder.join("outflank.sqlite").to_str().unwrap()])
        .unwrap();
    let lines: Vec<_> = kept.iter().map(|kept| json!(kept).to_string()).collect();
    fs::write(folder.join("buttons.json"), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}
