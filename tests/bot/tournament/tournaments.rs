//! Signing up for a tournament, and playing it to its end.

use serde_json::{Value, json};
use sqlx::Executor;

use crate::{fake::*, game::clocks::age};

pub async fn sign_up(discord: &FakeDiscord, options: Value, players: u64) -> Message {
    let sheet = discord.slash(ANN, "tournament create", options).await;
    for id in 200..200 + players {
        discord.tap(Person::number(id), &sheet, "Join").await;
    }
    sheet
}

/// Waits for a round's boards, of which there should be `games`.
pub async fn boards(discord: &FakeDiscord, round: usize, games: usize) -> Vec<Message> {
    discord.find_text(&format!("Round {round} of")).await;
    let fresh = |message: &&Message| message.to_move().is_some() && !message.says("Last moves");
    let all = |world: &World| {
        Some(world.messages.values().filter(fresh).cloned().collect::<Vec<_>>())
            .filter(|boards| boards.len() == games)
    };
    discord.until("the round's boards", all).await
}

pub async fn dark_resigns(discord: &FakeDiscord, board: &Message) {
    let board = discord.tap_out(board, "f5d6").await;
    discord.slash(board.to_move().unwrap(), "resign", json!({})).await.saying("resigned");
}

#[tokio::test]
async fn a_swiss_of_seven_plays_to_the_end_through_a_withdrawal_a_flag_and_a_crash() {
    let mut discord = FakeDiscord::with_bot().await;
    let sheet = sign_up(
        &discord,
        json!({"format": "Swiss", "clock": "5+3", "rated": true, "pause": "0"}),
        7,
    )
    .await;
    discord.slash(ANN, "tournament start", json!({})).await.saying("7 players, 3 rounds");
    assert_eq!(discord.find_text("Round 1 of 3").await.saying("has a bye").pinged.len(), 7);

    let first = boards(&discord, 1, 3).await;
    assert!(first.iter().all(
        |board| parent_of(board.channel) == Some(GENERAL) && !board.labels().contains(&"Undo")
    ));
    discord
        .slash(first[0].to_move().unwrap(), "tournament withdraw", json!({}))
        .await
        .saying("withdrawn");
    discord.tap_out(&first[1], "f5d6").await;
    // A board that is confirmed late restarts its turn, which would undo the ageing.
    discord.database.until_all_is_shown().await;
    age(&discord, 6, &first[1].game_number()).await;
    discord.until_it_says(&first[1], "ran out of time").await;
    dark_resigns(&discord, &first[2]).await;
    discord.kill_and_restart_bot().await;

    for round in 2..=3 {
        for board in boards(&discord, round, 3).await {
            dark_resigns(&discord, &board).await;
        }
    }
    let text = discord.find_text("The tournament is over").await.saying("withdrawn").text();
    let points = text.lines().filter_map(|line| line.split("**").nth(1)?.parse::<f32>().ok());
    assert_eq!(points.sum::<f32>(), 10.0, "nine games and a bye");
    discord.until_it_says(&sheet, "finished").await;
    assert_eq!(discord.messages(|message| message.says("### Round")).len(), 3);
}

#[tokio::test]
async fn in_a_round_robin_a_no_show_forfeits_and_is_withdrawn() {
    let discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.denied.insert(GENERAL, CREATE_THREADS));
    let sheet = sign_up(&discord, json!({"format": "Round robin", "clock": "1d"}), 4).await;
    discord.tap(ANN, &sheet, "Start").await.saying("round 1 of 3");
    discord.tap(BEN, &sheet, "Join").await.whispering("has started");
    let first = boards(&discord, 1, 2).await;
    age(&discord, 25 * 60, &first[0].game_number()).await;
    discord.until_it_says(&first[0], "wins by forfeit").await;
    dark_resigns(&discord, &first[1]).await;

    discord.find_text("Round 2 of 3").await.saying("wins by forfeit");
    let second = boards(&discord, 2, 1).await;
    let absent = format!("**0** pts · Player {}", first[0].to_move().unwrap().id);
    discord.slash(BEN, "tournament standings", json!({})).await.saying(&absent).saying("withdrawn");
    discord.slash(MODERATOR, "tournament cancel", json!({})).await.saying("cancelled");
    discord.until_it_says(&second[0], "tournament was cancelled").await;
}

#[tokio::test]
async fn a_round_is_announced_above_its_boards_even_if_they_fall_due_first() {
    let mut discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.denied.insert(GENERAL, CREATE_THREADS));
    sign_up(&discord, json!({"format": "Swiss", "clock": "1d"}), 4).await;
    discord.keep_failing("POST /channels", Fault::Status(500));
    discord.slash(ANN, "tournament start", json!({})).await;
    discord.database.until("EXISTS (SELECT 1 FROM messages WHERE failures > 0)").await;
    discord.bot.take().unwrap().kill().await;
    let in_an_hour = "UPDATE messages SET due_at = due_at + 3600000 WHERE kind = 'round'";
    discord.database.run(in_an_hour).await;
    discord.mend();
    discord.database.run("UPDATE messages SET failures = 0").await;
    discord.start_bot().await;
    let have_waited = "SELECT COUNT(*) FROM messages WHERE kind = 'board' AND failures > 0";
    discord.database.until(&format!("({have_waited}) = 2")).await;

    // Nothing but the heading is left to wake the boards.
    discord.database.until("NOT EXISTS (SELECT 1 FROM games WHERE thread_at IS NOT NULL)").await;
    let only_the_heading = "UPDATE messages SET due_at = due_at + 3600000 WHERE kind = 'board';
        UPDATE messages SET due_at = 0 WHERE kind = 'round'";
    discord.database.run(only_the_heading).await;
    let heading = discord.find_text("### Round 1 of").await;
    for board in boards(&discord, 1, 2).await {
        assert_eq!(board.channel, heading.channel);
        assert!(heading.id < board.id, "{board:?}");
    }
}

#[tokio::test]
async fn a_message_never_shows_half_of_a_change_to_its_tournament() {
    let discord = FakeDiscord::with_bot().await;
    // Only PostgreSQL can stop a reader between two tables.
    if discord.database.is_sqlite() {
        return;
    }
    let sheet = sign_up(&discord, json!({"format": "Swiss", "name": "Before"}), 2).await;
    discord.database.until_all_is_shown().await;
    let mut change = discord.database.connect().await;
    change.execute("BEGIN; LOCK TABLE pairings").await.unwrap();
    discord.database.run("UPDATE messages SET state = 'behind', due_at = 0").await;
    let waiting = "SELECT 1 FROM pg_locks WHERE relation = 'pairings'::regclass AND NOT granted
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    discord.database.until(&format!("EXISTS ({waiting})")).await;

    // The first edit is the only one that gets through.
    discord.fail("PATCH", Fault::Hang { applied: true }, 1);
    discord.keep_failing("PATCH", Fault::Status(500));
    let both_halves = "UPDATE tournaments SET name = 'After'; DELETE FROM entrants;
        UPDATE messages SET version = version + 1; COMMIT";
    change.execute(both_halves).await.unwrap();
    discord.until_it_says(&sheet, "0 players").await.saying("After");
}

#[tokio::test]
async fn signing_up_has_its_rules() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "tournament start", json!({})).await.whispering("no tournament");
    let sheet = sign_up(&discord, json!({"format": "Swiss"}), 1).await;
    discord
        .slash(ANN, "tournament create", json!({"format": "Swiss"}))
        .await
        .whispering("already have a tournament planned");
    discord.tap(ANN, &sheet, "Start").await.whispering("at least 2");
    discord.tap(Person::number(200), &sheet, "Join").await.whispering("already");
    discord.tap(Person::number(200), &sheet, "Leave").await.saying("0 players");
    for id in 0..64 {
        discord.tap(Person::number(1_000_000_000_000_000_000 + id), &sheet, "Join").await;
    }
    discord.tap(BEN, &sheet, "Join").await.whispering("full");
    discord.tap(BEN, &sheet, "Start").await.whispering("organiser");

    discord.tap(ANN, &sheet, "Start").await;
    let round = discord.find_text("Round 1 of 6").await;
    assert_eq!(round.pinged.len(), 64);
    discord.tap(BEN, &round, "#32").await.whispering("Game #32 is at https://");
    discord
        .tap(Person::number(1_000_000_000_000_000_000), &sheet, "Leave")
        .await
        .whispering("has started");
    discord
        .tap(BEN, &discord.slash(BEN, "tournament standings", json!({})).await, "Next")
        .await
        .saying("Brightwell");
}
