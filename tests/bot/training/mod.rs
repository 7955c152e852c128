//! Training openings, insights, the archive of games, and studying together.

mod archive;
mod drills;
mod insights;
mod studying;
