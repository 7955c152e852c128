//! `/undo` and `/draw`, which differ only in what they ask for.

use super::{
    Context,
    options::{game_number, games_here},
};
use crate::{
    club::{Offered, Outcome, Target},
    discord::{action::Errand, courier::Manner, visit::Visit},
    model::{OfferKind, Subject},
};

/// Take back your last move; a person has to agree
#[poise::command(slash_command)]
pub async fn undo(
    ctx: Context<'_>,
    #[description = "The game's number, if you have several here"]
    #[autocomplete = "games_here"]
    game: Option<String>,
) -> Outcome<()> {
    typed(ctx.data(), game, OfferKind::Undo).await
}

/// Offer your opponent a draw
#[poise::command(slash_command)]
pub async fn draw(
    ctx: Context<'_>,
    #[description = "The game's number, if you have several here"]
    #[autocomplete = "games_here"]
    game: Option<String>,
) -> Outcome<()> {
    typed(ctx.data(), game, OfferKind::Draw).await
}

async fn typed(visit: &Visit, game: Option<String>, kind: OfferKind) -> Outcome<()> {
    visit
        .or_ask_which(
            Errand::Offer(kind),
            run(visit, Target::Named(game_number(game)?), kind).await,
        )
        .await
}

pub async fn run(visit: &Visit, target: Target, kind: OfferKind) -> Outcome<()> {
    match visit.app.club.offer(&visit.caller, target, kind).await? {
        Offered::Asked(offer) => visit.show(Subject::Offer(offer), Manner::NewMessage).await,
        Offered::Granted(game) => {
            visit.app.workers.stop_thinking(game);
            visit.show_board(game, target).await
        }
    }
}
