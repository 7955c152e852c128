//! `/find`: an opponent from anywhere, and what strangers can ask of each other afterwards.

mod view;

use super::player::direct;
use crate::{
    club::{
        Failure, GameId, Outcome, Refusal, SearchId,
        game::Clock,
        matchmaking::{self, Asked, GameWish, actions::avoiding},
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::Message,
        shared::{
            invocations::{Context, interaction_of},
            options::{clock_option, clocks},
        },
    },
    text::text,
};
pub use view::{avoided, needs_dm, rematch_asked, replaced, view};

/// What a search asks for when its options are left out. It is the same for everyone, so that such
/// searches can be paired with each other.
const USUAL: GameWish = GameWish { clock: Clock::Live { minutes: 10, increment: 5 }, rated: false };

#[poise::command(slash_command)]
pub async fn find(
    ctx: Context<'_>,
    #[autocomplete = "clocks"] clock: Option<String>,
    rated: Option<bool>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let wish = GameWish {
        clock: clock_option(interaction.language, clock)?.unwrap_or(USUAL.clock),
        rated: rated.unwrap_or(USUAL.rated),
    };
    look_for(interaction, wish).await
}

/// Starts a search with the usual clock, for a button that gives no options.
pub async fn usual(interaction: &Interaction) -> Outcome<()> {
    look_for(interaction, USUAL).await
}

/// Starts the search that a button names. With `by_dm`, the tap also switches direct messages on.
pub async fn tapped(
    interaction: &Interaction,
    clock: &str,
    rated: bool,
    by_dm: bool,
) -> Outcome<()> {
    let wish = GameWish { clock: clock.parse().map_err(Refusal::BadClock)?, rated };
    if by_dm {
        direct::set(interaction, true).await?;
    }
    look_for(interaction, wish).await
}

async fn look_for(interaction: &Interaction, wish: GameWish) -> Outcome<()> {
    interaction.admit_work()?;
    match matchmaking::find(interaction.db(), &interaction.caller, wish).await {
        Err(Failure::Refused(Refusal::SearchNeedsDm)) => {
            interaction.say(needs_dm(interaction.language, wish)).await
        }
        outcome => {
            let asked: Asked = outcome?;
            show(interaction, asked.message).await?;
            if let Some(earlier) = asked.replaced {
                interaction.say(replaced(interaction.language, earlier)).await;
            }
        }
    }
    Ok(())
}

pub async fn cancel(interaction: &Interaction, id: SearchId) -> Outcome<()> {
    show(interaction, matchmaking::cancel(interaction.db(), &interaction.caller, id).await?).await
}

pub async fn refresh(interaction: &Interaction, id: SearchId) -> Outcome<()> {
    show(interaction, matchmaking::refresh(interaction.db(), &interaction.caller, id).await?).await
}

pub async fn decline_rematch(interaction: &Interaction, game: GameId) -> Outcome<()> {
    matchmaking::decline_rematch(interaction.db(), &interaction.caller, game).await?;
    interaction.say(Message::private(text!(interaction.language, "rematch-you-declined"))).await;
    Ok(())
}

/// Sets whether the caller is kept from meeting their opponent in `game` again.
pub async fn avoid(interaction: &Interaction, game: GameId, avoids: bool) -> Outcome<()> {
    avoiding::set(interaction.db(), &interaction.caller, game, avoids).await?;
    if avoids {
        interaction.say(avoided(interaction.language, game)).await;
    } else {
        interaction.replace(Message::private(text!(interaction.language, "avoid-lifted"))).await;
    }
    Ok(())
}
