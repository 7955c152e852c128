//! Keeps every lasting message true. `club::messages` says which route to try next, and this module
//! sends the message by that route.

mod drawing;
mod lost_answers;
mod routes;
mod sending;
mod threads;

pub use sending::catch_up;
#[cfg(test)]
pub(super) use sending::missing_permissions;
pub(super) use sending::show;
#[cfg(test)]
pub(super) use threads::thread_name;
pub use threads::{archive_thread, open_thread};
