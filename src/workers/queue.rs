//! The order in which waiting searches get a thread.

use std::collections::{HashSet, VecDeque};

/// The person whom a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Requester(pub i64);

impl Requester {
    /// For work that is done for everyone.
    pub const NOBODY: Requester = Requester(0);
}

/// How soon a job is needed. The most urgent is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Urgency {
    /// Nobody is waiting for it.
    Background,
    /// It improves an answer that has been given.
    SecondLook,
    /// One move of a review, which shows its progress meanwhile.
    Review,
    /// The answer to a command or a tap, such as a hint.
    Answer,
    /// A game is waiting for it.
    Move,
}

/// One person's jobs of one urgency. They run one at a time, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    pub urgency: Urgency,
    pub requester: Requester,
}

/// Serves the most urgent jobs first, and people in turn however much each has asked for.
pub struct FairQueue<T> {
    /// In the order in which the lanes get their turns. None is empty.
    waiting: Vec<(Lane, VecDeque<T>)>,
    running: HashSet<Lane>,
}

impl<T> Default for FairQueue<T> {
    fn default() -> FairQueue<T> {
        FairQueue { waiting: Vec::new(), running: HashSet::new() }
    }
}

impl<T> FairQueue<T> {
    pub fn push(&mut self, lane: Lane, job: T) {
        match self.waiting.iter_mut().find(|(waiting, _)| *waiting == lane) {
            Some((_, jobs)) => jobs.push_back(job),
            None => self.waiting.push((lane, VecDeque::from([job]))),
        }
    }

    /// Takes the next job, if it is more urgent than `above`. Its lane is held until `finish`.
    pub fn start(&mut self, above: Option<Urgency>) -> Option<(Lane, T)> {
        let may_start = |lane: &Lane| Some(lane.urgency) > above && !self.running.contains(lane);
        let lanes = self.waiting.iter().map(|&(lane, _)| lane).enumerate();
        // Of equally urgent lanes `max_by_key` takes the last that it sees, which is the first in turn.
        let (index, lane) =
            lanes.rev().filter(|(_, lane)| may_start(lane)).max_by_key(|(_, lane)| lane.urgency)?;
        let jobs = &mut self.waiting[index].1;
        let job = jobs.pop_front()?;
        if jobs.is_empty() {
            self.waiting.remove(index);
        }
        self.running.insert(lane);
        Some((lane, job))
    }

    /// Frees a lane, and puts it behind everyone who has been waiting meanwhile.
    pub fn finish(&mut self, lane: Lane) {
        self.running.remove(&lane);
        if let Some(index) = self.waiting.iter().position(|(waiting, _)| *waiting == lane) {
            self.waiting[index..].rotate_left(1);
        }
    }

    /// Drops the waiting jobs that are no longer wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.waiting.retain_mut(|(_, jobs)| {
            jobs.retain(&is_wanted);
            !jobs.is_empty()
        });
    }

    /// How many jobs are waiting in the lanes that are `counted`.
    pub fn count(&self, counted: impl Fn(Lane) -> bool) -> usize {
        self.waiting.iter().filter(|(lane, _)| counted(*lane)).map(|(_, jobs)| jobs.len()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lane(urgency: Urgency, person: i64) -> Lane {
        Lane { urgency, requester: Requester(person) }
    }

    #[test]
    fn moves_go_first_reviews_go_last_and_people_take_turns() {
        let mut queue = FairQueue::default();
        queue.push(lane(Urgency::Review, 2), "ben's review");
        queue.push(lane(Urgency::Answer, 2), "ben's hint");
        for job in ["ann 1", "ann 2", "ann 3"] {
            queue.push(lane(Urgency::Move, 1), job);
        }
        queue.push(lane(Urgency::Move, 2), "ben 1");
        assert_eq!(queue.count(|_| true), 6);
        let mut order = Vec::new();
        while let Some((lane, job)) = queue.start(None) {
            order.push(job);
            queue.finish(lane);
        }
        assert_eq!(order, ["ann 1", "ben 1", "ann 2", "ann 3", "ben's hint", "ben's review"]);
    }

    #[test]
    fn one_person_runs_one_job_at_a_time_and_a_newcomer_goes_before_their_next() {
        let anns = lane(Urgency::Answer, 1);
        let bens = lane(Urgency::Answer, 2);
        let mut queue = FairQueue::default();
        queue.push(anns, "ann 1");
        queue.push(anns, "ann 2");
        assert_eq!(queue.start(None), Some((anns, "ann 1")));
        assert_eq!(queue.start(None), None);
        queue.push(bens, "ben");
        queue.finish(anns);
        assert_eq!(queue.start(Some(Urgency::Answer)), None);
        assert_eq!(queue.start(Some(Urgency::Review)), Some((bens, "ben")));
    }
}
