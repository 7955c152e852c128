mod corrections;
pub mod entrant;
mod field;
#[cfg(test)]
mod forfeit_tests;
pub mod knock_out;
pub mod pairing;
#[cfg(test)]
mod property_tests;
mod round_robin;
mod rounds;
pub mod schedule;
pub mod span;
pub mod standings;
mod swiss;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod types;
