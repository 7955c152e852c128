pub mod posts;
pub mod rating;
pub mod solves;
pub mod solving;
