//! A post that Discord never confirmed, and that is out of date by the time of the next try.

use serde_json::json;
use serenity::all::MessageFlags;

use crate::{fake::*, tournament::tournaments::sign_up};

const CALL_THE_PLAYERS: &str = "UPDATE tournaments SET call_at = 0, advance_at = 0";

#[tokio::test]
async fn a_crash_around_a_post_leaves_nothing_once_it_has_done_its_job() {
    for applied in [false, true] {
        let mut discord = FakeDiscord::with_bot().await;
        sign_up(&discord, json!({"format": "Swiss", "begins": "2h"}), 2).await;
        discord.fail("POST /channels", Fault::Hang { applied }, 1);
        discord.database.run(CALL_THE_PLAYERS).await;
        discord.until_faults_are_hit().await;
        discord.bot.take().unwrap().kill().await;
        assert_eq!(discord.messages(|message| message.says("⏰")).len(), usize::from(applied));

        // The tournament has begun by the time that the post is tried again.
        let begin = "UPDATE tournaments SET begins_at = begins_at - 7200000, advance_at = 0";
        discord.database.run(begin).await;
        discord.keep_failing("POST /channels", Fault::Status(503));
        discord.start_bot().await;
        discord.database.until("EXISTS (SELECT 1 FROM games)").await;
        discord.mend();
        discord.find_text("Round 1 of").await;
        assert_no_call_is_left(&discord, applied).await;
    }
}

#[tokio::test]
async fn a_post_whose_answer_was_lost_is_deleted_once_it_has_done_its_job() {
    for applied in [false, true] {
        let discord = FakeDiscord::with_bot().await;
        sign_up(&discord, json!({"format": "Swiss", "begins": "2h"}), 2).await;
        discord.keep_failing("POST /channels", Fault::Drop { applied });
        discord.database.run(CALL_THE_PLAYERS).await;
        discord.database.until("EXISTS (SELECT 1 FROM messages WHERE failures > 0)").await;
        discord.slash(ANN, "tournament start", json!({})).await;
        // A try that was worded before the start has to fail too, or it would post the real call.
        let failures = "(SELECT failures FROM messages WHERE kind = 'start_is_near')";
        let so_far = discord.database.number(&format!("SELECT {failures}")).await;
        discord.database.until(&format!("{failures} > {so_far}")).await;
        discord.mend();
        assert_no_call_is_left(&discord, applied).await;
    }
}

#[tokio::test]
async fn a_post_that_is_overtaken_on_its_way_is_deleted_too() {
    let discord = FakeDiscord::with_bot().await;
    sign_up(&discord, json!({"format": "Swiss", "begins": "2h"}), 2).await;
    discord.fail("POST /channels", Fault::RateLimit(1.0), 1);
    discord.database.run(CALL_THE_PLAYERS).await;
    discord.until_faults_are_hit().await;
    discord.slash(ANN, "tournament start", json!({})).await;
    discord.find_text("Round 1 of").await;
    assert!(!discord.settled(GENERAL).await.iter().any(|message| message.says("⏰")));
}

#[tokio::test]
async fn a_post_that_only_met_a_rate_limit_is_dropped_without_a_trace() {
    let discord = FakeDiscord::with_bot().await;
    sign_up(&discord, json!({"format": "Swiss", "begins": "2h"}), 2).await;
    discord.fail("POST /channels", Fault::RateLimit(600.0), 1);
    discord.database.run(CALL_THE_PLAYERS).await;
    discord.database.until("EXISTS (SELECT 1 FROM messages WHERE failures > 0)").await;
    discord.slash(ANN, "tournament cancel", json!({})).await;
    discord.database.run("UPDATE messages SET due_at = 0 WHERE kind = 'start_is_near'").await;
    // To look for the post, the bot would have to keep its row until the limit had passed.
    discord
        .database
        .until("NOT EXISTS (SELECT 1 FROM messages WHERE kind = 'start_is_near')")
        .await;
    assert_eq!(discord.hub.read(|world| world.requests["POST /channels"]), 1);
}

/// Also checks that looking for the call made one silent line, unless the call `has_landed`.
async fn assert_no_call_is_left(discord: &FakeDiscord, has_landed: bool) {
    for message in discord.settled(GENERAL).await {
        assert!(!message.says("⏰") && !message.says("dealt with"), "{message:?}");
    }
    let lines = discord.hub.read(|world| {
        let lines = world.deleted.values().filter(|message| message.says("dealt with"));
        lines.map(|line| line.body["flags"].clone()).collect::<Vec<_>>()
    });
    let silent = json!(MessageFlags::SUPPRESS_NOTIFICATIONS);
    assert_eq!(lines, if has_landed { vec![] } else { vec![silent] });
}

#[tokio::test]
async fn a_crash_around_a_puzzles_post_at_midnight_still_shows_its_answer() {
    for applied in [false, true] {
        let mut discord = FakeDiscord::with_bot_at_noon().await;
        discord.fail("POST /channels", Fault::Hang { applied }, 1);
        discord.send_slash(MODERATOR, "admin settings", json!({"puzzles": OFF_TOPIC}));
        discord.until_faults_are_hit().await;
        discord.bot.take().unwrap().kill().await;

        let next_day = "UPDATE daily_puzzles SET day = day - 1;
            UPDATE messages SET puzzle_day = puzzle_day - 1 WHERE kind = 'puzzle'";
        discord.database.run(next_day).await;
        discord.start_bot().await;
        let [post] = &discord.settled(OFF_TOPIC).await[..] else { panic!("one post") };
        assert!(post.says("The answer was"), "{post:?}");
    }
}
