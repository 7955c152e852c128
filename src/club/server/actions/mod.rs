//! What moderators do, and what the bot does when it joins or leaves a server.

mod closing;
pub mod departures;
pub mod moderation;
pub mod welcome;
