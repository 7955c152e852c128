use super::{picture::Look, transcript::heading};
use crate::{
    discord::message::{File, Message},
    model::{Ending, Table},
    render::{Scene, plain_result, replay_gif},
    reversi::Game,
};

/// `table` is the game's record, unless the game was pasted.
pub fn replay(game: &Game, table: Option<&Table>, look: Look) -> Message {
    let result = match table.and_then(|table| table.ending) {
        None | Some(Ending::PlayedOut) => plain_result(game),
        Some(Ending::Resigned(loser)) => format!("{} wins: {loser} resigned", !loser),
        Some(Ending::TimedOut(loser)) => format!("{} wins on time", !loser),
        Some(Ending::AgreedDraw) => "A draw by agreement".to_owned(),
        Some(Ending::Closed(_)) => "No result".to_owned(),
    };
    let alt_text =
        format!("A replay that ends: {result}. {}", Scene::new(game.position()).alt_text());
    Message::public(heading(game, table)).with_file(File {
        name: "replay.gif".into(),
        bytes: replay_gif(game, &result, look.theme),
        alt_text,
    })
}
