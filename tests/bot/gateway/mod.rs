//! The bot's connection to Discord's gateway.

mod shards;
