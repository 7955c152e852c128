//! What a coach makes of the engine's values: which moves to talk about, and when to speak up.

mod advice;
mod danger;
mod retry;
mod takeaways;
#[cfg(test)]
mod tests;

pub use advice::point_of;
pub use danger::{Danger, danger_of};
pub use retry::{Improvement, Retry};
pub use takeaways::{Takeaway, best_move, mistakes_to_teach, reads_lines};
