//! `/puzzle`: the day's endgame, and others for practice.

pub mod public;
pub mod view;

use crate::{
    club::{
        Outcome, Refusal, coach, player,
        puzzle::{
            self, Day, PuzzleKind, Series, Tapped,
            actions::{rating, solves},
            store::{daily, mistakes},
        },
    },
    discord::{
        interaction::Interaction,
        message::Message,
        shared::invocations::{Context, interaction_of},
    },
    guide::puzzle::{Difficulty, PuzzleTheme, generate, judge},
    reversi::{Position, Square},
    text::text,
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum DifficultyChoice {
    #[name = "difficulty-easy"]
    Easy,
    #[name = "difficulty-medium"]
    Medium,
    #[name = "difficulty-hard"]
    Hard,
}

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
    let it = &interaction_of(ctx);
    let difficulty = difficulty.map(|choice| Difficulty::ALL[choice as usize]);
    match (theme, difficulty) {
        (None, None) => daily(it).await,
        (None, _) => practise(it, difficulty, PuzzleTheme::Ending).await,
        (Some(ThemeChoice::Mistakes), _) => own_mistake(it).await,
        (Some(choice), _) => practise(it, difficulty, PuzzleTheme::ALL[choice as usize]).await,
    }
}

/// With no difficulty, at the one that suits the caller's rating.
pub async fn practise(
    it: &Interaction,
    difficulty: Option<Difficulty>,
    theme: PuzzleTheme,
) -> Outcome<()> {
    it.responder.expect_private();
    let difficulty = match difficulty {
        Some(difficulty) => difficulty,
        None => rating::difficulty_for(&mut it.db().read().await?, it.caller.user).await?,
    };
    set(
        it,
        fresh(it, difficulty, theme, it.caller.luck).await?,
        PuzzleKind::Practice(difficulty, theme),
    )
    .await
}

pub async fn own_mistake(it: &Interaction) -> Outcome<()> {
    it.responder.expect_private();
    it.admit_work()?;
    let next = mistakes::next(&mut it.db().read().await?, it.caller.user).await?;
    let (position, played) = next.ok_or(Refusal::NoMistakes)?;
    set(it, position, PuzzleKind::Mistake(played)).await
}

async fn set(it: &Interaction, position: Position, kind: PuzzleKind) -> Outcome<()> {
    let series = puzzle::begin(it.db(), &it.caller, position, kind).await?;
    it.say(view::first(position, (series, kind), None, it.look().await?)).await;
    Ok(())
}

pub async fn daily(it: &Interaction) -> Outcome<()> {
    it.responder.expect_private();
    let day = Day::of(it.caller.now);
    it.admit_work()?;
    let position = daily::prepare(it.db(), &it.app.workers, day).await?;
    let streak = player::streak(&mut it.db().read().await?, it.caller.user).await?;
    it.say(view::first(
        position,
        (Series::Daily(day), PuzzleKind::Daily(day)),
        Some(streak),
        it.look().await?,
    ))
    .await;
    Ok(())
}

/// Solve was tapped on a server's post.
pub async fn solve_posted(it: &Interaction) -> Outcome<()> {
    it.responder.expect_private();
    solves::bring_here(it.db(), &it.caller).await?;
    daily(it).await
}

pub async fn share(it: &Interaction, day: Day) -> Outcome<()> {
    let shared = solves::share(it.db(), &it.caller, day).await?;
    let sent =
        it.responder.reply(&public::shared(it.shared_language, it.caller.user, shared)).await;
    if !sent.as_ref().is_ok_and(|landed| !landed.is_private) {
        solves::take_back_share(it.db(), &it.caller, day).await?;
    }
    if let Err(error) = sent {
        tracing::warn!(%error, "a shared result may not have got through");
        if error.is_about_the_message() {
            it.say(Message::private(text!(it.language, "trouble-unsendable"))).await;
        }
    }
    Ok(())
}

async fn fresh(
    it: &Interaction,
    difficulty: Difficulty,
    theme: PuzzleTheme,
    seed: u64,
) -> Outcome<Position> {
    it.admit_search()?;
    let find = move || generate(difficulty, theme, seed);
    Ok(it.app.workers.find_puzzle(it.caller.user.into(), find).await?)
}

/// Tries `square` or, with none, shows the position again.
pub async fn attempt(
    it: &Interaction,
    series: Series,
    position: Position,
    square: Option<Square>,
) -> Outcome<()> {
    let Tapped { kind, back_to } = puzzle::tapped(it.db(), &it.caller, series, position).await?;
    let look = it.look().await?;
    if let Some(start) = back_to {
        it.replace(view::first(start, (series, kind), None, look)).await;
        return Ok(());
    }
    let Some(square) = square else {
        it.replace(view::again(position, (series, kind), look)).await;
        return Ok(());
    };
    Refusal::TooFast.when(!it.app.workers.allow_step(it.caller.user.into()))?;
    coach::allow_verdict(it.db(), &it.caller, position).await?;
    let judging =
        it.app.workers.quickly(it.caller.user.into(), move || judge(position, square, kind.goal()));
    let verdict = judging.await?.ok_or(Refusal::Forgotten)?;
    let progress = puzzle::record(it.db(), &it.caller, series, &verdict).await?;
    it.replace(view::verdict(&verdict, (series, kind), progress, look)).await;
    Ok(())
}
