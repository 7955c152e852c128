//! Getting messages to Discord, whatever goes wrong on the way.

mod chaos;
mod faults;
mod outdated_posts;
mod restarts;
mod unreachable_boards;
