//! The private messages of a puzzle: its question, and the verdict on each try.

use itertools::Itertools;

use crate::{
    club::{
        player::Streak,
        puzzle::{Day, PuzzleKind, PuzzleProgress, Series, store::daily},
    },
    discord::message::{
        Button, ButtonId, Look, MOST_ROWS, Message, Packed,
        results::caption,
        words::{disc, dotted, lines, sentences, signed},
    },
    guide::puzzle::{Difficulty, PuzzleTheme},
    render::{Advice, Scene},
    reversi::{Color, Game, Position},
    text::{Language, text},
};

/// A puzzle's series, which its buttons name, and its kind, which its words depend on.
type Puzzle = (Series, PuzzleKind);

/// Sets a puzzle. `streak` is the solver's run of daily puzzles as it stands, if it is to be shown.
pub fn first(position: Position, puzzle: Puzzle, streak: Option<Streak>, look: Look) -> Message {
    let language = look.language;
    let (series, kind) = puzzle;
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
        (PuzzleKind::Daily(day), Some(streak)) if streak.days > 0 => Some(sentences([
            (streak.last == day).then(|| text!(language, "puzzle-solved-today")),
            Some(streak_line(language, streak)),
        ])),
        _ => None,
    };
    let share = match (kind, streak) {
        (PuzzleKind::Daily(day), Some(streak)) if streak.last == day => {
            Some(share_button(language, day))
        }
        _ => None,
    };
    let is_unsolved_daily = matches!(kind, PuzzleKind::Daily(_)) && share.is_none();
    let cost = is_unsolved_daily.then(|| text!(language, "puzzle-answer-costs"));
    with_moves(lines([Some(task), standing, cost]), Scene::new(position), puzzle, look)
        .buttons(share.into_iter().chain([answer_button(language, series)]))
}

pub(super) fn share_button(language: Language, day: Day) -> Button {
    Button::new(text!(language, "button-share"), ButtonId::Share(day)).primary()
}

pub(super) fn answer_button(language: Language, series: Series) -> Button {
    Button::new(text!(language, "button-show-answer"), ButtonId::ShowAnswer(series))
}

/// Asks the same position again, after a wrong move.
pub fn again(position: Position, puzzle: Puzzle, look: Look) -> Message {
    asking(text!(look.language, "puzzle-try-another"), Scene::new(position), puzzle, look)
}

/// Sets the next position, after a move that keeps the win. `line` is that move and the replies to it.
pub fn next_step(line: &Game, puzzle: Puzzle, look: Look) -> Message {
    let replies =
        line.turns().skip(1).map(|turn| format!("{} {}", disc(turn.color), turn.square)).join(" ");
    let key = if replies.is_empty() { "puzzle-right-then-pass" } else { "puzzle-right" };
    let text = text!(look.language, key, square = line.moves()[0], replies);
    asking(text, Scene::of(line), puzzle, look)
}

/// Shows a wrong move, and the reply that refutes it. `line` is best play to the end, from that move on.
pub fn refuted(
    line: &Game,
    (series, kind): Puzzle,
    progress: PuzzleProgress,
    look: Look,
) -> Message {
    let language = look.language;
    let square = line.moves()[0];
    let next = line.turns().nth(1);
    let reply = next.filter(|turn| Some(turn.color) != line.start().turn());
    let result = caption(language, line);
    let verdict = match (next, reply) {
        (_, Some(reply)) => text!(
            language,
            "puzzle-wrong",
            square,
            color = reply.color,
            reply = reply.square,
            result
        ),
        (Some(_), None) => text!(language, "puzzle-wrong-despite-pass", square, result),
        (None, None) => text!(language, "puzzle-wrong-at-once", square, result),
    };
    let text = lines([
        Some(heading(language, kind)),
        Some(verdict),
        rating_line(language, kind, progress),
    ]);
    let scene =
        Scene::of(&line.first(1)).advising(square, Advice::Avoid).with_line(reply.as_slice());
    let again = ButtonId::Solve(series, Packed(line.start()), None);
    look.show(Message::private(text), &format!("puzzle-wrong-{square}"), &scene).buttons([
        Button::new(text!(language, "button-try-again"), again).success(),
        answer_button(language, series),
    ])
}

/// Says how a try has changed the puzzle rating. The day's puzzle is about the streak, and leaves it out.
pub(super) fn rating_line(
    language: Language,
    kind: PuzzleKind,
    progress: PuzzleProgress,
) -> Option<String> {
    let [before, after] = progress.rating.filter(|_| !matches!(kind, PuzzleKind::Daily(_)))?;
    let change = signed(after.points() - before.points());
    Some(text!(language, "puzzle-rating", rating = after.points().to_string(), change))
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

/// Shows a position to solve, with a button for each legal move and one that gives up.
pub(super) fn asking(text: String, scene: Scene, puzzle: Puzzle, look: Look) -> Message {
    let (series, _) = puzzle;
    with_moves(text, scene, puzzle, look).buttons([answer_button(look.language, series)])
}

fn with_moves(text: String, scene: Scene, (series, kind): Puzzle, look: Look) -> Message {
    let position = scene.position;
    let language = look.language;
    let heading = dotted([heading(language, kind), to_play(language, position, kind)].map(Some));
    let choice =
        |square| Button::for_move(square, ButtonId::Solve(series, Packed(position), Some(square)));
    let name = format!("puzzle-{}", position.empties().len());
    look.show(Message::private(lines([heading, text].map(Some))), &name, &scene.with_legal_moves())
        .moves(language, position.legal_moves(), MOST_ROWS - 1, choice)
}

pub(super) fn streak_line(language: Language, streak: Streak) -> String {
    text!(language, "puzzle-streak", days = streak.days, best = streak.best)
}
