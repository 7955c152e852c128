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
    let it = &interaction_of(ctx);
    match source::choose(it, Source { game, file, pick }, Purpose::Replay).await? {
        Some(chosen) => send(it, chosen).await,
        None => Ok(()),
    }
}

pub async fn send(it: &Interaction, chosen: Chosen) -> Outcome<()> {
    it.admit_work()?;
    let look = it.look().await?.speaking(it.language_if(chosen.is_private));
    it.say(it.app.off_thread(move || view(&chosen, look)).await?).await;
    Ok(())
}

pub fn view(chosen: &Chosen, look: Look) -> Message {
    let (language, game) = (look.language, &chosen.game);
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
    let alt_text = sentences(
        [
            text!(language, "replay-alt", result = &result),
            alt_text(language, &Scene::new(game.position())),
        ]
        .map(Some),
    );
    chosen.heading(language).with_file(File {
        name: "replay.gif".into(),
        bytes: replay_gif(game, look.theme),
        alt_text,
        in_text: None,
    })
}
