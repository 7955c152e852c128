use serenity::all::User;

use super::Context;
use crate::{club::Outcome, discord::views, model::UserId};

/// List live games, your turn first, then finished ones
#[poise::command(slash_command)]
pub async fn games(
    ctx: Context<'_>,
    #[description = "Whose games (default: yours)"] player: Option<User>,
) -> Outcome<()> {
    let visit = ctx.data();
    let player = player.map_or(visit.caller.user, |user| UserId(user.id.into()));
    let list = visit.app.club.games_of(&visit.caller, player).await?;
    visit.say(&views::game_list(&list, visit.caller.user)).await;
    Ok(())
}
