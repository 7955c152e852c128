//! Asks which game a command means, when it could mean several.

use itertools::Itertools;

use super::game_labels::label;
use crate::{
    club::{
        Failure, Outcome, Refusal, UserId,
        game::{Listed, actions::lookup},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Message, PendingCommand},
    },
    text::{Language, text},
};

/// Passes `outcome` on, unless it is the refusal that the command could mean several games. In that
/// case the caller is asked which.
pub async fn or_ask_which(
    interaction: &Interaction,
    command: PendingCommand,
    outcome: Outcome<()>,
) -> Outcome<()> {
    let Err(Failure::Refused(Refusal::WhichGame)) = outcome else { return outcome };
    let games = match command {
        PendingCommand::Board => {
            lookup::to_watch(&mut interaction.db().read().await?, &interaction.caller).await?
        }
        _ => lookup::games_here(interaction.db(), &interaction.caller).await?,
    };
    interaction
        .say(which_game(interaction.language, &games, command, interaction.caller.user))
        .await;
    Ok(())
}

/// Offers `games` in a menu. Choosing one runs `command` on it.
pub fn which_game(
    language: Language,
    games: &[Listed],
    command: PendingCommand,
    viewer: UserId,
) -> Message {
    let key = match command {
        PendingCommand::Resign => "games-which-to-resign",
        _ if games.iter().all(|listed| listed.game.state.color_of(viewer).is_none()) => {
            "games-which-to-watch"
        }
        _ => "games-which",
    };
    let numbers = games.iter().map(|listed| format!("#{}", listed.game.state.id())).join(", ");
    let options = games.iter().map(|listed| {
        Button::new(
            label(language, listed, viewer),
            ButtonId::Run(command, listed.game.state.id(), listed.game.state.revision()),
        )
    });
    Message::private(text!(language, key, games = games.len(), numbers))
        .menus(options, |_| text!(language, "games-menu"))
}
