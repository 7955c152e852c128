//! How games are stored. `finding` and `writing` have the queries of `games`, and `row` turns a row
//! into a game. The other files are for the tables and columns that go with a game.

pub mod archiving;
pub mod columns;
mod finding;
pub mod listed;
mod names;
pub mod offers;
mod row;
mod seats;
mod stored_game;
pub mod superseding;
mod writing;

pub use finding::{
    finished_games_of, finished_games_seen_by, get, guarded_games_around, latest_played_games,
    live_games_in, live_games_of, numbers_of, recent_losses_at_the_bottom, several,
    shared_wins_naming, watchable, wins_that_try_to_beat,
};
pub use stored_game::StoredGame;
pub use writing::{PendingStart, insert, save, save_ending, save_place};
