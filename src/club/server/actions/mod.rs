mod closing;
pub mod departures;
pub mod moderation;
pub mod welcome;
