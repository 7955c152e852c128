//! A second try at a position that was misplayed, in a review or among someone's own mistakes.

use super::reasons::{harm_or_reply, merit, punishment};
use crate::{
    discord::message::{
        Look, Message,
        words::{lines, sentences},
    },
    guide::coaching::{Improvement, Retry},
    render::{Advice, Scene},
    reversi::Square,
    text::text,
};

/// Judges a try and says why, without giving the answer away. `played` is the move from the game, and
/// `news` is a last line for whatever the try has changed.
pub fn verdict(
    retry: &Retry,
    played: Square,
    opponent: &str,
    news: Option<String>,
    look: Look,
) -> Message {
    let language = look.language;
    let &Retry { square, discs, is_exact: exact, ref comparison, .. } = retry;
    let key = match retry.improvement {
        Improvement::Best => "retry-best",
        Improvement::Better => "retry-better",
        Improvement::Same => "retry-same",
        Improvement::NotEnough => "retry-not-enough",
    };
    let (why, scene) = if retry.improvement == Improvement::Best {
        let gain = || text!(language, "retry-gains", discs, exact, played);
        let why = merit(language, comparison, opponent).unwrap_or_else(gain);
        (why, Scene::new(comparison.better.before).advising(square, Advice::Best))
    } else {
        let cost =
            comparison.reason.is_none().then(|| text!(language, "retry-costs", discs, exact));
        (sentences([harm_or_reply(language, comparison, opponent), cost]), punishment(comparison))
    };
    let text = lines([Some(text!(language, key, square, played)), Some(why), news]);
    let name = format!("retry-{}-{square}", scene.position.empties().len());
    look.show(Message::private(text), &name, &scene)
}
