use serenity::all::Attachment;

use super::{
    Context, hint,
    options::any_game,
    source::{self, Source},
};
use crate::{
    club::{Listed, Outcome, Reviewing},
    discord::{action::Purpose, courier::Manner, views, visit::Visit},
    model::{AnalysisId, Subject},
    reversi::Game,
};

/// See where a game was won and lost
#[poise::command(slash_command)]
pub async fn review(
    ctx: Context<'_>,
    #[description = "A game's number, or a pasted game or position (default: your latest)"]
    #[autocomplete = "any_game"]
    game: Option<String>,
    #[description = "A file with a game in it, up to 1 MB"] file: Option<Attachment>,
    #[description = "Which game, if the file holds many"]
    #[min = 1]
    pick: Option<u32>,
) -> Outcome<()> {
    source::run(ctx.data(), Source { game, file, pick }, Purpose::Review).await
}

pub async fn send(visit: &Visit, game: &Game, listed: Option<&Listed>) -> Outcome<()> {
    let (club, caller) = (&visit.app.club, &visit.caller);
    visit.responder.expect_private();
    visit.admit_work()?;
    // A pasted position has no moves to grade, but its options can be scored.
    if listed.is_none() && game.moves().is_empty() && game.position().turn().is_some() {
        club.allow_analysis(caller, game).await?;
        return hint::send(visit, game.position()).await;
    }
    match club.review(caller, game, listed.map(|listed| &listed.table)).await? {
        Reviewing::Done(analysis) => {
            let look = visit.look().await?;
            visit.say(&visit.app.draw(move || views::review(&analysis, look)).await?).await;
        }
        Reviewing::Waiting(review) => {
            visit.show(Subject::Review(review), Manner::NewMessage).await?
        }
    }
    Ok(())
}

/// Turns a review to its first move from `number` on, or back to its summary.
pub async fn turn_to(visit: &Visit, id: AnalysisId, number: Option<usize>) -> Outcome<()> {
    let (analysis, look) = (visit.app.club.analysis(&visit.caller, id).await?, visit.look().await?);
    let graded =
        analysis.graded().find(|graded| number.is_some_and(|number| graded.number >= number));
    let view = move || {
        graded.map_or_else(
            || views::review(&analysis, look),
            |graded| views::reviewed_move(&analysis, graded, look),
        )
    };
    visit.replace(&visit.app.draw(view).await?).await;
    Ok(())
}
