//! Names, titles and dealt moves, read and written.

use super::*;

fn only(text: &str) -> Record {
    let [record] = read(text).unwrap().try_into().unwrap();
    record
}

#[test]
fn xot_deals_eight_moves_or_as_many_as_there_are() {
    assert_eq!(only(&format!("[Variant \"XOT\"]\n{WITH_PASS}")).dealt, 8);
    assert_eq!(only(&format!("[Variant \"xot\"]\n{BUFFALO}")).dealt, 5);
    assert_eq!(only(WITH_PASS).dealt, 0);
    let records = read(&format!("[Variant \"xot\"] {WITH_PASS}\n[Round \"2\"] {WITH_PASS}"));
    assert_eq!(records.unwrap()[1].dealt, 0);
}

#[test]
fn one_name_is_kept_but_makes_no_title() {
    let record = only("[White \"Ben [2]\"]\nFinal\nc4");
    assert_eq!(record.players, [None, Some("Ben [2]".into())]);
    assert_eq!(record.title.as_deref(), Some("Final"));
}

#[test]
fn no_control_or_override_reaches_a_name_or_a_title() {
    let name = "A\u{202e}n\u{7}\u{2066}n\u{9b}";
    assert_eq!(printable(name), "Ann");
    assert_eq!(only(&format!("{name}\nc4")).title.as_deref(), Some("Ann"));
    let texts = [
        format!("[Black \"{name}\"][White \"Ben\"] c4"),
        format!("(;GM[2]PB[{name}]PW[Ben];B[c4])"),
        serde_json::json!({"players": [{"name": name}, {"name": "Ben"}], "moves": "c4"})
            .to_string(),
    ];
    for text in texts {
        assert_eq!(only(&text).title.as_deref(), Some("Ann v Ben"), "{text}");
    }
    assert!(write_ggf(&played("c4"), 0, name, "Ben").contains("PB[Ann]"));
}

#[test]
fn with_nothing_dealt_there_is_no_mark() {
    let game = played("c4c3");
    assert_eq!(dealt_tag(0), "");
    let empty = "-".repeat(27);
    assert_eq!(
        write_ggf(&game, 0, "Ann", "Ben"),
        format!(
            "(;GM[Othello]PC[Outflank]PB[Ann]PW[Ben]TY[8]BO[8 {empty}O*------*O{empty} *]B[C4]W[C3];)"
        )
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn dealt_moves_and_names_read_back(game in any_game(), start in any_position(), seed: u64) {
        let names = ["👩‍👩‍👧 ❤️‍🔥", "f5d6 {\"moves\":1}"];
        for game in [game, random_game(start, 12, seed)] {
            let dealt = game.moves().len().min(seed as usize % 10);
            let moves = only(&(dealt_tag(dealt) + &write(&game)));
            prop_assert_eq!((moves.game, moves.dealt), (Ok(game.clone()), dealt));
            let ggf = only(&write_ggf(&game, dealt, names[0], names[1]));
            prop_assert_eq!((ggf.game, ggf.dealt), (Ok(game), dealt));
            prop_assert_eq!(ggf.players, names.map(|name| Some(name.to_owned())));
        }
    }
}
