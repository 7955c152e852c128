//! What longer searches have found out about single moves, and how that corrects a quick search.

use itertools::Itertools;

use super::analysis::Analysis;
use crate::{
    engine::{Graded, Line, Thoroughness},
    guide::reason::turns,
    reversi::{Position, Square},
};

/// With this many empty squares or fewer, even a quick search is always exact.
const ALWAYS_SOLVED_FROM: u8 = 16;

/// How far a value can be trusted, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sureness {
    Plain,
    Deep,
    Exact,
}

impl Sureness {
    fn of(is_exact: bool, thoroughness: Thoroughness) -> Sureness {
        match thoroughness {
            _ if is_exact => Sureness::Exact,
            Thoroughness::Plain => Sureness::Plain,
            Thoroughness::Deep => Sureness::Deep,
        }
    }
}

/// The value of one move in one position.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveFinding {
    pub position: Position,
    pub square: Square,
    /// The best play after the move.
    pub sequel: Vec<Square>,
    pub value: i32,
    /// Whether no other move was found to be better.
    pub is_best: bool,
    pub sureness: Sureness,
}

/// All that a finished analysis knows and a quick search may not.
pub fn of_analysis(analysis: &Analysis) -> Vec<MoveFinding> {
    let mut graded = analysis.review.graded();
    // The analysis board reads the same book as a review does.
    graded.retain(|graded| !graded.assessment.is_book);
    let lines =
        graded.iter().flat_map(|graded| of_move(graded, analysis.thoroughness)).collect_vec();
    let later = lines.iter().flat_map(along_its_line).collect_vec();
    let all = lines.into_iter().chain(later);
    all.filter(|finding| finding.position.empties().len() > ALWAYS_SOLVED_FROM)
        .unique_by(|finding| (finding.position, finding.square))
        .collect()
}

/// The findings about the best move and, if it is another, the move played.
fn of_move(graded: &Graded, thoroughness: Thoroughness) -> Vec<MoveFinding> {
    let finding = |line: &[Square], value, is_best| {
        let (&square, sequel) = line.split_first()?;
        let sureness = Sureness::of(graded.grade.exact, thoroughness);
        let position = graded.turn.before;
        Some(MoveFinding { position, square, sequel: sequel.to_vec(), value, is_best, sureness })
    };
    let best = finding(&graded.assessment.line, graded.grade.value.into(), true);
    let played = finding(&graded.assessment.played_line, graded.value_played(), false);
    best.into_iter().chain(played).collect()
}

/// If a finding's line reaches the end of the game, each later move of it is the best in its own
/// position, and leads to the same score.
fn along_its_line(first: &MoveFinding) -> Vec<MoveFinding> {
    let line = turns(first.position, &[&[first.square], &first.sequel[..]].concat());
    if line.last().is_none_or(|last| last.after.turn().is_some()) {
        return Vec::new();
    }
    let later = line.iter().enumerate().skip(1).map(|(index, turn)| MoveFinding {
        position: turn.before,
        square: turn.square,
        sequel: first.sequel[index..].to_vec(),
        value: if turn.color == line[0].color { first.value } else { -first.value },
        is_best: true,
        sureness: first.sureness,
    });
    later.collect()
}

/// The findings of a deep search of every move. `scored` has the best move first.
pub fn of_deep_search(position: Position, scored: &[Line]) -> Vec<MoveFinding> {
    // Which move is the best is proved only if every move's value is.
    let is_exact = scored.iter().all(|line| line.scored.exact);
    let finding = |(rank, line): (usize, &Line)| MoveFinding {
        position,
        square: line.scored.square,
        sequel: line.moves[1..].to_vec(),
        value: line.scored.value.round() as i32,
        is_best: rank == 0,
        sureness: Sureness::of(is_exact, Thoroughness::Deep),
    };
    scored.iter().enumerate().map(finding).collect()
}

/// Whether another deep search would add nothing, because every move has had one or is exact.
pub fn is_settled(scored: &[Line], findings: &[MoveFinding]) -> bool {
    let is_deep = |line: &Line| {
        let mut own = findings.iter().filter(|finding| finding.square == line.scored.square);
        own.any(|finding| finding.sureness >= Sureness::Deep)
    };
    scored.iter().all(|line| line.scored.exact || is_deep(line))
}

/// Corrects a quick search's estimates with the findings for its position, and puts the best move
/// first again.
pub fn improve(scored: &mut [Line], findings: &[MoveFinding]) {
    let surest_about = |square: Square| {
        let own = findings.iter().filter(|finding| finding.square == square);
        own.max_by_key(|finding| finding.sureness)
    };
    let current = scored.iter().filter_map(|line| surest_about(line.scored.square));
    let best = current
        .filter(|finding| finding.is_best)
        .max_by_key(|finding| (finding.sureness, finding.value));
    for line in scored.iter_mut().filter(|line| !line.scored.exact && !line.book) {
        if let Some(finding) = surest_about(line.scored.square) {
            line.scored.value = finding.value as f32;
            line.scored.exact = finding.sureness == Sureness::Exact;
            line.moves = [&[finding.square], &finding.sequel[..]].concat();
        }
        // The longer search has already found the other moves no better than its best.
        if let Some(best) = best.filter(|_| !line.scored.exact) {
            line.scored.value = line.scored.value.min(best.value as f32);
        }
    }
    let is_best = |line: &Line| best.is_some_and(|best| best.square == line.scored.square);
    scored.sort_by(|one, other| {
        other.scored.value.total_cmp(&one.scored.value).then(is_best(other).cmp(&is_best(one)))
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        club::AnalysisId,
        engine::{Cancel, Engine, reviewed},
        reversi::testing::{game, square},
    };

    /// The first 40 moves of a tournament game, from the WTHOR archive. A quick search misjudges the
    /// position before move 37.
    const MISJUDGED: &str =
        "f5f6e6f4e3d6e7f3c6f7c5c3d3c4b5e2g5g6g4h4d7e8g3c8f1f2h3h2d8e1d1d2h6c2g1a5c1b4b3a2";

    #[test]
    fn the_analysis_board_agrees_with_the_review() {
        let review = reviewed(game(MISJUDGED), 36);
        let analysis = Analysis {
            id: AnalysisId(1),
            thoroughness: Thoroughness::Plain,
            review,
            hidden_for: Default::default(),
        };
        let found = of_analysis(&analysis);
        for Graded { number, turn, grade, .. } in analysis.review.graded() {
            let mut scored = Engine::new().hint(turn.before, &Cancel::default()).unwrap();
            let here = found.iter().filter(|finding| finding.position == turn.before);
            improve(&mut scored, &here.cloned().collect_vec());
            let best = scored[0].scored;
            assert_eq!(
                (best.square, best.value, best.exact),
                (grade.best, grade.value.into(), grade.exact)
            );
            assert!(number != 37 || (best.square, best.value) == (square("c1"), 6.0));
        }
    }
}
