//! Nobody gains by organising a tournament, by leaving it or by staying away.

use serde_json::{Value, json};

use crate::{
    fake::*,
    game::clocks::age,
    tournament::organising::{dark_of, rating_of, rule, start},
    tournament::tournaments::{boards, dark_resigns, sign_up},
};

/// Ann organises a rated tournament and plays Ben in it. Both have moved.
async fn organiser_plays(discord: &FakeDiscord) -> Message {
    let sheet = sign_up(discord, json!({"format": "Round robin", "rated": true}), 0).await;
    for player in [ANN, BEN] {
        discord.tap(player, &sheet, "Join").await;
    }
    discord.tap(ANN, &sheet, "Start").await;
    discord.tap_out(&boards(discord, 1, 1).await[0], "f5d6").await
}

async fn ann_loses(discord: &FakeDiscord, board: &Message) {
    let board = discord.tap_out(board, "c3").await;
    discord.slash(ANN.at(board.channel), "resign", json!({})).await.saying("resigned");
    rating_of(discord, ANN).await.saying("**1338**");
}

/// The CSV, and the PGN if there is one.
async fn export(discord: &FakeDiscord) -> (String, String) {
    let export = discord.slash(CAT, "tournament export", json!({})).await;
    let text = |file: &[u8]| String::from_utf8(file.to_vec()).unwrap();
    let pgn = export.more_files.first().map(|file| text(file));
    (text(export.file.as_ref().unwrap()), pgn.unwrap_or_default())
}

async fn standings(discord: &FakeDiscord) -> Message {
    discord.slash(CAT, "tournament standings", json!({})).await
}

/// A live game of two players whose Dark has not turned up, and the ping that Light gets.
async fn dark_stays_away(discord: &FakeDiscord, format: &str) -> (Message, Message) {
    let board = start(discord, json!({"format": format, "clock": "5+3"}), 2).await.1.remove(0);
    // A board that is shown late starts its clock again.
    discord.database.until_all_is_shown().await;
    age(discord, 3, "1").await;
    let ping = discord
        .find(|message| {
            message.says("has not turned up")
                && !message.pinged.is_empty()
                && message.id != board.id
        })
        .await;
    (board, ping)
}

#[tokio::test]
async fn an_organiser_cannot_rule_on_their_own_game_live_or_lost() {
    let discord = FakeDiscord::with_bot().await;
    let board = organiser_plays(&discord).await;
    rule(&discord, ANN, &board, "Draw").await.whispering("game of your own");
    ann_loses(&discord, &board).await;
    for result in ["Dark", "Light", "Draw", "Replay"] {
        rule(&discord, ANN, &board, result).await.whispering("game of your own");
    }
    rule(&discord, MODERATOR, &board, "Draw").await.saying("Ratings follow");
}

#[tokio::test]
async fn an_organisers_own_game_plays_on_after_a_cancellation_or_a_removal() {
    let ways: [(&str, Value); 3] = [
        ("tournament cancel", json!({})),
        ("tournament remove", json!({"player": BEN.id})),
        ("tournament remove", json!({"player": ANN.id})),
    ];
    for (command, options) in ways {
        let discord = FakeDiscord::with_bot().await;
        let board = organiser_plays(&discord).await;
        discord.slash(ANN, command, options).await.saying("own game plays on");
        ann_loses(&discord, &board).await;
        rule(&discord, MODERATOR, &board, "Draw").await.saying("Ratings follow");
        rating_of(&discord, ANN).await.saying("**1500**");
    }
}

#[tokio::test]
async fn an_organiser_cannot_undo_their_own_final_by_correcting_the_other_half() {
    let discord = FakeDiscord::with_bot().await;
    let sheet = sign_up(&discord, json!({"format": "Knock-out"}), 3).await;
    discord.tap(ANN, &sheet, "Join").await;
    discord.tap(ANN, &sheet, "Start").await;
    let (own, other): (Vec<_>, Vec<_>) =
        boards(&discord, 1, 2).await.into_iter().partition(|board| board.says("<@101>"));
    let ann = if dark_of(&own[0]) == ANN { "Dark" } else { "Light" };
    rule(&discord, MODERATOR, &own[0], ann).await;
    dark_resigns(&discord, &other[0]).await;
    discord.find(|message| message.says("Game #3") && message.to_move().is_some()).await;
    rule(&discord, ANN, &other[0], "Dark").await.whispering("game of your own");
}

#[tokio::test]
async fn an_organisers_ruling_on_a_live_game_wins_nobody_a_rating_or_the_month() {
    let discord = FakeDiscord::with_bot().await;
    let board = &start(&discord, json!({"format": "Swiss", "rated": true}), 2).await.1[0];
    discord.tap_out(board, "f5d6").await;
    rule(&discord, ANN, board, "Dark").await.saying("no longer counts for ratings");
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM ratings").await, 0);
    let month = discord.slash(CAT, "leaderboard", json!({"board": "This month"})).await;
    assert!(!month.says("Player"), "{month:?}");
}

#[tokio::test]
async fn a_leader_who_is_removed_in_the_last_round_takes_no_place() {
    let discord = FakeDiscord::with_bot().await;
    let (_, first) = start(&discord, json!({"format": "Double round robin"}), 2).await;
    let leader = dark_of(&first[0]);
    let board = discord.tap_out(&first[0], crate::WIPE_OUT).await;
    let other = dark_of(&boards(&discord, 2, 1).await[0]);
    assert!(board.says("wins 64-0") && leader != other);
    discord.slash(ANN, "tournament remove", json!({"player": leader.id})).await;
    let end = discord.find_text("The tournament is over").await;
    end.saying(&format!("{} wins", other.name())).saying("` –`").saying("removed");
    rating_of(&discord, leader).await.saying("No place in");
    discord.tap(CAT, &standings(&discord).await, "Crosstable").await.saying("(removed)");
    let (csv, _) = export(&discord).await;
    assert!(
        csv.contains(&format!("\n,{},1,", leader.name())) && csv.ends_with(",removed\n"),
        "{csv}"
    );
}

#[tokio::test]
async fn light_claims_the_win_even_across_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    let (board, ping) = dark_stays_away(&discord, "Swiss").await;
    let dark = dark_of(&board);
    let light = Person::number(401 - dark.id);
    assert_eq!(ping.pinged, [light.id]);
    let waiting = discord.until_it_says(&board, "has not turned up").await;
    assert_eq!(waiting.labels(), ["Claim the win"]);
    discord.kill_and_restart_bot().await;

    discord.tap(dark, &ping, "Claim the win").await.whispering("Only Light");
    discord.tap(CAT, &ping, "Claim the win").await.whispering("#1");
    discord.tap(light, &ping, "Claim the win").await.whispering("You win game #1 by forfeit");
    discord.until_it_says(&board, "wins by forfeit").await;
    discord.until_deleted(&ping).await;
    assert_eq!(discord.find_text("are withdrawn").await.pinged, [dark.id]);
    discord.find_text(&format!("🏆 {} wins", light.name())).await.saying("1-0-0 · 64 discs");
    assert!(export(&discord).await.0.contains("won 64-0 by forfeit as light"));
}

#[tokio::test]
async fn with_no_claim_both_forfeit_and_nobody_wins() {
    for format in ["Swiss", "Round robin", "Knock-out"] {
        let discord = FakeDiscord::with_bot().await;
        let (board, ping) = dark_stays_away(&discord, format).await;
        age(&discord, 3, "1").await;
        discord.until_it_says(&board, "Both players forfeit").await;
        discord.until_deleted(&ping).await;
        let end = discord.find_text("No winner").await;
        assert_eq!(end.text().matches(" · 0 discs").count(), 2, "{end:?}");
        assert_eq!(export(&discord).await.0.matches("lost 0-0 by double forfeit").count(), 2);
    }
}

#[tokio::test]
async fn a_no_shows_results_are_struck_and_their_forfeits_are_ruled_on_or_excused() {
    let discord = FakeDiscord::with_bot().await;
    let (_, first) = start(&discord, json!({"format": "Round robin", "clock": "1d"}), 4).await;
    let absent = dark_of(&first[0]);
    age(&discord, 25 * 60, &first[0].game_number()).await;
    discord.find_text("are withdrawn").await;
    dark_resigns(&discord, &first[1]).await;
    for round in 2..=3 {
        dark_resigns(&discord, &boards(&discord, round, 1).await[0]).await;
    }
    let end = discord.find_text("The tournament is over").await.saying("results struck");
    let text = end.text();
    let points = text.lines().filter_map(|line| line.split("**").nth(1)?.parse::<f32>().ok());
    assert_eq!(points.sum::<f32>(), 3.0, "only the games among the other three");
    let (csv, pgn) = export(&discord).await;
    assert_eq!(csv.matches("struck: won 64-0 by forfeit").count(), 3, "{csv}");
    assert_eq!(csv.matches("won 64-0 by resignation").count(), 3, "{csv}");
    assert_eq!(pgn.matches("[Termination \"resignation\"]").count(), 3, "{pgn}");

    let forfeits = discord.suggestions(ANN, "tournament result", json!({"game": "forfeit"})).await;
    assert!(forfeits.len() == 2 && forfeits[0].contains("round 3"), "{forfeits:?}");
    let rule_on = async |who, game: &str, result: &str| {
        discord.slash(who, "tournament result", json!({"game": game, "result": result})).await
    };
    rule_on(BEN, &forfeits[0], "Draw").await.whispering("Only its organiser");
    rule_on(ANN, "9.1", "Draw").await.whispering("no such forfeit");
    let ruling = rule_on(MODERATOR, &forfeits[0], "Draw").await.saying("draw in round 3");
    assert!(ruling.pinged.len() == 2 && ruling.pinged.contains(&absent.id));
    rule_on(MODERATOR, &forfeits[0], "Draw").await.whispering("stands that way already");
    rule_on(ANN, &forfeits[0], "Dark").await.whispering("only a moderator can change");

    rule(&discord, ANN, &first[0], "Dark").await.saying("has ruled");
    let made_up = boards(&discord, 2, 1).await.remove(0).saying(&format!("<@{}>", absent.id));
    discord.tap_out(&made_up, "f5d6").await;
    age(&discord, 25 * 60, &made_up.game_number()).await;
    discord.until_deleted(&end).await;
    assert!(!discord.find_text("The tournament is over").await.says("struck"));
    let (csv, pgn) = export(&discord).await;
    for how in ["drew 32-32 by ruling", "won 64-0 by ruling", "won 64-0 on time"] {
        assert!(csv.contains(how) && !csv.contains("forfeit"), "{how} in {csv}");
    }
    assert!(pgn.contains("[Termination \"time forfeit\"]"), "{pgn}");
}

#[tokio::test]
async fn a_damaged_entrant_or_pairing_gives_nobody_anothers_result() {
    let discord = FakeDiscord::with_bot().await;
    let (_, first) = start(&discord, json!({"format": "Swiss", "pause": "1h"}), 6).await;
    for board in &first[..2] {
        dark_resigns(&discord, board).await;
    }
    let whole = standings(&discord).await.text();
    discord.database.run("UPDATE entrants SET presence = 'garbled' WHERE seat = 0").await;
    discord.database.run("UPDATE pairings SET verdict = 'garbled' WHERE board <> 1").await;
    assert_eq!(standings(&discord).await.text(), whole);
    dark_resigns(&discord, &first[2]).await;
    assert_eq!(standings(&discord).await.text().matches("1-0-0").count(), 3);
}

/// Only SQLite lets a column hold a value of the wrong type.
#[tokio::test]
async fn a_damaged_row_moves_nobody_up_a_leaderboard() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    crate::rating::ratings::beat(&discord, ANN, BEN).await;
    let board = async || discord.slash(CAT, "leaderboard", json!({})).await;
    discord.database.run("UPDATE players SET name = x'ff' WHERE id = 101").await;
    board().await.saying("` 1` **1662?**").saying("` 2` **1338?** Ben");
    discord.database.run("UPDATE ratings SET deviation = 'garbled' WHERE user_id = 101").await;
    assert!(!board().await.saying("` 2` **1338?** Ben").says("` 1`"));
}
