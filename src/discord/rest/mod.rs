//! The one way out to Discord's REST API. It owns time limits, retries and rate limits.

pub mod application;
mod asking;
mod ban;
mod client;
mod error;
mod limits;
mod reply;
mod request;
pub mod time;

pub use asking::TOKEN_REJECTED;
pub use client::Rest;
pub use error::{ApiFault, SendError};
pub use reply::Reply;
pub use request::Request;
