pub mod accepting;
pub mod closing;
pub mod issuing;
pub mod listing;
pub mod rematch;
