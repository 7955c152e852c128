//! After a restore, numbers are used again while Discord still shows the messages that had them.

use serde_json::json;

use crate::{WIPE_OUT, cli::hosting::outflank, fake::*};

const RESTORED: &str = "restored from a backup";

/// Stops the bot, copies its database, and starts it again.
async fn back_up(discord: &mut FakeDiscord) -> Database {
    discord.database.until_all_is_shown().await;
    discord.bot = None;
    let mut backup = Database::sqlite();
    if discord.database.is_sqlite() {
        outflank(&discord.database, &["backup", backup.file().to_str().unwrap()]).unwrap();
    } else {
        let (server, name) = discord.database.url.rsplit_once('/').unwrap();
        backup.url = format!("{server}/postgres");
        backup.run_alone(&format!("CREATE DATABASE {name}_copy TEMPLATE {name}")).await;
        backup.url = format!("{server}/{name}_copy");
    }
    discord.start_bot().await;
    backup
}

async fn restore(discord: &mut FakeDiscord, backup: Database) {
    discord.database.until_all_is_shown().await;
    discord.bot = None;
    discord.database = backup;
    discord.start_bot().await;
}

/// Makes one message of each kind that names something by its number, with whose buttons they are.
async fn one_of_each(discord: &FakeDiscord) -> Vec<(Person, Message)> {
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    let offer = discord.tap(ANN, &board, "Draw").await;
    let question = discord.tap(BEN, &board, "Resign").await;
    let challenge = discord.slash(CAT, "challenge", json!({"opponent": BEN.id})).await;
    let search = discord.slash(CAT, "find", json!({})).await;
    let sheet = discord.slash(ANN, "tournament create", json!({"format": "Swiss"})).await;
    let review = discord.slash(CAT, "review", json!({"game": WIPE_OUT})).await;
    let review = discord.until_it_says(&review, "Which side").await;
    let file = json!({"file": format!("{WIPE_OUT}\nf5f6")});
    let choice = discord.slash(CAT, "transcript", file).await;
    let puzzle = discord.slash(CAT, "puzzle", json!({"difficulty": "Easy"})).await;
    let vote = discord.slash(BEN.at(OFF_TOPIC), "play", json!({"vote": "1d"})).await;
    vec![
        (ANN, board),
        (BEN, offer),
        (BEN, question),
        (BEN, challenge),
        (CAT, search),
        (CAT, sheet),
        (CAT, review),
        (CAT, choice),
        (CAT, puzzle),
        (CAT, vote),
    ]
}

#[tokio::test]
async fn a_message_from_after_the_backup_does_nothing_to_what_now_has_its_number() {
    let mut discord = FakeDiscord::with_bot().await;
    let backup = back_up(&mut discord).await;
    let lost = one_of_each(&discord).await;
    restore(&mut discord, backup).await;
    discord.tap(ANN, &lost[0].1, "c3").await.whispering(RESTORED);

    let present = one_of_each(&discord).await;
    assert_eq!(present[0].1.control("c3"), lost[0].1.control("c3"));
    for is_restarted in [false, true] {
        if is_restarted {
            discord.kill_and_restart_bot().await;
        }
        for (who, message) in &lost {
            discord.tap(*who, message, message.labels()[0]).await.whispering(RESTORED);
        }
    }
    discord.app_on(ANN, "Review game", &lost[0].1).await.whispering(RESTORED);
    assert_eq!(discord.database.texts("SELECT moves FROM games ORDER BY id").await, ["f5d6", ""]);

    for (who, message) in present.iter().rev() {
        let answer = discord.tap(*who, message, message.labels()[0]).await;
        assert!(!answer.says(RESTORED), "{message:?}");
    }
}

#[tokio::test]
async fn a_game_that_the_bot_opens_by_itself_is_safe_from_old_boards_too() {
    let mut discord = FakeDiscord::with_bot().await;
    crate::tournament::tournaments::sign_up(
        &discord,
        json!({"format": "Round robin", "begins": "1h"}),
        4,
    )
    .await;
    let backup = back_up(&mut discord).await;
    let mut lost = discord.start_game(ANN, BEN).await;
    // It is a minute old by the time of the restore.
    lost.id -= 60_000 << 22;
    lost.edited_at = None;

    let now = "begins_at - 3600000";
    let is_due =
        format!("UPDATE tournaments SET begins_at = {now}, advance_at = {now}, call_at = NULL");
    backup.run(&is_due).await;
    restore(&mut discord, backup).await;
    discord.database.until("EXISTS (SELECT 1 FROM games WHERE id = 1)").await;
    discord.tap(ANN, &lost, "f5").await.whispering(RESTORED);
}

#[tokio::test]
async fn a_board_of_a_game_that_has_gone_another_way_since_the_backup_makes_no_move() {
    let mut discord = FakeDiscord::with_bot().await;
    let first = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5").await;
    let backup = back_up(&mut discord).await;
    let lost = discord.slash(BEN, "move", json!({"square": "d6"})).await;
    restore(&mut discord, backup).await;
    discord.hub.change(|world| world.messages.insert(first.id, first.clone()));
    let present = discord.slash(BEN, "move", json!({"square": "f6"})).await;
    assert_eq!(present.control("c4"), lost.control("c4"));

    discord.tap(ANN, &lost, "c4").await.whispering("board");
    assert_eq!(discord.database.texts("SELECT moves FROM games").await, ["f5f6"]);
    discord.tap(ANN, &present, "c4").await.saying("f6 **c4**");
}

#[tokio::test]
async fn a_lost_removal_cannot_be_undone_for_someone_else() {
    let mut discord = FakeDiscord::with_bot().await;
    let sheet = discord.slash(ANN, "tournament create", json!({"format": "Swiss"})).await;
    for who in [BEN, CAT] {
        discord.tap(who, &sheet, "Join").await;
    }
    let backup = back_up(&mut discord).await;
    let lost = discord.slash(ANN, "tournament remove", json!({"player": BEN.id})).await;
    restore(&mut discord, backup).await;
    let present = discord.slash(ANN, "tournament remove", json!({"player": CAT.id})).await;
    discord.kill_and_restart_bot().await;

    let undo = present.labels()[0];
    assert_eq!(present.control(undo), lost.control(undo));
    discord.tap(ANN, &lost, undo).await.whispering(RESTORED);
    discord.tap(ANN, &present, undo).await.saying(&format!("<@{}>", CAT.id));
}

#[tokio::test]
async fn a_board_that_was_posted_but_never_recorded_still_takes_moves() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.fail("callback", Fault::Hang { applied: true }, 1);
    let board = discord.slash(ANN, "play", json!({})).await;
    discord.bot = None;
    assert_eq!(discord.database.number("SELECT COUNT(discord_id) FROM messages").await, 0);
    discord.hub.change(World::expire_tokens);
    discord.start_bot().await;
    // A newer board may have been posted by now, which then shows the move.
    discord.send_tap(ANN, &board, "f5");
    discord.find_text("Last moves: f5 **").await;
}

#[tokio::test]
async fn a_board_in_a_message_that_is_older_than_its_game_keeps_working() {
    let mut discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({"color": "Dark"})).await;
    discord.kill_and_restart_bot().await;
    let board = discord.tap(BEN, &challenge, "Accept").await;
    discord.kill_and_restart_bot().await;

    // Either its row or the time of its last edit is proof enough.
    let board =
        discord.tap(ANN, &Message { edited_at: None, ..board }, "f5").await.saying("**f5**");
    discord.database.until_all_is_shown().await;
    discord.database.run("DELETE FROM messages").await;
    discord.kill_and_restart_bot().await;
    discord.tap(BEN, &board, "d6").await.saying("f5 **d6**");
}
