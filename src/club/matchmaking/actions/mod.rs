//! Starting, pairing and closing searches, and avoiding an opponent.

pub mod asking;
pub mod avoiding;
pub mod closing;
pub mod pairing;
pub mod rematch;
