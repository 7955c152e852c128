//! The help that the bot gives, and the manual.

mod manual;
mod pages;
pub mod welcome;
