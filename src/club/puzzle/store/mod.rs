pub mod attempts;
pub mod daily;
pub mod mistakes;
