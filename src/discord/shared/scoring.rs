//! Has the engine score every move of a position, for a hint, an analysis board or a second try.

use crate::{
    club::{
        Outcome,
        coach::{
            actions::{fair_play::Guard, hints},
            rules::findings::{self, MoveFinding},
            store,
        },
    },
    discord::interaction::Interaction,
    engine::{Cancel, Line, deserve_a_second_look},
    reversi::Position,
};

/// Every move's value and line, best first.
#[derive(Default)]
pub struct Scores {
    pub lines: Vec<Line>,
    /// Whether a deeper search would change nothing.
    pub is_settled: bool,
    /// Whether these are a quick search's estimates, which `look_again` would improve.
    pub is_first_answer: bool,
}

/// Scores the moves for an analysis board, as `lines` does unless the position has had a second look.
/// Returns `None` if `cancel` called the search off.
pub async fn score(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
    cancel: &Cancel,
) -> Outcome<Option<Scores>> {
    let known = known(interaction, position).await?;
    // The board never contradicts a review unless it is asked to look deeper.
    let is_reviewed = known.iter().any(|finding| finding.is_best);
    let second_look = interaction.app.workers.second_look(position).filter(|_| !is_reviewed);
    let is_quick = second_look.is_none();
    let found = match second_look {
        None => quick_lines(interaction, position, cancel).await?,
        kept => kept,
    };
    let Some(lines) = found else { return Ok(None) };
    let is_first_answer = is_quick && !is_reviewed && deserve_a_second_look(position, &lines);
    let lines = corrected(position, lines, &known, guard);
    Ok(Some(Scores { is_settled: findings::is_settled(&lines, &known), is_first_answer, lines }))
}

/// Scores the moves by a quick search, corrects that with whatever reviews and deeper searches have
/// found, and cuts each line where `guard` says.
pub async fn lines(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
) -> Outcome<Vec<Line>> {
    let lines = quick_lines(interaction, position, &Cancel::default()).await?.unwrap_or_default();
    Ok(corrected(position, lines, &known(interaction, position).await?, guard))
}

async fn quick_lines(
    interaction: &Interaction,
    position: Position,
    cancel: &Cancel,
) -> Outcome<Option<Vec<Line>>> {
    Ok(interaction.app.workers.hint(interaction.caller.user.into(), position, cancel).await?)
}

async fn known(interaction: &Interaction, position: Position) -> anyhow::Result<Vec<MoveFinding>> {
    store::findings::at(&mut interaction.db().read().await?, position).await
}

fn corrected(
    position: Position,
    mut lines: Vec<Line>,
    known: &[MoveFinding],
    guard: &Guard,
) -> Vec<Line> {
    findings::improve(&mut lines, known);
    for line in &mut lines {
        guard.shorten(position, &mut line.moves);
    }
    lines
}

/// Takes a second look at a position once the engine is free, and says whether `score` now has the
/// result.
pub async fn look_again(interaction: &Interaction, position: Position, cancel: &Cancel) -> bool {
    interaction.app.under_way.release(&interaction.caller.token);
    interaction.app.workers.look_again(interaction.caller.user.into(), position, cancel).await
}

/// Searches a position deeply, unless `cancel` calls that off. From then on, `score` has the result.
pub async fn deepen(interaction: &Interaction, position: Position, cancel: &Cancel) -> Outcome<()> {
    interaction.app.under_way.release(&interaction.caller.token);
    let player = interaction.caller.user.into();
    match interaction.app.workers.deep_lines(player, position, cancel).await? {
        Some(lines) => hints::keep_deep_search(interaction.db(), position, &lines).await,
        None => Ok(()),
    }
}
