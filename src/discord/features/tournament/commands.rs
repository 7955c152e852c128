use serenity::all::User;

use super::{
    buttons::{announce, begin},
    export, notices,
    options::{AwardChoice, FormatChoice, OpeningChoice, fixture, games, tournaments, wanted},
    standings::table_of,
};
use crate::{
    club::{
        Outcome, UserId,
        tournament::{self, TournamentWish},
    },
    discord::{
        delivery::show,
        shared::{
            invocations::{Context, interaction_of},
            options::{clock_option, clocks, span_option},
        },
    },
};

#[poise::command(
    slash_command,
    subcommands(
        "create",
        "start",
        "standings",
        "withdraw",
        "cancel",
        "result",
        "remove",
        "export_files"
    ),
    subcommand_required,
    interaction_context = "Guild"
)]
pub async fn tournament(_: Context<'_>) -> Outcome<()> {
    Ok(())
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "each is one of the command's options")]
async fn create(
    ctx: Context<'_>,
    format: FormatChoice,
    #[min = 1]
    #[max = 63]
    rounds: Option<u8>,
    #[autocomplete = "clocks"] clock: Option<String>,
    rated: Option<bool>,
    name: Option<String>,
    start: Option<OpeningChoice>,
    begins: Option<String>,
    pause: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let wish = TournamentWish {
        format: format.into(),
        rounds: rounds.map(usize::from),
        clock: clock_option(it.language, clock)?,
        rated: rated.unwrap_or(false),
        name,
        is_balanced: matches!(start, Some(OpeningChoice::Balanced)),
        begins_in: span_option(it.language, begins)?,
        pause: span_option(it.language, pause)?,
    };
    show(it, tournament::create(it.db(), &it.caller, wish).await?).await
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    begin(it, None).await
}

#[poise::command(slash_command)]
async fn standings(
    ctx: Context<'_>,
    #[autocomplete = "tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.say(table_of(it, false, wanted(tournament), 0).await?).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let left = tournament::withdraw(it.db(), &it.caller).await?;
    it.say(notices::withdrew(it.language_of(&left.people()).await?, &left, it.caller.user)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let cancelled = tournament::cancel(it.db(), &it.caller).await?;
    it.say(notices::cancelled(
        it.language_of(&cancelled.people()).await?,
        &cancelled,
        it.caller.user,
    ))
    .await;
    Ok(())
}

#[poise::command(slash_command)]
async fn result(
    ctx: Context<'_>,
    #[autocomplete = "games"] game: String,
    result: AwardChoice,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let ruling =
        tournament::rule_on(interaction.db(), &interaction.caller, fixture(&game)?, result.into());
    announce(interaction, ruling.await?).await
}

#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, player: User) -> Outcome<()> {
    let it = &interaction_of(ctx);
    announce(it, tournament::remove(it.db(), &it.caller, UserId(player.id.into())).await?).await
}

#[poise::command(slash_command, rename = "export")]
async fn export_files(
    ctx: Context<'_>,
    #[autocomplete = "tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.say(export::files_of(it, false, wanted(tournament)).await?).await;
    Ok(())
}
