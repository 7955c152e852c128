//! Has the engine score every move of a position, for a hint, an analysis board or a second try.

use crate::{
    club::{
        Outcome,
        coach::{
            actions::{fair_play::Guard, hints},
            rules::findings,
            store,
        },
    },
    discord::interaction::Interaction,
    engine::{Cancel, Line, Thoroughness},
    reversi::Position,
};

/// Every move's value and line, best first.
#[derive(Default)]
pub struct Scores {
    pub lines: Vec<Line>,
    /// Whether a deeper search would change nothing.
    pub is_settled: bool,
}

/// Scores the moves by a quick search, corrects that with whatever reviews and deeper searches have
/// found, and cuts each line where `guard` says. Returns `None` if `cancel` called the search off.
pub async fn score(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
    cancel: &Cancel,
) -> Outcome<Option<Scores>> {
    let Some(mut lines) = search(interaction, position, Thoroughness::Plain, cancel).await? else {
        return Ok(None);
    };
    let known = store::findings::at(&mut interaction.db().read().await?, position).await?;
    findings::improve(&mut lines, &known);
    for line in &mut lines {
        guard.shorten(position, &mut line.moves);
    }
    Ok(Some(Scores { is_settled: findings::is_settled(&lines, &known), lines }))
}

/// Like `score`, for a search that nothing calls off.
pub async fn lines(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
) -> Outcome<Vec<Line>> {
    Ok(score(interaction, position, guard, &Cancel::default()).await?.unwrap_or_default().lines)
}

/// Searches a position deeply, unless `cancel` calls that off. From then on, `score` has the result.
pub async fn deepen(interaction: &Interaction, position: Position, cancel: &Cancel) -> Outcome<()> {
    match search(interaction, position, Thoroughness::Deep, cancel).await? {
        Some(lines) => hints::keep_deep_search(interaction.db(), position, &lines).await,
        None => Ok(()),
    }
}

async fn search(
    interaction: &Interaction,
    position: Position,
    thoroughness: Thoroughness,
    cancel: &Cancel,
) -> Outcome<Option<Vec<Line>>> {
    let player = interaction.caller.user.into();
    Ok(interaction.app.workers.hint(player, position, thoroughness, cancel).await?)
}
