//! Drives the real binary, mostly through a fake Discord on loopback.

mod challenge;
mod cli;
mod coach;
mod db;
mod delivery;
mod fake;
mod game;
mod gateway;
mod guide;
mod interaction;
mod ladder;
mod matchmaking;
mod player;
mod puzzle;
mod rating;
mod rest;
mod server;
mod tournament;
mod training;
mod upkeep;
mod uptime;
mod vote;

/// Dark has to pass after these moves.
const DARK_PASSES: &str = "f5f6d3g5h5h4g7h6";
/// Dark wins 64-0.
const WIPE_OUT: &str = "e6f6c4c5c6d6g6g7h8";
/// Fifty-seven moves.
const LONG_GAME: &str = "d3e3f6c3f4e6f5c4d2g6e7e8c5b5b6d1a5a6b3g5e1a3c1c6d6d7a7c7c8b4a4f3a8f7g3h5h6c2g4h4h3e2f2f1b1a1g8f8g7h8g2h7b7b8d8g1h1";
