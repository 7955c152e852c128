//! `/undo` and `/draw`, which differ only in what they ask for.

use crate::{
    club::{
        GameId, OfferId, Outcome, Revision,
        game::{self, Listed, OfferKind, OfferStatus, Target, store::offers::StoredOffer},
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{
            Button, ButtonId, Message, PendingCommand,
            words::{called, link_to, mention},
        },
        shared::{
            game_suggestions::games_here,
            invocations::{Context, interaction_of},
            options::game_number,
            which_game::or_ask_which,
        },
    },
    reversi::Color,
    text::{Language, text},
};

#[poise::command(slash_command)]
pub async fn undo(
    ctx: Context<'_>,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    typed(it, game, OfferKind::Undo).await
}

#[poise::command(slash_command)]
pub async fn draw(
    ctx: Context<'_>,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    typed(it, game, OfferKind::Draw).await
}

async fn typed(it: &Interaction, game: Option<String>, kind: OfferKind) -> Outcome<()> {
    or_ask_which(
        it,
        PendingCommand::Offer(kind),
        make(it, Target::Named(game_number(game)?), kind).await,
    )
    .await
}

pub async fn make(it: &Interaction, target: Target, kind: OfferKind) -> Outcome<()> {
    let message = game::offer(it.db(), &it.caller, target, kind).await?;
    it.stop_thinking(message.subject.game());
    show(it, message).await
}

pub async fn answer(it: &Interaction, id: OfferId, accepted: bool) -> Outcome<()> {
    show(it, game::answer_offer(it.db(), &it.caller, id, accepted).await?).await
}

pub async fn answer_on_board(
    it: &Interaction,
    board: (GameId, Revision),
    offer: (OfferKind, Color),
    accepted: bool,
) -> Outcome<()> {
    show(it, game::reply_on_board(it.db(), &it.caller, board, offer, accepted).await?).await
}

pub fn view(
    language: Language,
    &StoredOffer { id, offer, .. }: &StoredOffer,
    listed: &Listed,
) -> Message {
    let game = &listed.game.state;
    let (players, reader) =
        (called(language, game, &listed.names), game.players()[!offer.by].user());
    // It is posted where the one who is asked plays, so it may mention them.
    let (asker, asked) =
        (&players[offer.by], reader.map_or_else(|| players[!offer.by].clone(), mention));
    let last_move = game
        .game()
        .turns()
        .filter(|turn| turn.color == offer.by)
        .last()
        .map(|turn| turn.square.to_string());
    let key = match (offer.kind, offer.status) {
        (OfferKind::Undo, OfferStatus::Open) => "undo-open",
        (OfferKind::Undo, OfferStatus::Accepted) => "undo-accepted",
        (OfferKind::Undo, OfferStatus::Declined) => "undo-declined",
        (OfferKind::Undo, OfferStatus::Withdrawn) => "undo-withdrawn",
        (OfferKind::Undo, OfferStatus::Lapsed) => "undo-lapsed",
        (OfferKind::Draw, OfferStatus::Open) => "draw-open",
        (OfferKind::Draw, OfferStatus::Accepted) => "draw-accepted",
        (OfferKind::Draw, OfferStatus::Declined) => "draw-declined",
        (OfferKind::Draw, OfferStatus::Withdrawn) => "draw-withdrawn",
        (OfferKind::Draw, OfferStatus::Lapsed) => "draw-lapsed",
    };
    let message = Message::public(text!(
        language,
        key,
        asker,
        asked,
        game = game.id(),
        link = link_to(listed),
        square = last_move.unwrap_or_default()
    ));
    if offer.status != OfferStatus::Open {
        return message;
    }
    message.pinging(reader).buttons([
        Button::new(text!(language, "button-accept"), ButtonId::Answer(id, true)).success(),
        Button::new(text!(language, "button-decline"), ButtonId::Answer(id, false)),
    ])
}
