use serenity::all::User;

use super::{
    Context,
    options::{ColorChoice, StartChoice, clock_option, clocks, start_option},
};
use crate::{
    club::{Outcome, Refusal, Target},
    discord::courier::Manner,
    engine::Level,
    model::{Subject, Terms, UserId},
};

/// Challenge a friend, or anyone, to a game
#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    #[description = "Who to play (default: whoever accepts)"] opponent: Option<User>,
    #[description = "Your colour; Dark moves first (default: Random)"] color: Option<ColorChoice>,
    #[description = "Balanced deals eight even moves; a handicap gives corners (default: Standard)"]
    start: Option<StartChoice>,
    #[description = "Such as 5+3 for live play, or 1d for a day a move (default: this server's)"]
    #[autocomplete = "clocks"]
    clock: Option<String>,
    #[description = "Whether it changes your ratings (default: False)"] rated: Option<bool>,
) -> Outcome<()> {
    let visit = ctx.data();
    let (club, caller) = (&visit.app.club, &visit.caller);
    let terms = Terms {
        color: color.and_then(ColorChoice::color),
        start: start_option(start),
        clock: clock_option(clock)?,
        rated: rated.unwrap_or(false),
        ..Terms::default()
    };
    if let Some(opponent) = &opponent {
        if opponent.id == ctx.framework().bot_id() {
            return visit
                .show_board(
                    club.play_bot(caller, Level::Easy, &terms).await?.id,
                    Target::Named(None),
                )
                .await;
        }
        Refusal::ChallengeBot.when(opponent.bot)?;
        let is_member = ctx.interaction.data.resolved.members.contains_key(&opponent.id);
        Refusal::ChallengeOutsider.when(caller.place.guild.is_some() && !is_member)?;
    }
    let id = club.challenge(caller, opponent.map(|user| UserId(user.id.into())), terms).await?;
    visit.show(Subject::Challenge(id), Manner::NewMessage).await
}
