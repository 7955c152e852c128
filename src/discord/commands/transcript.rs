use serenity::all::Attachment;

use super::{
    Context,
    options::any_game,
    source::{self, Source},
};
use crate::{
    club::{Listed, Outcome},
    discord::{
        action::Purpose,
        views::{self, TranscriptFormat},
        visit::Visit,
    },
    reversi::Game,
};

/// Write out a game's moves, to share or to open in another program
#[poise::command(slash_command)]
pub async fn transcript(
    ctx: Context<'_>,
    #[description = "A game's number, or a pasted game or position (default: your latest)"]
    #[autocomplete = "any_game"]
    game: Option<String>,
    #[description = "How to write it (default: Moves)"] format: Option<TranscriptFormat>,
    #[description = "A file with a game in it, up to 1 MB"] file: Option<Attachment>,
    #[description = "Which game, if the file holds many"]
    #[min = 1]
    pick: Option<u32>,
) -> Outcome<()> {
    source::run(
        ctx.data(),
        Source { game, file, pick },
        Purpose::Transcript(format.unwrap_or(TranscriptFormat::Moves)),
    )
    .await
}

pub async fn send(
    visit: &Visit,
    game: &Game,
    listed: Option<&Listed>,
    format: TranscriptFormat,
) -> Outcome<()> {
    visit.say(&views::transcript(game, listed, format)).await;
    Ok(())
}
