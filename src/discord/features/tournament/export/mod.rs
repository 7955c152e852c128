//! A tournament as files: a CSV crosstable, and its games as PGN. The words in these files are
//! data, and so stay in English.

mod spreadsheet;
mod termination;

use anyhow::Result;
use itertools::Itertools;

use super::{
    standings::heading,
    words::{format_name, language_of, plain_name},
};
use crate::{
    club::{
        Outcome,
        game::Match,
        tournament::{self, Seat, Tournament, WantedTournament},
    },
    discord::{
        interaction::Interaction,
        message::{File, Message, words::date},
    },
    reversi::{Color, notation},
    text::{Language, text},
};
use termination::Termination;

pub async fn files_of(
    interaction: &Interaction,
    is_private: bool,
    wanted: WantedTournament,
) -> Outcome<Message> {
    interaction.admit_work()?;
    let tournament = tournament::look_up(interaction.db(), &interaction.caller, wanted).await?;
    let language = language_of(interaction, &tournament, is_private).await?;
    let games = tournament::games(interaction.db(), &tournament).await?;
    Ok(interaction.app.off_thread(move || view(language, &tournament, &games)).await??)
}

/// The message that carries the files. `games` are the tournament's games that are over.
pub fn view(language: Language, tournament: &Tournament, games: &[Match]) -> Result<Message> {
    let file = |extension, bytes, alt_text| File {
        name: format!("tournament-{}.{extension}", tournament.id()),
        bytes,
        alt_text,
        in_text: None,
    };
    let begun: Vec<&Match> = games.iter().filter(|game| game.has_begun()).collect();
    let summary = text!(language, "tournament-export", games = begun.len());
    let crosstable = spreadsheet::crosstable(tournament, games)?;
    let message = Message::public(format!("{}\n{summary}", heading(language, tournament)))
        .with_file(file("csv", crosstable, text!(language, "tournament-csv-alt")));
    let pgn = begun.into_iter().filter_map(|game| pgn(tournament, game)).join("\n");
    Ok(if pgn.is_empty() {
        message
    } else {
        message.with_file(file("pgn", pgn.into_bytes(), text!(language, "tournament-pgn-alt")))
    })
}

fn name(tournament: &Tournament, seat: Seat) -> String {
    plain_name(Language::ENGLISH, tournament, seat)
}

fn pgn(tournament: &Tournament, game: &Match) -> Option<String> {
    let (round, board) = tournament.find_game(game.id())?;
    let pairing = tournament.rounds()[round][board];
    let seats = pairing.seats()?;
    let verdict = pairing.verdict()?;
    let unnamed = || format_name(Language::ENGLISH, tournament.plan().format);
    let tags = [
        ("Event", tournament.name().map_or_else(unnamed, str::to_owned)),
        ("Site", "Outflank".to_owned()),
        ("Date", date(game.created_at()).replace('-', ".")),
        ("Round", (round + 1).to_string()),
        ("Black", name(tournament, seats[Color::Dark])),
        ("White", name(tournament, seats[Color::Light])),
        ("Termination", Termination::of(verdict, Some(game))?.name().to_owned()),
    ];
    let tags = tags.each_ref().map(|(tag, value)| (*tag, value.as_str()));
    let result = verdict.discs().map(|discs| [discs.dark, discs.light]);
    Some(notation::write_pgn(game.game(), game.dealt(), &tags, result))
}
