//! A set of engine threads, on which a less urgent search gives way to a more urgent one.

use std::{
    num::NonZeroUsize,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::Context;
use parking_lot::{Condvar, Mutex, MutexGuard};
use tokio::sync::oneshot;

use super::queue::{FairQueue, Lane, Requester, Urgency};
use crate::engine::{Cancel, Engine};

/// The engines' tables are given back once no job has come for this long.
const KEEP_TABLES_FOR: Duration = Duration::from_secs(60);
/// An answer is refused if this many moves and answers wait ahead of it. Moves and reviews are
/// limited where they are stored.
pub const MOST_AHEAD: usize = 64;
/// How many answers one person may have waiting.
pub const MOST_ANSWERS_WAITING_EACH: usize = 4;

/// Why a search gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error("one person has too many searches waiting")]
    ShareUsed,
    #[error("too many searches are waiting")]
    QueueFull,
    #[error("the engine panicked")]
    Panicked,
}

/// As Linux's niceness. A tap should never wait for a search.
#[derive(Clone, Copy)]
pub enum Priority {
    Low = 5,
    Lowest = 19,
}

type Work = Box<dyn FnOnce(&mut Engine, &Cancel) + Send>;

struct Job {
    work: Work,
    cancel: Cancel,
}

struct State {
    queue: FairQueue<Job>,
    /// The urgency of what each thread is searching now, or `None` if it is idle.
    threads: Vec<Option<Urgency>>,
    /// The next job gets the last, which searched most recently.
    idle_engines: Vec<Engine>,
}

struct Shared {
    state: Mutex<State>,
    has_work: Condvar,
}

/// Threads that last as long as the process, and take jobs from one fair queue.
///
/// When every thread is busy, the least urgent search gives way: it pauses, its thread runs the more
/// urgent jobs with another engine, and it then goes on from where it was.
#[derive(Clone)]
pub struct WorkerPool(Arc<Shared>);

impl WorkerPool {
    pub fn start(threads: NonZeroUsize, priority: Priority) -> anyhow::Result<WorkerPool> {
        let state = State {
            queue: FairQueue::default(),
            threads: vec![None; threads.get()],
            idle_engines: Vec::new(),
        };
        let pool =
            WorkerPool(Arc::new(Shared { state: Mutex::new(state), has_work: Condvar::new() }));
        for thread in 0..threads.get() {
            let pool = pool.clone();
            thread::Builder::new()
                .name("engine".into())
                .spawn(move || pool.work(thread, priority))
                .context("cannot start an engine thread")?;
        }
        Ok(pool)
    }

    /// Runs `search` in its turn, or returns `None` if `cancel` calls it off before that. It gives
    /// way only while the engine is searching with the `Cancel` that it is handed.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        cancel: &Cancel,
        search: impl FnOnce(&mut Engine, &Cancel) -> Option<T> + Send + 'static,
    ) -> Result<Option<T>, SearchError> {
        let (sender, receiver) = oneshot::channel();
        let work: Work = Box::new(move |engine, cancel| drop(sender.send(search(engine, cancel))));
        self.push(lane, Job { work, cancel: cancel.clone() })?;
        match receiver.await {
            Ok(found) => Ok(found),
            Err(_) if cancel.is_cancelled() => Ok(None),
            Err(_) => Err(SearchError::Panicked),
        }
    }

    fn push(&self, lane: Lane, job: Job) -> Result<(), SearchError> {
        if job.cancel.is_cancelled() {
            return Ok(());
        }
        let mut state = self.0.state.lock();
        state.queue.retain(|job| !job.cancel.is_cancelled());
        if lane.urgency == Urgency::Answer && lane.requester != Requester::NOBODY {
            if state.queue.count(|other| other == lane) >= MOST_ANSWERS_WAITING_EACH {
                return Err(SearchError::ShareUsed);
            }
            if !state.has_room() {
                return Err(SearchError::QueueFull);
            }
        }
        state.queue.push(lane, job);
        self.0.has_work.notify_one();
        Ok(())
    }

    /// Whether another answer may join the queue.
    pub fn has_room(&self) -> bool {
        self.0.state.lock().has_room()
    }

    pub fn waiting(&self) -> usize {
        self.0.state.lock().queue.count(|_| true)
    }

    fn work(
        &self,
        thread: usize,
        #[cfg_attr(not(target_os = "linux"), allow(unused))] priority: Priority,
    ) {
        // Only Linux sets priority by thread.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(priority as i32);
        let mut state = self.0.state.lock();
        loop {
            if let Some((lane, job)) = state.queue.start(None) {
                self.perform(&mut state, thread, lane, job);
            } else if self.0.has_work.wait_for(&mut state, KEEP_TABLES_FOR).timed_out() {
                // Unmapping takes a moment, and nobody should wait for the lock meanwhile.
                let unused = state.idle_engines.pop();
                MutexGuard::unlocked(&mut state, || drop(unused));
            }
        }
    }

    fn perform(&self, state: &mut MutexGuard<'_, State>, thread: usize, lane: Lane, job: Job) {
        let paused = state.threads[thread].replace(lane.urgency);
        let engine = state.idle_engines.pop();
        let pool = self.clone();
        let cancel = job.cancel.with_interlude(move || pool.give_way(thread));
        // A panic reaches whoever is waiting, as a dropped sender, and its engine goes with it.
        let run = AssertUnwindSafe(|| {
            let mut engine = engine.unwrap_or_default();
            (job.work)(&mut engine, &cancel);
            engine
        });
        let engine = MutexGuard::unlocked(state, || catch_unwind(run).ok());
        state.idle_engines.extend(engine);
        state.threads[thread] = paused;
        state.queue.finish(lane);
        // The lane's next job can start now, and this thread may be going back to a paused search.
        if state.queue.count(|other| other == lane) > 0 {
            self.0.has_work.notify_one();
        }
    }

    /// Runs the jobs that are more urgent than this thread's search, unless another thread is idle
    /// or has less urgent work.
    fn give_way(&self, thread: usize) {
        let mut state = self.0.state.lock();
        let own = state.threads[thread];
        while state.threads.iter().all(|&other| other >= own)
            && let Some((lane, job)) = state.queue.start(own)
        {
            self.perform(&mut state, thread, lane, job);
        }
    }
}

impl State {
    fn has_room(&self) -> bool {
        let goes_first = |lane: Lane| matches!(lane.urgency, Urgency::Move | Urgency::Answer);
        self.queue.count(goes_first) < MOST_AHEAD
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Effort, reversi::testing::game};

    fn lane(urgency: Urgency) -> Lane {
        Lane { urgency, requester: Requester(1) }
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_job_and_no_other() {
        let pool = WorkerPool::start(NonZeroUsize::MIN, Priority::Low).unwrap();
        let never = Cancel::default();
        let panicked = pool.run::<()>(lane(Urgency::Move), &never, |_, _| panic!("on purpose"));
        assert_eq!(panicked.await, Err(SearchError::Panicked));
        assert_eq!(pool.run(lane(Urgency::Move), &never, |_, _| Some(7)).await, Ok(Some(7)));
    }

    /// Starts a job that searches until it is called off, and returns once it is running.
    async fn search_endlessly(
        pool: &WorkerPool,
        urgency: Urgency,
        cancel: &Cancel,
    ) -> tokio::task::JoinHandle<Result<Option<&'static str>, SearchError>> {
        let (begun, has_begun) = oneshot::channel();
        let search = move |_: &mut Engine, cancel: &Cancel| {
            begun.send(()).unwrap();
            let position = game("f5d6c3d3c4f4").position();
            while Engine::without_book().lines(position, Effort::REVIEW, cancel).is_some() {}
            Some("went on until it was called off")
        };
        let pool = pool.clone();
        let cancel = cancel.clone();
        let job = tokio::spawn(async move { pool.run(lane(urgency), &cancel, search).await });
        has_begun.await.unwrap();
        job
    }

    #[tokio::test]
    async fn on_one_thread_a_review_gives_way_to_an_answer_and_that_to_a_move() {
        let pool = WorkerPool::start(NonZeroUsize::MIN, Priority::Low).unwrap();
        let cancel = Cancel::default();
        let review = search_endlessly(&pool, Urgency::Review, &cancel).await;
        let answer = search_endlessly(&pool, Urgency::Answer, &cancel).await;
        let never = Cancel::default();
        assert_eq!(pool.run(lane(Urgency::Move), &never, |_, _| Some(7)).await, Ok(Some(7)));
        assert!(!review.is_finished() && !answer.is_finished());
        cancel.cancel();
        for job in [answer, review] {
            assert_eq!(job.await.unwrap(), Ok(Some("went on until it was called off")));
        }
    }
}
