//! `/puzzle`: the day's endgame, and others for practice.

pub mod finished;
pub mod mistakes;
pub mod public;
pub mod view;

use crate::{
    club::{
        Outcome, Refusal, coach,
        player::{self, Streak},
        puzzle::{
            self, Day, PuzzleKind, Series,
            actions::{rating, solves},
            store::daily,
        },
    },
    discord::{
        interaction::Interaction,
        message::Message,
        shared::invocations::{Context, interaction_of},
    },
    guide::puzzle::{Difficulty, Explanation, PuzzleTheme, Verdict, explain, generate, judge},
    reversi::{Position, Square},
    text::text,
};

/// The choices are in the order of `Difficulty::ALL`.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum DifficultyChoice {
    #[name = "difficulty-easy"]
    Easy,
    #[name = "difficulty-medium"]
    Medium,
    #[name = "difficulty-hard"]
    Hard,
}

/// The choices before `Mistakes` are in the order of `PuzzleTheme::ALL`.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ThemeChoice {
    #[name = "theme-ending"]
    Ending,
    #[name = "theme-corner"]
    Corner,
    #[name = "theme-pass"]
    Pass,
    #[name = "theme-parity"]
    Parity,
    #[name = "theme-mistakes"]
    Mistakes,
}

#[poise::command(slash_command)]
pub async fn puzzle(
    ctx: Context<'_>,
    difficulty: Option<DifficultyChoice>,
    theme: Option<ThemeChoice>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let difficulty = difficulty.map(|choice| Difficulty::ALL[choice as usize]);
    match (theme, difficulty) {
        (None, None) => daily(interaction).await,
        (None, _) => practise(interaction, difficulty, PuzzleTheme::Ending).await,
        (Some(ThemeChoice::Mistakes), _) => mistakes::set(interaction).await,
        (Some(choice), _) => {
            practise(interaction, difficulty, PuzzleTheme::ALL[choice as usize]).await
        }
    }
}

/// Sets a new practice puzzle. With no difficulty, it takes the one that suits the caller's rating.
pub async fn practise(
    interaction: &Interaction,
    difficulty: Option<Difficulty>,
    theme: PuzzleTheme,
) -> Outcome<()> {
    interaction.responder.expect_private();
    let difficulty = match difficulty {
        Some(difficulty) => difficulty,
        None => {
            rating::difficulty_for(&mut interaction.db().read().await?, interaction.caller.user)
                .await?
        }
    };
    let position = fresh(interaction, difficulty, theme, interaction.caller.luck).await?;
    let kind = PuzzleKind::Practice(difficulty, theme);
    let series = puzzle::begin(interaction.db(), &interaction.caller, position, kind).await?;
    interaction.say(view::first(position, (series, kind), None, interaction.look().await?)).await;
    Ok(())
}

pub async fn daily(interaction: &Interaction) -> Outcome<()> {
    interaction.responder.expect_private();
    let day = Day::of(interaction.caller.now);
    interaction.admit_work()?;
    let position = daily::prepare(interaction.db(), &interaction.app.workers, day).await?;
    let streak =
        player::streak(&mut interaction.db().read().await?, interaction.caller.user).await?;
    let streak = Streak { days: streak.at(interaction.caller.now), ..streak };
    let puzzle = (Series::Daily(day), PuzzleKind::Daily(day));
    let look = interaction.look().await?;
    interaction.say(view::first(position, puzzle, Some(streak), look)).await;
    Ok(())
}

/// Answers a tap on Solve, under a server's post of the day's puzzle.
pub async fn solve_posted(interaction: &Interaction) -> Outcome<()> {
    interaction.responder.expect_private();
    solves::bring_here(interaction.db(), &interaction.caller).await?;
    daily(interaction).await
}

/// Posts the caller's result. If the channel did not get to see it, they may share it again.
pub async fn share(interaction: &Interaction, day: Day) -> Outcome<()> {
    let shared = solves::share(interaction.db(), &interaction.caller, day).await?;
    let message = public::shared(interaction.shared_language, interaction.caller.user, shared);
    let sent = interaction.responder.reply(&message).await;
    let is_seen_by_all = sent.as_ref().is_ok_and(|landed| !landed.is_private);
    if !is_seen_by_all {
        solves::take_back_share(interaction.db(), &interaction.caller, day).await?;
    }
    if let Err(error) = sent {
        tracing::warn!(%error, "a shared result may not have got through");
        if error.is_about_the_message() {
            interaction
                .say(Message::private(text!(interaction.language, "trouble-unsendable")))
                .await;
        }
    }
    Ok(())
}

/// Has the engine find a new puzzle.
async fn fresh(
    interaction: &Interaction,
    difficulty: Difficulty,
    theme: PuzzleTheme,
    seed: u64,
) -> Outcome<Position> {
    interaction.admit_search()?;
    let find = move || generate(difficulty, theme, seed);
    Ok(interaction.app.workers.find_puzzle(interaction.caller.user.into(), find).await?)
}

/// Judges a try at `square`. With no square, it shows the position again.
pub async fn attempt(
    interaction: &Interaction,
    series: Series,
    position: Position,
    square: Option<Square>,
) -> Outcome<()> {
    let tapped = puzzle::tapped(interaction.db(), &interaction.caller, series).await?;
    let kind = tapped.kind;
    let look = interaction.look().await?;
    if !tapped.has_reached(position) {
        interaction.replace(view::first(tapped.start, (series, kind), None, look)).await;
        return Ok(());
    }
    let Some(square) = square else {
        interaction.replace(view::again(position, (series, kind), look)).await;
        return Ok(());
    };
    interaction.admit_step()?;
    if let (Series::Set(id), PuzzleKind::Mistake(played)) = (series, kind) {
        return mistakes::judge(interaction, id, position, played, square).await;
    }
    coach::allow_verdict(interaction.db(), &interaction.caller, position).await?;
    let judging = interaction
        .app
        .workers
        .quickly(interaction.caller.user.into(), move || judge(position, square));
    let verdict = judging.await?.ok_or(Refusal::Forgotten)?;
    let progress = puzzle::record(interaction.db(), &interaction.caller, series, &verdict).await?;
    let answer = match &verdict {
        Verdict::KeepGoing(line) => view::next_step(line, (series, kind), look),
        Verdict::Refuted(line) => view::refuted(line, (series, kind), progress, look),
        Verdict::Solved(ending) => {
            let explanation = explained(interaction, tapped.start).await?;
            finished::solved(ending, &explanation, kind, progress, look)
        }
    };
    interaction.replace(answer).await;
    Ok(())
}

/// Gives a puzzle up, and shows its answer.
pub async fn give_up(interaction: &Interaction, series: Series) -> Outcome<()> {
    interaction.admit_step()?;
    let tapped = puzzle::tapped(interaction.db(), &interaction.caller, series).await?;
    if let (Series::Set(id), PuzzleKind::Mistake(played)) = (series, tapped.kind) {
        return mistakes::give_up(interaction, id, tapped.start, played).await;
    }
    coach::allow_verdict(interaction.db(), &interaction.caller, tapped.start).await?;
    let explanation = explained(interaction, tapped.start).await?;
    let progress = puzzle::give_up(interaction.db(), &interaction.caller, series).await?;
    let look = interaction.look().await?;
    interaction.replace(finished::given_up(&explanation, tapped.kind, progress, look)).await;
    Ok(())
}

async fn explained(interaction: &Interaction, puzzle: Position) -> Outcome<Explanation> {
    let explaining =
        interaction.app.workers.quickly(interaction.caller.user.into(), move || explain(puzzle));
    Ok(explaining.await?.ok_or(Refusal::Forgotten)?)
}
