//! The bot's requests to Discord's API.

mod rate_limits;
