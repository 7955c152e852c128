//! A shard's sign of life.

use super::shards::Shard;
use crate::db::Timestamp;

/// Evidence that a shard was up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub shard: Shard,
    pub at: Timestamp,
}
