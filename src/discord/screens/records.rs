//! The screens that write a game out, replay it, or ask which game is meant.

use super::samples::*;
use crate::{
    club::UploadId,
    discord::{
        features::game::{replay, transcript},
        message::{Look, Message, Purpose, TranscriptFormat},
        shared::source::{self, Chosen, Origin},
    },
    reversi::{Game, notation},
};

pub fn screens(look: Look) -> Vec<Message> {
    let chosen = |game: Game, origin| Chosen { game, dealt: 1, origin, is_private: false };
    let pasted = chosen(find_game(60, |_| true), Origin::Pasted([Some(name()), None]));
    let formats = [
        TranscriptFormat::Moves,
        TranscriptFormat::Board,
        TranscriptFormat::Ggf,
        TranscriptFormat::Pgn,
    ];
    let mut screens =
        Vec::from(formats.map(|format| transcript::view(look.language, &pasted, format)));
    for ended in endings() {
        screens.push(replay::view(
            &chosen(ended.game().clone(), Origin::Stored(Box::new(listed(ended)))),
            look,
        ));
    }
    let against_the_bot = listed(opened(BOT, WIPE_OUT));
    let stored = chosen(
        against_the_bot.game.state.game().clone(),
        Origin::Stored(Box::new(against_the_bot)),
    );
    screens.push(transcript::view(look.language, &stored, TranscriptFormat::Pgn));
    let records = notation::read(&format!(
        "[Round \"1\"]\nf5a1\n{}",
        format!("[Round \"2\"]\n{WIPE_OUT}\n").repeat(101)
    ))
    .unwrap();
    screens.push(source::which_record(look.language, &records, UploadId(1), Purpose::Review));
    screens
}
