//! The engine's threads, and the queues in front of them.

mod analysing;
mod pool;
mod queue;
mod taps;

use std::{
    collections::HashMap,
    num::{NonZeroU32, NonZeroUsize},
};

use anyhow::Result;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hashlink::LruCache;
use parking_lot::Mutex;
pub use pool::SearchError;
use pool::{Priority, WorkerPool};
pub use queue::Requester;
use queue::{Lane, Urgency};
use taps::LatestTaps;
pub use taps::{Tap, TappedBoard};

use crate::{
    engine::{Assessment, BookVerdict, Cancel, Effort, Engine, Level, Line, Rung, Thoroughness},
    reversi::{Position, Square, Turn},
};

/// How many hints, reviews, replays, puzzles and files one person may ask for, at once or in a minute.
const JOBS_A_MINUTE: NonZeroU32 = NonZeroU32::new(30).unwrap();
/// The same for taps on an analysis board or a puzzle, which come quickly.
const STEPS_A_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();

/// Each takes about a kilobyte.
const SECOND_LOOKS_KEPT: usize = 500;

/// Names a game's search, so that it can be called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThinkingId(pub i64);

pub struct Workers {
    /// The levels that take milliseconds have a thread to themselves, so they never wait for Master.
    quick: WorkerPool,
    deep: WorkerPool,
    /// Deeper searches get only the processor time that nothing else wants.
    spare: WorkerPool,
    thinking: Mutex<HashMap<ThinkingId, Cancel>>,
    /// How many threads `deep` has.
    threads: NonZeroUsize,
    taps: LatestTaps,
    second_looks: Mutex<LruCache<Position, Vec<Line>>>,
    /// Each person's latest second look.
    latest_looks: Mutex<LruCache<Requester, analysing::SecondLook>>,
    allowance: DefaultKeyedRateLimiter<Requester>,
    steps: DefaultKeyedRateLimiter<Requester>,
}

impl Workers {
    pub fn start(threads: NonZeroUsize) -> Result<Workers> {
        Ok(Workers {
            quick: WorkerPool::start(NonZeroUsize::MIN, Priority::Low)?,
            deep: WorkerPool::start(threads, Priority::Low)?,
            spare: WorkerPool::start(NonZeroUsize::MIN, Priority::Lowest)?,
            thinking: Mutex::default(),
            threads,
            taps: LatestTaps::default(),
            second_looks: Mutex::new(LruCache::new(SECOND_LOOKS_KEPT)),
            latest_looks: Mutex::new(LruCache::new(SECOND_LOOKS_KEPT)),
            allowance: RateLimiter::keyed(Quota::per_minute(JOBS_A_MINUTE)),
            steps: RateLimiter::keyed(Quota::per_minute(STEPS_A_MINUTE)),
        })
    }

    /// The engine's move against `player`, or `None` if the search was called off.
    pub async fn choose_move(
        &self,
        game: ThinkingId,
        player: Requester,
        position: Position,
        rung: Rung,
        seed: u64,
    ) -> Result<Option<Square>> {
        let cancel = Cancel::default();
        self.thinking.lock().insert(game, cancel.clone());
        let pool = if rung < Level::Expert.into() { &self.quick } else { &self.deep };
        let lane = Lane { urgency: Urgency::Move, requester: player };
        let chosen = pool
            .run(lane, &cancel, move |engine, cancel| {
                engine.choose_move(position, rung, seed, cancel)
            })
            .await;
        self.thinking.lock().remove(&game);
        Ok(chosen?)
    }

    /// Uses up one of the costly requests that `player` may make, and says whether they had one.
    pub fn allow(&self, player: Requester) -> bool {
        self.allowance.retain_recent();
        self.allowance.check_key(&player).is_ok()
    }

    pub fn allow_step(&self, player: Requester) -> bool {
        self.steps.retain_recent();
        self.steps.check_key(&player).is_ok()
    }

    /// Whether there is room for a search that no game is waiting for.
    pub fn has_room(&self) -> bool {
        self.deep.has_room()
    }

    /// Notes a tap on an analysis board, which outdates any that was made on it before.
    pub fn begin_tap(&self, board: TappedBoard, made_at: i64) -> Tap<'_> {
        self.taps.begin(board, made_at)
    }

    fn pool_for(&self, thoroughness: Thoroughness) -> &WorkerPool {
        match thoroughness {
            Thoroughness::Plain => &self.deep,
            Thoroughness::Deep => &self.spare,
        }
    }

    /// Every move's value and line by a short search, for a move that the coach holds up meanwhile.
    pub async fn survey(&self, player: Requester, position: Position) -> Result<Vec<Line>> {
        let lane = Lane { urgency: Urgency::Move, requester: player };
        let job = move |engine: &mut Engine| {
            engine.forget();
            engine.lines(position, Effort::SURVEY, &Cancel::default()).unwrap_or_default()
        };
        Ok(run_to_the_end(&self.quick, lane, job).await?)
    }

    /// Runs the short searches that find a puzzle.
    pub async fn find_puzzle<T: Send + 'static>(
        &self,
        player: Requester,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, SearchError> {
        let lane = Lane { urgency: Urgency::Answer, requester: player };
        run_to_the_end(&self.deep, lane, |_| job()).await
    }

    /// Runs a search that a game is waiting for.
    pub async fn urgently<T: Send + 'static>(
        &self,
        player: Requester,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        let lane = Lane { urgency: Urgency::Move, requester: player };
        Ok(run_to_the_end(&self.deep, lane, job).await?)
    }

    /// Grades one move of a review. `later` is the assessment of the move after it.
    pub async fn assess(
        &self,
        player: Requester,
        turn: Turn,
        later: Option<Assessment>,
        thoroughness: Thoroughness,
    ) -> Result<Option<Assessment>> {
        let lane = Lane { urgency: Urgency::Review, requester: player };
        let job = move |engine: &mut Engine, cancel: &Cancel| {
            engine.assess(turn, later.as_ref(), thoroughness, cancel)
        };
        Ok(self.pool_for(thoroughness).run(lane, &Cancel::default(), job).await?)
    }

    /// Like `assess` for a plain review, behind all other work.
    pub async fn assess_when_idle(
        &self,
        turn: Turn,
        later: Option<Assessment>,
    ) -> Result<Option<Assessment>> {
        let lane = Lane { urgency: Urgency::Background, requester: Requester::NOBODY };
        let job = move |engine: &mut Engine, cancel: &Cancel| {
            engine.assess(turn, later.as_ref(), Thoroughness::Plain, cancel)
        };
        Ok(self.spare.run(lane, &Cancel::default(), job).await?)
    }

    /// Compares a move with the book's best, unless the book has no moves in its position.
    pub async fn compare_with_book(
        &self,
        player: Requester,
        turn: Turn,
    ) -> Result<Option<BookVerdict>, SearchError> {
        let lane = Lane { urgency: Urgency::Answer, requester: player };
        run_to_the_end(&self.quick, lane, move |engine| engine.compare_with_book(turn)).await
    }

    /// Runs a search of a few milliseconds.
    pub async fn quickly<T: Send + 'static>(
        &self,
        player: Requester,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, SearchError> {
        let lane = Lane { urgency: Urgency::Answer, requester: player };
        run_to_the_end(&self.quick, lane, |_| job()).await
    }

    /// Calls off the search for a game that has changed under it.
    pub fn stop_thinking(&self, game: ThinkingId) {
        if let Some(cancel) = self.thinking.lock().get(&game) {
            cancel.cancel();
        }
    }

    /// How many searches are waiting for a thread.
    pub fn waiting(&self) -> usize {
        self.quick.waiting() + self.deep.waiting() + self.spare.waiting()
    }
}

/// Runs a job that nothing calls off or pauses.
async fn run_to_the_end<T: Send + 'static>(
    pool: &WorkerPool,
    lane: Lane,
    job: impl FnOnce(&mut Engine) -> T + Send + 'static,
) -> Result<T, SearchError> {
    let found = pool.run(lane, &Cancel::default(), |engine, _| Some(job(engine))).await?;
    found.ok_or(SearchError::Panicked)
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};

    use super::{
        pool::{MOST_AHEAD, MOST_ANSWERS_WAITING_EACH},
        *,
    };
    use crate::reversi::testing::random_game;

    #[test]
    fn one_player_runs_out_of_allowance_and_others_do_not() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        assert_eq!((0..100).filter(|_| workers.allow(Requester(1))).count(), 30);
        assert!(!workers.allow(Requester(1)) && workers.allow(Requester(2)));
    }

    /// Keeps the one thread for long searches busy until the sender is dropped.
    async fn occupy(workers: &Workers) -> std::sync::mpsc::Sender<()> {
        let (open, opened) = std::sync::mpsc::channel::<()>();
        let (begun, has_begun) = tokio::sync::oneshot::channel();
        let blocker = workers.find_puzzle(Requester::NOBODY, move || {
            begun.send(()).unwrap();
            opened.recv()
        });
        assert!(blocker.now_or_never().is_none());
        has_begun.await.unwrap();
        open
    }

    #[tokio::test]
    async fn one_person_gets_only_their_share_of_the_queue() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        let _open = occupy(&workers).await;
        let ask = |person| workers.find_puzzle(Requester(person), || ()).now_or_never();
        let refused = (0..100).filter(|_| ask(1) == Some(Err(SearchError::ShareUsed))).count();
        assert_eq!(refused, 100 - MOST_ANSWERS_WAITING_EACH);
        assert!(workers.has_room());
        assert_eq!(ask(2), None);
    }

    #[tokio::test]
    async fn a_hundred_taps_on_one_board_leave_one_search() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        let open = occupy(&workers).await;
        let board = TappedBoard { requester: Requester(1), message: 1 };
        let tap = async |made_at| {
            let tap = workers.begin_tap(board, made_at);
            workers.hint(board.requester, Position::START, &tap.outdated).await
        };
        let mut taps: Vec<_> = (0..100).map(|made_at| Box::pin(tap(made_at))).collect();
        assert!(taps.iter_mut().all(|tap| tap.now_or_never().is_none()));
        assert_eq!(workers.waiting(), 1);
        drop(open);
        let mut answers = join_all(taps).await;
        assert_eq!(answers.pop().unwrap().unwrap().unwrap().len(), 4);
        assert!(answers.iter().all(|answer| *answer == Ok(None)));
    }

    #[tokio::test]
    async fn a_second_look_calls_off_only_that_persons_earlier_one() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        let open = occupy(&workers).await;
        let cancel = Cancel::default();
        let look = |person, moves| {
            let ending = random_game(Position::START, moves, 1).position();
            Box::pin(workers.look_again(Requester(person), ending, &cancel))
        };
        let mut looks = [look(1, 48), look(2, 49), look(1, 50)];
        assert!(looks.iter_mut().all(|look| look.now_or_never().is_none()));
        drop(open);
        assert_eq!(join_all(looks).await, [false, true, true]);
    }

    #[tokio::test]
    async fn a_full_queue_refuses_analysis_but_still_takes_moves_and_beginner_does_not_wait() {
        let workers = Workers::start(NonZeroUsize::MIN).unwrap();
        let open = occupy(&workers).await;
        let ask = |person| Box::pin(workers.find_puzzle(Requester(person as i64), || ()));
        let mut queued: Vec<_> = (1..=MOST_AHEAD).map(ask).collect();
        assert!(queued.iter_mut().all(|job| job.now_or_never().is_none()));
        assert!(!workers.has_room());
        assert_eq!(ask(1000).await, Err(SearchError::QueueFull));

        let choose = |level: Level| {
            workers.choose_move(
                ThinkingId(level as i64),
                Requester(2),
                Position::START,
                level.into(),
                0,
            )
        };
        assert!(choose(Level::Beginner).await.unwrap().is_some());
        let (owed, ()) = tokio::join!(biased; choose(Level::Expert), async { drop(open) });
        assert!(owed.unwrap().is_some());
        assert!(join_all(queued).await.iter().all(Result::is_ok));
    }
}
