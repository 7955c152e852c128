//! Challenging someone to a game.

mod challenges;
