//! What a tournament's organiser can do, and what can be taken away from it.

use serde_json::{Value, json};

use crate::{
    WIPE_OUT,
    cli::hosting::outflank,
    fake::*,
    game::clocks::age,
    tournament::tournaments::{boards, dark_resigns, sign_up},
};

pub async fn start(discord: &FakeDiscord, options: Value, players: u64) -> (Message, Vec<Message>) {
    let sheet = sign_up(discord, options, players).await;
    let sheet = discord.tap(ANN, &sheet, "Start").await;
    (sheet, boards(discord, 1, players as usize / 2).await)
}

pub async fn rule(discord: &FakeDiscord, who: Person, board: &Message, result: &str) -> Message {
    let options = json!({"game": board.game_number(), "result": result});
    discord.slash(who, "tournament result", options).await
}

pub fn dark_of(board: &Message) -> Person {
    board.to_move().unwrap().at(GENERAL)
}

pub async fn rating_of(discord: &FakeDiscord, player: Person) -> Message {
    discord.slash(player, "stats", json!({})).await
}

#[tokio::test]
async fn a_result_is_corrected_after_the_end_and_only_a_moderator_moves_ratings() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    let options = json!({"format": "Round robin", "rated": true, "name": "Club night"});
    let board = &start(&discord, options, 2).await.1[0];
    let dark = dark_of(board);
    dark_resigns(&discord, board).await;
    let end = discord.find_text("The tournament is over").await;
    rating_of(&discord, dark).await.saying("**1338**").saying("Place 2 of 2 in Club night");

    rule(&discord, BEN, board, "Dark").await.whispering("Only its organiser");
    rule(&discord, ANN, board, "Light").await.whispering("stands that way already");
    let ruling =
        rule(&discord, ANN, board, "Dark").await.saying("ratings stay as the game was played");
    assert!(ruling.says("<@101> has ruled") && ruling.pinged.len() == 2 && !ruling.private);
    discord.until_it_says(&end, &format!("{} wins", dark.name())).await;
    discord.find(|message| message.says("Round 1 of 1") && message.says("64-0")).await;
    rating_of(&discord, dark).await.saying("**1338**").saying("Place 1 of 2");
    let month = async || discord.slash(CAT, "leaderboard", json!({"board": "This month"})).await;
    assert!(month().await.says("Player") && !month().await.says(&dark.name()));

    rule(&discord, MODERATOR, board, "Dark").await.saying("Ratings follow");
    discord.find_text("wins by a ruling").await.saying("Game #1");
    month().await.saying(&dark.name());
    rule(&discord, MODERATOR, board, "Dark").await.whispering("stands that way already");
    rating_of(&discord, dark).await.saying("**1662**").saying("Place 1 of 2");
    rule(&discord, MODERATOR.at(OFF_TOPIC), board, "Draw").await.whispering("announced");
    assert_eq!(discord.find_text("is a draw").await.channel, GENERAL);
    rating_of(&discord, dark).await.saying("**1500**");

    rule(&discord, ANN, board, "Replay").await.whispering("only a moderator can change");
    rule(&discord, MODERATOR, board, "Replay").await;
    discord.until_deleted(&end).await;
    discord.slash(ANN, "tournament cancel", json!({})).await.whispering("only a replay is left");
    let replay = &boards(&discord, 1, 1).await[0];
    assert_eq!(dark_of(replay), dark);
    dark_resigns(&discord, replay).await;
    discord.find_text("The tournament is over").await.saying("1-0-0 · 64 discs");
    rule(&discord, MODERATOR, board, "Dark").await.whispering("since played game #2");
}

#[tokio::test]
async fn under_a_live_clock_a_replay_waits_for_its_players_and_pairings_stand() {
    let discord = FakeDiscord::with_bot().await;
    let (_, first) =
        start(&discord, json!({"format": "Swiss", "clock": "5+3", "pause": "0"}), 4).await;
    for board in &first {
        dark_resigns(&discord, board).await;
    }
    let second = boards(&discord, 2, 2).await;
    rule(&discord, ANN, &first[0], "Replay").await.saying("as soon as both are free");
    dark_resigns(&discord, &second[0]).await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games").await, 4);
    dark_resigns(&discord, &second[1]).await;
    dark_resigns(&discord, &boards(&discord, 1, 1).await[0]).await;
    discord.find_text("The tournament is over").await;
}

#[tokio::test]
async fn a_knock_out_replays_a_draw_and_is_corrected_until_the_winner_moves() {
    let discord = FakeDiscord::with_bot().await;
    let (_, semi_finals) = start(&discord, json!({"format": "Knock-out"}), 4).await;
    rule(&discord, ANN, &semi_finals[1], "Dark").await;
    rule(&discord, ANN, &semi_finals[0], "Draw").await;
    let replay =
        &discord.find(|message| message.says("Game #3") && message.to_move().is_some()).await;
    assert_ne!(dark_of(replay), dark_of(&semi_finals[0]));
    dark_resigns(&discord, replay).await;

    let wrong_final =
        discord.find(|message| message.says("Game #4") && message.to_move().is_some()).await;
    rule(&discord, ANN, replay, "Dark").await.saying("has ruled");
    discord.until_it_says(&wrong_final, "another game in its place").await;
    let last = discord.find(|message| message.says("Game #5") && message.to_move().is_some()).await;
    assert!(last.says(&format!("<@{}>", dark_of(replay).id)));
    discord.tap_out(&last, "f5d6").await;
    rule(&discord, ANN, replay, "Light").await.whispering("too late");

    let standings = discord.slash(BEN, "tournament standings", json!({})).await;
    discord.tap(BEN, &standings, "Bracket").await.saying("Semi-finals").saying("32-32, 0-64");
}

#[tokio::test]
async fn people_join_late_sit_out_come_back_and_are_removed() {
    let discord = FakeDiscord::with_bot().await;
    let options = json!({"format": "Swiss", "rounds": 3, "pause": "1h", "rated": true});
    let (sheet, first) = start(&discord, options, 6).await;
    let [absent, resting, rude] = [0, 1, 2].map(|board| dark_of(&first[board]));
    discord.tap(BEN, &sheet, "Join").await;
    discord.find_text("You play in round 2").await;
    discord.tap(resting, &sheet, "Sit out").await.whispering("You sit out round 2");
    dark_resigns(&discord, &first[1]).await;

    age(&discord, 4 * 24 * 60, &first[0].game_number()).await;
    let told = discord.find_text("are withdrawn from the tournament").await;
    assert_eq!(told.pinged, [absent.id]);
    discord.tap(CAT, &told, "Come back").await.whispering("not in this tournament");
    discord.tap(absent, &told, "Come back").await.whispering("You play in round 2");

    discord.tap_out(&first[2], "f5d6").await;
    let remove = json!({"player": rude.id});
    discord.slash(BEN, "tournament remove", remove.clone()).await.whispering("organiser");
    let removal = discord.slash(ANN, "tournament remove", remove).await.saying("no longer counts");
    assert!(removal.says("goes to <@") && removal.pinged.len() == 2);
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM rating_changes").await, 1);
    discord.tap(rude, &sheet, "Join").await.whispering("You were removed");
    discord.tap(ANN, &removal, "Let back in").await.saying("back into");

    let round = discord
        .find(|message| message.says("Round 1 of 3") && message.says("Round 2 begins"))
        .await;
    discord.tap(BEN, &round, "Hold").await.whispering("organiser");
    discord.tap(ANN, &round, "Hold").await.saying("<@101> is holding");
    let round = discord.until_it_says(&round, "waits for the organiser").await;
    discord.tap(ANN, &round, "Next round").await.saying("go on");
    let second = discord.find_text("Round 2 of 3").await;
    assert!(second.says(&format!("Sitting out: {}", resting.name())));
    assert!([BEN, absent, rude].iter().all(|player| second.pinged.contains(&player.id)));

    let export = discord.slash(ANN, "privacy export", json!({})).await.file.unwrap();
    let rulings = &serde_json::from_slice::<Value>(&export).unwrap()["tournaments"][0]["rulings"];
    assert_eq!(rulings.as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn it_begins_by_itself_across_a_restart_and_deals_one_opening_a_round() {
    let mut discord = FakeDiscord::with_bot().await;
    let create = async |options| discord.slash(ANN, "tournament create", options).await;
    create(json!({"format": "Swiss", "begins": "20:00"})).await.whispering("set `zone` too");
    create(json!({"format": "Swiss", "name": "x".repeat(41)})).await.whispering("40 characters");
    let options = json!({"format": "Double round robin", "begins": "2H", "start": "Balanced", "name": "@everyone"});
    let sheet = sign_up(&discord, options, 4).await.saying(":F>").saying(r"\@everyone");
    discord.database.run("UPDATE tournaments SET call_at = 0, advance_at = 0").await;
    let call = discord.find_text("⏰").await;
    assert_eq!(call.pinged.len(), 4);

    discord.bot = None;
    let now = "begins_at - 7200000";
    discord
        .database
        .run(&format!("UPDATE tournaments SET begins_at = {now}, advance_at = {now}"))
        .await;
    discord.start_bot().await;
    let round = discord.find_text("Round 1 of 6").await;
    discord.until_deleted(&call).await;
    discord.until_it_says(&sheet, "round 1 of 6").await;
    let openings = "SELECT COUNT(DISTINCT moves) FROM games WHERE dealt = 8";
    assert_eq!(discord.database.number(openings).await, 1);
    let board = discord
        .find(|message| message.says("Game #2") && parent_of(message.channel).is_some())
        .await;
    discord.until_it_says(&round, &format!("/{}/{})", board.channel, board.id)).await;
}

#[tokio::test]
async fn a_set_start_with_too_few_players_tells_the_organiser() {
    let discord = FakeDiscord::with_bot().await;
    let sheet = sign_up(&discord, json!({"format": "Swiss", "begins": "1s"}), 0).await;
    assert_eq!(discord.find_text("fewer than 2 players").await.pinged, [ANN.id]);
    discord.until_it_says(&sheet, "<@101> starts it").await;
}

#[tokio::test]
async fn a_past_tournament_is_looked_up_and_exported_with_names_as_text() {
    let discord = FakeDiscord::with_bot().await;
    let options = json!({"format": "Round robin", "name": "=1+1 \"Open\""});
    let sheet = sign_up(&discord, options, 0).await;
    for player in [BEN, LOUD] {
        discord.tap(player, &sheet, "Join").await;
    }
    discord.tap(ANN, &sheet, "Start").await;
    let board = &boards(&discord, 1, 1).await[0];
    discord.tap_out(board, WIPE_OUT).await;
    discord.find_text("The tournament is over").await;
    sign_up(&discord, json!({"format": "Swiss", "name": "2027"}), 0).await;

    let newest = discord.slash(CAT, "tournament standings", json!({})).await.saying("2027");
    discord.slash(CAT, "tournament standings", json!({"tournament": "2027"})).await.saying("2027");
    let past = discord.tap(CAT, &newest, "#1").await.whispering("1-0-0 · 64 discs");
    discord.tap(CAT, &past, "Crosstable").await.saying("` 1│ +2` **1**").saying("` 2│ -1` **0**");
    let unknown = json!({"tournament": "Nope"});
    discord.slash(CAT, "tournament export", unknown).await.whispering("no such tournament");
    let export = discord.slash(CAT, "tournament export", json!({"tournament": "OPEN"})).await;
    let [csv, pgn] = [export.file.as_ref().unwrap(), &export.more_files[0]]
        .map(|file| String::from_utf8(file.to_vec()).unwrap());
    assert!(
        csv.starts_with("\u{feff}rank,player,points,") && csv.contains(",'@everyone,"),
        "{csv}"
    );
    assert!(csv.contains(",1,1,0,0,64,64,no,won 64-0 as dark v "), "{csv}");
    for tag in [
        "Event \"=1+1 Open\"",
        "Round \"1\"",
        "Result \"64-0\"",
        "\"@everyone\"",
        "Date \"2",
        "Termination \"normal\"",
    ] {
        assert!(pgn.contains(tag), "{tag} in {pgn}");
    }
    assert_eq!(outflank(&discord.database, &["review", &pgn]), Ok(()));
    assert_eq!(pgn.parse::<outflank::reversi::Game>().unwrap().transcript(), WIPE_OUT);
}
