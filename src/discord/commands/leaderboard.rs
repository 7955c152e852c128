use super::Context;
use crate::{club::Outcome, discord::views};

/// This server's ratings
#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn leaderboard(ctx: Context<'_>) -> Outcome<()> {
    let visit = ctx.data();
    visit.say(&views::leaderboard(&visit.app.club.leaderboard(&visit.caller, 0).await?)).await;
    Ok(())
}
