use super::{Color, Position, Squares, moves};

/// Counts the paths of `depth` plies from the start, the standard check of a move generator.
///
/// A forced pass is a ply, and a game that ends sooner counts once.
///
/// ```
/// assert_eq!(outflank::reversi::perft(6), 8200);
/// ```
pub fn perft(depth: u8) -> u64 {
    let [dark, light] = Color::BOTH.map(|color| Position::START.discs(color).0);
    count(dark, light, depth)
}

fn count(own: u64, other: u64, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let legal = Squares(moves::legal(own, other));
    if legal.is_empty() {
        let over = moves::legal(other, own) == 0;
        return if over { 1 } else { count(other, own, depth - 1) };
    }
    if depth == 1 {
        return legal.len().into();
    }
    legal
        .map(|square| {
            let flips = moves::flips(own, other, square);
            count(other ^ flips, own | flips | square.bit(), depth - 1)
        })
        .sum()
}
