use super::{
    Context,
    options::{any_game, game_number},
};
use crate::{
    club::Outcome,
    discord::{action::Errand, views, visit::Visit},
    engine::{Cancel, Effort, score_moves},
    model::{GameId, Revision},
    reversi::Position,
};

/// See, privately, what each of your moves against the bot is worth
#[poise::command(slash_command)]
pub async fn hint(
    ctx: Context<'_>,
    #[description = "The game's number, if you have several"]
    #[autocomplete = "any_game"]
    game: Option<String>,
) -> Outcome<()> {
    let visit = ctx.data();
    let outcome = async {
        run(visit, visit.app.club.look_up(&visit.caller, game_number(game)?).await?.table.id, None)
            .await
    };
    visit.or_ask_which(Errand::Hint, outcome.await).await
}

pub async fn run(visit: &Visit, game: GameId, seen: Option<Revision>) -> Outcome<()> {
    visit.responder.expect_private();
    visit.admit_work()?;
    send(visit, visit.app.club.allow_hint(&visit.caller, game, seen).await?.game.position()).await
}

pub async fn send(visit: &Visit, position: Position) -> Outcome<()> {
    let scored = visit
        .app
        .workers
        .analyse(visit.caller.user, move || score_moves(position, Effort::HINT, &Cancel::default()))
        .await?;
    visit.say(&views::hint(position, &scored.unwrap_or_default(), visit.look().await?)).await;
    Ok(())
}
