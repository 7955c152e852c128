use super::{
    Context,
    options::{game_number, games_here},
};
use crate::{
    club::{Outcome, Target},
    discord::{action::Errand, visit::Visit},
};

/// Bring a game's board to the bottom of the channel
#[poise::command(slash_command)]
pub async fn board(
    ctx: Context<'_>,
    #[description = "The game's number (default: yours in this channel)"]
    #[autocomplete = "games_here"]
    game: Option<String>,
) -> Outcome<()> {
    ctx.data()
        .or_ask_which(Errand::Board, run(ctx.data(), Target::Named(game_number(game)?)).await)
        .await
}

pub async fn run(visit: &Visit, target: Target) -> Outcome<()> {
    let table = visit.app.club.bring_board(&visit.caller, target).await?;
    visit.show_board(table.id, target).await
}
