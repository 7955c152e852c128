//! Solving puzzles in private.

use outflank::reversi::Game;
use serde_json::json;

use crate::fake::*;

/// Tries each move in turn until the puzzle is solved. Returns that, and how many first moves worked.
async fn solve(discord: &FakeDiscord, who: Person, mut puzzle: Message) -> (Message, usize) {
    let mut winning_first_moves = None;
    while !puzzle.says("Solved") {
        let mut winning = Vec::new();
        for square in puzzle.move_buttons() {
            let answer = discord.tap(who, &puzzle, square).await;
            if answer.says("doesn't win") {
                assert_eq!(
                    discord.tap(who, &answer, "Try again").await.move_buttons(),
                    puzzle.move_buttons()
                );
            } else {
                winning.push(answer);
            }
        }
        winning_first_moves.get_or_insert(winning.len());
        puzzle = winning.remove(0);
    }
    (puzzle, winning_first_moves.unwrap())
}

#[tokio::test]
async fn the_days_puzzle_is_private_the_same_for_everyone_and_builds_a_streak() {
    let mut discord = FakeDiscord::with_bot_at_noon().await;
    let puzzle = discord.slash(ANN, "puzzle", json!({})).await.whispering("Exactly one move wins");
    discord.kill_and_restart_bot().await;
    assert_eq!(
        discord.slash(BEN.at(ELSEWHERE), "puzzle", json!({})).await.alt_text(),
        puzzle.alt_text()
    );
    solve(&discord, ANN, puzzle.clone()).await.0.whispering("Streak: 1 day");
    discord.slash(ANN, "puzzle", json!({})).await.saying("solved it today");

    let yesterday = discord.database.number("SELECT MIN(day) - 1 FROM daily_puzzles").await;
    discord
        .database
        .run(&format!(
            "UPDATE players SET streak_last_day = {yesterday}, streak_days = 4, streak_best = 4"
        ))
        .await;
    solve(&discord, ANN, puzzle).await.0.saying("Streak: 5 days");
}

#[tokio::test]
async fn each_difficulty_has_one_winning_move() {
    let discord = FakeDiscord::with_bot().await;
    for difficulty in ["Easy", "Medium", "Hard"] {
        let puzzle = discord
            .slash(ANN, "puzzle", json!({"difficulty": difficulty}))
            .await
            .saying(difficulty);
        let (solved, winning_first_moves) = solve(&discord, ANN, puzzle).await;
        assert_eq!((winning_first_moves, solved.labels()), (1, vec!["Explore", "Another puzzle"]));
    }
}

#[tokio::test]
async fn each_theme_is_kept_by_the_next_puzzle_and_only_the_first_try_is_rated() {
    let discord = FakeDiscord::with_bot().await;
    for (theme, task) in [
        ("Win a corner", "winning a corner"),
        ("Force a pass", "forces a pass"),
        ("Parity", "last move in a region"),
    ] {
        let options = json!({"theme": theme, "difficulty": "Easy"});
        let puzzle = discord.slash(ANN, "puzzle", options).await.whispering(task);
        let (solved, winning_first_moves) = solve(&discord, ANN, puzzle).await;
        assert_eq!(winning_first_moves, 1);
        discord.tap(ANN, &solved, "Another puzzle").await.whispering(task);
    }
    assert!(!discord.slash(ANN, "stats", json!({})).await.says("uzzle"));
    assert!(discord.find_text("after 3 puzzles").await.private);
}

#[tokio::test]
async fn someone_elses_last_button_leads_to_the_start_and_earns_nothing() {
    let discord = FakeDiscord::with_bot().await;
    let start = discord.slash(ANN, "puzzle", json!({})).await;
    let solution: Game =
        discord.database.texts("SELECT solution FROM daily_puzzles").await[0].parse().unwrap();
    let own_turns = solution.turns().filter(|turn| Some(turn.color) == solution.start().turn());
    let mut moves: Vec<String> = own_turns.map(|turn| turn.square.to_string()).collect();
    let last_move = moves.pop().unwrap();
    let mut last_board = start.clone();
    for square in moves {
        last_board = discord.tap(ANN, &last_board, &square).await;
    }

    let bens = discord.slash(BEN, "puzzle", json!({})).await;
    let copied = discord.send_component(BEN, &bens, last_board.control(&last_move));
    assert_eq!(discord.answer(copied).await.alt_text(), start.alt_text());
    assert_eq!(discord.database.number("SELECT COUNT(solved_at) FROM puzzle_attempts").await, 0);
    discord.tap(ANN, &last_board, &last_move).await.saying("Solved").saying("first try");
}

#[tokio::test]
async fn showing_the_answer_gives_the_puzzle_up_and_says_why_the_move_wins() {
    let discord = FakeDiscord::with_bot().await;
    let puzzle = discord.slash(ANN, "puzzle", json!({})).await;
    let solution: Game =
        discord.database.texts("SELECT solution FROM daily_puzzles").await[0].parse().unwrap();
    let square = solution.moves()[0];
    let answer =
        discord.tap(ANN, &puzzle, "Show answer").await.saying(&format!("**{square}** wins "));
    assert!(!answer.says("rating") && !answer.labels().contains(&"Share"));
    discord.tap(ANN, &answer, "Explore").await.whispering(&square.to_string());

    let mut shown = puzzle;
    for turn in solution.turns().filter(|turn| Some(turn.color) == solution.start().turn()) {
        shown = discord.tap(ANN, &shown, &turn.square.to_string()).await;
    }
    shown.saying("doesn't count as solved");
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM puzzle_solves").await, 0);
    assert_eq!(
        discord.database.number("SELECT CAST(SUM(streak_days) AS BIGINT) FROM players").await,
        0
    );
}
