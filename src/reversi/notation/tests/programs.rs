//! What particular programs do in their own way.

use serde_json::{Value, json};

use super::{files::games, *};

#[test]
fn an_sgf_may_end_with_a_resignation() {
    assert_eq!(games("(;GM[2];B[cd];W[cc];B[Resign])"), [Ok(played("c4c3"))]);
    assert_eq!(games("(;GM[2];B[cd];W[resign];W[cc])"), [Err(ReadFault::no_square(2, "resign"))]);
}

#[test]
fn gogui_counts_rows_from_the_bottom() {
    let upwards = ";B[ce];W[cf];B[df];W[cd];B[fc])";
    let downwards = ";B[cd];W[cc];B[dc];W[ce];B[ff])";
    for moves in [upwards, downwards] {
        assert_eq!(games(format!("(;AP[GoGui:1.5.1]SZ[8]{moves}")), [Ok(played(BUFFALO))]);
    }
    assert_eq!(games(format!("(;SZ[8]{upwards}")), [Err(ReadFault::Mirrored(square("c5")))]);

    let handicap: Game = "(;AP[GoGui]AB[ag:ah])".parse().unwrap();
    assert_eq!(handicap.start().discs(Color::Dark), squares("a1 a2 e4 d5"));
}

#[test]
fn othello_quest_deals_the_moves_of_its_start() {
    let quest = |start: &str| {
        json!({"position": {"startPos": start, "moves": [{"m": "c5"}, {"m": "f6"}]}}).to_string()
    };
    let record = read(&quest("c4c3d3")).unwrap().remove(0);
    assert_eq!(record.game, Ok(played(BUFFALO)));
    assert_eq!(record.dealt, 3);
    assert_eq!(games(quest("c4c3d9")), [Err(ReadFault::no_square(3, "d9"))]);
}

fn saved_by_sensei(moves: &str, notes: &str) -> String {
    format!(
        "{moves}\nRound: 1\nBlack: Bo\nWhite: e3\nTournament: B2 Cup\nYear: 2025\n\
         Black disks: 6\nWhite disks: 3\nNotes: {notes}\n"
    )
}

#[test]
fn senseis_notes_are_never_moves() {
    for notes in ["", "e3 is next", "two ideas:\ne3\nf5 {or (this"] {
        let saved = saved_by_sensei(BUFFALO, notes);
        for text in [saved.replace('\n', " "), saved.clone()] {
            assert_eq!(games(&text), [Ok(played(BUFFALO))], "{text}");
            assert_eq!(read(&text).unwrap()[0].title.as_deref(), Some("Bo v e3"));
        }
        let two = saved + &saved_by_sensei(WITH_PASS, notes);
        assert_eq!(games(two), [Ok(played(BUFFALO)), Ok(played(WITH_PASS))]);
    }
}

#[test]
fn words_after_a_finished_game_may_name_its_squares() {
    let wipe_out = "e6f6c4c5c6d6g6g7h8";
    for remark in ["\nNotes: g7 lost it", " and g7 lost it"] {
        assert_eq!(games(format!("{wipe_out}{remark}")), [Ok(played(wipe_out))], "{remark}");
    }
    for moves in [" a1", " 13-0 a1", "\nNext: f4d3c6"] {
        assert!(format!("{wipe_out}{moves}").parse::<Game>().is_err(), "{moves}");
    }
}

fn shown(game: &Game) -> Value {
    let position = game.position();
    let turn = position.turn().map(|color| color.to_string().to_lowercase());
    json!({"board": position.board_text(), "turn": turn, "transcript": game.transcript()})
}

#[test]
fn a_transcript_in_json_is_read_or_its_fault_is_named() {
    let exported = json!({"games": [{"transcript": BUFFALO, "dealt": 2}]}).to_string();
    let record = read(&exported).unwrap().remove(0);
    assert_eq!(record.game, Ok(played(BUFFALO)));
    assert_eq!(record.dealt, 2);

    let mistyped = shown(&played(BUFFALO)).to_string().replace("f6", "f9");
    assert_eq!(games(mistyped), [Err(ReadFault::no_square(5, "f9"))]);
}

fn saved_by_egaroucid(game: &Game) -> Value {
    let mut saved = json!({"black_player": "Bo", "white_player": "Al"});
    for moves in 0..=game.moves().len() {
        let position = game.first(moves).position();
        let player = position.turn().unwrap_or(Color::Dark);
        let last = game.moves()[..moves].last();
        saved[(64 - position.empties().len()).to_string()] = json!({
            "board_player": position.discs(player).0.reverse_bits(),
            "board_opponent": position.discs(!player).0.reverse_bits(),
            "player": player as u8,
            "policy": last.map_or(-1, |square| 63 - square.index() as i32),
        });
    }
    saved
}

#[test]
fn egaroucid_counts_from_h8_and_a_lost_position_is_refused() {
    let moves = r#"{"4": {"policy": -1}, "5": {"policy": 37}, "6": {"policy": 45}}"#;
    assert_eq!(games(moves), [Ok(played("c4c3"))]);

    let mut saved = saved_by_egaroucid(&played(BUFFALO));
    assert_eq!(read(&saved.to_string()).unwrap()[0].title.as_deref(), Some("Bo v Al"));
    saved.as_object_mut().unwrap().remove("8");
    assert_eq!(games(saved.to_string()), [Err(ReadFault::BadJson)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn saved_json_reads_back(game in any_game(), start in any_position(), seed: u64) {
        prop_assert_eq!(shown(&game).to_string().parse(), Ok(game.clone()));

        let unusual = random_game(start, 12, seed);
        let read: Game = shown(&unusual).to_string().parse().unwrap();
        prop_assert_eq!(read.position(), unusual.position());

        for game in [game, unusual] {
            prop_assert_eq!(saved_by_egaroucid(&game).to_string().parse(), Ok(game));
        }
    }
}
