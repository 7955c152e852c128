//! `/review`: where a game was won and lost.

mod chart;
pub mod step;
pub mod summary;

use serenity::all::Attachment;

use super::hint;
use crate::{
    club::{
        AnalysisId, Outcome,
        coach::{
            self,
            actions::reviews::{self, ReviewRequest, Reviewing},
        },
        game::Sides,
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::Purpose,
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            source::{self, Chosen, Origin, Source},
        },
    },
    engine::Thoroughness,
};
use step::Shown;

#[poise::command(slash_command)]
pub async fn review(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
    file: Option<Attachment>,
    #[min = 1] pick: Option<u32>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.responder.expect_private();
    match source::choose(it, Source { game, file, pick }, Purpose::Review).await? {
        Some(chosen) => send(it, &chosen).await,
        None => Ok(()),
    }
}

#[poise::command(context_menu_command = "Review game")]
pub async fn review_message(ctx: Context<'_>, message: serenity::all::Message) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.responder.expect_private();
    let Some((chosen, is_guess)) = source::in_message(it, message, Purpose::Review).await? else {
        return Ok(());
    };
    send(it, &chosen).await?;
    if is_guess {
        it.say(summary::guessed(it.language, &chosen.game)).await;
    }
    Ok(())
}

pub async fn send(it: &Interaction, chosen: &Chosen) -> Outcome<()> {
    let (game, position) = (&chosen.game, chosen.game.position());
    it.responder.expect_private();
    it.admit_search()?;
    // A pasted position has no moves to grade, but its options can be scored.
    if chosen.stored().is_none() && game.moves().is_empty() && position.turn().is_some() {
        let guard = coach::allow_values(it.db(), &it.caller, game, None).await?;
        return hint::send(it, position, &guard, None).await;
    }
    let (dealt, stored, played) = (chosen.dealt, chosen.stored(), sides_played(it, chosen));
    ask(it, ReviewRequest { game, dealt, stored, played, thoroughness: Thoroughness::Plain }).await
}

/// Either side of a pasted game could be the caller's, unless it names them.
fn sides_played(it: &Interaction, chosen: &Chosen) -> Sides<bool> {
    match &chosen.origin {
        Origin::Stored(listed) => {
            Sides::from_fn(|color| listed.game.state.color_of(it.caller.user) == Some(color))
        }
        Origin::Pasted(names) => {
            let is_named = |name: &Option<String>| {
                name.as_ref()
                    .is_some_and(|name| name.to_lowercase() == it.caller.name.to_lowercase())
            };
            Sides::from_fn(|color| is_named(&names[color as usize]) || !names.iter().any(is_named))
        }
    }
}

async fn ask(it: &Interaction, request: ReviewRequest<'_>) -> Outcome<()> {
    match reviews::request(it.db(), &it.caller, it.app.shards, request).await? {
        Reviewing::Waiting(message) => show(it, message).await?,
        Reviewing::Done(analysis) => {
            let look = it.look().await?;
            it.say(it.app.off_thread(move || summary::summary(&analysis, look)).await?).await;
        }
    }
    Ok(())
}

pub async fn deepen(it: &Interaction, id: AnalysisId) -> Outcome<()> {
    it.responder.expect_private();
    it.admit_search()?;
    let analysis = reviews::reopen(it.db(), &it.caller, id).await?;
    ask(it, ReviewRequest::again(&analysis, Thoroughness::Deep)).await
}

/// Turns a review to its first move from `number` on, or back to its summary.
pub async fn turn_to(
    it: &Interaction,
    id: AnalysisId,
    number: Option<usize>,
    shown: Shown,
) -> Outcome<()> {
    let (analysis, look) = (reviews::reopen(it.db(), &it.caller, id).await?, it.look().await?);
    if !analysis.is_done() {
        it.admit_search()?;
        return ask(it, ReviewRequest::again(&analysis, Thoroughness::Plain)).await;
    }
    let view = move || {
        let number = number.map(|number| number.max(analysis.review.dealt + 1));
        if let Some(hidden) = number.filter(|number| analysis.review.hidden.contains(number)) {
            return step::hidden_move(&analysis, hidden, look);
        }
        let graded = analysis.review.graded();
        match graded.iter().find(|graded| number.is_some_and(|number| graded.number >= number)) {
            Some(graded) => step::one_move(&analysis, graded, shown, look),
            None => summary::summary(&analysis, look),
        }
    };
    it.replace(it.app.off_thread(view).await?).await;
    Ok(())
}

pub async fn play_on(it: &Interaction, id: AnalysisId, number: usize) -> Outcome<()> {
    show(it, reviews::play_on(it.db(), &it.caller, id, number).await?).await
}
