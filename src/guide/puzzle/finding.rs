//! The engine plays itself until it comes upon an ending that the solver proves to be a puzzle.

use std::ops::RangeInclusive;

use super::{Difficulty, PuzzleTheme};
use crate::{
    engine::{Cancel, Effort, Engine, ScoredMove},
    guide::{
        reason::turns,
        shapes::{last_mover, region},
    },
    reversi::{Position, Squares, Turn},
};

/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: u8 = 3;
/// In a hard puzzle, the second best move is at most this many discs worse than the answer.
const WIDEST_GAP: f32 = 16.0;
/// If a quick search is more than this many discs from finding one winning move, the position is
/// not worth a proof.
const QUICK_ERROR: f32 = 2.0;
/// A game is close while neither side leads by more discs.
const CLOSE: f32 = 6.0;
/// Playing up to the ending is most of the cost, so each game is played on in this many ways.
const ENDINGS_A_GAME: usize = 8;
/// The endings of a game part from each other this many moves before the first position that could
/// be a puzzle.
const LEAD_IN: u8 = 4;

/// Some themes are rare in long endings. Rather than keep the player waiting, a hard puzzle gets a
/// square shorter after this many games, down to `SHORTEST_HARD`.
const GAMES_A_LENGTH: usize = 2;
const SHORTEST_HARD: u8 = 11;

/// From Monday to Sunday: whose rules the day's puzzle follows, and how many empty squares it has.
const WEEK: [(Difficulty, u8); 7] = [
    (Difficulty::Easy, 6),
    (Difficulty::Medium, 7),
    (Difficulty::Medium, 8),
    (Difficulty::Medium, 9),
    (Difficulty::Medium, 10),
    (Difficulty::Hard, 11),
    (Difficulty::Hard, 12),
];

/// Finds a puzzle. The same arguments give the same puzzle.
pub fn generate(difficulty: Difficulty, theme: PuzzleTheme, seed: u64) -> Position {
    find(difficulty, difficulty.empties(), theme, seed)
}

pub fn of_weekday(days_from_monday: u8, seed: u64) -> Position {
    let (difficulty, empties) = WEEK[usize::from(days_from_monday)];
    find(difficulty, empties..=empties, PuzzleTheme::Ending, seed)
}

fn find(
    difficulty: Difficulty,
    mut empties: RangeInclusive<u8>,
    theme: PuzzleTheme,
    seed: u64,
) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut engine = Engine::new();
    let mut games = 0;
    loop {
        let mut start = Position::START;
        while start.empties().len() > empties.end() + LEAD_IN
            && let Some(next) = play_on(&mut engine, start, rng.u64(..))
        {
            start = next;
        }
        for _ in 0..ENDINGS_A_GAME {
            let mut position = start;
            while position.empties().len() > *empties.start()
                && let Some(next) = play_on(&mut engine, position, rng.u64(..))
            {
                position = next;
                if empties.contains(&next.empties().len())
                    && is_puzzle(&mut engine, next, difficulty, theme)
                {
                    return next;
                }
            }
        }
        games += 1;
        if games % GAMES_A_LENGTH == 0 && *empties.end() > SHORTEST_HARD + 1 {
            empties = SHORTEST_HARD.max(empties.start() - 1)..=empties.end() - 1;
        }
    }
}

fn glance(engine: &mut Engine, position: Position) -> Vec<ScoredMove> {
    let lines = engine.lines(position, Effort::GLANCE, &Cancel::default()).unwrap_or_default();
    lines.into_iter().map(|line| line.scored).collect()
}

/// Plays any move that seems to keep the game close or, where none does, the one that comes
/// nearest.
fn play_on(engine: &mut Engine, position: Position, seed: u64) -> Option<Position> {
    let mut moves = glance(engine, position);
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    let closest = moves.iter().min_by_key(|scored| scored.value.abs().max(CLOSE) as u8)?;
    position.play(closest.square).ok()
}

/// Whether exactly one move wins, in a way that suits the difficulty and the theme. The cheapest
/// tests come first.
fn is_puzzle(
    engine: &mut Engine,
    position: Position,
    difficulty: Difficulty,
    theme: PuzzleTheme,
) -> bool {
    let [first_seen, ..] = glance(engine, position)[..] else { return false };
    if position.legal_moves().len() < FEWEST_CHOICES {
        return false;
    }
    let is_hard = difficulty == Difficulty::Hard;
    let is_obvious = |answer| {
        (Squares::CORNERS.contains(answer) && difficulty != Difficulty::Easy)
            || (is_hard && answer == first_seen.square)
    };
    let mut one_move_wins = |effort, error: f32| {
        let lines = engine.lines(position, effort, &Cancel::default()).unwrap_or_default();
        let [best, second] = lines.first_chunk()?.clone();
        let win = best.scored.value;
        let loss = second.scored.value;
        let is_fair = !is_obvious(best.scored.square) && (!is_hard || win - loss <= WIDEST_GAP);
        (win > -error && loss < error && is_fair).then_some([best, second])
    };
    one_move_wins(Effort::QUICK, QUICK_ERROR)
        .and_then(|_| one_move_wins(Effort::HINT, 0.0))
        .is_some_and(|lines| has_theme(lines.map(|line| turns(position, &line.moves)), theme))
}

/// Whether the answer's `line` shows the theme, when compared with the `second` best move's.
pub(super) fn has_theme([line, second]: [Vec<Turn>; 2], theme: PuzzleTheme) -> bool {
    let answer = line[0];
    let position = line[0].before;
    let is_own = |turn: &&Turn| turn.color == answer.color;
    match theme {
        PuzzleTheme::Ending => true,
        PuzzleTheme::Corner => {
            let had_anyway: Squares =
                second.iter().filter(is_own).map(|turn| turn.square).collect();
            let to_win = Squares::CORNERS & !position.legal_moves() & !had_anyway;
            let early = &line[..line.len().div_ceil(2)];
            early.iter().filter(is_own).any(|turn| to_win.contains(turn.square))
        }
        PuzzleTheme::Pass => {
            // A pass before the very last square is too common to be the point of a puzzle.
            let forces = |turn: &Turn| turn.forces_pass() && turn.after.empties().len() > 1;
            line.iter().filter(is_own).any(forces) && !second.iter().filter(is_own).any(forces)
        }
        PuzzleTheme::Parity => {
            let is_even = |turn| region(turn).len().is_multiple_of(2);
            let mut choices =
                position.legal_moves().filter_map(|square| Turn::new(position, square).ok());
            !is_even(answer)
                && last_mover(&line, region(answer)) == Some(answer.color)
                && choices.any(is_even)
        }
    }
}
