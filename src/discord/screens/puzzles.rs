//! The private screens of puzzles.

use itertools::iproduct;

use crate::{
    club::{
        player::Streak,
        puzzle::{Day, PuzzleKind, PuzzleProgress, Series},
        rating::Rating,
    },
    discord::{
        features::puzzle,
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
    let progress = PuzzleProgress {
        rating: Some([Rating::default(); 2]),
        tries: Some(3),
        streak,
        mistakes_left: Some(1),
    };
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
    screens
}
