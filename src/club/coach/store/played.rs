//! How a server's finished games went on from a position.

use std::collections::BTreeMap;

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{GuildId, game::Sides},
    db::Database,
    reversi::{Color, Position, Square, Symmetry},
};

/// Only so many of the latest games are read, so that a look costs the same on any server.
const LATEST: i64 = 5_000;

#[derive(FromRow)]
pub struct Finished {
    moves: String,
    #[sqlx(try_from = "i64")]
    dealt: usize,
    result: String,
}

/// The games in which one move was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: usize,
    pub won_by: Sides<usize>,
}

/// Those that anyone in the server may look up, that have a result and began at the usual start.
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
    let chosen = |game: &Finished| {
        let mut moves =
            game.moves.as_bytes().chunks(2).map(|it| str::from_utf8(it).ok()?.parse().ok());
        let reached = moves
            .by_ref()
            .take(before)
            .try_fold(Position::START, |at, square| at.play(square?).ok())?;
        let symmetry = Symmetry::all().find(|&it| reached.transformed(it) == position)?;
        moves.next()?.filter(|_| before >= game.dealt).map(|square| symmetry.square(square))
    };
    let mut played = BTreeMap::<Square, Results>::new();
    for (square, game) in games.iter().filter_map(|game| Some((chosen(game)?, game))) {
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
