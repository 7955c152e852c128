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

/// The length of the progress bar, in characters.
const BAR: usize = 12;

/// Words a review: its summary if it is done, and otherwise its progress.
pub fn summary(analysis: &Analysis, look: Look) -> Message {
    let language = look.language;
    if !analysis.is_done() {
        return progress(language, analysis);
    }
    let key_moves = analysis.review.key_moves();
    Message::private(in_words(language, analysis, &key_moves))
        .with_file(chart(analysis, &key_moves, look))
        .buttons(mistake_buttons(language, analysis, &key_moves))
        .buttons(other_buttons(language, analysis, &key_moves))
}

fn in_words(language: Language, analysis: &Analysis, key_moves: &[Graded]) -> String {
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
        Some(text!(language, "review-accuracy-of", disc = disc(color), color, percent))
    };
    let accuracies = Some(dotted(Color::BOTH.map(accuracy))).filter(|text| !text.is_empty());
    let verdicts = (1..).zip(key_moves).map(|(rank, graded)| {
        let why = if rank == 1 { why(language, graded) } else { None };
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
        lead(language, review, key_moves),
    ];
    let notes =
        [text!(language, "review-chart-key"), certainty, text!(language, "review-accuracy-key")];
    lines(top.into_iter().chain(verdicts).chain(notes.map(Some)))
}

/// A button for each key move, and one for the worst move of a player who made none of them.
/// Whoever asked should find a mistake of their own, even if their opponent's were all worse.
fn mistake_buttons(language: Language, analysis: &Analysis, key_moves: &[Graded]) -> Vec<Button> {
    let to_move =
        |label: String, number| Button::new(label, ButtonId::Reviewed(analysis.id, Some(number)));
    let mut buttons = Vec::new();
    for (rank, &Graded { number, .. }) in (1usize..).zip(key_moves) {
        let label = text!(language, "button-costly-move", rank, number);
        buttons.push(to_move(label, number).primary());
    }
    for color in Color::BOTH {
        if key_moves.iter().any(|graded| graded.turn.color == color) {
            continue;
        }
        let moves = analysis.review.graded().into_iter();
        let mistakes = moves.filter(|graded| graded.turn.color == color && graded.grade.loss > 0);
        if let Some(worst) = mistakes.max_by_key(|graded| graded.grade.loss) {
            buttons.push(to_move(text!(language, "button-worst-move", color), worst.number));
        }
    }
    buttons
}

/// The buttons that step through the game, explore it, and ask for a deeper review.
fn other_buttons(language: Language, analysis: &Analysis, key_moves: &[Graded]) -> Vec<Button> {
    let Analysis { id, review, thoroughness, .. } = analysis;
    let before_key_move = key_moves.first().map_or(review.dealt, |graded| graded.number - 1);
    let explore = ButtonId::OpenExplore(Variation::new(review.game.clone(), before_key_move));
    let mut buttons = vec![
        Button::new(text!(language, "button-step-through"), ButtonId::Reviewed(*id, Some(0))),
        Button::new(text!(language, "button-explore"), explore),
    ];
    let is_all_exact = exact_from(review) == Some(0);
    if *thoroughness != Thoroughness::Deep && !is_all_exact {
        buttons.push(Button::new(text!(language, "button-deeper"), ButtonId::Deeper(*id)));
    }
    buttons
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
    let done = review.assessments.len();
    let moves = review.length();
    let filled = BAR * done / moves;
    let key = if *thoroughness == Thoroughness::Deep {
        "review-progress-deep"
    } else {
        "review-progress"
    };
    let bar = "▰".repeat(filled) + &"▱".repeat(BAR - filled);
    Message::private(text!(language, key, bar, done, moves))
}

/// Says which moves were taken from among a message's words.
pub fn guessed(language: Language, game: &Game) -> Message {
    Message::private(text!(language, "review-guessed", transcript = game.transcript()))
}
