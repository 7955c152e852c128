use super::{picture::Look, reason::explain, words::signed};
use crate::{
    discord::message::Message,
    engine::ScoredMove,
    render::{Mark, Scene},
    reversi::{Position, Squares},
};

/// `scored` is best first.
pub fn hint(position: Position, scored: &[ScoredMove], look: Look) -> Message {
    let Some((best, others)) = scored.split_first() else {
        return Message::private("There is no move to make.");
    };
    let value = |scored: &ScoredMove| signed(scored.value.round() as i32);
    let mut scene = Scene::new(position).with(best.square.into(), Mark::Highlight(value(best)));
    scene.marks.extend(others.iter().map(|other| (other.square, Mark::Label(value(other)))));

    let worse: Squares = others
        .iter()
        .filter(|other| value(other) != value(best))
        .map(|other| other.square)
        .collect();
    let why = match others.len() {
        0 => Some("It is the only move.".to_owned()),
        // A reason speaks of "every other move", which would be unfair to one that is as good.
        rivals if rivals == worse.count() => explain(position, best.square, worse),
        _ => None,
    };
    let values: Vec<_> =
        scored.iter().map(|scored| format!("{} {}", scored.square, value(scored))).collect();
    let certainty = if scored.iter().all(|scored| scored.exact) { "exact" } else { "estimates" };
    let mover = position.turn().map(|color| color.to_string()).unwrap_or_default();
    let text = format!(
        "💡 **Best: {}.** {}\n{}\n-# Discs that {mover} finishes ahead (+) or behind (-) with best play. These are {certainty}.",
        best.square,
        why.unwrap_or_default(),
        values.join(" · ")
    );
    look.show(Message::private(text), "hint", &scene)
}
