//! A review's details: its chart, and both players' figures.

use super::{
    chart::{chart, exact_from},
    players::name_or_you,
    step::{hidden_note, verdict},
};
use crate::{
    club::coach::{Analysis, Reading},
    discord::message::{
        Button, ButtonId, Look, Message, ReviewButton, Variation,
        results::{caption, opening},
        words::{disc, dotted, lines},
    },
    engine::{Graded, Thoroughness},
    reversi::Color,
    text::{Language, text},
};

pub fn view(reading: &Reading, look: Look) -> Message {
    let language = look.language;
    let analysis = &reading.analysis;
    let key_moves = analysis.review.key_moves();
    let to_move = |(rank, &Graded { number, .. }): (usize, &Graded)| {
        let label = text!(language, "button-costly-move", rank, number);
        Button::new(label, ButtonId::Reviewed(analysis.id, Some(number))).primary()
    };
    Message::private(in_words(language, reading, &key_moves))
        .with_file(chart(analysis, &key_moves, look))
        .buttons((1..).zip(&key_moves).map(to_move))
        .buttons(other_buttons(language, reading, &key_moves))
}

fn in_words(language: Language, reading: &Reading, key_moves: &[Graded]) -> String {
    let analysis = &reading.analysis;
    let review = &analysis.review;
    let title = match analysis.thoroughness {
        Thoroughness::Plain => "review-title",
        Thoroughness::Deep => "review-title-deep",
    };
    let heading = dotted([
        Some(text!(language, title)),
        Some(caption(language, &review.game)),
        opening(language, &review.game),
    ]);
    let accuracy = |color| {
        let percent = review.accuracy(color)?;
        let player = name_or_you(language, reading, color);
        Some(text!(language, "review-accuracy-of", disc = disc(color), player, percent))
    };
    let accuracies = Some(dotted(Color::BOTH.map(accuracy))).filter(|text| !text.is_empty());
    let verdicts = (1..).zip(key_moves).map(|(rank, graded)| {
        Some(format!("{rank}. {} {}", disc(graded.turn.color), verdict(language, reading, graded)))
    });
    let footnote = match exact_from(review) {
        Some(0) => text!(language, "review-key-exact"),
        Some(first) => text!(language, "review-key-exact-after", number = review.dealt + first),
        None => text!(language, "review-key-estimates"),
    };
    let top = [
        Some(heading),
        accuracies.map(|players| text!(language, "review-accuracy", players)),
        hidden_note(language, analysis),
        lead(language, reading, key_moves),
    ];
    lines(top.into_iter().chain(verdicts).chain([Some(footnote)]))
}

/// The buttons that go to the lessons, step through the game, explore it, deepen it and post it.
fn other_buttons(language: Language, reading: &Reading, key_moves: &[Graded]) -> Vec<Button> {
    let Analysis { id, review, thoroughness, .. } = &reading.analysis;
    let button = |key, id| Button::new(text!(language, key), id);
    let before_key_move = key_moves.first().map_or(review.dealt, |graded| graded.number - 1);
    let variation = Variation::new(review.game.clone(), before_key_move);
    let explore = ButtonId::OpenExplore(variation.clone());
    let may_have_played = reading.perspective.color.is_some() || reading.perspective.needs_side();
    let can_go_deeper = *thoroughness != Thoroughness::Deep && exact_from(review) != Some(0);
    let buttons = [
        may_have_played
            .then(|| button("button-lessons", ButtonId::Review(*id, ReviewButton::Lessons))),
        Some(button("button-step-through", ButtonId::Reviewed(*id, Some(0)))),
        Some(button("button-explore", explore)),
        can_go_deeper.then(|| button("button-deeper", ButtonId::Deeper(*id))),
        Some(Button::post(language, variation)),
    ];
    buttons.into_iter().flatten().collect()
}

/// Says which move decided the game, if one did.
fn lead(language: Language, reading: &Reading, key_moves: &[Graded]) -> Option<String> {
    let review = &reading.analysis.review;
    let Some(Graded { number, turn, .. }) = review.deciding_move() else {
        if !key_moves.is_empty() {
            return Some(text!(language, "review-costliest"));
        }
        return review.hidden.is_empty().then(|| text!(language, "review-flawless"));
    };
    let key = match review.game.position().score().map(|score| score.winner()) {
        Some(Some(_)) => "review-lost-by",
        Some(None) => "review-drawn-by",
        None => "review-behind-by",
    };
    let yours = reading.perspective.color == Some(turn.color);
    Some(text!(language, key, number, yours, player = name_or_you(language, reading, turn.color)))
}
