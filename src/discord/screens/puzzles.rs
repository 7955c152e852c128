//! The private screens of puzzles.

use itertools::iproduct;

use super::samples::*;
use crate::{
    club::{
        AttemptId, GameId,
        player::Streak,
        puzzle::{
            Day, PuzzleKind, PuzzleProgress, Series, actions::mistakes::Mended,
            store::mistakes::MistakeSource,
        },
        rating::Rating,
        testing::START,
    },
    discord::{
        features::puzzle::{self, finished, mistakes},
        message::{Look, Message},
    },
    guide::puzzle::{Difficulty, Explanation, PuzzleTheme, WinningPoint},
    reversi::{
        Game, Position,
        testing::{game, square},
    },
};

pub fn screens(look: Look) -> Vec<Message> {
    let day = Day(9);
    let position = Position::START;
    let streak = Some(Streak::default().after_solving(day, START));
    let practice = Difficulty::ALL
        .into_iter()
        .cycle()
        .zip(PuzzleTheme::ALL)
        .map(|(difficulty, theme)| PuzzleKind::Practice(difficulty, theme));
    let progress = PuzzleProgress { rating: Some([Rating::default(); 2]), tries: Some(3), streak };
    let mut screens = Vec::new();
    for kind in practice.chain([PuzzleKind::Daily(day), PuzzleKind::Mistake(square("f5"))]) {
        let puzzle = (Series::Daily(day), kind);
        screens.push(puzzle::view::first(position, puzzle, streak, look));
        screens.push(puzzle::view::again(position, puzzle, look));
        for line in ["f5", "f5d6"].map(game) {
            screens.push(puzzle::view::next_step(&line, puzzle, look));
            screens.push(puzzle::view::refuted(&line, puzzle, progress, look));
        }
        screens.push(puzzle::view::refuted(&line_with_a_pass(), puzzle, progress, look));
        for explanation in explanations() {
            screens.push(finished::given_up(&explanation, kind, progress, look));
            for progress in [progress, PuzzleProgress::default()] {
                screens.push(finished::solved(
                    &explanation.line,
                    &explanation,
                    kind,
                    progress,
                    look,
                ));
            }
        }
    }
    [screens, own_mistakes(look)].concat()
}

fn line_with_a_pass() -> Game {
    let whole = game(&format!("{DARK_PASSES}c5"));
    let mut line = Game::new(whole.first(7).position());
    for &square in &whole.moves()[7..] {
        line.play(square).unwrap();
    }
    line
}

fn explanations() -> [Explanation; 8] {
    let points = [
        WinningPoint::TakesCorner,
        WinningPoint::WinsCorner(square("a1")),
        WinningPoint::ForcesPass,
        WinningPoint::LastInRegion,
        WinningPoint::GetsThereFirst,
        WinningPoint::KeepsDiscs(3),
        WinningPoint::LastMove,
        WinningPoint::Count(2),
    ];
    points.map(|point| Explanation { line: game(WIPE_OUT), point })
}

fn own_mistakes(look: Look) -> Vec<Message> {
    let series = Series::Set(AttemptId(1));
    let played = square("f5");
    let origins = [
        (Some(GameId(1)), None, Some(9)),
        (None, Some(name()), Some(9)),
        (None, None, Some(9)),
        (None, None, None),
    ];
    let questions = origins.map(|(game, opponent, number)| {
        let origin =
            mistakes::origin(look.language, &MistakeSource { game, opponent }, number, START);
        mistakes::question(series, Position::START, played, origin, look)
    });
    let mended = |due_at| Some(Mended { due_at, others_due: 1 });
    let verdicts = iproduct!(retries(), [None, mended(None), mended(Some(START))])
        .map(|(retry, mended)| mistakes::verdict(series, played, &retry, mended, look));
    let answer =
        mistakes::answer(&comparisons()[0], Mended { due_at: Some(START), others_due: 0 }, look);
    questions.into_iter().chain(verdicts).chain([answer]).collect()
}
