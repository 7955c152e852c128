//! What someone's latest games say about their play. It is worked out afresh each time, from the
//! games' analyses.

mod actions;
mod rules;
pub mod store;

pub use actions::{InsightsAnswer, ask, note_graded, opening_records, shown};
pub use rules::{Insights, OpeningRecord, PlaySummary};
