//! The chores that the bot does by itself.

mod tidying;
