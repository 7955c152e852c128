//! The engine that keeps its tables from one search to the next.

use std::time::Duration;

use super::{
    Cancel,
    eval::Weights,
    search::{Searcher, Tables},
};
use crate::reversi::moves::Cpu;

/// An engine that remembers its searches, so that related ones are quicker. It holds at most 16 MB.
///
/// Exact values are the same as a fresh engine's. Estimates may be better.
///
/// ```
/// use outflank::engine::{Cancel, Effort, Engine};
/// use outflank::reversi::Game;
///
/// let (mut engine, mut game) = (Engine::new(), "f5d6".parse::<Game>()?);
/// let lines = engine.lines(game.position(), Effort::QUICK, &Cancel::default()).expect("finished");
/// for &square in &lines[0].moves {
///     game.play(square)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    tables: Tables,
    pub(super) uses_book: bool,
    pub(super) time_limit: Option<Duration>,
}

impl Engine {
    /// An engine that knows nothing but its opening book.
    pub fn new() -> Engine {
        Engine { tables: Tables::new(), uses_book: true, time_limit: None }
    }

    /// An engine that searches in the opening too.
    pub fn without_book() -> Engine {
        Engine { uses_book: false, ..Engine::new() }
    }

    /// Bounds the time that choosing a move takes, for a player who has less than three seconds.
    pub(crate) fn set_time_limit(&mut self, limit: Option<Duration>) {
        self.time_limit = limit;
    }

    /// Forgets all earlier searches, and gives back the memory that they took.
    pub(crate) fn forget(&mut self) {
        if self.tables.is_used() {
            self.tables = Tables::new();
        }
    }

    pub(super) fn search<'a, C: Cpu>(&'a mut self, cpu: C, cancel: &'a Cancel) -> Searcher<'a, C> {
        Searcher::new(cpu, Weights::trained(), &mut self.tables, cancel)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
