//! What comes of a solver's move.

use crate::{
    engine::{Cancel, solve},
    reversi::{Color, Game, Position, Square},
};

/// What a move came to. Each of these games begins with that move.
#[derive(Debug)]
pub enum Verdict {
    /// The move keeps the win. The defence has replied, and it is the solver's move again.
    KeepGoing(Game),
    Solved(Game),
    /// The move does not win, as this line of perfect play shows.
    Refuted(Game),
}

/// Judges whether the solver's move keeps the win. `None` if `square` is not a legal move.
pub fn judge(position: Position, square: Square) -> Option<Verdict> {
    let mut game = Game::new(position);
    let solver = game.play(square).ok()?.color;
    let mut line = game.clone();
    play_perfectly(&mut line, |_| true);
    if line.position().score()?.margin(solver) <= 0 {
        return Some(Verdict::Refuted(line));
    }
    play_perfectly(&mut game, |color| color != solver);
    let is_over = game.position().turn().is_none();
    Some(if is_over { Verdict::Solved(game) } else { Verdict::KeepGoing(game) })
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
