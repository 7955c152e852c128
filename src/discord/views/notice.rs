//! One-off messages about a game.

use super::words::{link, mention, player, relative};
use crate::{
    club::Listed,
    discord::{
        action::{Action, Errand},
        message::{Button, Message},
    },
    model::{Alarm, Notice},
};

pub fn notice(notice: &Notice, listed: &Listed) -> Message {
    let table = &listed.table;
    let (game, board) = (table.id, link(table.place, listed.board));
    match *notice {
        Notice::Accepted { challenger, .. } => Message::public(format!(
            "{}, your challenge was accepted: [game #{game}](<{board}>) is on.",
            mention(challenger)
        ))
        .pinging([challenger]),
        Notice::Nudge { player, alarm, .. } => {
            let ends = table.deadline().map(relative).unwrap_or_default();
            let text = match alarm {
                Alarm::Reminder => {
                    format!("{}, it's your move in [game #{game}](<{board}>).", mention(player))
                }
                _ => format!(
                    "⏰ {}, your time in [game #{game}](<{board}>) runs out {ends}.",
                    mention(player)
                ),
            };
            Message::public(text).pinging([player]).buttons([Button::new(
                "Show the board",
                Action::Run(Errand::Board, game, table.revision),
            )])
        }
        Notice::Threaded { .. } => Message::public(format!(
            "**Game #{game}** · ⚫ {} against ⚪ {} · <#{}>",
            player(table.players.dark),
            player(table.players.light),
            table.place.channel
        )),
        _ if listed.board.is_some() => {
            Message::public(format!("-# Game #{game} has moved to [a newer board](<{board}>)."))
        }
        _ => Message::public(format!("-# Game #{game} has moved to a newer board.")),
    }
}
