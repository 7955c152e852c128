//! Games in which a channel votes on its moves.

mod votes;
