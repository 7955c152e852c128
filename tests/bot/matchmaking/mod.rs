//! Finding an opponent among strangers.

mod one_live_clock;
pub mod strangers;
