use serenity::all::User;

use super::Context;
use crate::{club::Outcome, discord::views, model::UserId};

/// A player's rating and results
#[poise::command(slash_command)]
pub async fn stats(
    ctx: Context<'_>,
    #[description = "Whose (default: yours)"] player: Option<User>,
) -> Outcome<()> {
    let visit = ctx.data();
    visit.admit_work()?;
    let stats = visit
        .app
        .club
        .stats(&visit.caller, player.map_or(visit.caller.user, |user| UserId(user.id.into())))
        .await?;
    let look = visit.look().await?;
    visit.say(&visit.app.draw(move || views::stats(&stats, look)).await?).await;
    Ok(())
}
