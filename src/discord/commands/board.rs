use super::{
    Context,
    options::{game_number, games_here},
};
use crate::{
    club::{Brought, Outcome, Target},
    discord::{action::Errand, views, visit::Visit},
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
    match visit.app.club.bring_board(&visit.caller, target).await? {
        Brought::Board(game) => visit.show_board(game, target).await?,
        Brought::Copy(table) => {
            visit
                .say(&views::spectators_copy(
                    *table,
                    visit.app.club.preferences(visit.caller.user).await?,
                ))
                .await
        }
    }
    Ok(())
}
