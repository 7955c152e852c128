pub mod choice;
pub mod place;
