//! What a server's moderators can do.

mod moderators;
