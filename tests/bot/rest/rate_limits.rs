//! Discord's buckets, as its headers describe them.

use serde_json::json;

use crate::fake::*;

#[tokio::test]
async fn a_spent_bucket_is_waited_for_and_never_overrun() {
    let discord = FakeDiscord::with_bot().await;
    for id in 0..16 {
        discord.start_game(Person::number(300 + id), Person::number(400 + id)).await;
    }
    // One reminder first, whose answer tells the bot the size of the bucket.
    crate::game::clocks::age(&discord, 20, "1").await;
    discord.find_text("it's your move").await;
    discord.database.until_all_is_shown().await;
    crate::game::clocks::age(&discord, 20, "id").await;
    let reminders = |world: &World| {
        world.messages.values().filter(|message| message.says("it's your move")).count()
    };
    discord.until("every reminder", |world| (reminders(world) == 16).then_some(())).await;
    assert_eq!(
        discord.hub.read(|world| (world.buckets.overruns, world.requests["POST /channels"])),
        (0, 16)
    );
}

#[tokio::test]
async fn a_long_wait_on_one_route_holds_up_no_other() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN, BEN).await;
    discord.start_game(ANN.at(OFF_TOPIC), BEN).await;
    // A board that is not stored as shown is sent again after a crash, which restarts a late turn.
    discord.database.until_all_is_shown().await;
    discord.hub.change(|world| world.commands[0]["description"] = "An earlier release's".into());
    discord.fail("PUT", Fault::RateLimit(600.0), 1);
    discord.kill_and_restart_bot().await;
    discord.fail("POST /channels", Fault::RateLimit(600.0), 1);
    crate::game::clocks::age(&discord, 20, "1").await;
    discord.until_faults_are_hit().await;
    crate::game::clocks::age(&discord, 20, "2").await;
    assert_eq!(discord.find_text("it's your move").await.channel, OFF_TOPIC);
}

#[tokio::test]
async fn an_old_message_that_cannot_be_edited_for_now_is_edited_later() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({})).await;
    discord.database.until_all_is_shown().await;
    discord.hub.change(World::expire_tokens);
    discord.fail("PATCH /channels", Fault::Refuse(30046), 1);
    discord.database.run("UPDATE challenges SET expire_at = 0").await;
    discord
        .database
        .until("EXISTS (SELECT 1 FROM messages WHERE failures = 1 AND due_at IS NOT NULL)")
        .await;
    discord.database.run("UPDATE messages SET due_at = 0").await;
    discord.until_it_says(&challenge, "expired without an answer").await;
}
