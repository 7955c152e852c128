//! The commands that need no token.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{DARK_PASSES, WIPE_OUT};

/// The exit status, and all that was printed.
pub fn outflank(args: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    let mut child = command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn shown(game: &str, input: &str) -> Value {
    serde_json::from_str(&outflank(&["show", game, "--json"], input).1).unwrap()
}

#[test]
fn show_gives_the_position_as_json() {
    let board = "---------------------------OX------XXX--------------------------";
    assert_eq!(
        shown("F5", ""),
        json!({"board": board, "turn": "light", "legal": ["f4", "d6", "f6"], "transcript": "f5", "score": null})
    );
    assert_eq!(shown(&format!("{board} O d6"), "")["board"], shown("-", "f5\r\nd6\r\n")["board"]);
    assert_eq!(shown(DARK_PASSES, "")["turn"], "light");
    assert_eq!(shown(WIPE_OUT, "")["score"], json!({"dark": 64, "light": 0}));
}

#[test]
fn show_reads_a_file_and_writes_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let [games, picture] =
        ["games.txt", "board.PNG"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&games, format!("{WIPE_OUT}\n{DARK_PASSES}\n")).unwrap();
    assert!(outflank(&["show", &games], "").1.contains("choose one with --pick"));
    assert!(
        outflank(&["show", &games, "--pick", "1", "--image", &picture], "")
            .1
            .contains("Dark wins 64-0")
    );
    assert!(std::fs::read(picture).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_refusal_exits_1_and_wrong_usage_2() {
    assert_eq!(
        outflank(&["show", "d3c3b3b2f5a3h2"], ""),
        (1, "outflank: move 7, h2, flips nothing\n".into())
    );
    assert_eq!(
        outflank(&["show", "missing.pgn"], ""),
        (1, "outflank: there is no file called missing.pgn\n".into())
    );
    assert_eq!(outflank(&["play", "--level", "wizard"], "").0, 2);
}

#[test]
fn perft_counts_passes_and_early_endings() {
    assert_eq!(outflank(&["perft", "10"], ""), (0, "24571284\n".into()));
}

#[test]
fn the_terminal_game_explains_slips_and_plays_to_the_end() {
    let every_square: String =
        outflank::reversi::Square::all().map(|square| format!("{square}\n")).collect();
    let (status, text) = outflank(
        &["play", "--level", "beginner", "--color", "black"],
        &format!("zz\nundo\n{}", every_square.repeat(60)),
    );
    assert!(
        text.contains("That is not a square")
            && text.contains("no move to take back")
            && text.contains("a1 flips nothing")
    );
    let moves = text.rsplit("Moves: ").next().unwrap();
    assert_eq!((status, shown(moves, "")["turn"].clone()), (0, Value::Null));
}
