//! Playing where only tokens reach. The fake counts any channel route there as a violation.

use serde_json::{Value, json};

use crate::{WIPE_OUT, fake::*, game::clocks::age};

fn registered(discord: &FakeDiscord, name: &str) -> Value {
    let commands = discord.hub.read(|world| world.commands.clone());
    let command =
        commands.as_array().unwrap().iter().find(|command| command["name"] == name).unwrap();
    json!([command["integration_types"], command["contexts"]])
}

#[tokio::test]
async fn what_needs_no_server_is_offered_everywhere_and_help_has_both_links() {
    let mut discord = FakeDiscord::with_bot().await;
    for name in ["play", "find", "puzzle", "Challenge", "Review game"] {
        assert_eq!(registered(&discord, name), json!([[0, 1], [0, 1, 2]]), "{name}");
    }
    for name in ["tournament", "admin", "leaderboard"] {
        assert_eq!(registered(&discord, name), json!([[0], [0]]), "{name}");
    }
    let link = "client_id=900&scope=applications.commands&integration_type=1";
    discord.bot().logged(link).await;
    let help = discord.slash(ANN, "help", json!({})).await.body.to_string();
    assert!(help.contains(link) && help.contains("scope=bot+applications.commands"));
}

#[tokio::test]
async fn with_user_installs_off_the_bot_starts_and_logs_how_to_switch_them_on() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.hub.change(|world| world.refuses_user_installs = true);
    discord.start_bot().await;
    discord.bot().logged("tick User Install").await;
    assert_eq!(registered(&discord, "play"), json!([[0], [0, 1]]));
    assert!(
        !discord.slash(ANN, "help", json!({})).await.body.to_string().contains("integration_type")
    );
}

#[tokio::test]
async fn friends_play_a_whole_game_across_a_restart_and_are_pinged_by_follow_up() {
    for channel in [GROUP, WITHOUT_BOT] {
        let mut discord = FakeDiscord::with_bot().await;
        let challenge = discord
            .slash(ANN.at(channel), "challenge", json!({"opponent": BEN.id, "color": "Dark"}))
            .await;
        discord.database.run("UPDATE challenges SET created_at = created_at - 60000").await;
        let board = discord.tap(BEN, &challenge, "Accept").await;
        let ping = discord.find_text("is on").await;
        assert_eq!((ping.channel, &ping.pinged[..]), (channel, &[ANN.id][..]));
        let board = discord.tap_out(&board, &WIPE_OUT[..4]).await;
        discord.until_deleted(&ping).await;

        discord.hub.change(World::expire_tokens);
        discord.kill_and_restart_bot().await;
        let end = discord.tap_out(&board, &WIPE_OUT[4..]).await.saying("wins 64-0");
        assert_eq!(discord.find_text("is over").await.pinged, [BEN.id]);
        assert_eq!(discord.settled(channel).await.len(), 2);
        assert!(discord.tap(BEN, &end, "Review").await.private);
    }
}

#[tokio::test]
async fn the_bot_replies_there_through_the_taps_token() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN.at(GROUP), "play", json!({})).await;
    discord.tap(ANN, &board, "f5").await;
    discord.until_it_says(&board, "Your move").await.saying("Last moves: f5 **");
}

#[tokio::test]
async fn a_flag_that_falls_after_the_last_token_shows_at_the_next_tap() {
    for label in ["Refresh", "c3"] {
        let discord = FakeDiscord::with_bot().await;
        let board =
            discord.tap_out(&discord.start_game(ANN.at(GROUP), BEN.at(GROUP)).await, "f5d6").await;
        discord.database.until_all_is_shown().await;
        discord.hub.change(World::expire_tokens);
        age(&discord, 4 * 24 * 60, "1").await;
        discord.database.until("EXISTS (SELECT 1 FROM games WHERE ending IS NOT NULL)").await;
        assert!(discord.settled(GROUP).await[0].says("Your move"));
        discord.tap(ANN, &board, label).await;
        discord.until_it_says(&board, "ran out of time").await;
    }
}

#[tokio::test]
async fn an_offer_made_elsewhere_can_be_answered_on_the_board() {
    let discord = FakeDiscord::with_bot().await;
    let board =
        discord.tap_out(&discord.start_game(ANN.at(GROUP), BEN.at(GROUP)).await, "f5d6").await;
    discord.slash(ANN, "draw", json!({"game": "1"})).await.whispering("offers a **draw**");
    let board = discord.until_it_says(&board, "offers a **draw**").await;
    discord.tap(ANN, &board, "Accept").await.whispering("your own offer");
    discord.tap(BEN, &board, "Accept").await.saying("A draw by agreement");
}

#[tokio::test]
async fn what_discord_forces_to_be_private_is_explained_or_goes_on_in_private() {
    let discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.forces_privacy = true);
    let ann = ANN.at(WITHOUT_BOT);
    assert!(discord.slash(ann, "challenge", json!({"opponent": BEN.id})).await.private);
    discord.find_text("Use External Apps").await.whispering("Only you could see");
    discord.slash(BEN.at(WITHOUT_BOT), "challenge", json!({})).await.saying("Anyone can accept");

    let board = discord.slash(ann, "play", json!({})).await.whispering("Your move");
    discord.tap(ann, &board, "f5").await;
    discord.until_it_says(&board, "Your move").await.whispering("Last moves: f5 **");
}

#[tokio::test]
async fn a_rated_game_there_uses_the_rating_across_servers() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game_with(ANN.at(GROUP), BEN.at(GROUP), json!({"rated": true})).await;
    discord.tap_out(&board, WIPE_OUT).await.saying("**1662?**");
    let stats = discord.slash(ANN, "stats", json!({})).await.saying("across servers: **1662?**");
    assert!(!stats.says("Rating: "));
    assert!(!discord.slash(CAT, "stats", json!({"player": ANN.id})).await.says("1662"));
}
