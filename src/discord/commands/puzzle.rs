use super::Context;
use crate::{
    club::{Outcome, Refusal},
    discord::{action::Series, views, visit::Visit},
    guide::puzzle::{Difficulty, Verdict, generate, judge},
    model::Day,
    reversi::{Position, Square},
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum DifficultyChoice {
    Easy,
    Medium,
    Hard,
}

/// Find the one move that wins an endgame
#[poise::command(slash_command)]
pub async fn puzzle(
    ctx: Context<'_>,
    #[description = "For a practice puzzle (default: the day's puzzle)"] difficulty: Option<
        DifficultyChoice,
    >,
) -> Outcome<()> {
    let visit = ctx.data();
    visit.responder.expect_private();
    match difficulty {
        Some(choice) => {
            practise(
                visit,
                [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][choice as usize],
            )
            .await
        }
        None => daily(visit).await,
    }
}

pub async fn practise(visit: &Visit, difficulty: Difficulty) -> Outcome<()> {
    visit.responder.expect_private();
    let puzzle = fresh(visit, difficulty, visit.caller.luck).await?;
    visit
        .say(&views::puzzle(puzzle, Series::Practice(difficulty), None, visit.look().await?))
        .await;
    Ok(())
}

async fn daily(visit: &Visit) -> Outcome<()> {
    let (club, caller) = (&visit.app.club, &visit.caller);
    let day = Day::of(caller.now);
    let puzzle = match club.daily_puzzle(day).await? {
        Some(puzzle) => puzzle,
        None => {
            club.settle_daily_puzzle(
                day,
                fresh(visit, Difficulty::Medium, day.0 as u64).await?,
                caller.now,
            )
            .await?
        }
    };
    visit
        .say(&views::puzzle(
            puzzle,
            Series::Daily(day),
            Some(club.streak(caller.user).await?),
            visit.look().await?,
        ))
        .await;
    Ok(())
}

async fn fresh(visit: &Visit, difficulty: Difficulty, seed: u64) -> Outcome<Position> {
    visit.admit_work()?;
    Ok(visit.app.workers.analyse(visit.caller.user, move || generate(difficulty, seed)).await?)
}

/// Tries `square` or, with none, shows the position again.
pub async fn attempt(
    visit: &Visit,
    series: Series,
    position: Position,
    square: Option<Square>,
) -> Outcome<()> {
    let (caller, look) = (&visit.caller, visit.look().await?);
    let Some(square) = square else {
        visit.replace(&views::puzzle_again(position, series, look)).await;
        return Ok(());
    };
    let verdict = visit
        .app
        .workers
        .quickly(caller.user, move || judge(position, square))
        .await?
        .ok_or(Refusal::Forgotten)?;
    let streak = match (&verdict, series) {
        (Verdict::Solved(_), Series::Daily(day)) => {
            Some(visit.app.club.solved_daily_puzzle(caller, day).await?)
        }
        _ => None,
    };
    visit.replace(&views::puzzle_verdict(&verdict, series, streak, look)).await;
    Ok(())
}
