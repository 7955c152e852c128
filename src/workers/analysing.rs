//! The searches that score every move of one position: a quick one, a second look and a deep one.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use itertools::Itertools;
use parking_lot::Mutex;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{
    Requester, SearchError, Workers,
    pool::WorkerPool,
    queue::{Lane, Urgency},
};
use crate::{
    engine::{Cancel, Engine, Line},
    reversi::{Position, Square, Squares},
};

/// A board that has had no second look for this long keeps its first answer.
const SECOND_LOOK_PATIENCE: Duration = Duration::from_secs(30);

/// A second look that someone has asked for.
#[derive(Clone)]
pub(super) struct SecondLook {
    position: Position,
    cancel: Cancel,
    /// Cancelled once the look is over, with or without a result.
    ended: CancellationToken,
}

impl Workers {
    /// Every move's value and line, best first, or `None` if `cancel` called the search off.
    pub async fn hint(
        &self,
        player: Requester,
        position: Position,
        cancel: &Cancel,
    ) -> Result<Option<Vec<Line>>, SearchError> {
        let lane = Lane { urgency: Urgency::Answer, requester: player };
        self.deep.run(lane, cancel, move |engine, cancel| engine.hint(position, cancel)).await
    }

    /// Takes a second look at a position if a thread is soon free, and says whether `second_look`
    /// now has the result.
    pub async fn look_again(&self, player: Requester, position: Position, cancel: &Cancel) -> bool {
        // A tap that has been overtaken must not call off the look of the tap that overtook it.
        if cancel.is_cancelled() {
            return false;
        }
        let lane = Lane { urgency: Urgency::SecondLook, requester: player };
        let job = move |engine: &mut Engine, cancel: &Cancel| engine.second_look(position, cancel);
        let look = SecondLook { position, cancel: cancel.part(), ended: CancellationToken::new() };
        let unfinished = look.ended.clone().drop_guard();
        // Their newest board is the one that they are looking at, so it waits for none of their others.
        if let Some(earlier) = self.latest_looks.lock().insert(player, look.clone()) {
            earlier.cancel.cancel();
        }
        let found = timeout(SECOND_LOOK_PATIENCE, self.deep.run(lane, &look.cancel, job)).await;
        look.cancel.cancel();
        if let Ok(Ok(Some(lines))) = found {
            self.second_looks.lock().insert(position, lines);
            return true;
        }
        drop(unfinished);

        // Their newest board may show the same position, as it does after `Post`.
        let newest = self.latest_looks.lock().get(&player).cloned();
        if let Some(newest) = newest
            && newest.position == position
            && !cancel.is_cancelled()
        {
            newest.ended.cancelled().await;
            return self.second_look(position).is_some();
        }
        false
    }

    /// The lines of a recent second look at this position.
    pub fn second_look(&self, position: Position) -> Option<Vec<Line>> {
        self.second_looks.lock().get(&position).cloned()
    }

    /// Like `hint`, for `Deeper`. The spare thread takes the moves one by one, and so do the other
    /// threads while they have nothing else to do. A move's line is the same whichever takes it.
    pub async fn deep_lines(
        &self,
        player: Requester,
        position: Position,
        cancel: &Cancel,
    ) -> Result<Option<Vec<Line>>, SearchError> {
        let search = Arc::new(SharedSearch::new(position, cancel));
        // A lane runs one job at a time, so each helper has a lane of its own.
        let helper = |number| Lane { urgency: Urgency::Background, requester: Requester(number) };
        let mut jobs = FuturesUnordered::new();
        jobs.push(search.run_on(&self.spare, Lane { urgency: Urgency::Answer, requester: player }));
        for number in 1..self.threads.get() as i64 {
            jobs.push(search.run_on(&self.deep, helper(number)));
        }
        // No job ends until the search is over, or has failed.
        let outcome = jobs.next().await;
        search.is_over.cancel();
        outcome.transpose()?;
        Ok(search.lines())
    }
}

/// The moves of one position, which several threads search.
struct SharedSearch {
    position: Position,
    progress: Mutex<Progress>,
    is_over: Cancel,
}

struct Progress {
    untaken: Squares,
    found: BTreeMap<Square, Line>,
}

impl SharedSearch {
    fn new(position: Position, cancel: &Cancel) -> SharedSearch {
        let progress = Progress { untaken: position.legal_moves(), found: BTreeMap::new() };
        SharedSearch { position, progress: Mutex::new(progress), is_over: cancel.part() }
    }

    async fn run_on(self: &Arc<Self>, pool: &WorkerPool, lane: Lane) -> Result<(), SearchError> {
        let search = self.clone();
        pool.run(lane, &self.is_over, move |engine, cancel| search.work(engine, cancel)).await?;
        Ok(())
    }

    /// Searches moves until all are done. Returns `None` if it is called off first.
    fn work(&self, engine: &mut Engine, cancel: &Cancel) -> Option<()> {
        while let Some(square) = self.take() {
            let line = engine.deep_line(self.position, square, cancel)?;
            self.progress.lock().found.insert(square, line);
        }
        Some(())
    }

    /// A move that no thread has taken. Failing that, it is one that another thread has not
    /// finished, since that thread may have had to pause.
    fn take(&self) -> Option<Square> {
        let Progress { untaken, found } = &mut *self.progress.lock();
        let is_unfinished = |square: &Square| !found.contains_key(square);
        untaken.next().or_else(|| self.position.legal_moves().find(is_unfinished))
    }

    /// Every move's line, best first, if all are done.
    fn lines(&self) -> Option<Vec<Line>> {
        let lines = self.progress.lock().found.values().cloned().sorted_by(Line::best_first);
        (lines.len() == self.position.legal_moves().count()).then(|| lines.collect())
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;
    use crate::reversi::testing::random_game;

    #[tokio::test]
    async fn deeper_finds_the_same_on_any_number_of_threads() {
        let position = random_game(Position::START, 44, 3).position();
        let mut results = Vec::new();
        for threads in [1, 3] {
            let workers = Workers::start(NonZeroUsize::new(threads).unwrap()).unwrap();
            let lines = workers.deep_lines(Requester(1), position, &Cancel::default()).await;
            results.push(lines.unwrap().unwrap());
        }
        assert_eq!(results[0].len(), position.legal_moves().count());
        assert_eq!(results[0], results[1]);
    }

    #[tokio::test]
    async fn an_outdated_tap_does_not_call_off_a_newer_ones_second_look() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        let position = random_game(Position::START, 10, 3).position();
        let [current, outdated] = [(); 2].map(|()| Cancel::default());
        outdated.cancel();
        let looks = tokio::join!(
            workers.look_again(Requester(1), position, &current),
            workers.look_again(Requester(1), position, &outdated),
        );
        assert_eq!(looks, (true, false));
    }

    #[tokio::test]
    async fn a_look_that_is_called_off_shares_the_result_of_a_newer_one_at_its_position() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        let position = random_game(Position::START, 10, 3).position();
        let [private, posted] = [(); 2].map(|()| Cancel::default());
        let looks = tokio::join!(
            workers.look_again(Requester(1), position, &private),
            workers.look_again(Requester(1), position, &posted),
        );
        assert_eq!(looks, (true, true));
    }

    #[test]
    fn a_move_that_a_paused_thread_has_taken_is_searched_by_another() {
        let position = random_game(Position::START, 50, 3).position();
        let search = SharedSearch::new(position, &Cancel::default());
        search.take().unwrap();
        assert_eq!(search.lines(), None);
        search.work(&mut Engine::new(), &search.is_over).unwrap();
        assert_eq!(search.lines().unwrap().len(), position.legal_moves().count());
    }
}
