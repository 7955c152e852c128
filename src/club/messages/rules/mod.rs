pub mod audience;
pub mod delivery;
#[cfg(test)]
mod delivery_tests;
pub mod subject;
pub mod token;
