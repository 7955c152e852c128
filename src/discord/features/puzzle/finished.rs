//! The last screen of a puzzle, which has been solved or given up.

use super::view::{heading, rating_line, share_button, streak_line};
use crate::{
    club::puzzle::{PuzzleKind, PuzzleProgress},
    discord::message::{
        Button, ButtonId, Look, Message, Variation,
        results::caption,
        words::{lines, sentences},
    },
    guide::puzzle::{Difficulty, Explanation, PuzzleTheme, WinningPoint},
    render::{Advice, Scene},
    reversi::Game,
    text::{Language, text},
};

/// Shows the final board of `ending`, which is the solver's last move and any replies to it.
pub fn solved(
    ending: &Game,
    explanation: &Explanation,
    kind: PuzzleKind,
    progress: PuzzleProgress,
    look: Look,
) -> Message {
    let language = look.language;
    // Someone who has seen the answer can still play it out, but has not solved it.
    let key = if progress.tries.is_some() { "puzzle-solved" } else { "puzzle-played-out" };
    let outcome = text!(language, key, result = caption(language, ending));
    let name = format!("puzzle-{}", ending.moves()[0]);
    look.show(message(outcome, explanation, kind, progress, language), &name, &Scene::of(ending))
}

/// Shows the puzzle's first position, with its answer marked.
pub fn given_up(
    explanation: &Explanation,
    kind: PuzzleKind,
    progress: PuzzleProgress,
    look: Look,
) -> Message {
    let language = look.language;
    let line = &explanation.line;
    let square = line.moves()[0];
    let outcome = text!(language, "puzzle-answer", square, result = caption(language, line));
    let scene = Scene::new(line.start()).advising(square, Advice::Best);
    look.show(message(outcome, explanation, kind, progress, language), "puzzle-answer", &scene)
}

fn message(
    outcome: String,
    explanation: &Explanation,
    kind: PuzzleKind,
    progress: PuzzleProgress,
    language: Language,
) -> Message {
    let day = if let PuzzleKind::Daily(day) = kind { Some(day) } else { None };
    let next_day = day.map(|day| text!(language, "puzzle-next", time = day.end()));
    let streak = progress.streak.map(|streak| streak_line(language, streak));
    let text = lines([
        Some(heading(language, kind)),
        Some(sentences([
            Some(outcome),
            progress.tries.map(|tries| text!(language, "puzzle-tries", tries)),
        ])),
        Some(why(language, explanation)),
        rating_line(language, kind, progress),
        day.map(|_| sentences([streak, next_day])),
    ]);
    let share = day.filter(|_| progress.tries.is_some()).map(|day| share_button(language, day));
    let explore = ButtonId::OpenExplore(Variation::new(explanation.line.clone(), 0));
    let others = [Button::new(text!(language, "button-explore"), explore), another(language, kind)];
    Message::private(text).buttons(share.into_iter().chain(others))
}

/// Says in one sentence why the winning move wins.
fn why(language: Language, Explanation { line, point }: &Explanation) -> String {
    let square = line.moves()[0];
    match *point {
        WinningPoint::TakesCorner => text!(language, "puzzle-why-takes-corner", square),
        WinningPoint::WinsCorner(corner) => {
            text!(language, "puzzle-why-wins-corner", square, corner)
        }
        WinningPoint::ForcesPass => text!(language, "puzzle-why-forces-pass", square),
        WinningPoint::LastInRegion => text!(language, "puzzle-why-last-in-region", square),
        WinningPoint::GetsThereFirst => text!(language, "puzzle-why-first", square),
        WinningPoint::KeepsDiscs(discs) => text!(language, "puzzle-why-keeps-discs", square, discs),
        WinningPoint::LastMove => text!(language, "puzzle-why-last-move", square),
        WinningPoint::Count(discs) => text!(language, "puzzle-why-count", square, discs),
    }
}

fn another(language: Language, kind: PuzzleKind) -> Button {
    let id = match kind {
        PuzzleKind::Daily(_) | PuzzleKind::Mistake(_) => {
            ButtonId::ThemedPuzzle(Difficulty::Medium, PuzzleTheme::Ending)
        }
        PuzzleKind::Practice(difficulty, theme) => ButtonId::ThemedPuzzle(difficulty, theme),
    };
    Button::new(text!(language, "button-another-puzzle"), id).success()
}
