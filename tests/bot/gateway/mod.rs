//! The bot's connection to Discord's gateway.

mod order;
mod shards;
