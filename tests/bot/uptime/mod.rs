//! A clock runs only while its player could have moved.

mod fair_clocks;
mod host_clock;
mod unseen_turns;
