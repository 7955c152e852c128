//! Counts move paths, to check the move generator.

use super::{
    Color, Position, Squares,
    moves::{Cpu, compiled_for, with_best_cpu},
};

/// Counts the paths of `depth` plies from the start, the standard check of a move generator.
///
/// A forced pass is a ply, and a game that ends sooner counts once.
///
/// ```
/// assert_eq!(outflank::reversi::perft(6), 8200);
/// ```
pub fn perft(depth: u8) -> u64 {
    let [dark, light] = Color::BOTH.map(|color| Position::START.discs(color).0);
    with_best_cpu!(|cpu| count(cpu, dark, light, depth))
}

fn count(cpu: impl Cpu, own: u64, other: u64, depth: u8) -> u64 {
    compiled_for!(cpu, {
        if depth == 0 {
            return 1;
        }
        let legal = Squares(cpu.legal(own, other));
        if legal.is_empty() {
            let over = cpu.legal(other, own) == 0;
            return if over { 1 } else { count(cpu, other, own, depth - 1) };
        }
        let mut paths = 0;
        for square in legal {
            let flips = cpu.flips(own, other, square);
            // After the move the sides change places, since the opponent is to move.
            let (own, other) = (other ^ flips, own | flips | square.bit());
            paths += match depth {
                // With no move there is still one path: a pass, or the end of the game.
                2 => cpu.legal(own, other).count_ones().max(1).into(),
                _ => count(cpu, own, other, depth - 1),
            };
        }
        paths
    })
}
