//! The screens that teach: the guide, lessons, hints, reviews, the analysis board, puzzles and
//! records.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::samples::*;
use crate::{
    club::{
        AnalysisId, GameId, Revision, UploadId,
        coach::{Analysis, store::played::Results},
        player::Streak,
        puzzle::{Day, PuzzleKind, PuzzleProgress, Series},
        rating::Rating,
    },
    discord::{
        app::{HostLinks, Invites},
        features::{
            coach::{
                explore, hint,
                review::{self, step::Shown},
            },
            game::{replay, transcript},
            guide::{
                faq::{
                    self,
                    entries::{ENTRIES, Topic},
                },
                help, learn, pages,
            },
            puzzle,
        },
        message::{Look, Message, Purpose, TranscriptFormat, Variation},
        shared::{
            reasons::{Choice, in_words},
            source::{self, Chosen, Origin},
        },
    },
    engine::{Assessment, Cancel, Effort, Engine, Grade, Line, Review, Thoroughness},
    guide::{
        lessons::{CLUB_LESSONS, FIRST_LESSONS},
        puzzle::{Difficulty, PuzzleTheme, Verdict},
        reason::{Cause, Consequence, Reason},
        rules,
        shapes::Stretch,
        strategy,
    },
    reversi::{
        Color, Game, Position, Squares, notation,
        testing::{game, square},
    },
};

pub fn screens(look: Look) -> Vec<Message> {
    let all = [guide_pages, lessons, hints, reasons, reviews, analysis_boards, puzzles, records];
    all.map(|screens| screens(look)).concat()
}

fn guide_pages(look: Look) -> Vec<Message> {
    let language = look.language;
    let mut screens = vec![
        help::opening(language, &Invites::new(1.into(), true), &host_links()),
        help::commands(language),
        crate::discord::check::trial_board(
            look,
            "check",
            &crate::render::Scene::new(crate::reversi::Position::START),
        ),
        review::summary::guessed(language, &find_game(60, |_| true)),
    ];
    let all: Vec<_> = ENTRIES.iter().collect();
    screens
        .extend([true, false].map(|nothing_matched| faq::view::topics(language, nothing_matched)));
    screens.extend(
        Topic::ALL.map(|topic| faq::view::by_key(language, &format!("topic-{}", topic.key()))),
    );
    screens.push(faq::view::nearest(language, &all));
    for chapter in [&rules::PAGES[..], &strategy::PAGES] {
        screens.extend(chapter.iter().map(|page| pages::view(page, chapter, look)));
    }
    screens.extend(ENTRIES.iter().map(|entry| faq::view::answer(language, entry, &all)));
    screens
}

fn lessons(look: Look) -> Vec<Message> {
    let mut screens = vec![learn::club::view(CLUB_LESSONS.len(), None, look)];
    for (index, lesson) in CLUB_LESSONS.iter().enumerate() {
        let tries = lesson.position().legal_moves();
        screens.extend(tries.map(|tried| learn::club::view(index, Some(tried), look)));
    }
    for (index, lesson) in FIRST_LESSONS.iter().enumerate() {
        screens.extend(
            lesson.choices().map(Some).chain([None]).map(|tried| learn::view(index, tried, look)),
        );
    }
    screens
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

fn puzzles(look: Look) -> Vec<Message> {
    let day = Day(9);
    let position = Position::START;
    let streak = Some(Streak::default().after_solving(day));
    let practice = Difficulty::ALL
        .into_iter()
        .cycle()
        .zip(PuzzleTheme::ALL)
        .map(|(difficulty, theme)| PuzzleKind::Practice(difficulty, theme));
    let progress = PuzzleProgress {
        rating: Some([Rating::default(); 2]),
        tries: Some(3),
        streak,
        mistakes_left: Some(1),
    };
    let mut screens = Vec::new();
    for kind in practice.chain([PuzzleKind::Daily(day), PuzzleKind::Mistake(square("f5"))]) {
        let puzzle = (Series::Daily(day), kind);
        screens.push(puzzle::view::first(position, puzzle, streak, look));
        screens.push(puzzle::view::again(position, puzzle, look));
        for (verdict, line) in
            iproduct!([Verdict::KeepGoing, Verdict::Solved, Verdict::Refuted], ["f5", "f5d6"])
        {
            screens.push(puzzle::view::verdict(&verdict(game(line)), puzzle, progress, look));
        }
    }
    screens
}

fn records(look: Look) -> Vec<Message> {
    let chosen = |game: Game, origin| Chosen { game, dealt: 1, origin, is_private: false };
    let pasted = chosen(find_game(60, |_| true), Origin::Pasted([Some(name()), None]));
    let formats = [
        TranscriptFormat::Moves,
        TranscriptFormat::Board,
        TranscriptFormat::Ggf,
        TranscriptFormat::Pgn,
    ];
    let mut screens =
        Vec::from(formats.map(|format| transcript::view(look.language, &pasted, format)));
    for ended in endings() {
        screens.push(replay::view(
            &chosen(ended.game().clone(), Origin::Stored(Box::new(listed(ended)))),
            look,
        ));
    }
    let records = notation::read(&format!(
        "[Round \"1\"]\nf5a1\n{}",
        format!("[Round \"2\"]\n{WIPE_OUT}\n").repeat(101)
    ))
    .unwrap();
    screens.push(source::which_record(look.language, &records, UploadId(1), Purpose::Review));
    screens
}

fn host_links() -> HostLinks {
    let link = || Some("https://example.org".to_owned());
    HostLinks { privacy_policy: link(), terms: link(), contact: link() }
}
