use serde::{Deserialize, Serialize};

use super::words::{count, name, player, result};
use crate::{
    club::Listed,
    discord::message::Message,
    model::Table,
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
    Message::public(format!("{}\n`{written}`", heading(game, listed.map(|listed| &listed.table))))
}

/// Who played a game and how it ended, or only its length if it was pasted.
pub fn heading(game: &Game, table: Option<&Table>) -> String {
    let moves = count(game.moves().len(), "move");
    let Some(table) = table else { return format!("**Pasted game** · {moves}") };
    let ending =
        table.ending.map(|ending| format!("\n{}", result(table, ending))).unwrap_or_default();
    let [dark, light] = Color::BOTH.map(|color| player(table.players[color]));
    format!("**Game #{}** · ⚫ {dark} against ⚪ {light} · {moves}{ending}", table.id)
}
