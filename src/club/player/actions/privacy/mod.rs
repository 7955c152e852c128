//! A player's own data: an export of it all, and deleting it.

mod erasure;
mod export;
mod packing;
mod scrubbing;

pub use erasure::erase;
pub use export::export;
pub use packing::ExportFile;
pub use scrubbing::scrub;
