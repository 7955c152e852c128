//! The private messages of a puzzle: its question, and the verdict on each try.

use itertools::Itertools;

use crate::{
    club::{
        player::Streak,
        puzzle::{Day, PuzzleKind, PuzzleProgress, Series, store::daily},
    },
    discord::message::{
        Button, ButtonId, Look, MOST_BUTTONS, Message, Packed,
        results::caption,
        words::{by_name, disc, dotted, lines, sentences, signed},
    },
    guide::puzzle::{Difficulty, PuzzleTheme, Verdict},
    render::Scene,
    reversi::{Color, Game, Position, Square},
    text::{Language, text},
};

/// A puzzle's series, which its buttons name, and its kind, which its words depend on.
type Puzzle = (Series, PuzzleKind);

/// Sets a puzzle. `streak` is the solver's run of daily puzzles, if it is to be shown.
pub fn first(position: Position, puzzle: Puzzle, streak: Option<Streak>, look: Look) -> Message {
    let language = look.language;
    let (_, kind) = puzzle;
    let task = match kind {
        PuzzleKind::Mistake(square) => text!(language, "puzzle-task-mistake", square),
        PuzzleKind::Practice(_, PuzzleTheme::Corner) => text!(language, "puzzle-task-corner"),
        PuzzleKind::Practice(_, PuzzleTheme::Pass) => text!(language, "puzzle-task-pass"),
        PuzzleKind::Practice(_, PuzzleTheme::Parity) => text!(language, "puzzle-task-parity"),
        PuzzleKind::Practice(_, PuzzleTheme::Ending) | PuzzleKind::Daily(_) => {
            text!(language, "puzzle-task")
        }
    };
    let standing = match (kind, streak) {
        (PuzzleKind::Daily(day), Some(streak)) if streak.on(day) > 0 => Some(sentences([
            (streak.last == day).then(|| text!(language, "puzzle-solved-today")),
            Some(streak_line(language, streak)),
        ])),
        _ => None,
    };
    let message = asking(lines([Some(task), standing]), Scene::new(position), puzzle, look);
    match (kind, streak) {
        (PuzzleKind::Daily(day), Some(streak)) if streak.last == day => {
            message.buttons([share_button(language, day)])
        }
        _ => message,
    }
}

fn share_button(language: Language, day: Day) -> Button {
    Button::new(text!(language, "button-share"), ButtonId::Share(day)).primary()
}

/// Asks the same position again, after a wrong move.
pub fn again(position: Position, puzzle: Puzzle, look: Look) -> Message {
    asking(text!(look.language, "puzzle-try-another"), Scene::new(position), puzzle, look)
}

/// Answers a try: with the next position to solve, with success, or with what refutes it.
pub fn verdict(verdict: &Verdict, puzzle: Puzzle, progress: PuzzleProgress, look: Look) -> Message {
    let (series, kind) = puzzle;
    let language = look.language;
    let (Verdict::KeepGoing(game) | Verdict::Solved(game) | Verdict::Refuted(game)) = verdict;
    let (text, button) = match verdict {
        Verdict::KeepGoing(_) => {
            let text = played(language, game, ["puzzle-right-then-pass", "puzzle-right"]);
            return asking(text, Scene::of(game), puzzle, look);
        }
        Verdict::Refuted(_) => {
            let again = ButtonId::Solve(series, Packed(game.start()), None);
            let text = played(language, game, ["puzzle-wrong-at-once", "puzzle-wrong"]);
            (text, Button::new(text!(language, "button-try-again"), again))
        }
        Verdict::Solved(_) => (
            text!(language, "puzzle-solved", result = caption(language, game)),
            another(language, kind),
        ),
    };
    let text = lines(
        [heading(language, kind), text].map(Some).into_iter().chain(news(language, kind, progress)),
    );
    let mut buttons = Vec::new();
    if let (Verdict::Solved(_), PuzzleKind::Daily(day)) = (verdict, kind) {
        buttons.push(share_button(language, day));
    }
    buttons.push(button.success());
    look.show(Message::private(text), &format!("puzzle-{}", game.moves()[0]), &Scene::of(game))
        .buttons(buttons)
}

/// Words the solver's move and the replies to it. The message is `alone` if there are no replies,
/// and otherwise `with_replies`.
fn played(language: Language, game: &Game, [alone, with_replies]: [&str; 2]) -> String {
    let replies =
        game.turns().skip(1).map(|turn| format!("{} {}", disc(turn.color), turn.square)).join(" ");
    let key = if replies.is_empty() { alone } else { with_replies };
    text!(language, key, square = game.moves()[0], replies, result = caption(language, game))
}

/// The lines about what a try has changed: the count of tries, the rating and the streak.
fn news(language: Language, kind: PuzzleKind, progress: PuzzleProgress) -> [Option<String>; 3] {
    let next = match kind {
        PuzzleKind::Daily(day) => Some(text!(language, "puzzle-next", time = day.end())),
        _ => None,
    };
    [
        progress.tries.map(|tries| text!(language, "puzzle-tries", tries)),
        progress.rating.map(|[before, after]| {
            text!(
                language,
                "puzzle-rating",
                rating = after.points().to_string(),
                change = signed(after.points() - before.points())
            )
        }),
        progress.streak.map(|streak| sentences([Some(streak_line(language, streak)), next])),
    ]
}

fn another(language: Language, kind: PuzzleKind) -> Button {
    let id = match kind {
        PuzzleKind::Daily(_) | PuzzleKind::Mistake(_) => {
            ButtonId::ThemedPuzzle(Difficulty::Medium, PuzzleTheme::Ending)
        }
        PuzzleKind::Practice(difficulty, theme) => ButtonId::ThemedPuzzle(difficulty, theme),
    };
    Button::new(text!(language, "button-another-puzzle"), id)
}

pub(super) fn heading(language: Language, kind: PuzzleKind) -> String {
    match kind {
        PuzzleKind::Daily(day) => text!(language, "puzzle-daily", number = daily::number(day)),
        PuzzleKind::Practice(Difficulty::Easy, _) => text!(language, "puzzle-easy"),
        PuzzleKind::Practice(Difficulty::Medium, _) => text!(language, "puzzle-medium"),
        PuzzleKind::Practice(Difficulty::Hard, _) => text!(language, "puzzle-hard"),
        PuzzleKind::Mistake(_) => text!(language, "puzzle-mistake"),
    }
}

pub(super) fn to_play(language: Language, position: Position, kind: PuzzleKind) -> String {
    let color = position.turn().unwrap_or(Color::Dark);
    let key =
        if matches!(kind, PuzzleKind::Mistake(_)) { "puzzle-to-play" } else { "puzzle-to-win" };
    text!(language, key, disc = disc(color), color)
}

/// Shows a position to solve, with a button for each legal move.
pub(super) fn asking(text: String, scene: Scene, (series, kind): Puzzle, look: Look) -> Message {
    let position = scene.position;
    let language = look.language;
    let heading = dotted([heading(language, kind), to_play(language, position, kind)].map(Some));
    let choice = |square: Square| {
        Button::new(square.to_string(), ButtonId::Solve(series, Packed(position), Some(square)))
            .primary()
    };
    let name = format!("puzzle-{}", position.empties().len());
    look.show(Message::private(lines([heading, text].map(Some))), &name, &scene.with_legal_moves())
        .moves(language, by_name(position.legal_moves()).map(choice), MOST_BUTTONS)
}

fn streak_line(language: Language, streak: Streak) -> String {
    text!(language, "puzzle-streak", days = streak.days, best = streak.best)
}
