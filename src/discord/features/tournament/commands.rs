//! `/tournament` and its subcommands.

use serenity::all::User;

use super::{
    buttons::{announce, begin, call_off},
    export, notices,
    options::{
        AwardChoice, FormatChoice, OpeningChoice, fixture, games, open_tournaments, tournaments,
        wanted, wanted_here,
    },
    standings::table_of,
    times::{RepeatChoice, time_option, zones},
};
use crate::{
    club::{
        Outcome, Refusal, UserId, ensure, server,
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
        "organiser",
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
    ends: Option<String>,
    repeat: Option<RepeatChoice>,
    #[autocomplete = "zones"] zone: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let is_zone_given = zone.is_some();
    let zone = match zone {
        Some(name) => Some(name.parse()?),
        None => {
            server::store::zones::of(
                &mut interaction.db().read().await?,
                interaction.caller.place.guild,
            )
            .await?
        }
    };
    let wish = TournamentWish {
        format: format.into(),
        rounds: rounds.map(usize::from),
        clock: clock_option(interaction.language, clock)?,
        rated: rated.unwrap_or(false),
        name,
        is_balanced: matches!(start, Some(OpeningChoice::Balanced)),
        begins: time_option(interaction.language, begins, zone.is_some())?,
        ends: time_option(interaction.language, ends, zone.is_some())?,
        pause: span_option(interaction.language, pause)?,
        repeat: repeat.map(Into::into),
        zone,
        is_zone_given,
    };
    let sheet = tournament::create(interaction.db(), &interaction.caller, wish).await?;
    show(interaction, sheet).await
}

#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    begin(interaction, wanted_here(tournament)).await
}

#[poise::command(slash_command)]
async fn standings(
    ctx: Context<'_>,
    #[autocomplete = "tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let table = table_of(interaction, false, wanted(tournament), 0).await?;
    interaction.say(table).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn withdraw(
    ctx: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let tournament =
        tournament::withdraw(interaction.db(), &interaction.caller, wanted_here(tournament))
            .await?;
    let language = interaction.language_of(&tournament.people()).await?;
    interaction.say(notices::withdrew(language, &tournament, interaction.caller.user)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn cancel(
    ctx: Context<'_>,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    call_off(&interaction_of(ctx), wanted_here(tournament), None).await
}

#[poise::command(slash_command)]
async fn result(
    ctx: Context<'_>,
    #[autocomplete = "games"] game: String,
    result: AwardChoice,
    score: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let fixture = fixture(&game)?;
    let score = score.map(|text| text.parse()).transpose()?;
    let announced =
        tournament::rule_on(interaction.db(), &interaction.caller, fixture, result.into(), score)
            .await?;
    announce(interaction, announced).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    player: User,
    #[autocomplete = "open_tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let player = UserId(player.id.into());
    let announced =
        tournament::remove(interaction.db(), &interaction.caller, wanted_here(tournament), player)
            .await?;
    announce(interaction, announced).await
}

#[poise::command(slash_command)]
async fn organiser(
    ctx: Context<'_>,
    player: User,
    #[autocomplete = "tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    ensure!(!player.bot, Refusal::BotAsOrganiser);
    let player = UserId(player.id.into());
    let announced = tournament::switch_organiser(
        interaction.db(),
        &interaction.caller,
        wanted_here(tournament),
        player,
    )
    .await?;
    announce(interaction, announced).await
}

#[poise::command(slash_command, rename = "export")]
async fn export_files(
    ctx: Context<'_>,
    #[autocomplete = "tournaments"] tournament: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let files = export::files_of(interaction, false, wanted(tournament)).await?;
    interaction.say(files).await;
    Ok(())
}
