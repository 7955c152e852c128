//! Asking for insights, and having the games graded that they need.

use std::time::Duration;

use anyhow::Result;

use super::{
    rules::{self, Insights, OpeningRecord, OwnGame, PlaySummary},
    store,
};
use crate::{
    club::{
        AnalysisId, Caller, Outcome, UserId, coach, game,
        messages::{self, MessageKey, Response, Subject},
        player,
    },
    db::{Database, Reader, Timestamp, Unprompted},
    engine::Review,
};

const GAMES_COVERED: i64 = 50;
const FEWEST_GAMES: usize = 5;
/// A game with fewer moves than this says nothing about its players.
const FEWEST_MOVES: usize = 8;
/// One person's gradings fall due about as fast as they can be done, so that a newcomer's get in between.
const SPACING: Duration = Duration::from_secs(1);

pub enum InsightsAnswer {
    AtOnce(Insights),
    /// This message shows the progress of the grading, and then the insights.
    Waiting(MessageKey),
}

pub async fn ask(db: &Database, caller: &Caller) -> Outcome<InsightsAnswer> {
    let games = latest_games(&mut db.read().await?, caller.user).await?;
    if games.len() < FEWEST_GAMES {
        return Ok(InsightsAnswer::AtOnce(Insights::TooFewGames {
            missing: FEWEST_GAMES - games.len(),
        }));
    }
    let reviews = reviews_of(&mut db.read().await?, &games).await?;
    if reviews.iter().all(Option::is_some) {
        return Ok(InsightsAnswer::AtOnce(summed_up(games, reviews)));
    }
    let mut tx = db.begin(caller).await?;
    let ungraded = games.iter().zip(&reviews).filter(|(_, review)| review.is_none());
    for (place, (own, _)) in (0..).zip(ungraded) {
        let analysis = coach::store::id_for(&mut tx, &own.game, own.dealt).await?;
        store::queue(&mut tx, caller.user, analysis, caller.place, caller.now + SPACING * place)
            .await?;
    }
    let audience = Some(player::preferences(&mut tx, caller.user).await?.audience());
    let response = Response::new_message(caller);
    let message =
        messages::answer_with(&mut tx, Subject::Insights(caller.user), audience, response).await?;
    tx.commit().await?;
    Ok(InsightsAnswer::Waiting(message))
}

/// What the message of someone who has been waiting shows. A game that has ended since they asked is
/// left out.
pub async fn shown(db: &mut Reader, user: UserId) -> Result<Insights> {
    let games = latest_games(db, user).await?;
    let waiting = store::count_waiting(db, user).await?;
    if waiting > 0 {
        return Ok(Insights::Grading {
            done: games.len().saturating_sub(waiting),
            games: games.len().max(waiting),
        });
    }
    let reviews = reviews_of(db, &games).await?;
    Ok(summed_up(games, reviews))
}

/// Tells the people who were waiting for an analysis that it is done.
pub async fn note_graded(db: &Database, analysis: AnalysisId, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    for user in store::finish(&mut tx, analysis).await? {
        messages::mark_behind(&mut tx, Subject::Insights(user), now).await?;
    }
    Ok(tx.commit().await?)
}

/// Someone's results in each family of openings in their latest games, commonest first.
pub async fn opening_records(db: &mut Reader, user: UserId) -> Result<Vec<OpeningRecord>> {
    Ok(rules::opening_records(&latest_games(db, user).await?))
}

fn summed_up(games: Vec<OwnGame>, reviews: Vec<Option<Review>>) -> Insights {
    let graded = games.into_iter().zip(reviews).filter_map(|(own, review)| Some((own, review?)));
    let (games, reviews): (Vec<_>, Vec<_>) = graded.unzip();
    Insights::Ready(PlaySummary::of(&games, &reviews))
}

/// The games that someone's insights cover, oldest first.
async fn latest_games(db: &mut Reader, user: UserId) -> Result<Vec<OwnGame>> {
    let latest = game::store::latest_played_games(db, user, FEWEST_MOVES, GAMES_COVERED).await?;
    let own = latest.iter().rev().filter_map(|stored| {
        let game = &stored.state;
        Some(OwnGame {
            game: game.game().clone(),
            dealt: game.dealt(),
            color: game.color_of(user)?,
            winner: game.winner(),
        })
    });
    Ok(own.collect())
}

/// Each game's review, if it has been graded to its end.
async fn reviews_of(db: &mut Reader, games: &[OwnGame]) -> Result<Vec<Option<Review>>> {
    let mut reviews = Vec::new();
    for own in games {
        let analysis = coach::store::find_plain(db, &own.game, own.dealt).await?;
        reviews.push(analysis.filter(coach::Analysis::is_done).map(|analysis| analysis.review));
    }
    Ok(reviews)
}
