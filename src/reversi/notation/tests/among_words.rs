//! Games with titles, labels and remarks around them.

use super::*;

#[test]
fn a_game_is_found_among_words() {
    let forms = [
        "1. Black c4 White c3\n2. Black d3 White c5\n3. Black f6",
        "Dark c4\nLight c3\nDark d3\nLight c5\nDark f6",
        "Move 1: Black plays c4\nMove 2: White plays c3\nd3 c5 f6",
        "Bc4 Wc3 B: d3 W: c5 Bf6",
        "1手目 黒Ｃ４\n2手目 白Ｃ３\n黒Ｄ３白Ｃ５黒Ｆ６",
        "棋譜：c4c3d3c5f6",
        "Moves: c4\nc3\nd3\nc5\nf6",
        "Table B2: c4c3d3c5f6",
        "we played c4 c3 d3 c5 f6 and then I resigned",
        "c4c3d3c5f6 Event: Open Black: Bo White: Al Discs: 6",
        "c4 c3 d3 c5 f6\nBlack 6 White 3",
        "Bo v Al\nc4c3d3c5f6\nby Al",
        "c4c3d3c5f6\nA good game",
        "c4c3d3c5f6\nPlayed on 2026-03-01\n-- Ann",
        "1. c4 c3; 2. d3 c5; 3. f6 W+R",
        "0f57d61,1,c4c3d3c5f6",
        "C4 Cup\nc4c3d3c5f6",
        "id,result,moves,discs\n77,-1,c4c3d3c5f6,6",
        "\"9e1f-a2b3-77\";\"Bo\";\"c4c3d3c5f6\";\"2026-03-01\"",
        "[Round \"1\"]\n; a {note\n1. C4 $1 C3 ; d3 is next; or e6\n2. D3$14 C5 3. F6 ; not f5",
        "[Round \"1\"]\nc4; c3; d3; c5; f6 Bo resigned",
        "1. C4 C3 ; e6 is also good\n2. D3 C5 $2\n3. F6 ; the end",
        "https://example.org/?moves=c4%20c3%20d3 c5 f6",
        "[c4c3d3c5f6](https://example.org/c4c3d3c5f6)",
        "https://example.org/a1/club c4c3d3c5f6",
        "(;GM[Othello]TY[0]B[c4]W[c3]B[d3]W[c5]B[f6];)",
    ];
    for form in forms {
        assert_eq!(form.parse(), Ok(played(BUFFALO)), "{form}");
    }
    assert_eq!("黒f5白f6 d3 g5 h5 h4 g7 h6 黒パス 白c5".parse(), Ok(played(WITH_PASS)));
}

#[test]
fn what_may_be_a_move_is_never_skipped() {
    let texts = [
        "c4 c3 dd",
        "c4 c3 33",
        "c4 c3 3d",
        "c4 c3 d 3",
        "c4 c3 ԁ3",
        "c4c3oops",
        "c4 c3\ndd",
        "c4 c3 and then d9",
        "c4 c3 and thend3",
        "Black c4 White c3 Black 43",
        "c4 c3\nd3 was better",
        "1. c4 c3; then d3",
        "c4 c3\nA good game\nd3",
        "c4 c3\nA good d9",
        "Black c4\nWhite c3\nBlack 43",
        "7,c4c3d3\n8,c5f6 oops",
        "d3Lic3Li, Li, e6f6c4",
        "c4 c3 W+Rd3",
        "Ann f5\nBen d6\nc4 d3",
        "Moves: f9 c4 c3",
        "f4d3,c4c3d3",
        "Movesf5d6\nc4d3",
    ];
    for text in texts {
        assert!(read(text).map_or(true, |records| records[0].game.is_err()), "{text}");
    }
    let records = read("c4 c3\nthen d3\nf5d6c3").unwrap();
    assert!(records[0].game.is_err() && records[1].game.is_ok());
}

#[test]
fn each_game_of_a_list_is_a_record() {
    let lists = [
        "id,winner,moves\n1,1,c4c3d3c5f6\n2,-1,f5f6d3g5h5h4g7h6c5",
        "Buffalo: c4c3d3c5f6\nWith a pass: f5f6d3g5h5h4g7h6c5",
        "One\n1. c4 c3\n2. d3 c5\n3. f6\nTwo\n1. f5 f6\n2. d3 g5\n3. h5 h4\n4. g7 h6\n5. c5",
        "c4c3d3c5f6\n(;GM[2];B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[g7];W[h6];W[c5])",
    ];
    for list in lists {
        let games: Vec<_> = read(list).unwrap().into_iter().map(|record| record.game).collect();
        assert_eq!(games, [Ok(played(BUFFALO)), Ok(played(WITH_PASS))], "{list}");
    }
}

#[test]
fn a_damaged_row_spoils_no_other() {
    for moves in ["f5d6a1", "z5h7h8", "a1h7h8"] {
        let records = read(&format!("1,1,{BUFFALO}\n2,0,{moves}\n3,-1,{WITH_PASS}")).unwrap();
        let games: Vec<_> = records.into_iter().map(|record| record.game.ok()).collect();
        assert_eq!(games, [Some(played(BUFFALO)), None, Some(played(WITH_PASS))], "{moves}");
    }
}

/// The game's moves, with a few kinds of words, labels and separators strewn around them.
fn wrapped(game: &Game, seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let words = [
        "Black",
        "White:",
        "黒",
        "白",
        "Ann",
        "Li",
        "vs",
        "a",
        "then",
        "Moves:",
        "棋譜：",
        "Round 2",
        "plays",
        "é",
        "\u{fffd}",
        "$1",
        "33-31",
        "2026",
        "B",
        "draw",
        "W+R",
        "Played on",
        "1,-1,",
        "{note}",
        "7",
        "!?",
        "(",
        ")",
        "[Site \"x\"]",
        "https://example.org/x",
    ];
    let gaps = [" ", " ", "\n", "\n", ", ", ";", "; ", "\t", "-", ": ", "\r\n\r\n", " | ", ""];
    let words: Vec<&str> = (0..3).map(|_| words[rng.usize(..words.len())]).collect();
    let gaps: Vec<&str> = (0..2).map(|_| gaps[rng.usize(..gaps.len())]).collect();
    let odds = rng.usize(2..12);
    let numbered = rng.bool();
    let mut text = String::new();
    for at in 0..=game.moves().len() {
        let mut pieces = Vec::new();
        while rng.usize(..odds) == 0 {
            pieces.push(words[rng.usize(..3)].to_owned());
        }
        if let Some(square) = game.moves().get(at) {
            let number = numbered.then(|| format!("{}.", at + 1));
            pieces.splice(0..0, number);
            pieces.push(square.to_string());
        }
        for piece in pieces {
            text += &piece;
            text += gaps[rng.usize(..2)];
        }
    }
    text
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_wrapped_game_is_read_whole_or_refused(moves in prop_oneof![1..9usize, 1..61usize], seed: u64) {
        let game = random_game(Position::START, moves, seed);
        let text = wrapped(&game, seed);
        if let Ok(read) = text.parse::<Game>() {
            prop_assert_eq!(read.transcript(), game.transcript(), "{:?}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn labels_and_captions_are_no_reason_to_refuse(
        game in any_game(),
        labels in prop::sample::select(vec![["Black ", "White "], ["黒", "白"], ["Dark: ", "Light: "]]),
        gap in prop::sample::select(vec![" ", "\n", ", ", ";", "\t"]),
        before in prop::sample::select(vec!["", "Li v Wu\n", "Game 7: ", "Table B2, final\n"]),
        after in prop::sample::select(vec!["", "33-31", "Black: Ann", "\nwell played"]),
    ) {
        prop_assume!(game.moves().len() >= 2);
        let entry = |turn: crate::reversi::Turn| format!("{}{}{gap}", labels[turn.color as usize], turn.square);
        let text = format!("{before}{}{after}", game.turns().map(entry).collect::<String>());
        prop_assert_eq!(text.parse(), Ok(game), "{:?}", text);
    }
}
