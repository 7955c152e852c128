//! Asking for a review, and waiting for the engine to grade it.

use anyhow::Result;
use itertools::Itertools;

use super::{
    fair_play::{self, Guard},
    reading,
};
use crate::{
    club::{
        AnalysisId, Caller, Outcome, Refusal, UserId,
        coach::{
            Analysis, Perspective, Reading,
            rules::findings,
            store::{self, perspectives},
        },
        ensure,
        game::{Help, Match},
        messages::{self, MessageKey, Response, Subject},
        player,
        uptime::Shards,
    },
    db::{Database, Timestamp, Unprompted},
    engine::Thoroughness,
    reversi::Game,
};

/// How many games may wait for the engine. Plain and deep reviews are counted apart, so that the
/// slow ones keep nobody out.
const MOST_WAITING: usize = 16;
/// How many games one person may be waiting for.
const MOST_WAITING_EACH: usize = 2;

pub struct ReviewRequest<'a> {
    pub game: &'a Game,
    /// How many of its first moves get no grade.
    pub dealt: usize,
    /// The match that the game comes from, or `None` if the game was pasted.
    pub stored: Option<&'a Match>,
    pub perspective: Perspective,
}

impl ReviewRequest<'_> {
    /// Makes a request for a game that has been reviewed before.
    pub fn again(reading: &Reading, thoroughness: Thoroughness) -> ReviewRequest<'_> {
        let review = &reading.analysis.review;
        let perspective = Perspective { thoroughness, ..reading.perspective.clone() };
        ReviewRequest { game: &review.game, dealt: review.dealt, stored: None, perspective }
    }
}

pub enum Reviewing {
    Done(Box<Reading>),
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
    let ReviewRequest { game, dealt, stored, perspective } = request;
    let thoroughness = perspective.thoroughness;
    let live = fair_play::live_against_bot(caller, stored, Help::Review)?;
    let mut tx = db.begin(caller).await?;
    let guard = fair_play::allow(&mut tx, caller, game, live).await?;
    ensure!(game.moves().len() > dealt, Refusal::NothingToReview);
    let analysis = store::analysis_of(&mut tx, game, dealt).await?.at(thoroughness)?;
    player::remember_language(&mut tx, caller).await?;
    perspectives::save(&mut tx, caller.user, analysis.id, &perspective, caller.now).await?;
    let reviewing = if analysis.is_done() {
        let reading = reading::load(&mut tx, caller.user, analysis, &guard).await?;
        reading::collect_mistakes(&mut tx, caller.user, &reading, caller.now).await?;
        Reviewing::Done(Box::new(reading))
    } else {
        let waiting = store::waiting(&mut tx, shards, thoroughness).await?;
        check_room(&waiting, caller.user, analysis.id)?;
        let subject = Subject::Review(store::insert_review(&mut tx, &analysis, caller).await?);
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

pub async fn plain_analysis(db: &Database, id: AnalysisId) -> Result<Option<Analysis>> {
    let row = store::analysis(&mut db.read().await?, id).await?;
    row.map(|row| row.at(Thoroughness::Plain)).transpose()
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
    if analysis.is_done() {
        store::findings::save(&mut tx, &findings::of_analysis(analysis)).await?;
    }
    let mut waiting = store::waiting(&mut tx, shards, analysis.thoroughness).await?;
    waiting.retain(|wait| wait.analysis == analysis.id);
    for wait in waiting {
        messages::mark_behind(&mut tx, Subject::Review(wait.id), now).await?;
        if analysis.is_done() {
            let guard = Guard::of(&mut tx, wait.user).await?;
            let reading = reading::load(&mut tx, wait.user, analysis.clone(), &guard).await?;
            reading::collect_mistakes(&mut tx, wait.user, &reading, now).await?;
            store::stop_waiting(&mut tx, wait.id).await?;
        }
    }
    Ok(tx.commit().await?)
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
            perspective: Perspective::default(),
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
