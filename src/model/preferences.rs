use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub high_contrast: bool,
    pub text_board: bool,
    pub reminders_off: bool,
}

impl Preferences {
    /// A board that two people share has whatever either of them needs.
    pub fn shared_with(self, other: Preferences) -> Preferences {
        Preferences {
            high_contrast: self.high_contrast || other.high_contrast,
            text_board: self.text_board || other.text_board,
            reminders_off: false,
        }
    }
}
