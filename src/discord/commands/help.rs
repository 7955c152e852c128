use super::Context;
use crate::{club::Outcome, discord::views};

/// What Outflank can do
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Outcome<()> {
    ctx.data().say(&views::help()).await;
    Ok(())
}
