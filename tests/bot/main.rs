//! Drives the real binary, mostly through a fake Discord on loopback.

mod against_the_bot;
mod apps_menus;
mod backups;
mod boards;
mod challenges;
mod chaos;
mod check;
mod clean_channels;
mod clocks;
mod coach;
mod daily_posts;
mod explore;
mod fair_clocks;
mod fair_play;
mod fair_tournaments;
mod fake;
mod faults;
mod gateway;
mod guide;
mod host_clock;
mod hosting;
mod ladder;
mod languages;
mod lookups;
mod manual;
mod migrating;
mod moderators;
mod notices;
mod offers;
mod one_live_clock;
mod organising;
mod own_boards;
mod own_data;
mod pasted_games;
mod puzzles;
mod races;
mod rate_limits;
mod ratings;
mod releases;
mod remote_database;
mod restarts;
mod restores;
mod reviews;
mod settings;
mod sharing;
mod starts;
mod strangers;
mod terminal;
mod tournaments;
mod unreachable_boards;
mod unseen_turns;
mod upkeep;
mod user_installs;
mod votes;
mod welcome;

/// Dark has to pass after these moves.
const DARK_PASSES: &str = "f5f6d3g5h5h4g7h6";
/// Dark wins 64-0.
const WIPE_OUT: &str = "e6f6c4c5c6d6g6g7h8";
/// Fifty-seven moves.
const LONG_GAME: &str = "d3e3f6c3f4e6f5c4d2g6e7e8c5b5b6d1a5a6b3g5e1a3c1c6d6d7a7c7c8b4a4f3a8f7g3h5h6c2g4h4h3e2f2f1b1a1g8f8g7h8g2h7b7b8d8g1h1";
