//! `outflank solve`.

use serde_json::{Value, json};

use crate::{WIPE_OUT, outflank};

/// A board with one side's discs everywhere but the top row.
fn board(top_row: &str, rest: &str, side: &str) -> String {
    format!("{top_row}{} {side}", rest.repeat(56))
}

fn moves_and_scores(stdout: &str) -> Vec<Value> {
    let answers = stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    answers.map(|answer| json!([answer["move"], answer["score"]])).collect()
}

#[test]
fn a_position_gets_its_move_and_score() {
    let outcome = outflank(&["solve", &board("XO-XXXOO", "X", "X")], "");
    assert!(outcome.stdout.starts_with("c1 +60 for Dark ("), "{}", outcome.stdout);
}

#[test]
fn any_number_of_threads_but_zero_is_accepted() {
    let position = board("XO-XXXOO", "X", "X");
    let outcome = outflank(&["solve", &position, "--threads", "500", "--json"], "");
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["c1", 60])]);
    assert_eq!(outflank(&["solve", &position, "--threads", "0"], "").status, Some(2));
}

#[test]
fn a_board_that_starts_with_an_empty_square_is_not_a_flag() {
    let outcome = outflank(&["solve", &board("--OXXXXX", "X", "X"), "--json"], "");
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["b1", 64])]);
    let answer: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert!(answer["nodes"].is_u64() && answer["seconds"].is_f64());
}

#[test]
fn after_a_forced_pass_the_score_is_for_the_side_that_moves() {
    let outcome = outflank(&["solve", "--json"], board("OX-OOOOO", "O", "X"));
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["c1", 64])]);
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let outcome = outflank(&["solve", WIPE_OUT, "--json"], "");
    assert_eq!(moves_and_scores(&outcome.stdout), [json!([null, 64])]);
}

#[test]
fn bad_lines_are_named_and_the_others_are_still_solved() {
    let good = board("XO-XXXOO", "X", "X");
    let input =
        [good.as_bytes(), b"", b"f5f5", b"\xff\xfe", WIPE_OUT.as_bytes()].join(&b"\r\n"[..]);
    let outcome = outflank(&["solve", "--json"], input);
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["c1", 60]), json!([null, 64])]);
    assert!(outcome.stderr.contains("line 3") && outcome.stderr.contains("line 4"));
    assert_eq!(outcome.status, Some(1));
}

#[test]
fn lines_that_windows_saved_as_utf_16_are_solved() {
    let text = format!("\u{feff}{}\r\n{WIPE_OUT}\r\n", board("XO-XXXOO", "X", "X"));
    let input: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let outcome = outflank(&["solve", "--json"], input);
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["c1", 60]), json!([null, 64])]);
}

#[test]
fn a_file_of_positions_has_each_solved_or_named() {
    let [first, last] = ["XO-XXXOO", "--OXXXXX"].map(|row| board(row, "X", "X"));
    let file = format!("Endings\n{first}; C1:+60;\n{}\n{last}\n", &first[1..]);
    let outcome = outflank(&["solve", "-", "--json"], &file);
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["c1", 60]), json!(["b1", 64])]);
    assert!(outcome.stderr.contains("game 2: the board has 63 squares"), "{}", outcome.stderr);
    assert_eq!(outcome.status, Some(1));

    let outcome = outflank(&["solve", "-", "--json", "--pick", "3"], &file);
    assert_eq!(moves_and_scores(&outcome.stdout), [json!(["b1", 64])]);
    assert_eq!(outcome.status, Some(0));
}
