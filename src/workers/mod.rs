//! The engine's threads, and the queues in front of them.

mod pool;
mod queue;

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use pool::Pool;
use queue::Urgency;

use crate::{
    engine::{Cancel, Level, choose_move},
    model::{GameId, UserId},
    reversi::{Position, Square},
};

pub struct Workers {
    /// The levels that take milliseconds have a thread to themselves, so they never wait for Master.
    quick: Pool,
    deep: Pool,
    thinking: Mutex<HashMap<GameId, Cancel>>,
}

impl Workers {
    pub fn start(threads: NonZeroUsize) -> Result<Workers> {
        Ok(Workers {
            quick: Pool::start(NonZeroUsize::MIN)?,
            deep: Pool::start(threads)?,
            thinking: Mutex::default(),
        })
    }

    /// The engine's move against `player`, or `None` if the search was called off.
    pub async fn choose_move(
        &self,
        game: GameId,
        player: UserId,
        position: Position,
        level: Level,
    ) -> Result<Option<Square>> {
        let cancel = Cancel::default();
        self.thinking.lock().unwrap_or_else(PoisonError::into_inner).insert(game, cancel.clone());
        let pool = if level <= Level::Hard { &self.quick } else { &self.deep };
        let seed = fastrand::u64(..);
        let chosen = pool
            .run(Urgency::Move, player, move || choose_move(position, level, seed, &cancel))
            .await;
        self.thinking.lock().unwrap_or_else(PoisonError::into_inner).remove(&game);
        chosen
    }

    /// Calls off the search for a game that has changed under it.
    pub fn stop_thinking(&self, game: GameId) {
        if let Some(cancel) =
            self.thinking.lock().unwrap_or_else(PoisonError::into_inner).get(&game)
        {
            cancel.cancel();
        }
    }

    /// How many searches are waiting for a thread.
    pub fn waiting(&self) -> usize {
        self.quick.waiting() + self.deep.waiting()
    }
}
