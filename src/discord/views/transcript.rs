use serde::{Deserialize, Serialize};

use super::words::{count, name, player, result};
use crate::{
    club::Listed,
    discord::message::Message,
    reversi::{Color, Game, notation},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, poise::ChoiceParameter)]
#[serde(rename_all = "snake_case")]
pub enum TranscriptFormat {
    Moves,
    Board,
    #[name = "GGF"]
    Ggf,
}

/// `listed` is the game's record, unless the game was pasted.
pub fn transcript(game: &Game, listed: Option<&Listed>, format: TranscriptFormat) -> Message {
    let [dark, light] =
        Color::BOTH.map(|color| listed.map_or(color.to_string(), |listed| name(listed, color)));
    let written = match format {
        TranscriptFormat::Moves => notation::write(game),
        TranscriptFormat::Board => game.position().to_string(),
        TranscriptFormat::Ggf => notation::write_ggf(game, &dark, &light),
    };
    let moves = count(game.moves().len(), "move");
    let heading = match listed.map(|listed| &listed.table) {
        Some(table) => {
            let ending = table
                .ending
                .map(|ending| format!("\n{}", result(table, ending)))
                .unwrap_or_default();
            format!(
                "**Game #{}** · ⚫ {} against ⚪ {} · {moves}{ending}",
                table.id,
                player(table.players.dark),
                player(table.players.light)
            )
        }
        None => format!("**Your game** · {moves}"),
    };
    Message::public(format!("{heading}\n`{written}`"))
}
