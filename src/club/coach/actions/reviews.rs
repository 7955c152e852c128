//! Asking for a review, waiting for it, and playing on from it.

use anyhow::Result;
use itertools::Itertools;

use super::fair_play::{self, Guard};
use crate::{
    club::{
        AnalysisId, Caller, Outcome, Refusal, ReviewId, UserId,
        coach::{rules::Analysis, store},
        ensure,
        game::{self, Match, Sides, Start, Terms},
        ladder::WantedStrength,
        messages::{self, MessageKey, Response, Subject},
        player,
        puzzle::store::mistakes,
        uptime::Shards,
    },
    db::{Database, Reader, Timestamp, Unprompted},
    engine::{Level, Thoroughness},
    reversi::Game,
};

/// How many games may wait for the engine. Plain and deep reviews are counted apart, so that the
/// slow ones keep nobody out.
const MOST_WAITING: usize = 16;
/// How many games one person may be waiting for.
const MOST_WAITING_EACH: usize = 2;
/// The bot's level when someone plays on from a review. It is strong enough to punish a slip, and
/// weak enough to be beaten from a won position.
const PLAY_ON_LEVEL: Level = Level::Hard;

pub struct ReviewRequest<'a> {
    pub game: &'a Game,
    /// How many of its first moves get no grade.
    pub dealt: usize,
    /// The match that the game comes from, or `None` if the game was pasted.
    pub stored: Option<&'a Match>,
    /// The sides whose mistakes are the caller's own.
    pub played: Sides<bool>,
    pub thoroughness: Thoroughness,
}

impl ReviewRequest<'_> {
    /// Makes a request for a game that has been reviewed before.
    pub fn again(analysis: &Analysis, thoroughness: Thoroughness) -> ReviewRequest<'_> {
        let game = &analysis.review.game;
        let dealt = analysis.review.dealt;
        ReviewRequest { game, dealt, stored: None, played: Sides::default(), thoroughness }
    }
}

pub enum Reviewing {
    Done(Analysis),
    Waiting(MessageKey),
}

/// Returns a game's review if it is already graded. Otherwise the caller joins those who wait for
/// it.
pub async fn request(
    db: &Database,
    caller: &Caller,
    shards: Shards,
    request: ReviewRequest<'_>,
) -> Outcome<Reviewing> {
    let ReviewRequest { game, dealt, stored, played, thoroughness } = request;
    let live = fair_play::live_against_bot(caller, stored)?;
    let mut tx = db.begin(caller).await?;
    let guard = fair_play::allow(&mut tx, caller, game, live).await?;
    ensure!(game.moves().len() > dealt, Refusal::NothingToReview);
    let mut analysis = store::analysis_of(&mut tx, game, dealt).await?.at_least(thoroughness)?;
    player::remember_language(&mut tx, caller).await?;
    let reviewing = if analysis.is_done() {
        guard.conceal(&mut analysis);
        mistakes::collect(&mut tx, caller.user, &analysis.review, played, caller.now).await?;
        Reviewing::Done(analysis)
    } else {
        let waiting = store::waiting(&mut tx, shards, thoroughness).await?;
        check_room(&waiting, caller.user, analysis.id)?;
        let subject =
            Subject::Review(store::insert_review(&mut tx, &analysis, caller, played).await?);
        let audience = player::preferences(&mut tx, caller.user).await?.audience();
        let response = Response::new_message(caller);
        let message = messages::answer_with(&mut tx, subject, Some(audience), response).await?;
        Reviewing::Waiting(message)
    };
    tx.commit().await?;
    Ok(reviewing)
}

/// Refuses if the queue has no room for `wanted`. A game is graded once however often it is asked
/// for, so it takes only one slot.
fn check_room(waiting: &[store::Wait], user: UserId, wanted: AnalysisId) -> Result<(), Refusal> {
    let others = || waiting.iter().filter(|wait| wait.analysis != wanted);
    let own = others().filter(|wait| wait.user == user).unique_by(|wait| wait.analysis);
    ensure!(own.count() < MOST_WAITING_EACH, Refusal::ReviewsUnderWay);
    let is_under_way = waiting.iter().any(|wait| wait.analysis == wanted);
    let has_room = others().unique_by(|wait| wait.analysis).count() < MOST_WAITING;
    ensure!(has_room || is_under_way, Refusal::EngineBusy);
    Ok(())
}

/// Returns the most thorough analysis of a game, for a review's buttons. The analysis is not done
/// if its grades came from an older engine.
pub async fn reopen(db: &Database, caller: &Caller, id: AnalysisId) -> Outcome<Analysis> {
    let mut db = db.read().await?;
    let row = store::analysis(&mut db, id).await?.ok_or(Refusal::Forgotten)?;
    let mut analysis = row.at_least(Thoroughness::Plain)?;
    fair_play::check(&mut db, caller.user, &analysis.review.game).await?.conceal(&mut analysis);
    Ok(analysis)
}

/// Returns what a review's lasting message shows. Moves are concealed afresh each time, because the
/// asker's games may have moved on.
pub async fn shown(db: &mut Reader, id: ReviewId) -> Result<Option<Analysis>> {
    let Some(mut analysis) = store::analysis_for(db, id).await? else { return Ok(None) };
    if analysis.is_done() {
        let Some(asker) = store::asker_of(db, id).await? else { return Ok(None) };
        Guard::of(db, asker).await?.conceal(&mut analysis);
    }
    Ok(Some(analysis))
}

/// Returns an analysis that someone on these shards is waiting for, with the first person who
/// asked.
pub async fn awaited(
    db: &Database,
    shards: Shards,
    id: AnalysisId,
    thoroughness: Thoroughness,
) -> Result<Option<(Analysis, UserId)>> {
    let mut db = db.read().await?;
    let waiting = store::waiting(&mut db, shards, thoroughness).await?;
    let first = waiting.into_iter().find(|wait| wait.analysis == id);
    let analysis =
        store::analysis(&mut db, id).await?.map(|row| row.at(thoroughness)).transpose()?;
    Ok(analysis.zip(first.map(|wait| wait.user)))
}

/// Keeps the grades so far, and has them shown to everyone who is waiting.
pub async fn save_progress(
    db: &Database,
    shards: Shards,
    analysis: &Analysis,
    now: Timestamp,
) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    store::save_grades(&mut tx, analysis).await?;
    let mut waiting = store::waiting(&mut tx, shards, analysis.thoroughness).await?;
    waiting.retain(|wait| wait.analysis == analysis.id);
    for wait in waiting {
        messages::mark_behind(&mut tx, Subject::Review(wait.id), now).await?;
        if analysis.is_done() {
            let mut theirs = analysis.clone();
            Guard::of(&mut tx, wait.user).await?.conceal(&mut theirs);
            mistakes::collect(&mut tx, wait.user, &theirs.review, wait.played(), now).await?;
            store::stop_waiting(&mut tx, wait.id).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Starts a game against the bot in which the caller plays move `number` of a review afresh.
pub async fn play_on(
    db: &Database,
    caller: &Caller,
    id: AnalysisId,
    number: usize,
) -> Outcome<MessageKey> {
    let reviewed = reopen(db, caller, id).await?.review.game;
    let is_private =
        game::store::played_in_private(&mut db.read().await?, caller.user, &reviewed).await?;
    let so_far = reviewed.first(number.saturating_sub(1));
    fair_play::check(&mut db.read().await?, caller.user, &so_far).await?;
    let color = so_far.position().turn().ok_or(Refusal::Forgotten)?;
    let terms =
        Terms { color: Some(color), start: Start::From(so_far), is_private, ..Terms::default() };
    game::against_bot(db, caller, WantedStrength::Named(PLAY_ON_LEVEL), &terms).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        club::{
            Failure,
            testing::{ANN, BEN, START, caller},
        },
        db::testing::Scratch,
        reversi::testing::game,
    };

    async fn ask(db: &Database, user: UserId, moves: &str) -> Outcome<Reviewing> {
        let asked = ReviewRequest {
            game: &game(moves),
            dealt: 0,
            stored: None,
            played: Sides::default(),
            thoroughness: Thoroughness::Plain,
        };
        request(db, &caller(user, START), Shards::all(1), asked).await
    }

    #[tokio::test]
    async fn asking_again_for_one_games_review_takes_no_second_slot() {
        let db = Scratch::new().await;
        for moves in ["f5", "f5", "f5", "f5d6", "f5", "f5d6"] {
            assert!(matches!(ask(&db, ANN, moves).await, Ok(Reviewing::Waiting(_))), "{moves}");
        }
        let third = ask(&db, ANN, "f5f6").await;
        assert!(matches!(third, Err(Failure::Refused(Refusal::ReviewsUnderWay))));

        for _ in 0..MOST_WAITING {
            assert!(ask(&db, ANN, "f5").await.is_ok());
        }
        assert!(ask(&db, BEN, "f5f6").await.is_ok());
    }
}
