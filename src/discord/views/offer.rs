use super::words::player;
use crate::{
    discord::{
        action::Action,
        message::{Button, Message},
    },
    model::{Offer, OfferKind, OfferStatus, Table},
};

pub fn offer(offer: &Offer, table: &Table) -> Message {
    let (asker, asked, game) =
        (player(table.players[offer.by]), player(table.players[!offer.by]), table.id);
    let what = match offer.kind {
        OfferKind::Undo => "undo",
        OfferKind::Draw => "draw",
    };
    Message::public(match offer.status {
        OfferStatus::Open => return open(offer, table),
        OfferStatus::Accepted => format!("{asked} accepted the {what} in game #{game}."),
        OfferStatus::Declined => format!("{asked} declined the {what} in game #{game}."),
        OfferStatus::Withdrawn => format!("{asker} withdrew the {what} offer in game #{game}."),
        OfferStatus::Lapsed => format!("{asker}'s {what} offer lapsed: game #{game} has moved on."),
    })
}

fn open(offer: &Offer, table: &Table) -> Message {
    let (asker, asked) = (table.players[offer.by], table.players[!offer.by]);
    let last_move = table.game.turns().filter(|turn| turn.color == offer.by).last();
    let request = match (offer.kind, last_move) {
        (OfferKind::Undo, Some(turn)) => format!("asks to **undo** {}", turn.square),
        (OfferKind::Undo, None) => "asks for an **undo**".to_owned(),
        (OfferKind::Draw, _) => "offers a **draw**".to_owned(),
    };
    Message::public(format!(
        "{}, {} {request} in game #{}.\n-# The offer stands until the next move.",
        player(asked),
        player(asker),
        table.id
    ))
    .buttons([
        Button::new("Accept", Action::Answer(offer.id, true)).success(),
        Button::new("Decline", Action::Answer(offer.id, false)),
    ])
    .pinging(asked.user())
}
