pub mod action;
pub mod clock;
pub mod ending;
pub mod offer;
pub mod sides;
pub mod state;
pub mod strength;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod timer;
pub mod venue;
