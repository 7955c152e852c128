//! How a commit went.

use std::sync::Arc;

use parking_lot::Mutex;

/// Whether an action reached the database, for telling its player after a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saved {
    #[default]
    No,
    Unsure,
    Yes,
}

/// Where a transaction notes how its commit went.
pub type Receipt = Arc<Mutex<Saved>>;
