//! Running a tournament: opening it, entries, its rounds, and rulings.

mod claims;
mod entries;
mod lookup;
mod opening;
mod results;
mod rounds;
mod rulings;

pub use claims::claim_win;
pub use entries::{come_back, join, leave, sit_out, take_out, withdraw};
pub use lookup::{Finish, Wanted, boards, finishes, games, list, look_up};
pub use opening::{Wish, create};
pub use results::rule_on;
pub use rounds::{Started, advance, cancel, start};
pub use rulings::{Announced, hold, readmit, remove, resume};
