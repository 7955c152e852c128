use super::{
    Context,
    options::{clock_option, clocks},
};
use crate::{
    club::Outcome,
    discord::{courier::Manner, views, visit::Visit},
    model::{Format, Subject, TournamentId},
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum FormatChoice {
    #[name = "Round robin"]
    RoundRobin,
    Swiss,
}

/// Run a round robin or a Swiss
#[poise::command(
    slash_command,
    subcommands("create", "start", "standings", "withdraw", "cancel"),
    subcommand_required,
    interaction_context = "Guild"
)]
pub async fn tournament(_: Context<'_>) -> Outcome<()> {
    Ok(())
}

/// Open a tournament in this channel, for people to join
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[description = "Round robin: everyone meets. Swiss: fewer rounds, against equal scores"]
    format: FormatChoice,
    #[description = "How many rounds a Swiss has (default: enough to find a winner)"]
    #[min = 1]
    #[max = 63]
    rounds: Option<u8>,
    #[description = "Such as 5+3 or 1d (default: this server's)"]
    #[autocomplete = "clocks"]
    clock: Option<String>,
    #[description = "Whether its games change ratings (default: False)"] rated: Option<bool>,
) -> Outcome<()> {
    let (visit, format) = (ctx.data(), [Format::RoundRobin, Format::Swiss][format as usize]);
    let id = visit
        .app
        .club
        .create_tournament(
            &visit.caller,
            format,
            rounds.map(usize::from),
            clock_option(clock)?,
            rated.unwrap_or(false),
        )
        .await?;
    visit.show(Subject::Tournament(id), Manner::NewMessage).await
}

/// Close the entries and begin round 1 (its organiser or a moderator)
#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Outcome<()> {
    begin(ctx.data(), None).await
}

/// `tapped` is the tournament whose Start button was tapped, if it was.
pub async fn begin(visit: &Visit, tapped: Option<TournamentId>) -> Outcome<()> {
    let tournament = visit.app.club.start_tournament(&visit.caller, tapped).await?;
    match tapped {
        Some(id) => visit.show(Subject::Tournament(id), Manner::InPlace).await?,
        None => visit.say(&views::tournament_started(&tournament)).await,
    }
    if !visit.app.access.may_post(tournament.place) {
        visit.say(&views::cannot_post_boards()).await;
    }
    Ok(())
}

/// Points and tie-breaks in this channel's tournament
#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Outcome<()> {
    let visit = ctx.data();
    visit.say(&views::standings(&visit.app.club.tournament(&visit.caller, None).await?, 0)).await;
    Ok(())
}

/// Leave this channel's tournament, and resign your game in it
#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>) -> Outcome<()> {
    let visit = ctx.data();
    visit
        .say(&views::withdrew(
            &visit.app.club.withdraw(&visit.caller, None).await?,
            visit.caller.user,
        ))
        .await;
    Ok(())
}

/// Call off this channel's tournament and its live games (its organiser or a moderator)
#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Outcome<()> {
    let visit = ctx.data();
    visit
        .say(&views::tournament_cancelled(&visit.app.club.cancel_tournament(&visit.caller).await?))
        .await;
    Ok(())
}
