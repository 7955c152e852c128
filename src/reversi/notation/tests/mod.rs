//! Tests of reading and writing games, with the fixtures that their modules share.

mod among_words;
mod exports;
mod files;
mod fuzzed;
mod programs;
mod side_lines;

use proptest::prelude::*;

use super::*;
use crate::reversi::{
    Color, Position, Square,
    testing::{any_game, any_position, random_game, seeded, square, squares},
};

const BUFFALO: &str = "c4c3d3c5f6";
/// Dark has no move after h6.
const WITH_PASS: &str = "f5f6d3g5h5h4g7h6c5";
const AFTER_C4: &str = "--------------------------XXX------XO---------------------------";

fn played(transcript: &str) -> Game {
    let mut game = Game::default();
    for at in (0..transcript.len()).step_by(2) {
        game.play(square(&transcript[at..at + 2])).unwrap();
    }
    game
}

#[test]
fn moves_read_however_they_are_written() {
    let forms = [
        "C4c3D3c5F6",
        "\u{feff}c4, c3; d3 / c5 → f6.",
        "c4–c3–d3–c5–f6",
        "c4\rc3\r\n\r\n,,\nd3\n\tc5\nf6\n",
        "1. c4 c3 2. d3 c5 3. f6 1-0",
        "1)c4 2)c3 3)d3 4)c5 5)f6",
        "1.c42.c33.d34.c55.f6",
        "1 c4 c3\n2 d3 c5\n3 f6",
        "move,square\n1,c4\n2,c3\n3,d3\n4,c5\n5,f6",
        "ｃ４ｃ３ｄ３ｃ５ｆ６",
        "||c4c3d3c5f6||",
        "**c4c3d3c5f6**",
        "```text\nc4c3d3c5f6\n```",
        "> c4! c3?! d3 c5 f6 (33-31)",
        "Final, board A1\n==========\n2026-03-01\n\nc4c3d3c5f6\nBlack resigned",
        "Final\n----------\nc4c3d3c5f6",
        "決勝 c2\nc4c3d3c5f6",
        "Moves: c4c3d3\nc5f6",
        "Black c4, White c3\nd3 c5 f6",
        "(c4 c3 d3 c5 f6)",
        "see <https://example.org/a1/play#C4C3D3C5F6>",
        "[Event \"b2 [open]\"] [Result \"*\"] 1. C4 {or f5\n d6} C3 2. D3 C5 3. F6 *",
        "My game\n(;GM[2]C[a \\] and (;B[a1\\])];B[cd];W[cc](;B[dc];W[ce];B[ff])(;B[cb]))",
        "(;GM[Othello]TY[8r]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[c4/1.5/2]W[C3]B[d3]W[c5]B[f6];)",
    ];
    for form in forms {
        assert_eq!(form.parse(), Ok(played(BUFFALO)), "{form}");
    }
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", "pa", "PP", "PS", " Pass ", "--", "—", " (pass) ", "\npass\n", "pass"] {
        assert_eq!(format!("f5f6d3g5h5h4g7h6{pass}c5").parse(), Ok(played(WITH_PASS)), "{pass}");
    }
}

#[test]
fn boards_read_in_any_layout() {
    let rows: Vec<&str> = (0..8).map(|row| &AFTER_C4[row * 8..][..8]).collect();
    let spaced = |row: &str| row.chars().map(|mark| format!("{mark} ")).collect::<String>();
    let numbered: String =
        rows.iter().zip(1..).map(|(row, n)| format!("{n} {}{n}\n", spaced(row))).collect();
    let forms = [
        format!("{AFTER_C4}O"),
        format!("{AFTER_C4} white"),
        format!("{} o; C3:+0; E3:-2;", AFTER_C4.to_lowercase().replace('-', ".")),
        format!("{} W", AFTER_C4.replace('X', "B").replace('O', "W")),
        format!("Problem 3\n{}\n\nO to move", rows.join("\n")),
        format!("{} O", rows.join("/")),
        format!("[8 {} O]", rows.join(" ").replace('X', "*")),
        format!("Position: {AFTER_C4} O"),
        numbered.replace(" 2\n", " 2 O to move\n").replace(" 5\n", " 5   *: discs = 4\n"),
        format!("{}O", spaced(AFTER_C4)),
        format!("  A B C D E F G H\n{numbered}Light to move"),
    ];
    for form in forms {
        assert_eq!(form.parse(), Ok(Game::new(played("c4").position())), "{form}");
    }
    for gap in [" ", "\n", "; "] {
        let game: Game = format!("{AFTER_C4} O{gap}c3 d3 c5 b4").parse().unwrap();
        assert_eq!(game.position(), played("c4c3d3c5b4").position());
    }
}

#[test]
fn an_sgf_handicap_adds_to_the_standard_start() {
    let start = "(;GM[2]AB[aa][hh];W[fd])".parse::<Game>().unwrap().start();
    assert_eq!(start.discs(Color::Dark), squares("a1 h8 e4 d5"));
    assert_eq!(start.turn(), Some(Color::Light));
}

#[test]
fn a_refusal_names_the_first_fault() {
    let cases = [
        ("c4c3h8", "move 3, h8, flips nothing"),
        ("c4 c3 c4", "move 3, c4, is taken"),
        ("c4 c3 d9 c5", "at move 3, d9 is no square"),
        ("c4 c3 d33", "at move 3, d33 is no square"),
        ("c4 c3 7 c5", "at move 3, 7 is no square"),
        ("c4 c3 oops\nd3", "at move 3, \"oops\" is no square"),
        ("c4 c3\noops\nd3", "at move 3, \"oops\" is no square"),
        ("c4 c3\nthen d3", "at move 3, \"then\" is no square"),
        ("Game 1 f5d6\nc4 c3", "move 4, c3, flips nothing"),
        ("f5 d6 (c3 d3) c5", "variation"),
        ("c\x004\0", "not plain UTF-8"),
        ("c4c3d", "the last move, d, has no row"),
        ("c4 pass", "move 2 passes, but Light has a move"),
        ("e6f6c4c5c6d6g6g7h8b1", "the game was over after move 9, but b1 follows"),
        ("e3", "e3 cannot open a game; the board looks mirrored"),
        ("43,33", "row and column order is ambiguous"),
        ("8/8/8/3Pp3/3pP3/8/8/8 w", "disagree on what FEN means"),
        ("(;GM[3];B[aa])", "not Reversi"),
        ("(;GM[Othello]TY[10]B[f5];)", "not 8x8"),
        ("(;GM[2];B[cd];B[cc])", "move 2, c3, is given to Dark, but it is Light's turn"),
        ("(;GM[2];B[cd];W[c", "cut short"),
        ("c4 {never closed c3", "cut short"),
        (&format!("{} O", &AFTER_C4[2..]), "the board has 62 squares"),
        (&format!("-{AFTER_C4} O"), "the board has 65 squares"),
        (AFTER_C4, "does not say who moves"),
        ("c4c3d3c5\nf5d6c3d3", "there are 2 games"),
        ("(;GM[Othello]TY[8a]B[f5];)", "anti-Reversi"),
        ("(;GM[Othello]TY[s8ar18]B[f5];)", "anti-Reversi"),
        ("[Variant \"Anti-Othello\"] f5", "anti-Reversi"),
        ("(;GM[Othello]B[f5]Wd6]B[c3];)", "never closed"),
        ("(;GM[Othello]B[f5];) d6", "at move 2"),
        ("https://example.org/a1/game/b2c7f1?id=7", "links are never fetched"),
        ("https://example.org/#game/x0c4e3zz", "links are never fetched"),
        ("www.example.org/game/7", "links are never fetched"),
        ("Look at this: https://example.org/game/7 !", "links are never fetched"),
        ("https://example.org/?moves=c4c3d9", "at move 3, d9 is no square"),
        ("hello there", "no moves"),
        ("", "no moves"),
        (&"c4".repeat(MAX_BYTES), "over 8 MB"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<Game>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} should say {cause:?}");
    }
}

#[test]
fn one_bad_game_does_not_spoil_a_file() {
    let pgn = "[Black \"Ann\"]\n[White \"Ben\"]\n1. C4 C3\n\n[Black \"Cy\"]\n[White \"Di\"]\n1. C4 A1\n\n[Round \"3\"]\n1. F5";
    let records = read(pgn).unwrap();
    let summary: Vec<_> =
        records.iter().map(|record| (record.title.as_deref(), record.game.is_ok())).collect();
    assert_eq!(summary, [(Some("Ann v Ben"), true), (Some("Cy v Di"), false), (None, true)]);

    let records = read(&format!("Round 1\n{BUFFALO}\n\nRound 2\n{WITH_PASS}\n")).unwrap();
    let second = Record { title: Some("Round 2".into()), ..Record::new(Ok(played(WITH_PASS))) };
    assert_eq!(records[1], second);
}

#[test]
fn long_repeats_are_read_to_their_end() {
    for piece in ["[", "[a \"", "(;B[", "{}", "-", "1", "c4c3d3c5\n", "(;A[])", "x\n"] {
        let games = read(&piece.repeat(MAX_BYTES / 128 / piece.len())).map(|records| records.len());
        assert_ne!(games, Ok(0), "{piece}");
    }
}

fn fragments() -> impl Strategy<Value = String> {
    let pieces = [
        "f5",
        "d6",
        "c3",
        "b",
        "pa",
        "--",
        "1.",
        "64",
        " ",
        "\n",
        "(;",
        ")",
        "[",
        "]",
        "B[",
        "W[",
        "BO[8 ",
        "AB[",
        "GM[2]",
        "\\",
        "{",
        "}",
        "\"",
        "[A \"",
        "X",
        "O",
        "--------",
        AFTER_C4,
        ";",
        ": ",
        "http://",
        "black",
        "é",
        "⚫",
        "İ",
        "/",
        "黒",
        "\u{fffd}",
        "$",
        "{\"moves\":",
        "`",
        "|",
        "://",
        "½",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..30)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_we_write_we_read_back(game in any_game(), start in any_position(), seed: u64, name: String) {
        for game in [game, random_game(start, seed as usize % 20, seed)] {
            prop_assert_eq!(write(&game).parse(), Ok(game.clone()));
            prop_assert_eq!(write_ggf(&game, 0, &name, "］B[a1]").parse(), Ok(game.clone()));
            prop_assert_eq!(game.position().to_string().parse(), Ok(Game::new(game.position())));
        }
    }

    #[test]
    fn separators_and_numbers_change_nothing(game in any_game(), gap in prop::sample::select(vec![" ", ",", "-", "\n", ";\r\n"]), numbered: bool) {
        prop_assume!(!game.moves().is_empty());
        let entry = |(square, n): (&Square, u8)| if numbered { format!("{n}. {square}") } else { square.to_string() };
        let text = game.moves().iter().zip(1..).map(entry).collect::<Vec<_>>().join(gap);
        prop_assert_eq!(text.to_uppercase().parse(), Ok(game));
    }

    #[test]
    fn any_text_gives_games_or_a_short_reason(text in prop_oneof![fragments(), any::<String>()]) {
        let faults = match read(&text) {
            Ok(records) => records.into_iter().filter_map(|record| record.game.err()).collect(),
            Err(fault) => vec![fault],
        };
        prop_assert!(faults.iter().all(|fault| fault.to_string().chars().count() < 100));
    }
}

#[test]
fn colours_are_read_in_each_language() {
    let board = Position::START.to_string();
    let sides = [
        ("黒番", "白"),
        ("Noir", "Blanc"),
        ("negras", "Blancas"),
        ("Pretas", "brancas"),
        ("Schwarz", "Weiß"),
    ];
    for (dark, light) in sides {
        let turn =
            |side| format!("{} {side}", &board[..64]).parse::<Game>().unwrap().position().turn();
        assert_eq!([dark, light].map(turn), Color::BOTH.map(Some), "{dark}");
        let moves: Game = format!("{dark} f5 {light} d6").parse().unwrap();
        assert_eq!(moves.transcript(), "f5d6");
    }
}
