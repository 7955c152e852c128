use super::Context;
use crate::{club::Outcome, discord::views};

/// See or delete what Outflank stores about you
#[poise::command(slash_command, subcommands("export", "delete"), subcommand_required)]
pub async fn privacy(_: Context<'_>) -> Outcome<()> {
    Ok(())
}

/// Get a file with everything that Outflank stores about you
#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Outcome<()> {
    let visit = ctx.data();
    visit.responder.expect_private();
    visit.admit_work()?;
    visit.say(&views::export(&visit.app.club.dossier(visit.caller.user).await?)).await;
    Ok(())
}

/// Delete everything that Outflank stores about you; it asks first
#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Outcome<()> {
    ctx.data().say(&views::confirm_delete()).await;
    Ok(())
}
