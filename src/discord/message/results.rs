//! Words for how a game ended or how it stands, and for its opening.

use super::words::sentences;
use crate::{
    club::game::{Closure, Ending, Match, Sides},
    reversi::{Color, Game, Opening, Score},
    text::{Language, text},
};

/// How a game ended, in a sentence or two.
pub fn result(language: Language, game: &Match, players: &Sides<String>, ending: Ending) -> String {
    let position = game.game().position();
    let first = game.winner().unwrap_or(Color::Dark);
    let discs = format!("{}-{}", position.discs(first).len(), position.discs(!first).len());
    let lost =
        |key, loser: Color| text!(language, key, winner = &players[!loser], loser, discs = &discs);
    match ending {
        Ending::PlayedOut => match game.winner().zip(position.score()) {
            Some((color, score)) => {
                let empties = position.empties().len();
                let winner = &players[color];
                let won = text!(language, "result-won", winner, color, score = winner_first(score));
                sentences([
                    Some(won),
                    (empties > 0).then(|| text!(language, "result-empties", empties)),
                ])
            }
            None => text!(language, "result-drawn"),
        },
        Ending::Resigned(loser) => lost("result-resigned", loser),
        Ending::TimedOut(loser) => lost("result-timed-out", loser),
        Ending::AgreedDraw => text!(language, "result-agreed-draw", discs),
        Ending::Ruled(Some(winner)) => text!(language, "result-ruled", winner = &players[winner]),
        Ending::Ruled(None) => text!(language, "result-ruled-draw"),
        Ending::Closed(Closure::SetAside) => text!(language, "result-set-aside"),
        Ending::Closed(Closure::Forfeited(loser)) => {
            text!(language, "result-forfeited", winner = &players[!loser], absent = &players[loser])
        }
        Ending::Closed(Closure::RuledDoubleForfeit) => {
            text!(language, "result-ruled-double-forfeit")
        }
        Ending::Closed(Closure::BothForfeited) => text!(language, "result-both-forfeited"),
        Ending::Closed(Closure::Idle) if game.is_vote() => text!(language, "vote-result-idle"),
        Ending::Closed(Closure::Aborted) if game.is_vote() => text!(language, "vote-result-ended"),
        Ending::Closed(Closure::Idle) => text!(language, "result-idle"),
        Ending::Closed(Closure::Aborted) => text!(language, "result-aborted"),
        Ending::Closed(Closure::Voided) => text!(language, "result-voided"),
        Ending::Closed(Closure::Cancelled) => text!(language, "result-cancelled"),
        Ending::Closed(Closure::Unplayed) => text!(language, "result-unplayed"),
        Ending::Closed(Closure::PlaceGone) => text!(language, "result-place-gone"),
        Ending::Closed(Closure::Unseen(color)) => text!(language, "result-unseen", color),
        Ending::Closed(Closure::Damaged) => text!(language, "result-damaged"),
    }
}

/// A score with the winner's discs first, as a sentence has it. Files and the command line put
/// Dark's first instead.
pub fn winner_first(score: Score) -> String {
    let first = score.winner().unwrap_or(Color::Dark);
    format!("{}-{}", score.of(first), score.of(!first))
}

/// The result that the rules alone give a game, or its discs so far, in a few plain words.
pub fn caption(language: Language, game: &Game) -> String {
    let position = game.position();
    let Some(score) = position.score() else {
        let [dark, light] = Color::BOTH.map(|color| position.discs(color).len());
        return text!(language, "caption-unfinished", dark, light);
    };
    match score.winner() {
        Some(winner) => text!(language, "caption-won", winner, score = winner_first(score)),
        None => text!(language, "caption-drawn"),
    }
}

/// The name of a game's opening, if it has one.
pub fn opening(language: Language, game: &Game) -> Option<String> {
    Opening::of(game).map(|opening| opening_name(language, opening))
}

pub fn opening_name(language: Language, opening: Opening) -> String {
    let key = opening.name.to_lowercase().replace(['\'', '.', '(', ')'], "").replace(' ', "-");
    text!(language, &format!("opening-{key}"))
}
