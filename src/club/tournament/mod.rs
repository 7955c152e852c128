//! A tournament: its rules, how it is stored, and what its players and organisers do.

mod actions;
pub mod rules;
pub mod store;

pub use actions::{
    changes::{board_moved, call_off, record},
    claims::claim_win,
    entries::{come_back, join, leave, sit_out, take_out, withdraw},
    lookup::{Finish, WantedTournament, boards, finishes, games, list, look_up},
    opening::{TournamentWish, create},
    results::rule_on,
    rounds::{Started, advance, cancel, start},
    rulings::{Announced, hold, readmit, remove, resume},
};
#[cfg(test)]
pub use rules::entrant::{Entrant, Presence};
pub use rules::{
    pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
    span::Span,
    standings::{Standing, standings},
    state::schedule::ScheduleNews,
    types::{Format, Plan, Schedule, Stage, Tournament},
};
