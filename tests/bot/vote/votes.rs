//! A channel against the bot.

use serde_json::{Value, json};

use crate::{WIPE_OUT, fake::*, game::clocks::age};

async fn start(discord: &FakeDiscord, who: Person) -> Message {
    let options = json!({"vote": "1h", "level": "Beginner"});
    discord.slash(who, "play", options).await.saying("1 hour after the first vote")
}

/// Taps a move, and waits for the bot to answer, which it may do without a message.
async fn vote(discord: &FakeDiscord, who: Person, board: &Message, square: &str) {
    let tap = discord.send_tap(who, board, square);
    discord.until("an answer", |world| world.interactions[&tap].answered).await;
}

async fn time_passes(discord: &FakeDiscord) {
    discord.database.run("UPDATE polls SET due_at = 0").await;
}

/// Has the game stand after `moves`, with a board that shows it.
async fn skip_to(discord: &FakeDiscord, moves: &str) -> Message {
    discord.database.run(&format!("UPDATE games SET moves = '{moves}'")).await;
    discord.slash(CAT, "board", json!({})).await
}

#[tokio::test]
async fn the_most_votes_win_a_tie_goes_to_the_first_and_a_crash_loses_none() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = start(&discord, ANN).await;
    assert_eq!(board.labels(), ["d3", "c4", "f5", "e6", "End game", "Move board down"]);
    for (who, square) in
        [(ANN, "c4"), (BEN, "f5"), (CAT, "d3"), (ANN, "d3"), (LOUD, "f5"), (BEN, "f5")]
    {
        vote(&discord, who, &board, square).await;
    }
    let confirmed = discord.messages(|message| message.private);
    assert_eq!(confirmed.iter().filter(|line| line.says("Your vote for")).count(), 4);
    discord.kill_and_restart_bot().await;
    discord.until_it_says(&board, "Votes: **f5** ×2 · **d3** ×2").await.saying("Voting closes <t:");
    time_passes(&discord).await;
    let next = discord.until_it_says(&board, "Last moves: f5 **").await.saying("Tap a move");
    assert!(!next.says("Votes:") && next.says("The last vote ended with **f5** ×2 · **d3** ×2"));
    discord.tap(MODERATOR, &board, "d3").await.whispering("has closed");
    vote(&discord, CAT, &board, "d3").await;
    assert_eq!(discord.messages(|message| message.private).len(), 5);
    assert_eq!((discord.settled(GENERAL).await.len(), discord.pings()), (1, vec![]));
}

#[tokio::test]
async fn many_votes_share_a_redraw() {
    let discord = FakeDiscord::with_bot().await;
    let board = start(&discord, ANN).await;
    let version = "SELECT version FROM messages WHERE kind = 'board'";
    for id in 200..240 {
        discord.tap(Person::number(id), &board, "f5").await;
    }
    discord.until_it_says(&board, "×40").await;
    assert!(discord.database.number(version).await < 20);
}

#[tokio::test]
async fn the_end_thanks_the_voters_names_the_sharpest_and_offers_more() {
    let discord = FakeDiscord::with_bot().await;
    start(&discord, ANN).await;
    let board = skip_to(&discord, &WIPE_OUT[..16]).await;
    let worse = board.move_buttons().into_iter().find(|&square| square != "h8").unwrap();
    for (who, square) in [(BEN, "h8"), (ANN, worse)] {
        discord.tap(who, &board, square).await;
    }
    time_passes(&discord).await;
    let end = discord.until_it_says(&board, "The channel **wins 64-0**").await;
    assert!(end.says("the 2 people who voted") && end.says("(once): Ben") && !end.says("Ann"));
    discord.until_it_says(&discord.tap(CAT, &end, "Review").await, "Accuracy:").await;
    discord.tap(CAT, &end, "Try Easy").await.saying("🐸 Frog (Easy)");
    discord.tap(BEN, &end, "Rematch").await.whispering("already voting in game #2");

    let export = discord.slash(BEN, "privacy export", json!({})).await.file.unwrap();
    let vote = json!([{"game": 1, "after_moves": 8, "square": "h8", "best": true}]);
    assert_eq!(serde_json::from_slice::<Value>(&export).unwrap()["votes"], vote);
    discord.tap(BEN, &discord.slash(BEN, "privacy delete", json!({})).await, "Delete").await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM votes").await, 1);
}

#[tokio::test]
async fn a_voter_gets_no_help_until_its_starter_or_a_moderator_ends_it() {
    let discord = FakeDiscord::with_bot().await;
    start(&discord, ANN).await;
    let moves = "f5d6c3d3c4f4c5b3c2e6";
    let board = skip_to(&discord, moves).await;
    discord.tap(BEN, &board, board.move_buttons()[0]).await;
    for command in ["hint", "undo", "resign"] {
        discord.slash(BEN, command, json!({})).await.whispering("is voting in game #1");
    }
    let explore = async |who| discord.slash(who, "explore", json!({"game": moves})).await;
    explore(BEN).await.whispering("You have voted in game #1");
    assert!(!explore(CAT).await.move_buttons().is_empty());

    discord.tap(BEN, &board, "End game").await.whispering("only the person who started");
    discord.tap(MODERATOR, &board, "End game").await.whispering("for the whole channel");
    discord.tap(ANN, &discord.tap(ANN, &board, "End game").await, "End game").await;
    discord.until_it_says(&board, "ended early").await.saying("the one person who voted");
    assert!(!explore(BEN).await.move_buttons().is_empty());
}

#[tokio::test]
async fn it_has_its_limits_and_closes_when_nobody_votes() {
    let discord = FakeDiscord::with_bot().await;
    for window in ["9s", "25h", "5", "soon"] {
        discord.slash(ANN, "play", json!({"vote": window})).await.whispering("`10s` to `1d`");
    }
    let balanced = json!({"vote": "1m", "start": "Balanced"});
    discord.slash(ANN, "play", balanced).await.whispering("standard position");
    start(&discord, ANN).await;
    let board = skip_to(&discord, "f5d6").await;
    discord.slash(BEN, "play", json!({"vote": "1m"})).await.whispering("already voting");
    let days =
        "SELECT (due_at - created_at) / 86400000 FROM polls JOIN games ON games.id = polls.id";
    assert_eq!(discord.database.number(days).await, 7);
    time_passes(&discord).await;
    discord.until_it_says(&board, "nobody voted for a week").await;
    start(&discord, BEN).await;
}

#[tokio::test]
async fn in_a_group_dm_a_vote_brings_the_board_back_within_reach() {
    let discord = FakeDiscord::with_bot().await;
    let board = start(&discord, ANN.at(GROUP)).await;
    discord.database.until_all_is_shown().await;
    discord.database.run("UPDATE messages SET token_at = 0").await;
    discord.tap(BEN, &board, "f5").await.saying("**f5** ×1");
    assert!(discord.find_text("Your vote for").await.private);
    discord.tap(CAT, &board, "f5").await.whispering("Your vote for");
    time_passes(&discord).await;
    discord.until_it_says(&board, "Last moves: f5 **").await;
}

#[tokio::test]
async fn commands_that_read_a_game_mean_the_channels_while_it_votes_and_just_after() {
    let discord = FakeDiscord::with_bot().await;
    start(&discord, ANN).await;
    let board = skip_to(&discord, &WIPE_OUT[..16]).await;
    discord.start_game(BEN.at(OFF_TOPIC), CAT).await;
    for who in [ANN, BEN] {
        let transcript = discord.slash(who, "transcript", json!({})).await.saying("Game #1");
        assert!(transcript.says(&WIPE_OUT[..16]) && !transcript.private);
        discord.slash(who, "replay", json!({})).await.saying("Game #1");
        discord.slash(who, "review", json!({})).await.whispering("#1 is still being played");
    }
    discord.slash(BEN.at(OFF_TOPIC), "transcript", json!({})).await.saying("Game #2");

    discord.tap(BEN, &board, "h8").await;
    time_passes(&discord).await;
    discord.until_it_says(&board, "wins 64-0").await;
    discord.slash(BEN, "transcript", json!({})).await.saying(WIPE_OUT);
    discord.until_it_says(&discord.slash(LOUD, "review", json!({})).await, "Accuracy:").await;

    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    discord.slash(ANN, "transcript", json!({})).await.saying("Game #3");
}

#[tokio::test]
async fn after_an_hour_without_a_vote_anyone_can_start_another() {
    let discord = FakeDiscord::with_bot().await;
    let board = start(&discord, ANN).await;
    age(&discord, 59, "1").await;
    discord.slash(BEN, "play", json!({"vote": "1m"})).await.whispering("already voting");
    age(&discord, 1, "1").await;
    start(&discord, BEN).await.saying("Game #2");
    discord.until_deleted(&board).await;
}

#[tokio::test]
async fn vote_suggests_lengths() {
    let discord = FakeDiscord::with_bot().await;
    let suggested = async |typed| discord.suggestions(ANN, "play", json!({"vote": typed})).await;
    assert_eq!(suggested("").await.len(), 5);
    let [minutes, hours] = &suggested("5").await[..] else { panic!("two lengths") };
    assert!(minutes.starts_with("5m · Voting closes 5 minutes") && hours.starts_with("5h"));
}
