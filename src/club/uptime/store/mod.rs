//! The rows of `heartbeats`, and the clocks that are moved by them.

pub mod downtime;
