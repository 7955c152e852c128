//! Help, the rules, strategy, lessons and questions.

pub mod faq;
pub mod help;
pub mod learn;
pub mod pages;
