//! Warning that a button on a private screen will post where everyone can see.

use super::{
    body::{ControlRow, Message},
    button_id::{ButtonId, PendingCommand, Purpose, TournamentButton},
    shortcut::Shortcut,
};
use crate::text::{Language, text};

impl ButtonId {
    /// Whether a tap makes a new public message. Moving a board that is public already does not count.
    fn posts_in_public(&self, is_server_private: bool) -> bool {
        let always = matches!(
            self,
            ButtonId::Share(_)
                | ButtonId::ShareWin(_)
                | ButtonId::Post(_)
                | ButtonId::ChallengeFriend(_)
                | ButtonId::Find(..)
                | ButtonId::Tournament(
                    _,
                    TournamentButton::MoveDeadline(_)
                        | TournamentButton::CancelEvent
                        | TournamentButton::CancelSeries
                )
                | ButtonId::Pick(Purpose::Transcript(_), ..)
                | ButtonId::Run(PendingCommand::Read(Purpose::Transcript(_)), ..)
                | ButtonId::Open(Shortcut::Find)
        );
        let unless_private = matches!(
            self,
            ButtonId::PlayAt(_)
                | ButtonId::Pick(Purpose::Replay, ..)
                | ButtonId::Run(PendingCommand::Read(Purpose::Replay), ..)
                | ButtonId::Open(
                    Shortcut::Play
                        | Shortcut::FirstGame
                        | Shortcut::Replay
                        | Shortcut::Stats
                        | Shortcut::Leaderboard
                )
        );
        always || (unless_private && !is_server_private)
    }
}

impl Message {
    /// If the message is private, marks its buttons that post in public, and says what the mark means.
    pub fn flagging_public_buttons(
        mut self,
        language: Language,
        is_server_private: bool,
    ) -> Message {
        if !self.private {
            return self;
        }
        let mut has_any = false;
        for row in &mut self.rows {
            let (ControlRow::Buttons(buttons) | ControlRow::Menu { options: buttons, .. }) = row
            else {
                continue;
            };
            for button in buttons {
                button.is_flagged =
                    button.id.as_ref().is_some_and(|id| id.posts_in_public(is_server_private));
                has_any |= button.is_flagged;
            }
        }
        if has_any {
            self.text = format!("{}\n{}", self.text, text!(language, "notice-public-button"));
        }
        self
    }
}
