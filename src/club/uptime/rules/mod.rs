//! Shards, and the evidence that they are up.

pub mod contact;
pub mod shards;
