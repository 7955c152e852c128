//! One move of a review.

use itertools::Itertools;

use super::players::{name, name_or_you};
use crate::{
    club::coach::{Analysis, Reading},
    discord::{
        message::{
            Button, ButtonId, Look, Message, Variation,
            words::{disc, lines, sentences, signed},
        },
        shared::{reasons::harm, values::line_in_words},
    },
    engine::{Graded, Prospect},
    guide::reason::{Comparison, MOST_NUMBERED, turns},
    render::{Advice, Scene},
    text::{Language, text},
};

/// How many live games the note about hidden moves names. More would not fit in the details.
const MOST_GAMES_NAMED: usize = 3;

/// Which line is numbered on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    BestLine,
    PlayedLine,
}

/// Says how good a move was, whether it changed the result, and what would have been better.
pub fn verdict(language: Language, reading: &Reading, graded: &Graded) -> String {
    verdict_with_reason(language, reading, graded, None)
}

fn verdict_with_reason(
    language: Language,
    reading: &Reading,
    graded: &Graded,
    reason: Option<String>,
) -> String {
    let &Graded { number, turn, grade, assessment } = graded;
    let yours = reading.perspective.color == Some(turn.color);
    let player = name_or_you(language, reading, turn.color);
    let played = text!(language, "verdict-played", number, yours, player, square = turn.square);
    let key = match (grade.loss, assessment.is_book) {
        (0, _) if turn.before.legal_moves().len() == 1 => "verdict-only-move",
        (0, true) => "verdict-book",
        (0, false) => "verdict-as-good",
        (_, true) => "verdict-book-at-a-cost",
        (_, false) => "verdict-better",
    };
    let judgement =
        text!(language, key, best = grade.best, discs = grade.loss, exact = grade.exact);
    let change = graded.changed_the_result().then(|| {
        let key = match graded.standings() {
            [Prospect::Winning, Prospect::Losing] => "verdict-win-to-loss",
            [Prospect::Winning, _] => "verdict-win-to-draw",
            _ => "verdict-draw-to-loss",
        };
        text!(language, key, exact = grade.exact)
    });
    sentences([Some(played), reason, change, Some(judgement)])
}

/// Says what is wrong with a mistake, if that is plain. A reason names the mover's opponent, so there
/// is none where that would be the reader.
fn why(language: Language, reading: &Reading, graded: &Graded) -> Option<String> {
    let &Graded { turn, assessment, .. } = graded;
    if !graded.is_mistake() || reading.perspective.color == Some(!turn.color) {
        return None;
    }
    let comparison = Comparison::of(turn.before, &assessment.line, &assessment.played_line)?;
    harm(language, &comparison, &name(language, reading, !turn.color))
}

/// Shows the position before a move, with the verdict on the move and the start of one line numbered.
pub fn one_move(reading: &Reading, graded: &Graded, shown: Shown, look: Look) -> Message {
    let analysis = &reading.analysis;
    let &Graded { number, turn, grade, assessment } = graded;
    let language = look.language;
    let best = turns(turn.before, &assessment.line);
    let played = turns(turn.before, &assessment.played_line);
    let shows_played = shown == Shown::PlayedLine && !played.is_empty();
    let numbered = if shows_played { &played } else { &best };
    let sequel = numbered.iter().copied().skip(1).take(MOST_NUMBERED).collect_vec();
    let advice = if graded.is_mistake() { Advice::Avoid } else { Advice::Neutral };
    let scene = Scene::new(turn.before)
        .advising(turn.square, advice)
        .advising(grade.best, Advice::Best)
        .with_line(&sequel);

    let line = |key, line: &[_], value| {
        let moves = text!(language, key, square = turn.square, moves = line_in_words(line));
        format!("{moves} · **{}**", signed(value))
    };
    let verdict = verdict_with_reason(language, reading, graded, why(language, reading, graded));
    let first = if shows_played { turn.square } else { grade.best };
    let text = lines([
        Some(format!("{} {verdict}", disc(turn.color))),
        Some(line("line-best", &best, grade.value.into())),
        (!played.is_empty()).then(|| line("line-played", &played, graded.value_played())),
        Some(text!(
            language,
            "line-key",
            square = first,
            disc = disc(turn.color),
            exact = grade.exact
        )),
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
    let variation = Variation::new(review.game.clone(), number - 1);
    let explore = ButtonId::OpenExplore(variation.clone());
    others.extend([
        Button::new(text!(language, "button-explore"), explore),
        Button::new(text!(language, "button-play-on"), ButtonId::PlayOn(*id, number)).success(),
        Button::post(language, variation),
        details_button(language, analysis),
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
    look.show(Message::private(text), &format!("review-{}-hidden-{number}", analysis.id), &scene)
        .buttons(steps(language, analysis, number))
        .buttons([details_button(language, analysis)])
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

/// The button that turns any screen of a review to its details.
pub fn details_button(language: Language, analysis: &Analysis) -> Button {
    Button::new(text!(language, "button-details"), ButtonId::Reviewed(analysis.id, None))
}
