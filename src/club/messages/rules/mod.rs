//! What a lasting message is, and how its delivery advances. Nothing here runs a query.

pub mod allowance;
pub mod audience;
pub mod delivery;
#[cfg(test)]
mod delivery_tests;
pub mod subject;
pub mod token;
