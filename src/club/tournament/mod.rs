//! A tournament: its rules, how it is stored, and what its players and organisers do.
//!
//! A [`Tournament`] is a value that changes only through `Tournament::apply`, in
//! `rules/state/apply.rs`. An action loads one, applies a `TournamentAction` to a copy, and has
//! `actions/changes.rs` store the difference and mark the messages that show it.
//!
//! # How a round begins
//!
//! No command begins a round directly. Starting a tournament, entering a round's last result and
//! ending a pause each only make the next round due.
//!
//! 1. Whenever a tournament is stored, `Tournament::due` says when it next has a step to take. That
//!    time goes in the column `tournaments.advance_at`.
//! 2. At that time the scheduler calls [`advance`], in `actions/rounds.rs`, which applies
//!    `TournamentAction::Advance`.
//! 3. `rules/state/schedule.rs` either begins the pause between rounds, which sets a new time, or
//!    pairs the next round by the tournament's format. With no round left, the tournament finishes.
//! 4. [`advance`] opens a game for each pairing and announces the round, in the same transaction.
//!
//! A league's steps, in `rules/state/league.rs`, and the opening of a series' next event, in
//! `rules/state/repeating.rs`, fall due in the same way.

mod actions;
pub mod rules;
pub mod store;

pub use actions::{
    changes::call_off,
    claims::claim_win,
    entries::{check_in, come_back, join, leave, play_after_all, sit_out, take_out, withdraw},
    games::{board_moved, record, unposted_heading},
    league::{
        MovableDeadline, be_ready, deadline_to_move, has_next_league_game, move_deadline,
        stop_being_ready,
    },
    lookup::{Finish, Honours, WantedTournament, boards, games, honours, list, look_up},
    opening::{Repeat, TournamentWish, create},
    results::rule_on,
    rounds::{Cancellation, Started, advance, cancel, start},
    rulings::{Announced, hold, readmit, remove, resume, switch_organiser},
    seasons::{SeasonReport, season_of},
};
#[cfg(test)]
pub use rules::entrant::Presence;
use rules::state::{ScheduleNews, TournamentAction, TournamentSetup};
pub use rules::{
    awarded_score::AwardedScore,
    entrant::Entrant,
    pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
    plan::{Format, Plan},
    season::SeasonStanding,
    series::{Rhythm, Season, SeriesEvent},
    span::Span,
    state::{
        Deadline, Schedule, Stage, Tournament,
        standings::{Standing, standings},
    },
    when::{WantedDay, WantedTime},
    written_date::DateOrder,
    zone::Zone,
};
