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

/// More would not fit in a summary.
const MOST_GAMES_NAMED: usize = 3;

/// Which line is numbered on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    BestLine,
    PlayedLine,
}

pub fn verdict(language: Language, graded: &Graded) -> String {
    let &Graded { number, turn, grade, assessment } = graded;
    let key = match (grade.loss, grade.exact) {
        (0, _) if turn.before.legal_moves().len() == 1 => "verdict-only-move",
        (0, _) if assessment.is_book => "verdict-book",
        (0, _) => "verdict-as-good",
        (_, true) => "verdict-lost",
        (_, false) => "verdict-lost-about",
    };
    let change = match graded.standings() {
        _ if !graded.changed_the_result() => None,
        [Prospect::Winning, Prospect::Losing] => Some("verdict-win-to-loss"),
        [Prospect::Winning, _] => Some("verdict-win-to-draw"),
        _ => Some("verdict-draw-to-loss"),
    };
    sentences([
        Some(text!(
            language,
            key,
            number,
            color = turn.color,
            square = turn.square,
            discs = grade.loss
        )),
        change.map(|key| text!(language, key, exact = grade.exact)),
        (grade.loss > 0).then(|| text!(language, "verdict-better", best = grade.best)),
    ])
}

pub fn why(language: Language, &Graded { turn, assessment, .. }: &Graded) -> Option<String> {
    explain(language, turn.before, &assessment.line, &assessment.played_line)
}

pub fn one_move(analysis: &Analysis, graded: &Graded, shown: Shown, look: Look) -> Message {
    let (&Graded { number, turn, grade, assessment }, language) = (graded, look.language);
    let [best, played] =
        [&assessment.line, &assessment.played_line].map(|line| turns(turn.before, line));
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
        format!(
            "{} · {}",
            text!(language, key, square = turn.square, moves = line_in_words(line)),
            outlook(value)
        )
    };
    let text = lines([
        Some(format!("{} {}", disc(turn.color), verdict(language, graded))),
        why(language, graded),
        Some(line("line-best", &best, grade.value.into())),
        (!played.is_empty()).then(|| line("line-played", &played, graded.value_played())),
        Some(text!(
            language,
            if shows_played { "line-played-key" } else { "line-best-key" },
            square = turn.square
        )),
    ]);

    let Analysis { id, review, thoroughness, .. } = analysis;
    let id_of = |to| ButtonId::Reviewed(analysis.id, to);
    let other_line = match shows_played {
        true => Button::new(text!(language, "button-best-line"), id_of(Some(number))),
        false => Button::new(
            text!(language, "button-played-line", square = turn.square),
            ButtonId::PlayedLine(*id, number),
        ),
    };
    let explore = ButtonId::OpenExplore(Variation::new(review.game.clone(), number - 1));
    let others = [
        (!played.is_empty()).then_some(other_line.primary()),
        Some(Button::new(text!(language, "button-explore"), explore)),
        Some(
            Button::new(text!(language, "button-play-on"), ButtonId::PlayOn(*id, number)).success(),
        ),
        Some(Button::new(text!(language, "button-summary"), id_of(None))),
    ];
    let name = format!("review-{id}-{}-{number}-{}", *thoroughness as u8, u8::from(shows_played));
    look.show(Message::private(text), &name, &scene)
        .buttons(steps(language, analysis, number))
        .buttons(others.into_iter().flatten())
}

/// A move that is too near its reader's live game, with nothing of the engine's.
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
