//! The day's puzzle in public.

use outflank::{
    engine::{Cancel, solve},
    reversi::Game,
};
use serde_json::{Value, json};

use crate::fake::*;

async fn post_in(discord: &FakeDiscord, channel: u64) -> Message {
    discord.slash(MODERATOR, "admin settings", json!({"puzzles": channel})).await
}

async fn solution(discord: &FakeDiscord) -> Game {
    let latest = "SELECT solution FROM daily_puzzles ORDER BY day DESC LIMIT 1";
    discord.database.texts(latest).await[0].parse().unwrap()
}

/// Solves the day's puzzle after trying so many different wrong first moves.
pub async fn solve_after(
    discord: &FakeDiscord,
    who: Person,
    puzzle: &Message,
    wrong: usize,
) -> Message {
    let game = solution(discord).await;
    let answer = game.moves()[0].to_string();
    for square in puzzle.move_buttons().into_iter().filter(|&square| square != answer).take(wrong) {
        discord.tap(who, puzzle, square).await.saying("doesn't win");
    }
    let mut position = game.start();
    let mut shown = puzzle.clone();
    while let Some(best) = solve(position, &Cancel::default()).and_then(|solved| solved.best) {
        if position.turn() == game.start().turn() {
            shown = discord.tap(who, &shown, &best.to_string()).await;
        }
        position = position.play(best).unwrap();
    }
    shown.saying("Solved")
}

/// Makes every stored puzzle, solve and post so many days older.
async fn pass_days(discord: &FakeDiscord, days: i64) {
    discord.database.until_all_is_shown().await;
    let older = format!(
        "UPDATE daily_puzzles SET day = day - {days}; UPDATE puzzle_solves SET day = day - {days};
         UPDATE messages SET puzzle_day = puzzle_day - {days} WHERE kind = 'puzzle'; UPDATE servers SET puzzle_at = 0"
    );
    discord.database.run(&older).await;
}

#[tokio::test]
async fn it_is_posted_once_lists_its_solvers_and_shows_its_answer_the_next_day() {
    let mut discord = FakeDiscord::with_bot_at_noon().await;
    post_in(&discord, OFF_TOPIC).await.whispering(&format!("posted in <#{OFF_TOPIC}>"));
    post_in(&discord, OFF_TOPIC).await;
    discord.kill_and_restart_bot().await;
    let [post] = &discord.settled(OFF_TOPIC).await[..] else { panic!("one post") };
    assert_eq!((post.labels(), post.file.is_some()), (vec!["Solve"], true));

    for (who, wrong, told) in [(BEN, 2, "3 tries"), (LOUD, 0, "first try")] {
        let puzzle = discord.tap(who, post, "Solve").await.whispering("Exactly one move wins");
        solve_after(&discord, who, &puzzle, wrong).await.whispering(told);
    }
    let listed = discord.until_it_says(post, "First try: \\@everyone\n✅ 3 tries: Ben").await;
    assert!(listed.pinged.is_empty() && !listed.says("answer"));

    let answer = solution(&discord).await.moves()[0];
    discord.database.until_all_is_shown().await;
    discord.bot = None;
    pass_days(&discord, 3).await;
    discord.start_bot().await;
    let over = discord.until_it_says(post, &format!("The answer was **{answer}**")).await;
    assert!(over.labels().is_empty() && over.says("3 tries: Ben"));
    assert_eq!(discord.settled(OFF_TOPIC).await.len(), 2);
}

#[tokio::test]
async fn of_two_processes_only_one_posts_and_stop_leaves_only_the_answer() {
    let (discord, _other) = FakeDiscord::with_two_processes_at_noon().await;
    let settings = post_in(&discord, OFF_TOPIC).await;
    let first = discord.find_text("Daily puzzle").await;
    pass_days(&discord, 1).await;
    discord.until_it_says(&first, "The answer was").await;
    let second = discord.settled(OFF_TOPIC).await.pop().unwrap().saying("Tap **Solve**");

    discord.tap(BEN, &settings, "Stop").await.whispering("Manage Server");
    discord.tap(MODERATOR, &settings, "Stop").await.saying("is not posted");
    pass_days(&discord, 2).await;
    discord.until_it_says(&second, "The answer was").await;
    assert_eq!(discord.settled(OFF_TOPIC).await.len(), 2);
    assert_eq!(discord.database.number("SELECT COUNT(puzzle_at) FROM servers").await, 0);
}

#[tokio::test]
async fn a_channel_that_is_forbidden_or_gone_stops_its_posts_and_the_settings_say_so() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    discord.hub.change(|world| world.denied.insert(OFF_TOPIC, SEND_MESSAGES));
    post_in(&discord, OFF_TOPIC).await.saying("I may not post");
    discord.hub.change(|world| world.denied.clear());
    post_in(&discord, OFF_TOPIC).await.saying("is posted in");
    assert_eq!(discord.settled(OFF_TOPIC).await.len(), 1);

    discord.keep_failing(format!("/channels/{OFF_TOPIC}/"), Fault::Refuse(10003));
    pass_days(&discord, 1).await;
    discord.database.until("EXISTS (SELECT 1 FROM servers WHERE puzzle_state <> 'on')").await;
    discord.slash(MODERATOR, "admin settings", json!({})).await.saying("channel is gone");
}

#[tokio::test]
async fn a_solve_is_shared_counted_where_it_is_brought_exported_and_deleted() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    let puzzle = discord.slash(BEN.at(GROUP), "puzzle", json!({})).await;
    let solved = solve_after(&discord, BEN, &puzzle, 2).await;
    let line = discord.tap(BEN, &solved, "Share").await.saying("🟥🟥🟩 · 🔥 1 day");
    assert!(!line.private && line.pinged.is_empty() && !line.text().trim().contains('\n'));
    discord.tap(BEN, &solved, "Share").await.whispering("already shared");
    discord.tap(CAT, &solved, "Share").await.whispering("Solve the puzzle first");
    assert!(!discord.slash(ANN, "stats", json!({"player": BEN.id})).await.says("streak"));

    post_in(&discord, GENERAL).await;
    let post = discord.find_text("Tap **Solve**").await;
    assert!(discord.tap(BEN, &post, "Solve").await.labels().contains(&"Share"));
    discord.until_it_says(&post, "3 tries: Ben").await;
    discord.slash(ANN, "stats", json!({"player": BEN.id})).await.saying("puzzle streak: **1** day");
    discord.slash(ANN, "leaderboard", json!({})).await.saying("🔥 **1** Ben · 1 solved");

    let export = discord.slash(BEN, "privacy export", json!({})).await.file.unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&export).unwrap()["puzzle_solves"][0]["tries"], 3);
    discord.tap(BEN, &discord.slash(BEN, "privacy delete", json!({})).await, "Delete").await;
    discord.database.until_all_is_shown().await;
    assert!(!discord.current(&post).says("Ben"));
}

#[tokio::test]
async fn a_share_that_discord_refused_can_be_repeated() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    let puzzle = discord.slash(ANN, "puzzle", json!({})).await;
    let solved = solve_after(&discord, ANN, &puzzle, 0).await;
    discord.fail("/callback", Fault::Refuse(200_000), 1);
    discord.tap(ANN, &solved, "Share").await.whispering("would not take my answer");
    assert!(!discord.tap(ANN, &solved, "Share").await.saying("🟩").private);
    discord.tap(ANN, &solved, "Share").await.whispering("already shared");
}

#[tokio::test]
async fn a_post_opens_with_yesterdays_best_solvers_and_the_servers_streak() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    post_in(&discord, OFF_TOPIC).await;
    let post = discord.find_text("Tap **Solve**").await;
    for (who, wrong) in [(ANN, 1), (BEN, 0)] {
        solve_after(&discord, who, &discord.tap(who, &post, "Solve").await, wrong).await;
    }
    discord.slash(CAT, "leaderboard", json!({})).await.saying("` 1` 🔥 **1** Ben");

    pass_days(&discord, 1).await;
    discord.find_text("at the first try by Ben. 🔥 This server's streak: **1** day.").await;
    pass_days(&discord, 1).await;
    discord.find_text("Nobody here solved yesterday's puzzle").await;
    assert!(discord.pings().is_empty());
}

#[tokio::test]
async fn with_no_language_set_the_post_is_in_that_of_the_moderator_who_chose_its_channel() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    discord
        .tap(MODERATOR, &discord.slash(MODERATOR, "preferences", json!({})).await, "Deutsch")
        .await;
    post_in(&discord, OFF_TOPIC).await;
    assert_eq!(discord.settled(OFF_TOPIC).await[0].labels(), ["Lösen"]);
}
