//! One move of a review.

use itertools::Itertools;

use crate::{
    club::coach::Analysis,
    discord::{
        message::{
            Button, ButtonId, Look, Message, Variation,
            words::{disc, lines, sentences},
        },
        shared::{reasons::explain, values::line_in_words},
    },
    engine::{Graded, Prospect},
    guide::reason::{trusted, turns},
    render::Scene,
    text::{Language, text},
};

/// How many live games the note about hidden moves names. More would not fit in a summary.
const MOST_GAMES_NAMED: usize = 3;

/// Which line is numbered on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    BestLine,
    PlayedLine,
}

/// Says how good a move was, whether it changed the result, and what would have been better.
pub fn verdict(language: Language, graded: &Graded) -> String {
    let &Graded { number, turn, grade, assessment } = graded;
    let key = match (grade.loss, grade.exact) {
        (0, _) if turn.before.legal_moves().len() == 1 => "verdict-only-move",
        (0, _) if assessment.is_book => "verdict-book",
        (0, _) => "verdict-as-good",
        (_, true) => "verdict-lost",
        (_, false) => "verdict-lost-about",
    };
    let judgement =
        text!(language, key, number, color = turn.color, square = turn.square, discs = grade.loss);
    let change = graded.changed_the_result().then(|| {
        let key = match graded.standings() {
            [Prospect::Winning, Prospect::Losing] => "verdict-win-to-loss",
            [Prospect::Winning, _] => "verdict-win-to-draw",
            _ => "verdict-draw-to-loss",
        };
        text!(language, key, exact = grade.exact)
    });
    let better = (grade.loss > 0).then(|| text!(language, "verdict-better", best = grade.best));
    sentences([Some(judgement), change, better])
}

/// Says why the best move was better than the one that was played, if a reason stands out.
pub fn why(language: Language, &Graded { turn, assessment, .. }: &Graded) -> Option<String> {
    explain(language, turn.before, &assessment.line, &assessment.played_line)
}

/// Shows the position before a move, with the verdict on the move and one line numbered.
pub fn one_move(analysis: &Analysis, graded: &Graded, shown: Shown, look: Look) -> Message {
    let &Graded { number, turn, grade, assessment } = graded;
    let language = look.language;
    let best = turns(turn.before, &assessment.line);
    let played = turns(turn.before, &assessment.played_line);
    let shows_played = shown == Shown::PlayedLine && !played.is_empty();
    let numbered = trusted(if shows_played { &played } else { &best });
    let scene = Scene::new(turn.before).with_names(turn.square.into()).with_line(numbered);

    let outlook = |value: i32| {
        let key = match (value, grade.exact) {
            (0, true) => "outlook-level",
            (0, false) => "outlook-about-level",
            (1.., true) => "outlook-ahead",
            (1.., false) => "outlook-about-ahead",
            (_, true) => "outlook-behind",
            (_, false) => "outlook-about-behind",
        };
        text!(language, key, color = turn.color, discs = value.unsigned_abs())
    };
    let line = |key, line: &[_], value| {
        let moves = text!(language, key, square = turn.square, moves = line_in_words(line));
        format!("{moves} · {}", outlook(value))
    };
    let numbers_key = if shows_played { "line-played-key" } else { "line-best-key" };
    let text = lines([
        Some(format!("{} {}", disc(turn.color), verdict(language, graded))),
        why(language, graded),
        Some(line("line-best", &best, grade.value.into())),
        (!played.is_empty()).then(|| line("line-played", &played, graded.value_played())),
        Some(text!(language, numbers_key, square = turn.square)),
    ]);

    let Analysis { id, review, thoroughness, .. } = analysis;
    let mut others = Vec::new();
    if shows_played {
        let label = text!(language, "button-best-line");
        others.push(Button::new(label, ButtonId::Reviewed(*id, Some(number))).primary());
    } else if !played.is_empty() {
        let label = text!(language, "button-played-line", square = turn.square);
        others.push(Button::new(label, ButtonId::PlayedLine(*id, number)).primary());
    }
    let explore = ButtonId::OpenExplore(Variation::new(review.game.clone(), number - 1));
    others.extend([
        Button::new(text!(language, "button-explore"), explore),
        Button::new(text!(language, "button-play-on"), ButtonId::PlayOn(*id, number)).success(),
        Button::new(text!(language, "button-summary"), ButtonId::Reviewed(*id, None)),
    ]);
    let name = format!("review-{id}-{}-{number}-{}", *thoroughness as u8, u8::from(shows_played));
    look.show(Message::private(text), &name, &scene)
        .buttons(steps(language, analysis, number))
        .buttons(others)
}

/// Shows a move without the engine's opinion of it, because its position is too near one in a game
/// that the reader is still playing.
pub fn hidden_move(analysis: &Analysis, number: usize, look: Look) -> Message {
    let language = look.language;
    let text = lines([
        Some(text!(language, "review-move-hidden", number)),
        hidden_note(language, analysis),
    ]);
    let scene = Scene::new(analysis.review.game.first(number - 1).position());
    let summary =
        Button::new(text!(language, "button-summary"), ButtonId::Reviewed(analysis.id, None));
    look.show(Message::private(text), &format!("review-{}-hidden-{number}", analysis.id), &scene)
        .buttons(steps(language, analysis, number))
        .buttons([summary])
}

/// Says which moves are hidden and why, if any are.
pub fn hidden_note(language: Language, analysis: &Analysis) -> Option<String> {
    let hidden = analysis.review.hidden.iter().copied().collect_vec();
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run.iter().join(""),
    };
    let moves = hidden.chunk_by(|one, next| one + 1 == *next).map(span).join(", ");
    let games =
        analysis.hidden_for.iter().take(MOST_GAMES_NAMED).map(|id| format!("#{id}")).join(", ");
    (!hidden.is_empty()).then(|| text!(language, "review-hidden", moves, games))
}

/// The buttons that go back and forward by one move and by five.
fn steps(language: Language, Analysis { id, review, .. }: &Analysis, number: usize) -> [Button; 4] {
    let graded_moves = review.dealt + 1..=review.game.moves().len();
    let step = |key, to| {
        Button::new(text!(language, key), ButtonId::Reviewed(*id, Some(to)))
            .enabled_if(graded_moves.contains(&to))
    };
    [
        step("button-back-5", number.saturating_sub(5)),
        step("button-back", number - 1),
        step("button-next", number + 1),
        step("button-next-5", number + 5),
    ]
}
