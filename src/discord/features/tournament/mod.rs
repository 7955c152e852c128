//! `/tournament`, and a tournament's messages and their buttons.

pub mod buttons;
pub mod claim;
mod commands;
pub mod crosstable;
pub mod export;
pub mod notices;
pub mod options;
pub mod round;
pub mod sheet;
pub mod standings;
mod words;

pub use commands::tournament;

use crate::{
    club::{messages::actions::content::Bulletin, tournament::Tournament},
    discord::message::Message,
    text::Language,
};

pub fn bulletin(language: Language, tournament: &Tournament, bulletin: &Bulletin) -> Message {
    match *bulletin {
        Bulletin::SignUp => sheet::view(language, tournament),
        Bulletin::StartIsNear => notices::start_is_near(language, tournament),
        Bulletin::TooFewToStart => notices::too_few_to_start(language, tournament),
        Bulletin::Round(number, ref boards) => round::view(language, tournament, number, boards),
        Bulletin::NoShow(seat) => notices::no_show(language, tournament, seat),
        Bulletin::Ruling(number, ruling) => notices::ruling(language, tournament, number, ruling),
        Bulletin::FinalStandings => standings::finished(language, tournament),
    }
}
