use super::{
    Context,
    options::{game_number, games_here},
};
use crate::{
    club::{Outcome, Target},
    discord::{action::Errand, views, visit::Visit},
};

/// Give up a game, at once
#[poise::command(slash_command)]
pub async fn resign(
    ctx: Context<'_>,
    #[description = "The game's number, if you have several here"]
    #[autocomplete = "games_here"]
    game: Option<String>,
) -> Outcome<()> {
    ctx.data()
        .or_ask_which(Errand::Resign, run(ctx.data(), Target::Named(game_number(game)?)).await)
        .await
}

pub async fn run(visit: &Visit, target: Target) -> Outcome<()> {
    let table = visit.app.club.resign(&visit.caller, target).await?;
    visit.app.workers.stop_thinking(table.id);
    if let Target::Confirmed(_) = target {
        visit.replace(&views::resigned(&table)).await;
        return Ok(());
    }
    visit.show_board(table.id, target).await
}
