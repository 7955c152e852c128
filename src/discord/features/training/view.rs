//! The opening trainer's screens.

use itertools::Itertools;

use crate::{
    club::{
        GameId,
        training::{
            Drill, Knowledge,
            actions::{DrillStep, Overview},
            is_right,
        },
    },
    discord::message::{
        Button, ButtonId, DrillTap, Look, MOST_ROWS, Message, Shortcut, Variation,
        results::{opening, opening_name},
        words::{disc, dotted, lines, sentences},
    },
    engine::BookVerdict,
    render::{Advice, Scene},
    reversi::{Color, Opening, Square},
    text::{Language, text},
};

/// The openings that are suggested to someone who has lost no game yet.
const FIRST_OPENINGS: [&str; 3] = ["Tiger", "Rabbit", "Cow"];

/// What has led to a screen of a drill.
#[derive(Clone, Copy)]
pub enum Occasion {
    Began,
    /// The book does not reach the end of the opening that was asked for.
    BeganEarly,
    /// The position was missed in a drill.
    Due,
    /// The position was misplayed in this game, at a cost of so many discs.
    LeftInGame(GameId, u8),
    Answered(Square, BookVerdict),
}

pub fn drill(step: &DrillStep, occasion: Occasion, look: Look) -> Message {
    let language = look.language;
    let line = &step.drill.line;
    let color = step.drill.color;
    let position = line.position();
    let mut scene = Scene::of(line);
    if step.has_question {
        scene = scene.with_legal_moves();
    }
    let mut is_retry = false;
    if let Occasion::Answered(square, verdict) = occasion
        && !is_right(verdict)
    {
        scene = scene.advising(square, Advice::Avoid).advising(verdict.best, Advice::Best);
        is_retry = true;
    }
    let text = lines([
        Some(dotted([
            Some(text!(language, "train-title", disc = disc(color), color)),
            names(language, &step.drill),
        ])),
        news(language, occasion),
        Some(if is_retry { text!(language, "train-try-again") } else { task(language, step) }),
        (!step.has_question).then(|| knowledge(language, step.knowledge)),
    ]);
    let tried = if let Occasion::Answered(square, _) = occasion {
        square.to_string()
    } else {
        String::new()
    };
    let message =
        look.show(Message::private(text), &format!("train-{}{tried}", line.transcript()), &scene);

    let next_due =
        Button::new(text!(language, "button-due", due = step.due), ButtonId::Open(Shortcut::Train));
    let next_due = (step.due > 0
        && !is_retry
        && !matches!(occasion, Occasion::Due | Occasion::LeftInGame(..)))
    .then_some(next_due);
    if !step.has_question {
        let again = ButtonId::TrainAgain(Variation::whole(step.drill.opening()), color);
        let explore = ButtonId::OpenExplore(Variation::whole(line.clone()));
        let again = Button::new(text!(language, "button-another-line"), again);
        let mut buttons = Vec::from_iter(next_due);
        buttons.insert(if step.drill.is_single { buttons.len() } else { 0 }, again);
        buttons[0] = buttons[0].clone().success();
        buttons.push(Button::new(text!(language, "button-explore"), explore));
        return message.buttons(buttons);
    }
    let so_far = Variation::new(line.clone(), step.drill.opening_moves);
    let choice = |square| {
        Button::for_move(
            square,
            ButtonId::Drill(
                so_far.clone(),
                square,
                DrillTap { is_retry, is_single: step.drill.is_single },
            ),
        )
    };
    message.moves(language, position.legal_moves(), MOST_ROWS - 1, choice).buttons(next_due)
}

/// The opening that is being drilled, and the name that the line has come to have since.
fn names(language: Language, drill: &Drill) -> Option<String> {
    let names = [&drill.opening(), &drill.line].map(|line| opening(language, line));
    Some(names.into_iter().flatten().dedup().join(" → ")).filter(|names| !names.is_empty())
}

fn news(language: Language, occasion: Occasion) -> Option<String> {
    Some(match occasion {
        Occasion::Began => return None,
        Occasion::BeganEarly => text!(language, "train-began-early"),
        Occasion::Due => text!(language, "train-due"),
        Occasion::LeftInGame(game, discs) => text!(language, "train-left-in-game", game, discs),
        Occasion::Answered(square, BookVerdict { loss: 0, .. }) => {
            text!(language, "train-best", square)
        }
        Occasion::Answered(square, verdict @ BookVerdict { best, loss: discs }) => {
            let key = if is_right(verdict) { "train-right" } else { "train-wrong" };
            text!(language, key, square, best, discs)
        }
    })
}

fn task(language: Language, step: &DrillStep) -> String {
    if step.drill.is_single && !step.has_question {
        return text!(language, "train-left-due", due = step.due);
    }
    let line = &step.drill.line;
    let reply = line.turns().last().filter(|turn| turn.color != step.drill.color);
    sentences([
        reply.map(|turn| text!(language, "train-reply", color = turn.color, square = turn.square)),
        Some(text!(language, if step.has_question { "train-question" } else { "train-line-ends" })),
    ])
}

fn knowledge(language: Language, Knowledge { known, met }: Knowledge) -> String {
    text!(language, "train-knowledge", known, met)
}

/// Says what someone knows who has nothing due, and what they could drill next.
pub fn overview(language: Language, Overview { most_lost, knowledge }: &Overview) -> Message {
    let train = |opening: Opening, color: Color| {
        let label = format!("{} {}", disc(color), opening_name(language, opening));
        Button::new(label, ButtonId::Train(Variation::whole(opening.game()), Some(color)))
    };
    let mut choices: Vec<(Opening, Color)> =
        most_lost.iter().map(|record| (record.opening, record.color)).collect();
    let met = knowledge.iter().map(|&(opening, color, _)| (opening, color));
    let first =
        FIRST_OPENINGS.into_iter().filter_map(Opening::named).map(|opening| (opening, Color::Dark));
    for choice in met.chain(first) {
        if !choices.contains(&choice) && choices.len() < 5 {
            choices.push(choice);
        }
    }
    let suggestion = match most_lost {
        Some(record) => {
            let opening = opening_name(language, record.opening);
            text!(
                language,
                "train-most-lost",
                opening,
                color = record.color,
                games = record.tally.lost
            )
        }
        None => text!(language, "train-choose"),
    };
    let known = knowledge.iter().map(|&(opening, color, Knowledge { known, met })| {
        let opening = opening_name(language, opening);
        Some(text!(language, "train-family", disc = disc(color), opening, known, met))
    });
    let top = sentences([Some(text!(language, "train-nothing-due")), Some(suggestion)]);
    let buttons = choices.into_iter().enumerate().map(|(place, (opening, color))| {
        if place == 0 { train(opening, color).success() } else { train(opening, color) }
    });
    Message::private(lines([Some(top)].into_iter().chain(known))).buttons(buttons)
}
