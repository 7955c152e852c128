//! Side lines and comments, whose moves must never be taken for the game's, nor hide any of them.

use super::{files::games, *};

#[test]
fn a_side_line_is_left_out() {
    let forms = [
        "1. c4 c3 (1... e3 2. f2) 2. d3 c5 3. f6",
        "1. c4 (1. f5 d6 2. c3 d3) 1... c3 2. d3 c5 3. f6",
        "1. c4 c3 (1... e3 (1... c5 2. b6) 2. f2) (1... c5) 2. d3 c5 3. f6",
        "1. c4 c3 [1... e3 (1... c5)] 2. d3 c5 3. f6",
        "1. c4 2. c3 (2. e3) 3. d3 4. c5 5. f6",
        "1. c4 c3! {solid}\n(\n1... e3 {sad :(}\n2. f2 ; or :)\n)\n2. d3 c5 3. f6",
        "[Round \"1\"]\n1. c4 c3 (e3 is sharper) 2. d3 c5 3. f6 *",
        // Each of these side lines could also be played next.
        "[Round \"1\"]\n1. c4 c3 2. d3 c5 3. f6\n  ( 3. b2 e3 )\n*",
        "[Round \"1\"]\n1. c4 c3 2. d3 c5 3. f6\n(e3)",
        "(1. c4 c3\n2. d3 c5 3. f6)",
    ];
    for form in forms {
        assert_eq!(form.parse(), Ok(played(BUFFALO)), "{form}");
    }
}

#[test]
fn other_moves_in_brackets_are_refused_on_any_line() {
    let texts = [
        "c4 c3 (d3)",
        "c4 c3\n(d3)",
        "c4 c3\n( 2. d3 c5 )",
        "c4 c3 (\nd3\n)",
        "c4 c3\n(\nd3\n)",
        "1. c4 c3 (2. d3 c5)",
        "(;GM[2];B[cd];W[cc](;B[dc]);B[cb])",
        "(1. c4 c3)\n(2. d3 c5)",
        "[Round \"1\"]\n1. c4 c3\n( 1... d3",
    ];
    for text in texts {
        assert_eq!(games(text), [Err(ReadFault::Variation)], "{text}");
    }
}

#[test]
fn a_side_line_that_is_never_closed_spoils_no_other_game() {
    let text = "[Round \"1\"]\n1. c4 c3 (1... e3\n[Round \"2\"]\n1. f5 (1. e6) d6";
    assert_eq!(games(text), [Err(ReadFault::Variation), Ok(played("f5d6"))]);
}

fn commented(comment: &str) -> String {
    format!("(;GM[2];B[cd];W[cc]C[{comment}];B[dc];W[ce];B[ff])")
}

#[test]
fn a_bare_bracket_stays_in_its_comment() {
    let comments = [
        "Bo [3d]: fine (I think)",
        "Bo [3d]: hi :)\nAl [1k]: d3 next?",
        "Bo [3d] vs [1k]",
        "see [1] (page 4)",
        "[[c4]]",
        "an open [ only",
    ];
    for comment in comments {
        assert_eq!(games(commented(comment)), [Ok(played(BUFFALO))], "{comment}");
    }
    let records = read("(;GM[2]PB[Bo [3d]]PW[Al];B[cd])").unwrap();
    assert_eq!(records[0].title.as_deref(), Some("Bo [3d] v Al"));
}

#[test]
fn a_bracket_that_leaves_a_move_in_doubt_is_named() {
    for comment in ["(see [1]) and [2]", "[1] or B[dc] now", "try [1];B[dc] here", "hi]; 2. B[dc"] {
        assert_eq!(games(commented(comment)), [Err(ReadFault::BracketInComment)], "{comment}");
    }
}

/// The game as numbered pairs, with other ways to go on in brackets after some of its moves.
fn annotated(game: &Game, seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let gaps = [" ", "\n", "\n    ", " {or (so) they say} "];
    let mut text = String::new();
    for (index, turn) in game.turns().enumerate() {
        let number = index / 2 + 1;
        if index % 2 == 0 {
            text += &format!("{number}. ");
        }
        text += &format!("{}{}", turn.square, gaps[rng.usize(..gaps.len())]);
        while rng.usize(..4) == 0 {
            let dots = if index % 2 == 0 { "." } else { "..." };
            let line = random_game(turn.before, rng.usize(1..5), rng.u64(..)).transcript();
            let gap = gaps[rng.usize(..gaps.len())];
            text += &format!("( {number}{dots} {line}{gap}){gap}");
        }
    }
    text
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn side_lines_change_nothing(game in any_game(), seed: u64, is_tagged: bool) {
        prop_assume!(!game.moves().is_empty());
        let tags = if is_tagged { "[Event \"Lesson\"]\n\n" } else { "" };
        let text = format!("{tags}{}", annotated(&game, seed));
        prop_assert_eq!(text.parse(), Ok(game), "{:?}", text);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn no_comment_loses_a_move(comment in r"[\[\]();: ab\n]{0,12}") {
        if let Ok(game) = commented(&comment).parse::<Game>() {
            prop_assert_eq!(game, played(BUFFALO), "{:?}", comment);
        }
    }
}
