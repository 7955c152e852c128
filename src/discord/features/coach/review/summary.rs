//! A review's progress, and then its summary.

use super::{
    chart::{chart, exact_from},
    step::{hidden_note, verdict, why},
};
use crate::{
    club::coach::Analysis,
    discord::message::{
        Button, ButtonId, Look, Message, Variation,
        results::{caption, opening},
        words::{disc, dotted, lines, sentences},
    },
    engine::{Graded, Review, Thoroughness},
    reversi::{Color, Game},
    text::{Language, text},
};

const BAR: usize = 12;

pub fn summary(analysis: &Analysis, look: Look) -> Message {
    let (Analysis { id, review, .. }, language) = (analysis, look.language);
    if !analysis.is_done() {
        return progress(language, analysis);
    }
    let (key_moves, is_deep) = (review.key_moves(), analysis.thoroughness == Thoroughness::Deep);
    let heading = dotted([
        Some(text!(language, if is_deep { "review-title-deep" } else { "review-title" })),
        Some(caption(language, &review.game)),
        opening(language, &review.game),
    ]);
    let accuracy = |color| {
        let percent = review.accuracy(color)?;
        Some(text!(language, "review-accuracy-of", disc = disc(color), color, percent))
    };
    let accuracies = Some(dotted(Color::BOTH.map(accuracy))).filter(|it| !it.is_empty());
    let verdicts = (1..).zip(&key_moves).map(|(rank, graded)| {
        let why = why(language, graded).filter(|_| rank == 1);
        Some(format!("{rank}. {}", sentences([Some(verdict(language, graded)), why])))
    });
    let certainty = match exact_from(review) {
        Some(0) => text!(language, "review-all-exact"),
        Some(first) => text!(language, "review-exact-after", number = review.dealt + first),
        None => text!(language, "review-all-estimates"),
    };
    let top = [
        Some(heading),
        accuracies.map(|players| text!(language, "review-accuracy", players)),
        hidden_note(language, analysis),
        lead(language, review, &key_moves),
    ];
    let notes =
        [text!(language, "review-chart-key"), certainty, text!(language, "review-accuracy-key")];
    let text = lines(top.into_iter().chain(verdicts).chain(notes.map(Some)));

    let to = |label: String, number| Button::new(label, ButtonId::Reviewed(*id, Some(number)));
    let listed = (1usize..).zip(&key_moves).map(|(rank, &Graded { number, .. })| {
        to(text!(language, "button-costly-move", rank, number), number).primary()
    });
    // Whoever asked should find a mistake of their own, even if the opponent's were all worse.
    let unlisted = Color::BOTH
        .into_iter()
        .filter(|&color| key_moves.iter().all(|graded| graded.turn.color != color));
    let unlisted = unlisted.filter_map(|color| {
        let own =
            review.graded().into_iter().filter(|it| it.turn.color == color && it.grade.loss > 0);
        let number = own.max_by_key(|graded| graded.grade.loss)?.number;
        Some(to(text!(language, "button-worst-move", color), number))
    });
    let first_key_move = key_moves.first().map_or(review.dealt, |graded| graded.number - 1);
    let explore = ButtonId::OpenExplore(Variation::new(review.game.clone(), first_key_move));
    let others = [
        Some(to(text!(language, "button-step-through"), 0)),
        Some(Button::new(text!(language, "button-explore"), explore)),
        (!is_deep && exact_from(review) != Some(0))
            .then(|| Button::new(text!(language, "button-deeper"), ButtonId::Deeper(*id))),
    ];
    Message::private(text)
        .with_file(chart(analysis, &key_moves, look))
        .buttons(listed.chain(unlisted))
        .buttons(others.into_iter().flatten())
}

/// Says which move decided the game, if one did.
fn lead(language: Language, review: &Review, key_moves: &[Graded]) -> Option<String> {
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
    Some(text!(language, key, number, color = turn.color))
}

fn progress(language: Language, Analysis { review, thoroughness, .. }: &Analysis) -> Message {
    let (done, moves) = (review.assessments.len(), review.length());
    let filled = BAR * done / moves;
    let key = if *thoroughness == Thoroughness::Deep {
        "review-progress-deep"
    } else {
        "review-progress"
    };
    Message::private(text!(
        language,
        key,
        bar = "▰".repeat(filled) + &"▱".repeat(BAR - filled),
        done,
        moves
    ))
}

/// Says which moves were taken from among a message's words.
pub fn guessed(language: Language, game: &Game) -> Message {
    Message::private(text!(language, "review-guessed", transcript = game.transcript()))
}
