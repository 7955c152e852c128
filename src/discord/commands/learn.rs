use super::Context;
use crate::{club::Outcome, discord::views};

/// Never played? Learn in eight taps
#[poise::command(slash_command)]
pub async fn learn(ctx: Context<'_>) -> Outcome<()> {
    ctx.data().say(&views::lesson(0, None, ctx.data().look().await?)).await;
    Ok(())
}
