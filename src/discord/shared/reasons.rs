//! Words and draws the comparison of two moves.
//!
//! Each reason has two sentences. Its harm follows a sentence that names the worse move, and its
//! merit follows one that names the better.

use crate::{
    guide::reason::{Comparison, Reason},
    render::{Advice, Scene},
    text::{Language, text},
};

/// What is wrong with the worse move, if that is plain. `opponent` names whoever answers it.
pub fn harm(language: Language, comparison: &Comparison, opponent: &str) -> Option<String> {
    sentence(language, comparison, opponent, "harm")
}

/// What is right about the better move, if that is plain.
pub fn merit(language: Language, comparison: &Comparison, opponent: &str) -> Option<String> {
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
        Reason::MissesCorner => say!("reason-misses-corner"),
        Reason::MissesAttack => say!("reason-misses-attack"),
        Reason::LosesEdge(discs) => say!("reason-loses-edge", discs),
        Reason::MissesEdge(discs) => say!("reason-misses-edge", discs),
        Reason::RunsOutOfMoves([more, fewer]) => say!("reason-runs-out", more, fewer),
        Reason::FlipsTooMany { flips: [few_flips, many_flips], replies: [fewer, more] } => {
            say!("reason-flips-too-many", few_flips, many_flips, fewer, more)
        }
        Reason::OpensMoves([fewer, more]) => say!("reason-opens-moves", fewer, more),
        Reason::MustPass => say!("reason-must-pass"),
        Reason::MissesPass => say!("reason-misses-pass"),
        Reason::OpensPair => say!("reason-opens-pair"),
        Reason::CornerCanWait => say!("reason-corner-can-wait"),
        Reason::KeySquare => say!("reason-key-square"),
    })
}

/// The position with the worse move marked, and the moves that punish it numbered.
pub fn punishment(comparison: &Comparison) -> Scene {
    let scene = Scene::new(comparison.worse.before);
    scene.advising(comparison.worse.square, Advice::Avoid).with_line(&comparison.sequel)
}

/// The same picture, with the better move marked too.
pub fn side_by_side(comparison: &Comparison) -> Scene {
    let better = comparison.better.square;
    punishment(comparison).advising(better, Advice::Best).with_line(&comparison.sequel)
}
