//! A game in which a channel votes on its moves against the bot.

mod actions;
pub mod store;

pub use actions::{
    casting::{cast, may_be_behind},
    closing::close,
    ending::{check_may_end, end, end_if_new},
    starting::{WINDOWS, again, start},
};
