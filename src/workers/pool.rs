use std::{
    num::NonZeroUsize,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

use anyhow::{Context, Result};
use tokio::sync::oneshot;

use super::queue::{FairQueue, Urgency};
use crate::model::UserId;

type Job = Box<dyn FnOnce() + Send>;

/// Threads that last as long as the process, and take jobs from one fair queue.
#[derive(Clone, Default)]
pub struct Pool(Arc<(Mutex<FairQueue<Job>>, Condvar)>);

impl Pool {
    pub fn start(threads: NonZeroUsize) -> Result<Pool> {
        let pool = Pool::default();
        for _ in 0..threads.get() {
            let pool = pool.clone();
            thread::Builder::new()
                .name("engine".into())
                .spawn(move || pool.work())
                .context("cannot start an engine thread")?;
        }
        Ok(pool)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        player: UserId,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (sender, receiver) = oneshot::channel();
        self.queue().push(urgency, player, Box::new(move || drop(sender.send(job()))));
        self.0.1.notify_one();
        receiver.await.context("the engine panicked")
    }

    pub fn waiting(&self) -> usize {
        self.queue().len()
    }

    fn queue(&self) -> MutexGuard<'_, FairQueue<Job>> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        // A tap should never wait for a search. Only Linux sets priority by thread.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        let mut queue = self.queue();
        loop {
            queue = match queue.pop() {
                Some(job) => {
                    drop(queue);
                    // The panic reaches whoever is waiting, as a dropped sender.
                    drop(catch_unwind(AssertUnwindSafe(job)));
                    self.queue()
                }
                None => self.0.1.wait(queue).unwrap_or_else(PoisonError::into_inner),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_fails_its_own_job_and_no_other() {
        let pool = Pool::start(NonZeroUsize::MIN).unwrap();
        assert!(pool.run::<()>(Urgency::Move, UserId(1), || panic!("on purpose")).await.is_err());
        assert_eq!(pool.run(Urgency::Move, UserId(1), || 7).await.unwrap(), 7);
    }
}
