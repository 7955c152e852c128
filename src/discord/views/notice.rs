use super::words::{link, mention};
use crate::{club::Listed, discord::message::Message, model::Notice};

pub fn notice(notice: &Notice, listed: &Listed) -> Message {
    let (game, board) = (listed.table.id, link(listed.table.place, listed.board));
    match *notice {
        Notice::Retired { .. } if listed.board.is_some() => {
            Message::public(format!("-# Game #{game} has moved to [a newer board](<{board}>)."))
        }
        Notice::Retired { .. } => {
            Message::public(format!("-# Game #{game} has moved to a newer board."))
        }
        Notice::Accepted { challenger, .. } => Message::public(format!(
            "{}, your challenge was accepted: [game #{game}](<{board}>) is on.",
            mention(challenger)
        ))
        .pinging([challenger]),
    }
}
