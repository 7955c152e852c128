use super::{
    Context,
    options::{as_game_number, clock_option, clocks},
};
use crate::{
    club::{Outcome, Refusal},
    discord::views,
};

/// For moderators
#[poise::command(
    slash_command,
    subcommands("abort", "void", "settings"),
    subcommand_required,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn admin(_: Context<'_>) -> Outcome<()> {
    Ok(())
}

/// End a live game in this server with no result
#[poise::command(slash_command)]
async fn abort(ctx: Context<'_>, #[description = "The game's number"] game: String) -> Outcome<()> {
    let visit = ctx.data();
    let table = visit
        .app
        .club
        .abort(&visit.caller, as_game_number(&game).ok_or(Refusal::NotAGameNumber)?)
        .await?;
    visit.app.workers.stop_thinking(table.id);
    visit.say(&views::aborted(&table)).await;
    Ok(())
}

/// Strike a finished game's result, and work this server's ratings out again
#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, #[description = "The game's number"] game: String) -> Outcome<()> {
    let visit = ctx.data();
    let table = visit
        .app
        .club
        .void(&visit.caller, as_game_number(&game).ok_or(Refusal::NotAGameNumber)?)
        .await?;
    visit.say(&views::voided(&table)).await;
    Ok(())
}

/// See or change this server's defaults
#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    #[description = "The clock for games that name none, such as 5+3 or 1d"]
    #[autocomplete = "clocks"]
    clock: Option<String>,
    #[description = "Whether each game between people opens in a thread of its own"]
    threads: Option<bool>,
) -> Outcome<()> {
    let visit = ctx.data();
    visit.responder.expect_private();
    visit
        .say(&views::settings(
            visit.app.club.configure(&visit.caller, clock_option(clock)?, threads).await?,
        ))
        .await;
    Ok(())
}
