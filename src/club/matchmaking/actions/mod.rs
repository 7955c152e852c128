pub mod asking;
pub mod avoiding;
pub mod closing;
pub mod pairing;
pub mod rematch;
