//! `/replay`: a game as an animated picture.

use serenity::all::Attachment;

use crate::{
    club::{Outcome, game::Ending},
    discord::{
        interaction::Interaction,
        message::{File, Look, Message, Purpose, alt_text, results::caption, words::sentences},
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            source::{self, Chosen, Source},
        },
    },
    render::{Scene, replay_gif},
    text::text,
};

#[poise::command(slash_command)]
pub async fn replay(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
    file: Option<Attachment>,
    #[min = 1] pick: Option<u32>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    match source::choose(interaction, Source { game, file, pick }, Purpose::Replay).await? {
        Some(chosen) => send(interaction, chosen).await,
        None => Ok(()),
    }
}

pub async fn send(interaction: &Interaction, mut chosen: Chosen) -> Outcome<()> {
    interaction.admit_work()?;
    chosen.is_private |= interaction.is_kept_private().await?;
    let look = interaction.look().await?.speaking(interaction.language_if(chosen.is_private));
    let replay = interaction.app.off_thread(move || view(&chosen, look)).await?;
    interaction.say(replay).await;
    Ok(())
}

pub fn view(chosen: &Chosen, look: Look) -> Message {
    let language = look.language;
    let game = &chosen.game;
    let result = match chosen.stored().and_then(|stored| stored.ending()) {
        None | Some(Ending::PlayedOut) => caption(language, game),
        Some(Ending::Resigned(loser)) => {
            text!(language, "caption-resigned", winner = !loser, loser)
        }
        Some(Ending::TimedOut(loser)) => text!(language, "caption-timed-out", winner = !loser),
        Some(Ending::AgreedDraw) => text!(language, "caption-agreed-draw"),
        Some(Ending::Ruled(Some(winner))) => text!(language, "caption-ruled", winner),
        Some(Ending::Ruled(None)) => text!(language, "caption-ruled-draw"),
        Some(Ending::Closed(_)) => text!(language, "caption-no-result"),
    };
    let summary = text!(language, "replay-alt", result = &result);
    let last_position = alt_text(language, &Scene::new(game.position()));
    let alt_text = sentences([Some(summary), Some(last_position)]);
    chosen.heading(language).with_file(File {
        name: "replay.gif".into(),
        bytes: replay_gif(game, look.theme),
        alt_text,
        in_text: None,
    })
}
