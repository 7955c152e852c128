//! What programs save: WTHOR, JSON, score sheets, and text that is not UTF-8.

use super::*;

pub(super) fn games(bytes: impl AsRef<[u8]>) -> Vec<Result<Game, ReadFault>> {
    let cause = |error: ReadError| error.cause().clone();
    match read(&bytes) {
        Ok(records) => records.into_iter().map(|record| record.game.map_err(cause)).collect(),
        Err(error) => vec![Err(cause(error))],
    }
}

fn wtb(transcripts: &[&str]) -> Vec<u8> {
    let mut bytes =
        vec![20, 26, 3, 1, transcripts.len() as u8, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
    for transcript in transcripts {
        let end = bytes.len() + 68;
        bytes.extend([1, 0, 2, 0, 3, 0, 32, 32]);
        let game = played(transcript);
        bytes.extend(game.moves().iter().map(|at| 10 * (at.row() + 1) + at.column() + 1));
        bytes.resize(end, 0);
    }
    bytes
}

#[test]
fn wthor_games_are_read_and_damage_is_named() {
    let whole = wtb(&[BUFFALO, WITH_PASS]);
    assert_eq!(games(&whole), [Ok(played(BUFFALO)), Ok(played(WITH_PASS))]);
    assert_eq!(games(&whole[..100]), [Err(ReadFault::WthorLength)]);

    let changed = |at: usize, byte| games([&whole[..at], &[byte], &whole[at + 1..]].concat());
    assert_eq!(changed(12, 10), [Err(ReadFault::AnotherSize)]);
    assert_eq!(changed(26, 0), [Err(ReadFault::no_square(3, "0")), Ok(played(WITH_PASS))]);
    assert_eq!(changed(26, 49)[0], Err(ReadFault::no_square(3, "49")));
}

#[test]
fn json_gives_its_moves_and_players() {
    let entries =
        "f5 f6 d3 g5 h5 h4 g7 h6 - c5".split(' ').map(|m| format!(r#"{{"t":9,"m":"{m}"}}"#));
    let quest = format!(
        r#"{{"players":[{{"name":"e6f4"}},{{"name":"“B”"}}],"position":{{"moves":[{},{{"s":"end"}}]}}}}"#,
        entries.collect::<Vec<_>>().join(",")
    );
    assert_eq!(read(&quest).unwrap()[0].title.as_deref(), Some("e6f4 v “B”"));
    assert_eq!(games(format!("Final\n```json\n{quest}\n```")), [Ok(played(WITH_PASS))]);
    assert_eq!(
        games(format!(r#"[{quest}, {{"moves": ["c4", "c3"]}}]"#)),
        [Ok(played(WITH_PASS)), Ok(played("c4c3"))]
    );
    assert_eq!(games(&quest[..quest.len() - 9]), [Err(ReadFault::BadJson)]);
    assert_eq!(games(quest.replace("c5", "c9")), [Err(ReadFault::no_square(9, "c9"))]);
    assert_eq!(games(r#"{"moves":[{"t":1},{"m":"f5"}]}"#), [Err(ReadFault::no_square(1, "t"))]);
    assert_eq!(games(r#"{"startPos":"x","moves":"f5"}"#), [Err(ReadFault::UnknownStart)]);
}

fn grid(game: &Game, empty: &str, gap: &str, is_labelled: bool) -> String {
    let cell = |square| match game.moves().iter().position(|&played| played == square) {
        Some(at) => format!("{:02}", at + 1),
        None if Position::START.empties().contains(square) => empty.to_owned(),
        None => "XO".to_owned(),
    };
    let cells: Vec<String> = Square::all().map(cell).collect();
    let label = |row: u8| if is_labelled { format!("{row}{gap}") } else { String::new() };
    cells.chunks(8).zip(1..).map(|(cells, row)| label(row) + &cells.join(gap) + "\n").collect()
}

#[test]
fn a_grid_of_move_numbers_is_a_game() {
    for game in [played(WITH_PASS), random_game(Position::START, 60, 1)] {
        for (empty, gap, is_labelled) in [("..", " ", false), ("0", "\t", true), ("", ",", true)] {
            let text = format!("Sheet\n{}", grid(&game, empty, gap, is_labelled));
            assert_eq!(games(&text), [Ok(game.clone())], "{text}");
        }
    }
    let sheet = grid(&played(WITH_PASS), "..", " ", false);
    assert_eq!(games(sheet.replace("04", "..")), [Err(ReadFault::GridNumber(4))]);
    assert_eq!(games(sheet.replace("09", "08")), [Err(ReadFault::GridNumber(8))]);
    assert_eq!(games(sheet.replace("09", "O9")), [Err(ReadFault::no_square(9, "O9"))]);
}

#[test]
fn a_title_in_another_encoding_is_skipped() {
    // Shift JIS, in which the second letter ends in a brace, and Latin-1.
    for title in [&b"\x93\xfa\x96\x7b"[..], b"\x8c\x88\x8f\x9f 1", b"Ren\xe9 - Zo\xeb"] {
        assert_eq!(games([title, b"\r\nc4c3d3c5f6"].concat()), [Ok(played(BUFFALO))]);
    }
}

#[test]
fn a_byte_order_mark_says_how_the_text_is_encoded() {
    let json = format!(r#"{{"moves":"{BUFFALO}"}}"#);
    for text in [format!("決勝\r\n{BUFFALO}\r\n"), "(;B[c4];W[c3];B[d3];W[c5];B[f6])".into(), json]
    {
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big, marked.into_bytes()] {
            assert_eq!(games(bytes), [Ok(played(BUFFALO))], "{text}");
        }
    }
}

#[test]
fn the_limit_counts_the_bytes_of_the_file() {
    let mut bytes = vec![0xff; MAX_BYTES / 2];
    bytes.extend(b"\nc4");
    assert_eq!(games(bytes), [Ok(played("c4"))]);
}

#[test]
fn what_would_fill_memory_is_refused() {
    assert_eq!(games("(;A[])".repeat(MAX_GAMES + 1)), [Err(ReadFault::TooManyGames)]);
    assert_eq!(games(format!("(;B{})", "[]".repeat(2000))), [Err(ReadFault::RecordTooLong)]);
    let json = format!(r#"{{"moves":[{}0]}}"#, "0,".repeat(200_000));
    assert_eq!(games(json), [Err(ReadFault::RecordTooLong)]);
}
