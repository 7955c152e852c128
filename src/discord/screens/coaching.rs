//! The screens of hints and the analysis board.

use itertools::iproduct;

use super::samples::*;
use crate::{
    club::{GameId, Revision, StudyId, archive::Results, game::Sides, study::Study},
    discord::{
        features::coach::{
            explore::{
                self,
                study::{self, Commentary},
                view::{Exploration, Precedents},
            },
            hint,
        },
        message::{Look, Message, Variation},
        shared::scoring::Scores,
    },
    engine::{Cancel, Effort, Engine, Line},
    reversi::{Position, Square, testing::game},
    text::Language,
};

pub fn screens(look: Look) -> Vec<Message> {
    [hints, hint_details, analysis_boards, posted_boards].map(|screens| screens(look)).concat()
}

fn lines_at(position: Position) -> Vec<Line> {
    Engine::new().lines(position, Effort::QUICK, &Cancel::default()).unwrap()
}

fn hints(look: Look) -> Vec<Message> {
    let position = Position::START;
    let scored = lines_at(position);
    let game = Some((GameId(1), Revision(0)));
    let with_a_point = comparisons()
        .into_iter()
        .map(|point| hint::view(position, &scored, Some(point), game, look));
    with_a_point
        .chain([0, 1].map(|moves| hint::view(position, &scored[..moves], None, None, look)))
        .collect()
}

#[test]
fn a_hint_has_at_most_35_words_and_keeps_its_squares_apart() {
    let run_together = regex_lite::Regex::new(r"[a-h][1-8][\s*]+[a-h][1-8]").unwrap();
    assert!(run_together.is_match("最善手：**g6** g4だと"));
    for language in Language::all() {
        for hint in hints(Look::new(language, Default::default())) {
            assert!(hint.text.split_whitespace().count() <= 35, "{}", hint.text);
            assert!(!run_together.is_match(&hint.text), "{}", hint.text);
        }
    }
}

fn hint_details(look: Look) -> Vec<Message> {
    let position = game("f5d6c3").position();
    let scored = lines_at(position);
    [Some((GameId(1), Revision(0))), None]
        .map(|game| hint::details(position, &scored, game, look))
        .into()
}

fn precedents() -> Precedents {
    let results = |square: Square| {
        let wins = if square.index() == 0 { 0 } else { 1_000_000 };
        (square, Results { games: 3_000_000, won_by: Sides::from_fn(|_| wins), draws: wins })
    };
    let played = || Square::all().take(20).map(results).collect();
    Precedents { in_archive: played(), on_server: played() }
}

/// A first answer has the most text.
fn first_answer(position: Position) -> Scores {
    Scores { lines: lines_at(position), is_first_answer: true, is_settled: false }
}

fn posted_boards(look: Look) -> Vec<Message> {
    let line = find_game(30, |game| game.position().legal_moves().len() > 15);
    let commentaries =
        [Commentary::Shown(first_answer(line.position()), precedents()), Commentary::Withheld];
    let board = |(revision, commentary)| {
        let study = Study {
            id: StudyId(1),
            revision: Revision(revision),
            line: line.clone(),
            shown: 30,
            mover: Some(DARK),
        };
        study::view(&study, &commentary, look)
    };
    (0..).zip(commentaries).map(board).collect()
}

fn analysis_boards(look: Look) -> Vec<Message> {
    let played = precedents();
    let many_moves = find_game(30, |game| game.position().legal_moves().len() > 15);
    let boards = iproduct!([game("f5d6"), many_moves, game(WIPE_OUT)], [false, true]).map(
        |(game, is_deepening)| {
            let scores = first_answer(game.position());
            let variation = Variation::whole(game);
            let exploration =
                Exploration { game: Some(variation.clone()), variation, is_deepening };
            explore::view::board(&exploration, &scores, &played, look)
        },
    );
    [explore::view::levels(look.language, &game("f5"))].into_iter().chain(boards).collect()
}
