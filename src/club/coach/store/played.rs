//! How a server's finished games went on from a position.

use std::collections::BTreeMap;

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{GuildId, game::Sides},
    db::Database,
    reversi::{Color, Position, Square, Symmetry},
};

/// How many of a server's latest games are read. The limit keeps the cost the same on any server.
const LATEST: i64 = 5_000;

#[derive(FromRow)]
pub struct Finished {
    moves: String,
    #[sqlx(try_from = "i64")]
    dealt: usize,
    result: String,
}

impl Finished {
    /// The move that was chosen at `position`, if the game stood there after `before` moves in any
    /// orientation. A move that was dealt was not chosen.
    fn move_at(&self, position: Position, before: usize) -> Option<Square> {
        let read = |name: &[u8]| str::from_utf8(name).ok()?.parse::<Square>().ok();
        let mut moves = self.moves.as_bytes().chunks(2).map(read);
        let mut reached = Position::START;
        for square in moves.by_ref().take(before) {
            reached = reached.play(square?).ok()?;
        }
        let symmetry =
            Symmetry::all().find(|&symmetry| reached.transformed(symmetry) == position)?;
        if before < self.dealt {
            return None;
        }
        let chosen = moves.next().flatten()?;
        Some(symmetry.square(chosen))
    }
}

/// The results of the games in which one move was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: usize,
    pub won_by: Sides<usize>,
}

/// The latest games that anyone in the server may look up, that have a result, and that began from
/// the usual start.
pub async fn finished_in(db: &Database, server: Option<GuildId>) -> Result<Vec<Finished>> {
    let Some(server) = server else { return Ok(Vec::new()) };
    let find = query(
        "SELECT moves, dealt, result FROM games WHERE guild_id = $1 AND ended_at IS NOT NULL
         AND result IS NOT NULL AND is_private = 0 AND start IS NULL ORDER BY ended_at DESC LIMIT $2",
    );
    db.read().await?.rows(find.bind(server).bind(LATEST)).await
}

/// The moves chosen at `position`, in whichever orientation and by whichever order it was reached.
pub fn moves_at(position: Position, games: &[Finished]) -> BTreeMap<Square, Results> {
    let before =
        usize::from(Position::START.empties().len().saturating_sub(position.empties().len()));
    let mut played = BTreeMap::<Square, Results>::new();
    for game in games {
        let Some(square) = game.move_at(position, before) else { continue };
        let results = played.entry(square).or_default();
        results.games += 1;
        for color in Color::BOTH {
            results.won_by[color] += usize::from(game.result == color.key());
        }
    }
    played
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::{game, square};

    #[test]
    fn a_game_counts_in_any_orientation_unless_its_move_was_dealt_or_never_made() {
        let games = [
            ("f5d6c3", 0, "dark"),
            ("e6f4c3c4", 0, "draw"),
            ("f5d6c5", 0, "light"),
            ("f5d6c3", 8, "dark"),
            ("f5d6", 0, "dark"),
            ("f5f6e6", 0, "dark"),
        ];
        let games = games.map(|(moves, dealt, result)| Finished {
            moves: moves.into(),
            dealt,
            result: result.into(),
        });
        let results = |games, dark, light| Results { games, won_by: Sides { dark, light } };
        let expected = [(square("c3"), results(2, 1, 0)), (square("c5"), results(1, 0, 1))];
        assert_eq!(moves_at(game("f5d6").position(), &games), expected.into());
    }
}
