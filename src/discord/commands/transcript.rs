use super::{
    Context,
    options::{any_game, as_game_number},
};
use crate::{
    club::{Outcome, Refusal},
    discord::{
        action::Errand,
        views::{self, TranscriptFormat},
        visit::Visit,
    },
    model::GameId,
};

/// Write out a game's moves, to share or to open in another program
#[poise::command(slash_command)]
pub async fn transcript(
    ctx: Context<'_>,
    #[description = "A game's number, or a pasted game or position (default: your latest)"]
    #[autocomplete = "any_game"]
    game: Option<String>,
    #[description = "How to write it (default: Moves)"] format: Option<TranscriptFormat>,
) -> Outcome<()> {
    let (visit, format) = (ctx.data(), format.unwrap_or(TranscriptFormat::Moves));
    match game.as_deref().map(|text| as_game_number(text).ok_or(text)).transpose() {
        Ok(game) => {
            visit.or_ask_which(Errand::Transcript(format), of_game(visit, game, format).await).await
        }
        Err(pasted) => {
            visit
                .say(&views::transcript(
                    &pasted.parse().map_err(Refusal::Unreadable)?,
                    None,
                    format,
                ))
                .await;
            Ok(())
        }
    }
}

pub async fn of_game(visit: &Visit, game: Option<GameId>, format: TranscriptFormat) -> Outcome<()> {
    let listed = visit.app.club.look_up(&visit.caller, game).await?;
    visit.say(&views::transcript(&listed.table.game, Some(&listed), format)).await;
    Ok(())
}
