//! Drives the real binary, mostly through a fake Discord on loopback.

mod against_the_bot;
mod boards;
mod challenges;
mod chaos;
mod clocks;
mod coach;
mod fake;
mod faults;
mod guide;
mod hosting;
mod lookups;
mod manual;
mod moderators;
mod offers;
mod own_data;
mod pasted_games;
mod puzzles;
mod ratings;
mod releases;
mod restarts;
mod starts;
mod terminal;
mod tournaments;
mod unreachable_boards;

/// Dark has to pass after these moves.
const DARK_PASSES: &str = "f5f6d3g5h5h4g7h6";
/// Dark wins 64-0.
const WIPE_OUT: &str = "e6f6c4c5c6d6g6g7h8";
