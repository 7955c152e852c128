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

/// Everyone who names no clock asks for the same one, or they would never meet.
const USUAL: GameWish = GameWish { clock: Clock::Live { minutes: 10, increment: 5 }, rated: false };

#[poise::command(slash_command)]
pub async fn find(
    ctx: Context<'_>,
    #[autocomplete = "clocks"] clock: Option<String>,
    rated: Option<bool>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let wish = GameWish {
        clock: clock_option(it.language, clock)?.unwrap_or(USUAL.clock),
        rated: rated.unwrap_or(USUAL.rated),
    };
    look_for(it, wish).await
}

pub async fn usual(it: &Interaction) -> Outcome<()> {
    look_for(it, USUAL).await
}

/// The search that a button names. With `by_dm`, the tap also asks for DMs.
pub async fn tapped(it: &Interaction, clock: &str, rated: bool, by_dm: bool) -> Outcome<()> {
    let wish = GameWish { clock: clock.parse().map_err(Refusal::BadClock)?, rated };
    if by_dm {
        direct::set(it, true).await?;
    }
    look_for(it, wish).await
}

async fn look_for(it: &Interaction, wish: GameWish) -> Outcome<()> {
    it.admit_work()?;
    match matchmaking::find(it.db(), &it.caller, wish).await {
        Err(Failure::Refused(Refusal::SearchNeedsDm)) => it.say(needs_dm(it.language, wish)).await,
        outcome => {
            let asked: Asked = outcome?;
            show(it, asked.message).await?;
            if let Some(earlier) = asked.replaced {
                it.say(replaced(it.language, earlier)).await;
            }
        }
    }
    Ok(())
}

pub async fn cancel(it: &Interaction, id: SearchId) -> Outcome<()> {
    show(it, matchmaking::cancel(it.db(), &it.caller, id).await?).await
}

pub async fn refresh(it: &Interaction, id: SearchId) -> Outcome<()> {
    show(it, matchmaking::refresh(it.db(), &it.caller, id).await?).await
}

pub async fn decline_rematch(it: &Interaction, game: GameId) -> Outcome<()> {
    matchmaking::decline_rematch(it.db(), &it.caller, game).await?;
    it.say(Message::private(text!(it.language, "rematch-you-declined"))).await;
    Ok(())
}

pub async fn avoid(it: &Interaction, game: GameId, avoids: bool) -> Outcome<()> {
    avoiding::set(it.db(), &it.caller, game, avoids).await?;
    match avoids {
        true => it.say(avoided(it.language, game)).await,
        false => it.replace(Message::private(text!(it.language, "avoid-lifted"))).await,
    }
    Ok(())
}
