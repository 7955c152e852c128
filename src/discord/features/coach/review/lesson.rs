//! The screens that a review opens on. Each teaches one thing about one move of the reader's.

use itertools::Itertools;

use super::{details, players::name, step::details_button};
use crate::{
    club::coach::{Contestant, Reading},
    discord::{
        message::{
            Button, ButtonId, Look, Message, ReviewButton,
            words::{disc, lines, sentences},
        },
        shared::reasons::{harm, harm_or_reply, merit, side_by_side},
    },
    engine::{Assessment, Graded, Prospect},
    guide::coaching::{Takeaway, best_move, mistakes_to_teach, reads_lines},
    render::{Advice, Scene},
    reversi::Color,
    text::{Language, text},
};

/// A beginner reads no more than this many words.
const MOST_WORDS: usize = 60;
/// A lesson writes out this many moves of each line.
const LONGEST_SEQUEL: usize = 5;
/// An estimated lead of fewer discs than this is a close game.
const CLEAR_LEAD: i32 = 6;
/// A mistake by someone who is this many discs behind is not what lost them the game.
const FAR_BEHIND: i32 = 20;

/// The first lesson: the reader's best move if they won, and otherwise their most telling mistake.
pub fn first(reading: &Reading, look: Look) -> Message {
    let color = reading.perspective.color;
    let winner = color.filter(|_| reading.winner == color);
    match winner.and_then(|color| best_move(&reading.analysis.review, color)) {
        Some(best) => praise(reading, &best, look),
        None => mistake(reading, 0, look),
    }
}

/// The reader's mistakes that the review teaches, in order.
pub(super) fn taught(reading: &Reading) -> Vec<Takeaway<'_>> {
    let color = reading.perspective.color;
    color.map_or_else(Vec::new, |color| mistakes_to_teach(&reading.analysis.review, color))
}

/// The lesson about the mistake with this `rank`, or about the last if there are fewer.
pub fn mistake(reading: &Reading, rank: usize, look: Look) -> Message {
    let language = look.language;
    let analysis = &reading.analysis;
    if reading.perspective.needs_side() {
        return which_side(language, reading);
    }
    if reading.perspective.color.is_none() {
        return details::view(reading, look);
    }
    let taught = taught(reading);
    let rank = rank.min(taught.len().saturating_sub(1));
    let Some(takeaway) = taught.get(rank) else {
        let text = lines([Some(text!(language, "lesson-no-mistakes")), hidden(language, reading)]);
        return Message::private(text).buttons([details_button(language, analysis)]);
    };
    teach(reading, takeaway, rank, taught.len(), look)
}

/// Words the mistake that has this `rank` among the `count` that are taught.
pub fn teach(
    reading: &Reading,
    takeaway: &Takeaway,
    rank: usize,
    count: usize,
    look: Look,
) -> Message {
    let language = look.language;
    let analysis = &reading.analysis;
    let Graded { number, turn, .. } = takeaway.graded;
    let title = text!(language, "lesson-title", rank = rank + 1, count, disc = disc(turn.color));
    let text = wording(language, reading, takeaway, title);
    let retry = ButtonId::Review(analysis.id, ReviewButton::Retry(number, None));
    let name = format!("lesson-{}-{}-{number}", analysis.id, analysis.thoroughness as u8);
    look.show(Message::private(text), &name, &side_by_side(&takeaway.comparison)).buttons([
        Button::new(text!(language, "button-try-it-again"), retry).primary(),
        next_button(language, reading, rank + 1, count),
        details_button(language, analysis),
    ])
}

/// A lesson's text. If it has no reason, or its reader is strong, it gives the mistake's cost and
/// both lines as far as there is room.
fn wording(language: Language, reading: &Reading, takeaway: &Takeaway, title: String) -> String {
    let Takeaway { graded, comparison } = takeaway;
    let &Graded { number, turn, grade, assessment } = graded;
    let opponent = name(language, reading, !turn.color);
    let merit = merit(language, comparison, &opponent);
    let gain = text!(language, "lesson-gain", discs = grade.loss, exact = grade.exact);
    let lesson = |gain: Option<String>| {
        lines([
            Some(title.clone()),
            Some(sentences([
                Some(text!(language, "lesson-played", number, square = turn.square)),
                harm_or_reply(language, comparison, &opponent),
            ])),
            Some(sentences([
                Some(text!(language, "lesson-better", square = grade.best)),
                merit.clone(),
                gain,
            ])),
            hidden(language, reading).or_else(|| what_changed(language, graded)),
        ])
    };
    let is_strong = reads_lines(&reading.analysis.review, turn.color);
    let with_gain = lesson(Some(gain));
    let gives_gain = merit.is_none() || (is_strong && fits(&with_gain));
    let text = if gives_gain { with_gain } else { lesson(None) };
    let sequels = (is_strong || comparison.reason.is_none()).then(|| sequels(language, assessment));
    sequels.into_iter().chain([text!(language, "lesson-key")]).fold(text, add_if_there_is_room)
}

fn fits(lesson: &str) -> bool {
    lesson.split_whitespace().count() <= MOST_WORDS
}

/// The best play after the move played and after the better one.
fn sequels(language: Language, assessment: &Assessment) -> String {
    lines([&assessment.played_line, &assessment.line].map(|line| {
        let (&square, sequel) = line.split_first().filter(|(_, sequel)| !sequel.is_empty())?;
        let moves = sequel.iter().take(LONGEST_SEQUEL).join(" ");
        Some(text!(language, "line-played", square, moves))
    }))
}

/// Adds lines that a lesson can do without, unless it would become too long.
fn add_if_there_is_room(lesson: String, extra: String) -> String {
    let longer = format!("{lesson}\n{extra}");
    if !extra.is_empty() && fits(&longer) { longer } else { lesson }
}

/// The button for the mistake with this `rank`, of the `count` that are taught.
pub(super) fn next_button(
    language: Language,
    reading: &Reading,
    rank: usize,
    count: usize,
) -> Button {
    let next = ButtonId::Review(reading.analysis.id, ReviewButton::Mistake(rank));
    let label = if rank == 0 { "button-first-mistake" } else { "button-next-mistake" };
    Button::new(text!(language, label), next).enabled_if(rank < count)
}

/// Says how the reader stood before a mistake, if the mistake clearly changed that or came too late to.
fn what_changed(language: Language, graded: &Graded) -> Option<String> {
    let before = i32::from(graded.grade.value);
    let after = graded.value_played();
    let key = if graded.grade.exact {
        match graded.standings() {
            [Prospect::Winning, Prospect::Losing] => "lesson-could-win",
            [Prospect::Winning, Prospect::Level] => "lesson-win-to-draw",
            [Prospect::Level, Prospect::Losing] => "lesson-could-draw",
            _ if before <= -FAR_BEHIND => "lesson-was-behind",
            _ => return None,
        }
    } else if before >= CLEAR_LEAD && after <= 0 {
        "lesson-was-ahead"
    } else if before.abs() < CLEAR_LEAD && after <= -2 * CLEAR_LEAD {
        "lesson-was-close"
    } else if before <= -FAR_BEHIND {
        "lesson-was-behind"
    } else {
        return None;
    };
    Some(text!(language, key))
}

fn hidden(language: Language, reading: &Reading) -> Option<String> {
    (!reading.analysis.review.hidden.is_empty()).then(|| text!(language, "lesson-hidden"))
}

/// The lesson about the best move of a game that the reader won.
pub fn praise(
    reading: &Reading,
    Takeaway { graded, comparison }: &Takeaway,
    look: Look,
) -> Message {
    let language = look.language;
    let analysis = &reading.analysis;
    let &Graded { number, turn, assessment, .. } = graded;
    let opponent = name(language, reading, !turn.color);
    let mut scene = Scene::new(turn.before).advising(turn.square, Advice::Best);
    let mut praise = vec![Some(text!(language, "lesson-found", number, square = turn.square))];
    let runner_up = assessment.runner_up.as_ref().filter(|runner_up| runner_up.is_clearly_worse());
    let mut trap = None;
    match (runner_up, comparison.reason) {
        (None, _) => praise.push(Some(text!(language, "lesson-none-better"))),
        (Some(_), Some(reason)) if !reason.is_a_virtue() => {
            scene = side_by_side(comparison);
            let avoided = text!(language, "lesson-avoided", square = comparison.worse.square);
            trap = Some(sentences([Some(avoided), harm(language, comparison, &opponent)]));
        }
        (Some(_), _) => praise.push(merit(language, comparison, &opponent)),
    }
    let margin = runner_up.map(|runner_up| {
        text!(
            language,
            "lesson-margin",
            discs = i32::from(runner_up.gap),
            exact = runner_up.is_exact
        )
    });
    let text = lines([
        Some(text!(language, "lesson-title-best", disc = disc(turn.color))),
        Some(sentences(praise.into_iter().chain([margin]))),
        trap,
        hidden(language, reading),
    ]);
    let name = format!("praise-{}-{}-{number}", analysis.id, analysis.thoroughness as u8);
    look.show(Message::private(text), &name, &scene).buttons([
        next_button(language, reading, 0, taught(reading).len()).primary(),
        details_button(language, analysis),
    ])
}

/// Asks which side of a pasted game was the reader's.
fn which_side(language: Language, reading: &Reading) -> Message {
    let analysis = &reading.analysis;
    let choice = |color| {
        let label = match &reading.contestants[color] {
            Contestant::Named(name) => {
                text!(language, "button-named-side", color, name)
            }
            Contestant::Bot(_) | Contestant::Unnamed => language.color(color),
        };
        Button::new(label, ButtonId::Review(analysis.id, ReviewButton::Side(color))).primary()
    };
    Message::private(text!(language, "review-which-side"))
        .buttons(Color::BOTH.map(choice))
        .buttons([details_button(language, analysis)])
}
