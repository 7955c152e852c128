//! What comes of a solver's move.

use crate::{
    engine::{Cancel, solve},
    reversi::{Color, Game, Position, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To play the game out, and win it.
    Win,
    /// To find the best move, whoever wins.
    BestMove,
}

/// What a move came to. Each of these games begins with that move.
#[derive(Debug)]
pub enum Verdict {
    /// The move keeps the win. The defence has replied, and it is the solver's move again.
    KeepGoing(Game),
    Solved(Game),
    /// The move misses the goal, as this line of perfect play shows.
    Refuted(Game),
}

/// Judges the solver's move against the goal. `None` if `square` is not a legal move.
pub fn judge(position: Position, square: Square, goal: Goal) -> Option<Verdict> {
    let mut game = Game::new(position);
    let solver = game.play(square).ok()?.color;
    let mut line = game.clone();
    play_perfectly(&mut line, |_| true);
    let margin = line.position().score()?.margin(solver);
    Some(match goal {
        Goal::BestMove if margin == solve(position, &Cancel::default())?.score => {
            Verdict::Solved(line)
        }
        Goal::Win if margin > 0 => {
            play_perfectly(&mut game, |color| color != solver);
            let is_over = game.position().turn().is_none();
            if is_over { Verdict::Solved(game) } else { Verdict::KeepGoing(game) }
        }
        _ => Verdict::Refuted(line),
    })
}

/// The position, played out perfectly by both sides.
pub fn solution(position: Position) -> Game {
    let mut game = Game::new(position);
    play_perfectly(&mut game, |_| true);
    game
}

/// Plays perfect moves for as long as `plays` accepts the side to move.
fn play_perfectly(game: &mut Game, plays: impl Fn(Color) -> bool) {
    while game.position().turn().is_some_and(&plays) {
        let best = solve(game.position(), &Cancel::default()).and_then(|solution| solution.best);
        game.play(best.expect("a side to move has a best move"))
            .expect("the solver's move is legal");
    }
}
