use serenity::all::Attachment;

use super::{
    Context,
    options::any_game,
    source::{self, Source},
};
use crate::{
    club::{Listed, Outcome},
    discord::{action::Purpose, views, visit::Visit},
    reversi::Game,
};

/// Watch a game as an animation
#[poise::command(slash_command)]
pub async fn replay(
    ctx: Context<'_>,
    #[description = "A game's number, or a pasted game (default: your latest)"]
    #[autocomplete = "any_game"]
    game: Option<String>,
    #[description = "A file with a game in it, up to 1 MB"] file: Option<Attachment>,
    #[description = "Which game, if the file holds many"]
    #[min = 1]
    pick: Option<u32>,
) -> Outcome<()> {
    source::run(ctx.data(), Source { game, file, pick }, Purpose::Replay).await
}

pub async fn send(visit: &Visit, game: &Game, listed: Option<&Listed>) -> Outcome<()> {
    visit.admit_work()?;
    let (game, table, look) =
        (game.clone(), listed.map(|listed| listed.table.clone()), visit.look().await?);
    visit.say(&visit.app.draw(move || views::replay(&game, table.as_ref(), look)).await?).await;
    Ok(())
}
