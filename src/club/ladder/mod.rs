//! Auto: where each person stands on the engine's ladder, and how their results move them.

mod rules;
mod store;

pub use rules::{
    choice::{WantedStrength, level_to_try},
    place::LadderPlace,
};
pub use store::{place_of, record};
