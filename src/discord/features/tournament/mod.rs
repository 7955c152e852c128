//! `/tournament`, and a tournament's messages and their buttons.

pub mod buttons;
pub mod claim;
mod commands;
pub mod crosstable;
pub mod export;
pub mod league;
pub mod notices;
pub mod options;
pub mod round;
pub mod rulings;
pub mod season;
pub mod sheet;
pub mod standings;
pub mod times;
mod words;

pub use commands::tournament;

use crate::{
    club::{messages::LoadedBulletin, tournament::Tournament},
    discord::message::Message,
    text::Language,
};

/// What one of a tournament's lasting messages shows.
pub fn bulletin(language: Language, tournament: &Tournament, bulletin: &LoadedBulletin) -> Message {
    match *bulletin {
        LoadedBulletin::SignUp => sheet::view(language, tournament),
        LoadedBulletin::StartIsNear { .. } => notices::start_is_near(language, tournament),
        LoadedBulletin::TooFewToStart => notices::too_few_to_start(language, tournament),
        LoadedBulletin::Round(number, ref boards) => {
            round::view(language, tournament, number, boards)
        }
        LoadedBulletin::NoShow(seat) => notices::no_show(language, tournament, seat),
        LoadedBulletin::Ruling(number, ruling) => {
            rulings::view(language, tournament, number, ruling)
        }
        LoadedBulletin::League(ref boards) => league::view(language, tournament, boards),
        LoadedBulletin::Readiness(seat, ref game) => {
            league::readiness(language, tournament, seat, game.as_deref())
        }
        LoadedBulletin::DeadlineIsNear => league::deadline_is_near(language, tournament),
        LoadedBulletin::CheckInClosed => notices::check_in_closed(language, tournament),
        LoadedBulletin::WaitsForChannel => notices::waits_for_channel(language, tournament),
        LoadedBulletin::SeriesStopped => season::series_stopped(language, tournament),
        LoadedBulletin::SeasonOver(ref report) => season::over(language, tournament, report),
        LoadedBulletin::FinalStandings => standings::finished(language, tournament),
    }
}
