//! Several threads that solve one ending together.
//!
//! Each of them searches the whole tree. They share what they find about its upper part, and each leaves
//! for later a move that another is busy with, so they spread over the moves that all need a search.
//! The method is known as ABDADA.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering},
};

use super::{
    Rigor, Searcher, Stopped,
    table::{Entry, Table},
};
use crate::{engine::board::Board, reversi::moves::Cpu};

/// With fewer empty squares than this, a search is too short to be worth a lock.
const SHARED_FROM: u8 = 14;
/// The shared table has this many parts, each with its own lock.
const PARTS: usize = 64;
const MOST_BYTES: usize = 192 << 20;
const CLAIMS: usize = 4096;

/// A part of the shared table. It has a cache line to itself, so that its lock slows no other.
#[repr(align(128))]
struct Part(Mutex<Table>);

pub struct Team {
    parts: Vec<Part>,
    /// The hashes of the boards that a thread is searching. One may overwrite another, which costs
    /// only time.
    claims: Vec<AtomicU64>,
    is_done: AtomicBool,
}

impl Team {
    pub fn new() -> Team {
        Team {
            parts: (0..PARTS).map(|_| Part(Mutex::new(Table::up_to(MOST_BYTES / PARTS)))).collect(),
            claims: (0..CLAIMS).map(|_| AtomicU64::new(0)).collect(),
            is_done: AtomicBool::new(false),
        }
    }

    /// Stops the threads that are still searching.
    pub fn finish(&self) {
        self.is_done.store(true, Ordering::Relaxed);
    }

    /// A table uses the top half of a hash, so the part is chosen by the bits just below that.
    fn part(&self, board: Board) -> MutexGuard<'_, Table> {
        let Part(table) = &self.parts[(board.hash() >> 24) as usize % PARTS];
        table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn claim_of(&self, board: Board) -> &AtomicU64 {
        &self.claims[(board.hash() >> 32) as usize % CLAIMS]
    }
}

/// Which side of `bar` a board's final score is on, as surely as `rigor` asks.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub board: Board,
    pub bar: i32,
    pub rigor: Rigor,
}

impl<'a, C: Cpu> Searcher<'a, C> {
    /// The team, if there is one and it shares this board.
    #[inline(always)]
    pub(super) fn team_for(&self, board: Board) -> Option<&'a Team> {
        self.team.filter(|_| board.empties().len() >= SHARED_FROM)
    }

    #[inline(always)]
    pub(super) fn ending_entry(&self, board: Board) -> Option<Entry> {
        match self.team_for(board) {
            Some(team) => team.part(board).get(board).copied(),
            None => self.tables.ending.get(board).copied(),
        }
    }

    #[inline(always)]
    pub(super) fn store_ending(&mut self, board: Board, entry: Entry) {
        match self.team_for(board) {
            Some(team) => {
                let mut part = team.part(board);
                part.store(entry);
                part.grow_if_crowded();
            }
            None => self.tables.ending.store(entry),
        }
    }

    /// Whether another thread is searching this board.
    #[inline(always)]
    pub(super) fn is_claimed(&self, board: Board) -> bool {
        self.team_for(board)
            .is_some_and(|team| team.claim_of(board).load(Ordering::Relaxed) == board.hash())
    }

    /// Searches a shared board under a claim. If another thread finds the answer first, that is returned.
    pub(super) fn test_in_team(&mut self, team: &Team, question: Question) -> Result<i32, Stopped> {
        let Question { board, bar, rigor } = question;
        let claim = team.claim_of(board);
        claim.store(board.hash(), Ordering::Relaxed);
        self.open_questions.push(question);
        let outcome = self.test_far_from_end(board, bar, rigor);
        self.open_questions.pop();
        // The claim stays if it is no longer this board's.
        let _ = claim.compare_exchange(board.hash(), 0, Ordering::Relaxed, Ordering::Relaxed);
        let level = self.open_questions.len();
        match self.answered.take_if(|&mut (at, _)| at == level) {
            Some((_, score)) => Ok(score),
            None => outcome,
        }
    }

    /// Stops this thread if the team is done. If another thread has answered a question that this one
    /// is working on, it stops only as far back as that question.
    pub(super) fn check_team(&mut self) -> Result<(), Stopped> {
        let Some(team) = self.team else { return Ok(()) };
        let answer = |(level, question): (usize, &Question)| {
            Some((level, self.recall(question.board, question.bar, question.rigor)?))
        };
        self.answered = self.open_questions.iter().enumerate().find_map(answer);
        if self.answered.is_some() || team.is_done.load(Ordering::Relaxed) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}
