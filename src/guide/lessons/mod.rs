//! One-move exercises, in each of which the learner is Dark.

mod club;
mod first;

pub use club::{CLUB_LESSONS, ClubLesson};
pub use first::{Effect, FIRST_LESSONS, Lesson};
