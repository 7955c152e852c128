//! Discord and the database misbehave.

use serde_json::json;

use crate::fake::*;

const PASSING_FAULTS: [Fault; 6] = [
    Fault::RateLimit(0.2),
    Fault::Status(500),
    Fault::Status(503),
    Fault::Drop { applied: false },
    Fault::Drop { applied: true },
    Fault::Hang { applied: false },
];

#[tokio::test]
async fn a_tap_is_answered_despite_a_passing_fault() {
    let discord = FakeDiscord::with_bot().await;
    let mut board = discord.start_game(ANN, BEN).await;
    for (fault, square) in PASSING_FAULTS.into_iter().zip(["f5", "d6", "c3", "d3", "c4", "f4"]) {
        discord.fail("callback", fault, 1);
        discord.send_tap(board.to_move().unwrap(), &board, square);
        board = discord.until_it_says(&board, &format!("**{square}**")).await;
    }
    discord.slash(ANN, "transcript", json!({})).await.saying("`f5d6c3d3c4f4`");
}

#[tokio::test]
async fn a_board_whose_answer_never_gets_through_catches_up() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.fail("callback", Fault::RateLimit(30.0), 1);
    discord.fail("PATCH", Fault::Status(502), 3);
    discord.send_tap(ANN, &board, "f5");
    discord.until_it_says(&board, "**f5**").await;
}

#[tokio::test]
async fn a_slow_answer_does_not_overwrite_the_engines_reply() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"level": "Beginner"})).await;
    discord.fail("callback", Fault::Hang { applied: true }, 1);
    discord.send_tap(ANN, &board, "f5");
    discord.until_it_says(&board, "Last moves: f5 **").await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.current(&board).to_move(), Some(ANN));
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_not_repeated() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await;
    discord.fail("PATCH", Fault::Refuse(10008), 2);
    discord.fail("POST /channels", Fault::Drop { applied: true }, 2);
    discord.tap(ANN, &board, "f5").await;
    discord.until_deleted(&board).await;
    assert_eq!(discord.messages(|message| message.says("Your move")).len(), 1);
}

#[tokio::test]
async fn a_briefly_locked_database_only_delays_a_move() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let lock = discord.database.lock().await;
    let tap = discord.send_tap(ANN, &board, "f5");
    let refused = discord.send_slash(BEN, "move", json!({"square": "a1"}));
    discord
        .until("both to be acknowledged", |world| {
            world.interactions[&tap].answered.and(world.interactions[&refused].answered)
        })
        .await;
    drop(lock);
    discord.answer(tap).await.saying("**f5**");
    assert!(discord.answer(refused).await.private);
    assert!(discord.messages(|message| message.thinking).is_empty());
}

#[tokio::test]
async fn with_the_database_locked_the_player_hears_that_the_move_did_not_count() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let lock = discord.database.lock().await;
    discord.tap(ANN, &board, "f5").await.whispering("did not count");
    drop(lock);
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.database.until_all_is_shown().await;
    let pid = Some(discord.bot().pid());
    let room = prlimit(pid, Resource::Fsize, Rlimit { current: Some(0), maximum: None }).unwrap();
    for _ in 0..2 {
        discord.tap(ANN, &board, "f5").await.whispering("did not count");
    }
    prlimit(pid, Resource::Fsize, room).unwrap();
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
}

#[tokio::test]
async fn a_damaged_game_is_logged_by_number_and_spares_the_others() {
    let mut discord = FakeDiscord::with_bot().await;
    let damaged = discord.start_game(ANN, BEN).await;
    let sound = discord.start_game(CAT, LOUD).await;
    discord.database.run("UPDATE games SET moves = 'zz' WHERE id = 1").await;
    discord.tap(ANN, &damaged, "f5").await.whispering("did not count");
    discord.bot().logged("game=1").await;
    discord.tap(CAT, &sound, "f5").await.saying("**f5**");
}

#[tokio::test]
async fn an_answer_that_discord_refuses_is_replaced_by_a_line_that_says_so() {
    let discord = FakeDiscord::with_bot().await;
    discord.fail("callback", Fault::Refuse(40005), 1);
    discord.slash(ANN, "privacy export", json!({})).await.whispering("too large");
}

#[tokio::test]
async fn a_damaged_game_locks_nobody_out_and_can_be_closed() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    discord.start_game(ANN.at(OFF_TOPIC), BEN).await;
    discord.start_game(ANN.at(THREAD), BEN).await;
    discord.database.run("UPDATE games SET moves = 'f5d6a1'").await;
    discord.slash(ANN, "games", json!({})).await.saying("3 unfinished games");
    discord.slash(BEN, "play", json!({})).await.saying("Game #4");
    let export = discord.slash(ANN, "privacy export", json!({})).await.file.unwrap();
    assert!(String::from_utf8_lossy(&export).contains("f5d6a1"));

    discord.slash(MODERATOR, "admin abort", json!({"game": "1"})).await.saying("aborted");
    discord.until_it_says(&board, "a moderator ended").await;
    discord.slash(BEN.at(OFF_TOPIC), "resign", json!({})).await.saying("was damaged");
    discord
        .tap(ANN, &discord.slash(ANN, "privacy delete", json!({})).await, "Delete")
        .await
        .whispering("is deleted");
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games WHERE ending IS NULL").await, 1);
}

#[tokio::test]
async fn where_uploads_are_refused_boards_are_in_text() {
    let discord = FakeDiscord::with_bot().await;
    for code in [400001, 40005, 20009] {
        discord.hub.change(|world| world.refuses_uploads = Some(code));
        let board = discord.slash(ANN, "play", json!({})).await.saying("a b c d");
        discord.tap(ANN, &board, "f5").await;
        assert!(
            discord
                .until_it_says(&board, "Last moves: f5 **")
                .await
                .saying("a b c d")
                .file
                .is_none()
        );
        discord.slash(ANN, "learn", json!({})).await.whispering("a b c d");
        discord
            .slash(ANN, "replay", json!({"game": crate::WIPE_OUT}))
            .await
            .whispering("would not take");
    }
}

#[tokio::test]
async fn a_replay_survives_a_first_answer_that_lands_and_then_hangs() {
    let discord = FakeDiscord::with_bot().await;
    discord.fail("callback", Fault::Hang { applied: true }, 1);
    let replay = discord.slash(ANN, "replay", json!({"game": crate::LONG_GAME})).await;
    // A file of this size is sent only after "thinking".
    assert!(replay.file.unwrap().len() > 64 << 10);
}

#[tokio::test]
async fn a_network_error_is_logged_with_its_cause() {
    let discord = FakeDiscord::listening(Database::new().await).await;
    // Once this listener is gone, nothing is at its port.
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut bot = discord.launch(&[("DISCORD_API_BASE", &format!("http://{closed}"))]);
    assert!(bot.logged("got no answer").await.contains("Connection refused"));
}

#[tokio::test]
async fn a_first_answer_that_landed_makes_one_board_though_its_retry_is_too_late() {
    let discord = FakeDiscord::with_bot().await;
    discord.fail("callback", Fault::Drop { applied: true }, 1);
    discord.fail("callback", Fault::Refuse(10062), 1);
    discord.send_slash(ANN, "play", json!({}));
    discord.until_faults_are_hit().await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.messages(|message| message.says("Game #1")).len(), 1);
}

#[tokio::test]
async fn the_field_that_discord_finds_malformed_is_logged() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.fail("callback", Fault::Refuse(50035), 1);
    discord.slash(ANN, "help", json!({})).await.whispering("would not take");
    discord.bot().logged(r#"{"content":"is at fault"}"#).await;
}

#[tokio::test]
async fn a_puzzle_button_can_ask_for_no_more_than_a_puzzle() {
    let discord = FakeDiscord::with_bot().await;
    let puzzle = discord.slash(ANN, "puzzle", json!({"difficulty": "Easy"})).await;
    let start = r#"["dark","00000008100000000000001008000000"]"#;
    let real = puzzle.control(puzzle.move_buttons()[0])["custom_id"].as_str().unwrap().to_owned();
    let tap = async |id: String| {
        let data = json!({"component_type": 2, "custom_id": id});
        discord.answer(discord.send_component(ANN, &puzzle, data)).await
    };
    let whole_game = format!(r#"1{{"solve":[{{"set":1}},{start},"f5"]}}"#);
    assert_eq!(tap(whole_game).await.alt_text(), puzzle.alt_text());
    for series in [r#"{"daily":99999}"#, r#"{"set":2}"#] {
        tap(real.replace(r#"{"set":1}"#, series)).await.whispering("no longer have");
    }
    let board = discord.slash(BEN, "play", json!({})).await;
    discord.tap(BEN, &board, "f5").await;
    discord.until_it_says(&board, "Last moves: f5 **").await;
}

#[tokio::test]
async fn a_full_engine_queue_refuses_only_what_needs_the_engine() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord
        .settings
        .extend([("ENGINE_THREADS", "1".into()), ("METRICS_ADDR", "127.0.0.1:0".into())]);
    discord.start_bot().await;
    for id in 300..304 {
        for _ in 0..20 {
            discord.slash(Person::number(id), "play", json!({"level": "Master"})).await;
        }
    }
    let out_of_the_book = "e6f6f5f4f3d6c6b6g5e3f7g6h5h6h7";
    discord
        .database
        .run(&format!("UPDATE games SET moves = '{out_of_the_book}', think_at = 0"))
        .await;
    // The queue is full at 64. It drains from the start, so it may never hold all of the 79 others.
    discord.until_metric_reaches("outflank_engine_queue", 72).await;
    discord.slash(ANN, "puzzle", json!({"difficulty": "Easy"})).await.whispering("too busy");
    discord.slash(ANN, "privacy export", json!({})).await.whispering("everything");
    discord.slash(ANN, "stats", json!({})).await.saying("Stats");
    discord
        .tap(ANN, &discord.slash(ANN, "preferences", json!({})).await, "Text board")
        .await
        .saying("Text board: on");
}

#[tokio::test]
async fn looking_at_a_damaged_game_leaves_its_result_as_it_was() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, crate::WIPE_OUT).await;
    discord
        .database
        .run("UPDATE games SET moves = 'f5a1'; UPDATE messages SET kind = 'nonsense', due_at = 0")
        .await;
    discord.database.until_all_is_shown().await;
    discord.slash(ANN, "board", json!({"game": "1"})).await.saying("Game #1");
    discord.slash(ANN, "stats", json!({})).await.saying("against people: 1 won");
}

#[tokio::test]
async fn a_command_of_another_release_is_answered_and_logged() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| {
        let commands = world.commands.as_array_mut().unwrap();
        commands.push(json!({"name": "gone"}));
        commands.insert(0, json!({"name": "play", "options": [{"name": "private", "type": 3}]}));
    });
    discord.slash(ANN, "gone", json!({})).await.whispering("has changed");
    discord.bot().logged("no such command").await;
    discord.slash(ANN, "play", json!({"private": "perhaps"})).await.whispering("has changed");
    discord.bot().logged("options are not this release's").await;
    assert!(!discord.bot().log().contains("perhaps"));
}
