//! What earlier releases left behind must still work: their databases here, and their buttons in
//! `old_buttons.rs`.
//!
//! Each folder under `tests/fixtures` was written by `write_this_releases_fixture`, once.

use std::fs;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fake::*;

/// A message that had buttons, and who would tap them.
#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub user: u64,
    pub channel: u64,
    pub id: u64,
    pub body: Value,
}

impl Kept {
    pub fn message(&self) -> Message {
        Message {
            id: self.id,
            channel: self.channel,
            body: self.body.clone(),
            ..Message::default()
        }
    }
}

pub fn kept_by(release: &str) -> Vec<Kept> {
    let file = fs::read(fixtures().join(release).join("buttons.json")).unwrap();
    serde_json::from_slice(&file).unwrap()
}

pub async fn open(release: &str) -> (FakeDiscord, Vec<Kept>) {
    let mut discord = FakeDiscord::listening(Database::left_by(release).await).await;
    let kept = kept_by(release);
    // What its buttons refer to must not expire as the fixture ages.
    let never = 9_000_000_000_000_i64;
    discord.database.run(&format!("UPDATE uploads SET created_at = {never}")).await;
    let tables = discord.database.tables().await;
    if tables.iter().any(|table| table == "studies") {
        let later = |column: &str| format!("{column} = {column} + {never} / 2");
        let times =
            ["begins_at", "call_at", "warn_at", "ends_at", "advance_at"].map(later).join(", ");
        discord.database.run(&format!("UPDATE tournaments SET {times} WHERE id > 1")).await;
        discord.database.run(&format!("UPDATE studies SET moved_at = {never}")).await;
    }
    if tables.iter().any(|table| table == "searches") {
        discord
            .database
            .run(&format!("UPDATE searches SET expire_at = {never}, due_at = {never}"))
            .await;
        discord
            .database
            .run(&format!("UPDATE polls SET closes_at = {never}, due_at = {never}"))
            .await;
    }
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
        "Unicorn (Master)",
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
async fn the_second_releases_forfeits_and_removals_are_known_for_what_they_were() {
    let mut discord = FakeDiscord::listening(Database::left_by("0.2.0").await).await;
    let as_it_stored_them = "
        INSERT INTO pairings (tournament_id, round, board, dark_seat, light_seat, verdict, dark_discs)
        VALUES (1, 1, 0, 0, 1, 'scored', 0), (1, 1, 1, 1, 2, 'scored', 64), (1, 1, 2, 2, 0, 'struck', NULL);
        UPDATE entrants SET presence = 'withdrawn' WHERE user_id IN (102, 103);
        INSERT INTO rulings (tournament_id, number, by_moderator, decision, player_id)
        VALUES (1, 0, 0, 'removed', 102), (1, 1, 0, 'removed', 103), (1, 2, 0, 'readmitted', 102)";
    discord.database.run(as_it_stored_them).await;
    discord.start_bot().await;
    assert_eq!(
        discord.database.texts("SELECT verdict FROM pairings WHERE round = 1 ORDER BY board").await,
        ["dark_forfeited", "light_forfeited", "both_forfeited"]
    );
    assert_eq!(
        discord.database.texts("SELECT presence FROM entrants ORDER BY user_id").await,
        ["withdrawn", "removed", "in"]
    );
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
