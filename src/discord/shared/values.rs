//! The engine's values and lines, as hints, reviews and the analysis board show them.

use itertools::Itertools;

use crate::{
    discord::message::words::{disc, signed},
    engine::Line,
    guide::reason::SHOWN_MOVES,
    render::{Advice, Mark, Scene},
    reversi::{Position, Turn},
    text::{Language, text},
};

/// A move's value, in whole discs and with its sign.
pub fn value(line: &Line) -> String {
    signed(line.scored.value.round() as i32)
}

/// Writes each move's value on its square, and highlights the first move, which is the best.
pub fn with_values(mut scene: Scene, scored: &[Line]) -> Scene {
    for (rank, line) in scored.iter().enumerate() {
        let advice = if rank == 0 { Advice::Best } else { Advice::Neutral };
        scene.marks.insert(line.scored.square, Mark::Label(value(line), advice));
    }
    scene
}

/// Lists the moves with their values on one line, or returns `None` if there are no moves.
pub fn valued(scored: &[Line]) -> Option<String> {
    let mut each = scored.iter().map(|line| format!("{} {}", line.scored.square, value(line)));
    (!scored.is_empty()).then(|| each.join(" · "))
}

/// Says what the values mean.
pub fn key(language: Language, position: Position, scored: &[Line]) -> Option<String> {
    let exact = scored.iter().all(|line| line.scored.exact);
    position.turn().map(|color| text!(language, "hint-key", color, exact))
}

/// Writes the first moves of a line, each with its player's disc.
pub fn line_in_words(line: &[Turn]) -> String {
    let moves =
        line.iter().take(SHOWN_MOVES).map(|turn| format!("{} {}", disc(turn.color), turn.square));
    let ellipsis = (line.len() > SHOWN_MOVES).then(|| "…".to_owned());
    moves.chain(ellipsis).join(" ")
}
