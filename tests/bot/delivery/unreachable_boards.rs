//! Messages, permissions, channels and servers go away.

use serde_json::json;

use crate::fake::*;

/// Has Ben resign through the confirmation, which leaves the board to be edited by other means.
async fn resign_from_afar(
    discord: &FakeDiscord,
    board: &Message,
    meanwhile: impl FnOnce(&mut World),
) {
    let question = discord.tap(BEN, board, "Resign").await;
    discord.database.until_all_is_shown().await;
    discord.hub.change(|world| {
        world.expire_tokens();
        meanwhile(world);
    });
    discord.tap(BEN, &question, "Resign").await;
}

async fn opened(discord: &FakeDiscord) -> Message {
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await
}

#[tokio::test]
async fn with_an_expired_token_the_board_is_edited_through_the_channel() {
    let discord = FakeDiscord::with_bot().await;
    let board = opened(&discord).await;
    resign_from_afar(&discord, &board, |_| ()).await;
    assert!(discord.until_it_says(&board, "resigned, with").await.file.is_some());
}

#[tokio::test]
async fn a_board_that_is_deleted_too_old_or_archived_is_posted_anew() {
    let discord = FakeDiscord::with_bot().await;
    for code in [10008, 30046, 50083] {
        let board = opened(&discord).await;
        resign_from_afar(&discord, &board, |world| {
            world.faults.push(("PATCH /channels", Fault::Refuse(code)))
        })
        .await;
        discord
            .find(|message| message.id > board.id && message.file.is_some())
            .await
            .saying("resigned, with");
        discord.until_deleted(&board).await;
    }
}

#[tokio::test]
async fn without_attach_files_the_channel_gets_a_board_in_text() {
    let discord = FakeDiscord::with_bot().await;
    let board = opened(&discord).await;
    resign_from_afar(&discord, &board, |world| world.denied.extend([(GENERAL, ATTACH_FILES)]))
        .await;
    assert!(discord.until_it_says(&board, "resigned, with").await.saying("a b c d").file.is_none());
}

#[tokio::test]
async fn missing_permissions_are_named_once_and_play_goes_on() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.denied.insert(GENERAL, VIEW_CHANNEL | SEND_MESSAGES));
    let board = discord.slash(ANN, "play", json!({})).await;
    discord.find_text("I lack").await.saying("View Channel").saying("Send Messages");
    discord.kill_and_restart_bot().await;
    discord.tap(ANN, &board, "f5").await;
    discord.until_it_says(&board, "Last moves: f5 **").await;
    assert_eq!(discord.messages(|message| message.says("I lack")).len(), 1);
    assert!(
        discord.hub.read(|world| !world.requests.keys().any(|route| route.contains("channels")))
    );
}

#[tokio::test]
async fn a_board_that_cannot_be_reached_is_left_alone_until_a_tap_mends_it() {
    let discord = FakeDiscord::with_bot().await;
    let board = opened(&discord).await;
    resign_from_afar(&discord, &board, |world| {
        world.faults.push(("PATCH /channels", Fault::Refuse(50001)))
    })
    .await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.hub.read(|world| world.requests["PATCH /channels"]), 1);
    discord.tap(ANN, &board, "c3").await.saying("resigned, with");
    discord.find_text("out of date").await.whispering("changed nothing");
}

#[tokio::test]
async fn a_deleted_channel_closes_its_games_and_those_of_its_threads() {
    let discord = FakeDiscord::with_bot().await;
    for channel in [GENERAL, THREAD, OFF_TOPIC] {
        discord.start_game(ANN.at(channel), BEN).await;
    }
    discord.event("CHANNEL_DELETE", HOME, json!({"id": GENERAL.to_string(), "guild_id": HOME.to_string(), "type": 0, "name": "general"}));
    discord.database.until("(SELECT COUNT(*) FROM games WHERE ending = 'place_gone') = 2").await;
    discord
        .slash(ANN.at(DM), "games", json!({}))
        .await
        .saying("1 unfinished game")
        .saying("no result");
}

#[tokio::test]
async fn leaving_a_server_closes_its_games_but_an_outage_does_not() {
    let mut discord = FakeDiscord::with_bot().await;
    let home = discord.start_game(ANN, BEN).await;
    discord.start_game(ANN.at(ELSEWHERE), BEN).await;
    discord.event("GUILD_DELETE", HOME, json!({"id": HOME.to_string(), "unavailable": true}));
    discord.event("GUILD_DELETE", AWAY, json!({"id": AWAY.to_string()}));
    discord.database.until("(SELECT ending FROM games WHERE id = 2) = 'place_gone'").await;
    discord.tap(ANN, &home, "f5").await.saying("**f5**");

    discord.hub.change(|world| world.guilds.clear());
    discord.kill_and_restart_bot().await;
    discord.database.until("(SELECT ending FROM games WHERE id = 1) = 'place_gone'").await;
}

#[tokio::test]
async fn a_permission_that_comes_through_a_role_frees_the_board() {
    let view = VIEW_CHANNEL.to_string();
    let role = json!({
        "id": "77", "name": "Bots", "permissions": view, "position": 1, "color": 0,
        "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": false, "flags": 0,
    });
    let mut member = OUTFLANK.member();
    member["guild_id"] = HOME.to_string().into();
    member["joined_at"] = "2026-01-01T00:00:00Z".into();
    let overwrites = json!([
        {"id": HOME.to_string(), "type": 0, "allow": "0", "deny": view},
        {"id": "77", "type": 0, "allow": view, "deny": "0"},
    ]);
    let channel = json!({
        "id": GENERAL.to_string(), "guild_id": HOME.to_string(), "type": 0, "name": "general",
        "permission_overwrites": overwrites,
    });
    let grants = [
        ("GUILD_ROLE_UPDATE", json!({"guild_id": HOME.to_string(), "role": role})),
        ("GUILD_MEMBER_UPDATE", member),
        ("CHANNEL_UPDATE", channel),
    ];
    for (name, event) in grants {
        let discord = FakeDiscord::with_bot().await;
        discord.hub.change(|world| world.denied.insert(GENERAL, VIEW_CHANNEL));
        let board = opened(&discord).await;
        resign_from_afar(&discord, &board, |_| {}).await;
        discord
            .database
            .until("EXISTS (SELECT 1 FROM messages WHERE kind = 'board' AND state = 'blocked')")
            .await;
        discord.hub.change(|world| world.denied.clear());
        discord.event(name, HOME, event);
        discord.until_it_says(&board, "resigned, with").await;
    }
}
