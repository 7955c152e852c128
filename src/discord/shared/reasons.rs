//! Words and draws the comparison of two moves.
//!
//! Each reason has two sentences. Its harm follows a sentence that names the worse move, and its
//! merit follows one that names the better.

use crate::{
    guide::reason::{Comparison, Reason},
    render::{Advice, Scene},
    reversi::Squares,
    text::{Language, text},
};

/// What is wrong with the worse move, if that is plain. `opponent` names whoever answers it.
pub fn harm(language: Language, comparison: &Comparison, opponent: &str) -> Option<String> {
    sentence(language, comparison, opponent, "harm")
}

/// What is right about the better move, if that is plain.
pub fn merit(language: Language, comparison: &Comparison, opponent: &str) -> Option<String> {
    // Whatever else is right about a corner, that it is one matters most, unless both moves are.
    let is_corner = Squares::CORNERS.contains(comparison.better.square)
        && !Squares::CORNERS.contains(comparison.worse.square);
    if is_corner && comparison.reason.is_some_and(|reason| reason != Reason::MissesWipeOut) {
        return Some(text!(language, "reason-misses-corner.merit"));
    }
    sentence(language, comparison, opponent, "merit")
}

/// The harm if it is plain, and otherwise only the opponent's best answer.
pub fn harm_or_reply(
    language: Language,
    comparison: &Comparison,
    opponent: &str,
) -> Option<String> {
    let only_reply = || Some(text!(language, "reason-none", opponent, reply = comparison.reply()?));
    harm(language, comparison, opponent).or_else(only_reply)
}

fn sentence(
    language: Language,
    comparison: &Comparison,
    opponent: &str,
    part: &str,
) -> Option<String> {
    let reply = comparison.reply().map(|square| square.to_string()).unwrap_or_default();
    macro_rules! say {
        ($key:literal $(, $($argument:tt)+)?) => {
            text!(language, &format!("{}.{part}", $key), opponent = opponent, reply = &reply $(, $($argument)+)?)
        };
    }
    Some(match comparison.reason? {
        Reason::AllowsWipeOut => say!("reason-allows-wipe-out"),
        Reason::MissesWipeOut => say!("reason-misses-wipe-out"),
        Reason::GivesCorner(corner) => say!("reason-gives-corner", corner),
        Reason::GivesCornerBeside(corner) => say!("reason-gives-corner-beside", corner),
        Reason::IgnoresThreat(corner) => say!("reason-ignores-threat", corner),
        Reason::AllowsAttack(corner) => say!("reason-allows-attack", corner),
        Reason::LeavesOnlyBadMoves => say!("reason-leaves-only-bad-moves"),
        Reason::RisksCorner(corner) => say!("reason-risks-corner", corner),
        Reason::LosesCorner(corner) => say!("reason-loses-corner", corner),
        Reason::BesideCorner(corner) => say!("reason-beside-corner", corner),
        Reason::MissesCorner => say!("reason-misses-corner"),
        Reason::MissesAttack => say!("reason-misses-attack"),
        Reason::WinsCorner(corner) => say!("reason-wins-corner", corner),
        Reason::AllowsWedge => say!("reason-allows-wedge"),
        Reason::MissesWedge => say!("reason-misses-wedge"),
        Reason::LosesEdge(discs) => say!("reason-loses-edge", discs),
        Reason::MissesEdge(discs) => say!("reason-misses-edge", discs),
        Reason::RunsOutOfMoves([more, fewer]) => say!("reason-runs-out", more, fewer),
        Reason::FlipsTooMany { flips: [few_flips, many_flips], replies: [fewer, more] } => {
            say!("reason-flips-too-many", few_flips, many_flips, fewer, more)
        }
        Reason::OpensMoves([fewer, more]) => say!("reason-opens-moves", fewer, more),
        Reason::OpensNewMoves([fewer, more]) => say!("reason-opens-new-moves", fewer, more),
        Reason::Exposes([fewer, more]) => say!("reason-exposes", fewer, more),
        Reason::MustPass => say!("reason-must-pass"),
        Reason::MissesPass => say!("reason-misses-pass"),
        Reason::OpensPair => say!("reason-opens-pair"),
        Reason::CornerCanWait => say!("reason-corner-can-wait"),
        Reason::QuietSquare => say!("reason-quiet-square"),
        Reason::LosesDiscs(discs) => say!("reason-loses-discs", discs),
        Reason::MissesDiscs(discs) => say!("reason-misses-discs", discs),
    })
}

/// The position after the worse move, with its flips marked and the moves that punish it numbered. A
/// corner that the reason names has its name on it.
pub fn punishment(comparison: &Comparison) -> Scene {
    let named = match comparison.reason {
        Some(
            Reason::RisksCorner(corner) | Reason::BesideCorner(corner) | Reason::WinsCorner(corner),
        ) => corner.into(),
        _ => Squares::NONE,
    };
    let worse = comparison.worse;
    Scene::after(worse)
        .with_names(named)
        .advising(worse.square, Advice::Avoid)
        .with_line(&comparison.sequel)
}

/// The same picture, with the better move marked too.
pub fn side_by_side(comparison: &Comparison) -> Scene {
    let better = comparison.better.square;
    punishment(comparison).advising(better, Advice::Best).with_line(&comparison.sequel)
}
