//! When each shard was up, and giving clocks back the time in which it was not.

mod actions;
pub mod rules;
pub mod store;

pub use actions::Uptime;
pub use rules::{
    contact::Contact,
    shards::{Shard, Shards},
};
