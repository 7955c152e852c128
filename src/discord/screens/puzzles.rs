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
        features::puzzle::{self, mistakes},
        message::{Look, Message},
    },
    guide::puzzle::{Difficulty, PuzzleTheme, Verdict},
    reversi::{
        Position,
        testing::{game, square},
    },
};

pub fn screens(look: Look) -> Vec<Message> {
    let day = Day(9);
    let position = Position::START;
    let streak = Some(Streak::default().after_solving(day));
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
        for (verdict, line) in
            iproduct!([Verdict::KeepGoing, Verdict::Solved, Verdict::Refuted], ["f5", "f5d6"])
        {
            screens.push(puzzle::view::verdict(&verdict(game(line)), puzzle, progress, look));
        }
    }
    [screens, own_mistakes(look)].concat()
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
    questions.into_iter().chain(verdicts).collect()
}
