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
    let interaction = &interaction_of(ctx);
    typed(interaction, game, OfferKind::Undo).await
}

#[poise::command(slash_command)]
pub async fn draw(
    ctx: Context<'_>,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    typed(interaction, game, OfferKind::Draw).await
}

/// Makes the offer that a slash command asks for.
async fn typed(interaction: &Interaction, game: Option<String>, kind: OfferKind) -> Outcome<()> {
    let outcome = make(interaction, Target::Named(game_number(game)?), kind).await;
    or_ask_which(interaction, PendingCommand::Offer(kind), outcome).await
}

pub async fn make(interaction: &Interaction, target: Target, kind: OfferKind) -> Outcome<()> {
    let message = game::offer(interaction.db(), &interaction.caller, target, kind).await?;
    interaction.stop_thinking(message.subject.game());
    show(interaction, message).await
}

/// Answers an offer from the buttons of its own message.
pub async fn answer(interaction: &Interaction, id: OfferId, accepted: bool) -> Outcome<()> {
    show(
        interaction,
        game::answer_offer(interaction.db(), &interaction.caller, id, accepted).await?,
    )
    .await
}

/// Answers an offer from the buttons of a board that shows it.
pub async fn answer_on_board(
    interaction: &Interaction,
    board: (GameId, Revision),
    offer: (OfferKind, Color),
    accepted: bool,
) -> Outcome<()> {
    show(
        interaction,
        game::reply_on_board(interaction.db(), &interaction.caller, board, offer, accepted).await?,
    )
    .await
}

pub fn view(
    language: Language,
    &StoredOffer { id, offer, .. }: &StoredOffer,
    listed: &Listed,
) -> Message {
    let game = &listed.game.state;
    let players = called(language, game, &listed.names);
    let reader = game.players()[!offer.by].user();
    // The offer is posted where the player who is asked plays, so it may mention them.
    let asker = &players[offer.by];
    let asked = reader.map_or_else(|| players[!offer.by].clone(), mention);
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
