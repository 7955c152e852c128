//! What keeps one person, or games against the bot, from filling a channel.

use serde_json::json;

use crate::{WIPE_OUT, fake::*, game::against_the_bot::my_turn, ladder::auto::win};

#[tokio::test]
async fn past_five_public_messages_a_minute_answers_are_private_and_challenges_are_refused() {
    let discord = FakeDiscord::with_bot().await;
    for id in 200..205 {
        assert!(!discord.slash(ANN, "challenge", json!({"opponent": id})).await.private);
    }
    discord.slash(ANN, "challenge", json!({"opponent": 205})).await.whispering("five public posts");
    discord.slash(ANN, "play", json!({})).await.whispering("Your move");
    discord.slash(ANN, "stats", json!({})).await.whispering("Stats");
    assert_eq!((discord.settled(GENERAL).await.len(), discord.pings().len()), (5, 5));

    assert!(!discord.slash(BEN, "stats", json!({})).await.private);
    assert!(!discord.slash(ANN.at(OFF_TOPIC), "stats", json!({})).await.private);
}

#[tokio::test]
async fn games_that_end_with_no_move_leave_nothing() {
    let discord = FakeDiscord::with_bot().await;
    for color in ["Dark", "Light"] {
        my_turn(&discord, &discord.slash(ANN, "play", json!({"color": color})).await).await;
        assert!(discord.slash(ANN, "resign", json!({})).await.private);
    }
    assert_eq!(discord.settled(GENERAL).await.len(), 0);
}

#[tokio::test]
async fn a_rematch_against_the_bot_leaves_one_line_of_the_old_board_with_its_review() {
    let discord = FakeDiscord::with_bot().await;
    let won = win(&discord, &discord.slash(ANN, "play", json!({})).await).await;
    discord.database.until_all_is_shown().await;
    let next = discord.tap(ANN, &won, "Rematch").await;
    let [line, board] = &discord.settled(GENERAL).await[..] else { panic!("two messages") };
    assert_eq!((line.id, board.id), (won.id, next.id));
    assert!(line.file.is_none() && !line.text().contains('\n'), "{line:?}");
    assert!(discord.tap(BEN, line, "Review").await.private);
}

#[tokio::test]
async fn a_private_server_keeps_the_bots_games_stats_leaderboards_and_replays_private() {
    let discord = FakeDiscord::with_bot().await;
    discord
        .slash(MODERATOR, "admin settings", json!({"private": true}))
        .await
        .saying("are private");
    for command in ["play", "stats", "leaderboard"] {
        assert!(discord.slash(ANN, command, json!({})).await.private, "{command}");
    }
    assert!(discord.slash(ANN, "replay", json!({"game": WIPE_OUT})).await.private);
    let help = discord.slash(BEN, "help", json!({})).await;
    assert!(!help.has_emoji_on("Play") && discord.tap(BEN, &help, "Play").await.private);
    assert_eq!(discord.settled(GENERAL).await.len(), 0);

    assert!(!discord.start_game(ANN, BEN).await.private);
    assert!(discord.slash(ANN.at(ELSEWHERE), "help", json!({})).await.has_emoji_on("Play"));
}

#[tokio::test]
async fn challenge_on_a_private_screen_asks_whom() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    let help = discord.slash(ANN, "help", json!({})).await;
    let whom = discord.tap(ANN, &help, "Challenge").await.whispering("Whom");
    assert_eq!(whom.labels(), ["Anyone here", "Ben"]);
    assert_eq!(discord.tap(ANN, &whom, "Ben").await.pinged, [BEN.id]);
    assert_eq!(discord.pick_person(ANN, &whom, CAT).await.pinged, [CAT.id]);
    discord.pick_person(ANN, &whom, ANN).await.whispering("yourself");
    discord.pick_person(ANN, &whom, OTHER_BOT).await.whispering("bot");
}

#[tokio::test]
async fn dms_are_offered_as_a_slow_game_begins_where_no_reminder_reaches() {
    let discord = FakeDiscord::with_bot().await;
    let offers_dms = |board: &Message| board.labels().contains(&"Tell me by DM");
    assert!(!offers_dms(&discord.start_game(ANN, BEN).await));
    discord.slash(MODERATOR, "admin settings", json!({"reminders": false})).await;
    let board = discord.start_game(ANN, CAT).await.saying("can't remind you");
    assert!(offers_dms(&board));
    assert!(!offers_dms(&discord.tap_out(&board, "f5d6").await));
}
