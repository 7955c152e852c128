//! Messages as features make them: their parts, their buttons' ids, and phrases that many share.

mod body;
mod button_id;
mod level_choice;
mod look;
mod move_buttons;
pub mod opponents;
mod publicity;
pub mod results;
mod shortcut;
pub mod terms;
mod variation;
pub mod words;

#[cfg(test)]
pub use body::ControlRow;
pub use body::{
    BUTTONS_A_ROW, Button, File, LONGEST_TEXT, MOST_ROWS, Message, OPTIONS_A_MENU, clip,
};
pub use button_id::{
    ButtonId, Choice, DrillTap, Packed, PendingCommand, Preference, Purpose, ReviewButton,
    StudyStep, TournamentButton, TranscriptFormat, VoteButton,
};
pub use level_choice::LevelChoice;
pub use look::{Look, alt_text};
pub use shortcut::Shortcut;
pub use variation::Variation;
