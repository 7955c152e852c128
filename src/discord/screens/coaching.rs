//! The screens of hints, reviews and the analysis board.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::samples::*;
use crate::{
    club::{
        AnalysisId, GameId, Revision,
        coach::{Analysis, store::played::Results},
    },
    discord::{
        features::coach::{
            explore, hint,
            review::{self, step::Shown},
        },
        message::{Look, Message, Variation},
        shared::reasons::{Choice, in_words},
    },
    engine::{Assessment, Cancel, Effort, Engine, Grade, Line, Review, Thoroughness},
    guide::{
        reason::{Cause, Consequence, Reason},
        shapes::Stretch,
    },
    reversi::{
        Color, Game, Position, Squares,
        testing::{game, square},
    },
};

pub fn screens(look: Look) -> Vec<Message> {
    [hints, reasons, reviews, analysis_boards].map(|screens| screens(look)).concat()
}

fn lines_at(position: Position) -> Vec<Line> {
    Engine::new().lines(position, Effort::QUICK, &Cancel::default()).unwrap()
}

fn hints(look: Look) -> Vec<Message> {
    let position = game("f5d6c3").position();
    let scored = lines_at(position);
    let mut screens = vec![hint::view(position, &scored, Some((GameId(1), Revision(0))), look)];
    screens.extend([0, 1].map(|moves| hint::view(position, &scored[..moves], None, look)));
    screens
}

fn reasons(look: Look) -> Vec<Message> {
    use Consequence::*;
    let at = square("a1");
    let pair = [2, 5];
    let causes = [
        Cause::KeySquare,
        Cause::Opens(at),
        Cause::Denies(at),
        Cause::Prepares(at),
        Cause::Tempo,
        Cause::Contested(at),
        Cause::Recaptured(at),
        Cause::OnlyBadReplies(Squares::X_SQUARES),
        Cause::Sacrifice { corner: at, then: at },
        Cause::CornerCanWait,
        Cause::EarlyXSquare(at),
        Cause::SafeMoves { own: pair, theirs: pair },
        Cause::SpareMove,
        Cause::Replies(pair),
        Cause::Quieter(pair),
        Cause::OpensSeveral(Squares::CORNERS),
    ];
    let outcomes = [WipesOut, IsWipedOut, TakesCorner, LastMove(at.into())].into_iter();
    let outcomes = outcomes
        .chain(
            [GivesCorner, XSquare, SwapsCorner, LosesCorner, WinsCorner, ForcesPass, MustPass]
                .map(|consequence| consequence(at)),
        )
        .chain([AllowsWedge { wedge: at, corner: at }, Wedges { wedge: at, corner: at }])
        .chain(Stretch::all().map(|stretch| Keeps(stretch, pair)));
    let choice = Choice { best: at, other: at, mover: Color::Dark };
    let each = outcomes
        .zip(causes.into_iter().cycle())
        .map(|(outcome, cause)| Reason { cause: Some(cause), outcome: Some(outcome) });
    each.map(|reason| Message::private(in_words(look.language, reason, choice))).collect()
}

/// Made-up grades for a game: `grade` gives a move's value and loss by its number.
fn analysis(game: &Game, exact_from: usize, grade: fn(usize) -> (i8, u8)) -> Analysis {
    let assessments = game.turns().enumerate().map(|(number, turn)| {
        let (value, loss) = grade(number);
        let mut legal = turn.before.legal_moves();
        let has_choice = legal.len() > 1;
        let best = legal.next().unwrap();
        let loss = if has_choice { loss } else { 0 };
        Assessment {
            grade: Grade { best, value, loss, exact: number >= exact_from },
            line: vec![best],
            played_line: if loss > 0 { vec![turn.square] } else { Vec::new() },
            is_book: number == 0,
            makes_a_puzzle: false,
        }
    });
    let assessments = assessments.collect_vec().into_iter().rev().collect();
    let review = Review { assessments, ..Review::new(game.clone(), 0) };
    Analysis {
        id: AnalysisId(1),
        thoroughness: Thoroughness::Plain,
        review,
        hidden_for: Default::default(),
    }
}

fn with_hidden(mut analysis: Analysis, moves: impl IntoIterator<Item = usize>) -> Analysis {
    analysis.review.hidden.extend(moves);
    analysis.hidden_for.extend((1_000_000..1_000_020).map(GameId));
    analysis
}

#[test]
fn nothing_in_a_review_depends_on_the_grades_of_its_hidden_moves() {
    let look = Look::new(Default::default(), Default::default());
    let whole = find_game(60, |_| true);
    let seen = |analysis: &Analysis| {
        let graded = analysis.review.graded();
        let steps = graded
            .iter()
            .map(|graded| review::step::one_move(analysis, graded, Shown::BestLine, look));
        let screens = steps.chain([review::summary::summary(analysis, look)]);
        let pictures =
            |screen: &Message| screen.files.iter().map(|file| file.bytes.clone()).collect_vec();
        screens.map(|screen| (screen.body(), pictures(&screen))).collect_vec()
    };
    for hidden in [1..=7, 25..=31, 54..=60] {
        let graded = analysis(&whole, 30, |number| [(0, 0), (4, 8), (4, 4), (0, 4)][number % 4]);
        let graded = with_hidden(graded, hidden.clone());
        let mut regraded = graded.clone();
        for number in hidden {
            let assessment = &mut regraded.review.assessments[60 - number];
            assessment.grade = Grade { value: 60, loss: 100, ..assessment.grade };
            assessment.line.clear();
        }
        assert!(seen(&graded) == seen(&regraded));
    }
}

fn reviews(look: Look) -> Vec<Message> {
    let whole = find_game(60, |game| game.turns().any(|turn| turn.before.legal_moves().len() == 1));
    let drawn =
        find_game(60, |game| game.position().score().is_some_and(|score| score.winner().is_none()));
    let mixed =
        analysis(&whole, 30, |number| [(0, 0), (4, 8), (4, 4), (0, 4), (-4, 0)][number % 5]);
    let mut begun = mixed.clone();
    begun.review.assessments.clear();
    let deep =
        |analysis: &Analysis| Analysis { thoroughness: Thoroughness::Deep, ..analysis.clone() };
    let concealed = with_hidden(mixed.clone(), (1..=7).chain([20, 22]).chain(40..=46));
    let all = [
        concealed.clone(),
        deep(&mixed),
        deep(&begun),
        begun,
        analysis(&whole, 0, |_| (0, 0)),
        analysis(&whole, 99, |number| (0, if number % 2 == 0 { 1 } else { 0 })),
        analysis(&drawn, 0, |number| if number == 20 { (4, 4) } else { (0, 0) }),
        analysis(&whole.first(20), 0, |_| (4, 8)),
        analysis(&whole, 0, |number| if number < 21 { (4, 8) } else { ([-4, 4][number % 2], 0) }),
        analysis(&whole, 0, |number| [(4, 8), (40, 1)][number % 2]),
    ];
    let mut screens =
        all.iter().map(|analysis| review::summary::summary(analysis, look)).collect_vec();
    screens.push(review::summary::guessed(look.language, &whole));
    screens.push(review::step::hidden_move(&concealed, 20, look));
    for (graded, shown) in iproduct!(mixed.review.graded(), [Shown::BestLine, Shown::PlayedLine]) {
        screens.push(review::step::one_move(&mixed, &graded, shown, look));
    }
    screens
}

fn analysis_boards(look: Look) -> Vec<Message> {
    let played = BTreeMap::from([(square("f5"), Results { games: 2, ..Results::default() })]);
    let many_moves = find_game(30, |game| game.position().legal_moves().len() > 15);
    let boards = [game("f5d6"), many_moves, game(WIPE_OUT)].map(|game| {
        let scored = lines_at(game.position());
        explore::view::board(&Variation::whole(game), &scored, &played, look)
    });
    [explore::view::levels(look.language, &game("f5"))].into_iter().chain(boards).collect()
}
