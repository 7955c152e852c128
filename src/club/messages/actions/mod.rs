//! What each lasting message should show, and what follows from its being sent.

pub mod content;
pub mod loading;
pub mod recording;
pub mod restored;
