//! The only code that knows serenity, poise, permission bits and Discord's error codes.
//!
//! A tap goes one way: `gateway` receives it, `interaction` reads it, its feature calls `club`
//! once, and `delivery` shows what changed, through `rest`.

mod app;
pub mod delivery;
mod events;
mod features;
mod gateway;
mod health;
mod interaction;
mod membership;
mod message;
mod metrics;
mod registration;
mod rest;
mod start;
mod time;

pub use app::App;
pub use interaction::without_panics;
pub use start::{Config, start};
