//! Puzzles, in private and in public.

pub mod daily_posts;
mod puzzles;
