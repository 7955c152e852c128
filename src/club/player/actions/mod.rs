//! What a person can do about their own data.

pub mod privacy;
