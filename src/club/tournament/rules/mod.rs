pub mod entrant;
#[cfg(test)]
mod forfeit_tests;
pub mod knock_out;
pub mod pairing;
#[cfg(test)]
mod property_tests;
mod round_robin;
pub mod span;
pub mod standings;
pub mod state;
mod swiss;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod types;
