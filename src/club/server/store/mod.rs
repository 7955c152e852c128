pub mod restrictions;
pub mod settings;
