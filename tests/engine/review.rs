//! `outflank review` and `outflank explore`.

use outflank::reversi::Game;
use serde_json::{Value, json};

use crate::{WIPE_OUT, outflank};

#[test]
fn dealt_moves_are_not_graded() {
    let game = format!("[Variant \"xot\"]\n{WIPE_OUT}");
    let review: Value =
        serde_json::from_str(&outflank(&["review", "-", "--json"], &game).stdout).unwrap();
    assert_eq!(review["dealt"], 8);
    let [only] = &review["moves"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!((&only["move"], &only["loss"]), (&json!("h8"), &json!(0)));

    let table = outflank(&["review", "-"], &game).stdout;
    assert!(table.lines().nth(1).unwrap().starts_with(" 9  Dark   h8"), "{table}");
    assert!(table.contains("dealt up to move 8") && table.contains("Dark 0, Light 0"), "{table}");
}

#[test]
fn a_position_is_explored_with_a_value_and_a_line_for_each_move() {
    let position = WIPE_OUT[..16].parse::<Game>().unwrap().position();
    let board = position.to_string();
    let explored: Value =
        serde_json::from_str(&outflank(&["explore", &board, "--json"], "").stdout).unwrap();
    let best = json!({"move": "h8", "value": 64, "exact": true, "book": false, "line": "h8"});
    assert_eq!(explored["moves"][0], best);
    assert_eq!(
        explored["moves"].as_array().unwrap().len(),
        usize::from(position.legal_moves().len())
    );
    let table = outflank(&["explore", &board], "").stdout;
    assert!(table.contains("\nh8      +64"), "{table}");
    assert_eq!(outflank(&["review", &board], "").stdout, table);
}

#[test]
fn an_opening_is_explored_by_name() {
    let table = outflank(&["explore", "tiger"], "").stdout;
    assert!(table.contains("Tiger opening") && table.contains(" book "), "{table}");
}
