//! A player's own data: an export of it all, and deleting it.

mod erasure;
mod export;
mod scrubbing;

pub use erasure::erase;
pub use export::{ExportFile, export};
pub use scrubbing::scrub;
