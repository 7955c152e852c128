//! Tests that each reason given is true of both its lines.

use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Cancel, Effort, Engine},
    guide::lessons::FIRST_LESSONS,
    reversi::{
        Color, Game, Squares,
        testing::{any_game, game, random_game, seeded, square},
    },
};

fn compared(position: Position, better: &str, worse: &str) -> Comparison {
    let lines = Engine::new().lines(position, Effort::HINT, &Cancel::default()).unwrap();
    let after = |name| &lines.iter().find(|line| line.scored.square == square(name)).unwrap().moves;
    Comparison::of(position, after(better), after(worse)).unwrap()
}

#[test]
fn a_missed_wipe_out_is_named() {
    let comparison = compared(game("e6f6c4c5c6d6g6g7").position(), "h8", "g8");
    assert_eq!(comparison.reason, Some(Reason::MissesWipeOut));
}

#[test]
fn an_x_square_that_gives_its_corner_away_shows_the_corner_being_taken() {
    let lesson = FIRST_LESSONS.iter().find(|lesson| lesson.key == "x-squares").unwrap();
    let comparison = compared(lesson.position(), lesson.answer, "g2");
    assert_eq!(comparison.reason, Some(Reason::GivesCornerBeside(square("h1"))));
    assert_eq!(comparison.reply(), Some(square("h1")));
}

/// These are tournament games from the WTHOR archive. In each, the reply that follows the worse move
/// would do the same after the better one.
#[test]
fn a_threat_that_the_better_move_leaves_standing_is_no_reason() {
    let attack = game(
        "f5d6c5f4e3c4d3c3e6b4b6c6a4a3a2a6b5f2e2g5c2b3f6d7g3c1e7g4f3e8c7d8f7d1f1e1d2g1h6h3h5f8b8g6a5a1h4",
    );
    let reason = compared(attack.position(), "c8", "h7").reason;
    assert_ne!(reason, Some(Reason::AllowsAttack(square("h1"))));

    let edge = game("f5d6c5f4e3c4e6f7c6g4d3b4d7e7c7b6g3f3h4e8d8f2g6h3g5f6e2c8h5h6f8");
    let [better, worse] = ["c2", "c3"].map(square);
    let punished = [worse, square("b8")];
    let reason = Comparison::of(edge.position(), &[better], &punished).unwrap().reason;
    assert!(!matches!(reason, Some(Reason::LosesEdge(_))), "{reason:?}");
}

/// The reason that two given lines have, after `moves`.
fn reason_of(moves: &str, better: &str, worse: &str) -> Option<Reason> {
    let [better, worse] = [better, worse].map(|line| Vec::from_iter(line.split(' ').map(square)));
    Comparison::of(game(moves).position(), &better, &worse).unwrap().reason
}

/// These are tournament games from the WTHOR archive too.
#[test]
fn a_corner_that_is_traded_for_another_is_no_reason() {
    let got_back = reason_of(
        "f5d6c3d3c4f4f6g5e6d7e3c5f7e7c6b6g4h3e8d8c8b5c7f8g8f3g6h6a6e2a5a4a3b4b3",
        "c2 d2 b2 f1 e1 g3",
        "a7 a8 c2 d2 b8 d1 h8 b7 g7 f1",
    );
    let given_up =
        reason_of("f5d6c5f4f3e3c4d3e6e7d7c6e8c7c2d8b5f8f2f6g6f7c8b8", "b7 b4 b6 a8 a3 a5", "g8 h8");
    assert_eq!([got_back, given_up], [None, None]);
}

#[test]
fn an_x_square_is_not_blamed_for_a_corner_that_the_better_move_loses_sooner() {
    let reason = reason_of(
        "c4e3f4g5f6e6d6c7f3e7f2c3d3b3c6d2f5g4f7g3h5h4h3g1b4c5a3",
        "c2 f1 e1 c1 g6 h6 d1 h1 f8 d7",
        "g2 b5 b6 h2 c2 h6 f8 e8 d8 h1",
    );
    assert_ne!(reason, Some(Reason::BesideCorner(square("h1"))));
}

#[test]
fn the_discs_that_a_move_keeps_are_no_reason_if_that_move_is_only_put_off() {
    let reason = reason_of(
        "f5f6e6f4e3c5c4d6b6b5c6d7c7a6g3c8g5g4e7d3b3f3d8h6h5h4h3h2a4c3b4e8f8a3b8a5f7b7a8a7a2b2a1d2d1c2f2",
        "g6 e2 f1 g7 h8 h7 b1 c1 e1 g1 g8 h1 g2",
        "e1 b1 c1 e2 f1 g1 g6 h7 g8 h1 g2 h8 g7",
    );
    assert!(!matches!(reason, Some(Reason::MissesDiscs(_))), "{reason:?}");
}

#[test]
fn no_lesser_reason_is_given_for_a_move_that_leaves_a_corner_to_be_taken() {
    let reason = reason_of(
        "c4c5c6c3e3b5e6d3d2f4c2e2f5d1b4d6f3f7f6g5h5g4f2a4a3e1f1g1a5b3h4d7c1b1e8e7c7h6h7g6d8h3",
        "h2 g3 f8 a6 a7 b6 g7 h8 g8 h1 a2 b7 b2 c8 g2 a1 a8 b8",
        "g7 g3 g2 h8 a2 a6 b6 a1 b2 f8 g8 h2 h1 a7 b7 c8 a8 b8",
    );
    assert_eq!(reason, None);
}

#[test]
fn a_line_is_not_compared_with_itself_or_with_nothing() {
    let line = [square("f5"), square("d6")];
    for other in [&line[..], &[], &[square("a1")]] {
        assert_eq!(Comparison::of(Position::START, &line, other), None);
    }
}

/// Checks a reason against the games that its lines make, with none of the code that found it.
fn holds(reason: Reason, better: &Game, worse: &Game) -> bool {
    let start = better.start();
    let mover = start.turn().unwrap();
    let opponent = !mover;
    let after = |game: &Game, moves| game.first(moves).position();
    let choices = |game: &Game, moves, color| after(game, moves).moves_of(color);
    let flips = |game: &Game, index| game.turns().nth(index).unwrap().flipped();
    let player_of = |game: &Game, square| -> Option<Color> {
        game.turns().find(|turn| turn.square == square).map(|turn| turn.color)
    };
    let is_beside = |corner| Squares::from(corner).neighbors().contains(worse.moves()[0]);
    let is_given = |corner| {
        Squares::CORNERS.contains(corner)
            && choices(worse, 1, opponent).contains(corner)
            && !choices(better, 1, opponent).contains(corner)
    };
    let was_threatened = |corner| start.moves_of(opponent).contains(corner);
    let takes_next = |position: Position, color: Color, corners: Squares| {
        let can_take = |position: Position| !(position.moves_of(color) & corners).is_empty();
        if position.turn() == Some(color) {
            can_take(position)
        } else {
            position.successors().all(|(_, next)| can_take(next))
        }
    };
    let is_between = |position: Position, square: Square, color: Color| {
        let is_on_rim =
            |square: &Square| [square.row(), square.column()].iter().any(|at| [0, 7].contains(at));
        let beside = Squares::from(square).neighbors() & position.discs(color);
        is_on_rim(&square) && beside.filter(is_on_rim).count() >= 2
    };
    match reason {
        Reason::AllowsWipeOut => worse.position().discs(mover).is_empty(),
        Reason::MissesWipeOut => after(better, 1).discs(opponent).is_empty(),
        Reason::GivesCorner(corner) => {
            is_given(corner) && !was_threatened(corner) && !is_beside(corner)
        }
        Reason::GivesCornerBeside(corner) => {
            is_given(corner) && !was_threatened(corner) && is_beside(corner)
        }
        Reason::IgnoresThreat(corner) => is_given(corner) && was_threatened(corner),
        Reason::AllowsAttack(corner) => {
            let works = |position| takes_next(position, opponent, corner.into());
            let can_answer = after(better, 1).turn() == Some(opponent);
            let same_reply = after(better, 1).play(worse.moves()[1]).ok().filter(|_| can_answer);
            works(after(worse, 2)) && !same_reply.is_some_and(works)
        }
        Reason::LeavesOnlyBadMoves => takes_next(after(worse, 2), opponent, Squares::CORNERS),
        Reason::RisksCorner(corner) => {
            start.empties().contains(corner)
                && is_beside(corner)
                && player_of(worse, corner) != Some(mover)
        }
        Reason::MissesCorner => {
            Squares::CORNERS.contains(better.moves()[0])
                && player_of(worse, better.moves()[0]) != Some(mover)
        }
        Reason::MissesAttack => takes_next(after(better, 1), mover, Squares::CORNERS),
        Reason::LosesEdge(discs) => {
            (flips(worse, 1) & worse.position().discs(opponent)).len() >= discs
        }
        Reason::MissesEdge(discs) => {
            (flips(better, 0) & better.position().discs(mover)).len() >= discs
        }
        Reason::RunsOutOfMoves([more, fewer]) => {
            let same_reply = after(better, 1).play(worse.moves()[1]).ok();
            let kept = [after(better, 2)]
                .into_iter()
                .chain(same_reply)
                .map(|position| position.moves_of(mover).len());
            more > fewer && Some(more) == kept.min() && fewer == choices(worse, 2, mover).len()
        }
        Reason::FlipsTooMany { flips: flipped, replies } => {
            flipped[0] < flipped[1]
                && flipped == [better, worse].map(|game| flips(game, 0).len())
                && holds(Reason::OpensMoves(replies), better, worse)
        }
        Reason::OpensMoves(counts) => {
            counts[0] < counts[1]
                && counts == [better, worse].map(|game| choices(game, 1, opponent).len())
        }
        Reason::MustPass => after(worse, 2).turn() == Some(opponent),
        Reason::MissesPass => after(better, 1).turn() == Some(mover),
        Reason::OpensPair => {
            let [opened, answer] = [0, 1].map(|index| worse.moves()[index]);
            Squares::from(opened).neighbors().contains(answer)
                && player_of(worse, answer) == Some(opponent)
        }
        Reason::CornerCanWait => {
            let corner = worse.moves()[0];
            Squares::CORNERS.contains(corner) && player_of(better, corner) == Some(mover)
        }
        Reason::LosesCorner(corner) => {
            worse.moves()[3] == corner
                && player_of(worse, corner) == Some(opponent)
                && player_of(better, corner) != Some(opponent)
        }
        Reason::BesideCorner(corner) => {
            is_beside(corner)
                && Squares::X_SQUARES.contains(worse.moves()[0])
                && start.empties().contains(corner)
        }
        Reason::WinsCorner(corner) => {
            player_of(better, corner) == Some(mover) && player_of(worse, corner) != Some(mover)
        }
        Reason::AllowsWedge => is_between(after(worse, 2), worse.moves()[1], mover),
        Reason::MissesWedge => is_between(after(better, 1), better.moves()[0], opponent),
        Reason::Exposes(counts) => {
            counts[0] < counts[1]
                && counts == [better, worse].map(|game| after(game, 1).frontier(mover).len())
        }
        Reason::OpensNewMoves(counts) => {
            let is_new = |&square: &Square| !start.moves_of(opponent).contains(square);
            counts[0] < counts[1]
                && counts
                    == [better, worse]
                        .map(|game| choices(game, 1, opponent).filter(is_new).count() as u8)
        }
        Reason::QuietSquare => worse.moves()[1] == better.moves()[0],
        Reason::LosesDiscs(discs) => {
            (flips(worse, 1) & worse.position().discs(opponent)).len() >= discs
        }
        Reason::MissesDiscs(discs) => {
            (flips(better, 0) & better.position().discs(mover)).len() >= discs
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_reason_is_true_of_both_lines_and_its_sequel_can_be_played(game in any_game(), moves in 1..30usize, seed: u64) {
        let start = game.position();
        let [better, worse] = [seed, !seed].map(|seed| random_game(start, moves, seed));
        if let Some(comparison) = Comparison::of(start, better.moves(), worse.moves()) {
            let is_true = comparison.reason.is_none_or(|reason| holds(reason, &better, &worse));
            prop_assert!(is_true, "{:?}", comparison.reason);
            prop_assert!(comparison.sequel.len() <= MOST_NUMBERED);
            let mut position = comparison.worse.after;
            for turn in &comparison.sequel {
                prop_assert_eq!(turn.before, position);
                position = turn.after;
            }
        }
    }
}
