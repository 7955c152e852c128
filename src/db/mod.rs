//! Connections, transactions, group commit, migrating, backing up and copying, for SQLite and
//! PostgreSQL alike. The queries are with their subjects, in `club`.

mod address;
mod backup;
mod connection;
mod copy;
mod damage;
mod database;
mod failed_query;
mod files;
mod initiator;
mod inspection;
mod numbers;
mod reader;
mod readers;
mod receipt;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timestamp;
mod transaction;
mod trouble;
mod unbroken;
mod upgrades;
mod values;
mod writer;

pub use backup::back_up;
pub use copy::copy;
pub use damage::{InPlace, readable_cell};
pub use database::Database;
pub use initiator::{Initiator, Unprompted};
pub use inspection::{Readiness, inspect};
pub use numbers::was_handed_out_by;
pub use reader::Reader;
pub use receipt::{Receipt, Saved};
pub use timestamp::Timestamp;
pub use transaction::{LOOKAHEAD, Transaction, upsert_numbers};
pub(crate) use values::stored_names;
pub use values::{Flag, Query, Values, composed};
pub use writer::CommitError;
