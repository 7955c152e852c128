//! Hints and reviews, and who may have them.

use anyhow::Result;

use super::{Caller, Club, Outcome, Refusal, lookup, play, tables};
use crate::{
    engine::Level,
    model::{
        Analysis, AnalysisId, GameId, Review, ReviewId, Revision, Shards, Start, Subject, Table,
        Terms, Timestamp, UploadId, UserId,
    },
    reversi::{Color, Game, Position, notation},
    store::Db,
};

/// Up to here a position is opening theory, which is nobody's own.
const THEORY_MOVES: usize = 8;
const MOST_WAITING_REVIEWS: usize = 16;
const MOST_WAITING_REVIEWS_EACH: usize = 2;
/// Strong enough to punish a slip, and weak enough to be beaten from a won position.
const PLAY_ON_LEVEL: Level = Level::Hard;

pub enum Reviewing {
    Done(Analysis),
    Waiting(ReviewId),
}

impl Club {
    /// The game that the caller may have a hint in, which is now marked as helped.
    pub async fn allow_hint(
        &self,
        caller: &Caller,
        game: GameId,
        seen: Option<Revision>,
    ) -> Outcome<Table> {
        let mut db = self.begin(caller).await?;
        let table = lookup::visible(&mut db, caller, game).await?;
        let color = table.color_of(caller.user).ok_or(Refusal::Spectator(game))?;
        Refusal::GameOver(game).when(table.ending.is_some())?;
        Refusal::FairPlay(game).when(table.bot().is_none())?;
        Refusal::Stale { game, live: None }
            .when(seen.is_some_and(|seen| seen != table.revision))?;
        Refusal::NotYourTurn(table.players[!color]).when(table.turn() != Some(color))?;
        let mut helped =
            check_fair_play(&mut db, caller.user, &Game::new(table.game.position())).await?;
        helped.push(game);
        mark_helped(&mut db, helped, caller.now).await?;
        self.commit(db, caller.now).await?;
        Ok(table)
    }

    /// Allows help with a pasted position, on the same terms as a review.
    pub async fn allow_analysis(&self, caller: &Caller, game: &Game) -> Outcome<()> {
        let mut db = self.begin(caller).await?;
        let helped = check_fair_play(&mut db, caller.user, game).await?;
        mark_helped(&mut db, helped, caller.now).await?;
        Ok(self.commit(db, caller.now).await?)
    }

    /// Asks for a review of `game`, which is stored as `source` unless it was pasted.
    pub async fn review(
        &self,
        caller: &Caller,
        game: &Game,
        source: Option<&Table>,
    ) -> Outcome<Reviewing> {
        let mut db = self.begin(caller).await?;
        let own =
            source.filter(|table| table.ending.is_none() && table.color_of(caller.user).is_some());
        if let Some(live) = own {
            Refusal::FairPlay(live.id).when(live.bot().is_none())?;
        }
        let mut helped = check_fair_play(&mut db, caller.user, game).await?;
        helped.extend(own.map(|live| live.id));
        mark_helped(&mut db, helped, caller.now).await?;
        let dealt = source.map_or(0, |table| table.dealt);
        Refusal::NothingToReview.when(game.moves().len() <= dealt)?;
        let analysis = db.analysis_of(game, dealt).await?;
        let reviewing = if analysis.is_done() {
            Reviewing::Done(analysis)
        } else {
            let waiting = db.waiting_reviews(self.shards).await?;
            Refusal::ReviewsUnderWay.when(
                waiting.iter().filter(|review| review.user == caller.user).count()
                    >= MOST_WAITING_REVIEWS_EACH,
            )?;
            Refusal::EngineBusy.when(waiting.len() >= MOST_WAITING_REVIEWS)?;
            let id = db.insert_review(analysis.id, caller.user, caller.place, caller.now).await?;
            db.touch_post(Subject::Review(id), caller.place, Some(&caller.via_reply()), caller.now)
                .await?;
            Reviewing::Waiting(id)
        };
        self.finish(db, caller).await?;
        Ok(reviewing)
    }

    /// A finished analysis, for the buttons of its review.
    pub async fn analysis(&self, caller: &Caller, id: AnalysisId) -> Outcome<Analysis> {
        let mut db = self.store.read().await?;
        let analysis =
            db.analysis(id).await?.filter(Analysis::is_done).ok_or(Refusal::Forgotten)?;
        check_fair_play(&mut db, caller.user, &analysis.game).await?;
        Ok(analysis)
    }

    /// An analysis that someone on these shards is waiting for, and the first of them.
    pub async fn awaited_analysis(&self, id: AnalysisId) -> Result<Option<(Analysis, UserId)>> {
        let mut db = self.store.read().await?;
        let first = waiting_for(&mut db, id, self.shards).await?.first().map(|review| review.user);
        Ok(db.analysis(id).await?.zip(first))
    }

    /// Keeps the grades so far, and has them shown to everyone who is waiting.
    pub async fn save_progress(&self, analysis: &Analysis, now: Timestamp) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_grades(analysis).await?;
        for review in waiting_for(&mut db, analysis.id, self.shards).await? {
            db.touch_post(Subject::Review(review.id), review.place, None, now).await?;
            if analysis.is_done() {
                db.stop_waiting(review.id).await?;
            }
        }
        self.commit(db, now).await
    }

    /// Starts a game against the bot in which the caller plays move `number` of a review afresh.
    pub async fn play_on(&self, caller: &Caller, id: AnalysisId, number: usize) -> Outcome<GameId> {
        let so_far = self.analysis(caller, id).await?.game.first(number.saturating_sub(1));
        let terms = Terms {
            color: so_far.position().turn(),
            start: Start::From(notation::write(&so_far)),
            ..Terms::default()
        };
        let mut db = self.begin(caller).await?;
        let table = play::seat_with_bot(&mut db, caller, PLAY_ON_LEVEL, &terms).await?;
        self.finish(db, caller).await?;
        Ok(table.id)
    }

    pub async fn keep_upload(&self, games: &[&Game], now: Timestamp) -> Result<UploadId> {
        let mut db = self.store.write().await?;
        let id = db
            .insert_upload(&games.iter().map(|game| notation::write(game)).collect::<Vec<_>>(), now)
            .await?;
        self.commit(db, now).await?;
        Ok(id)
    }

    pub async fn uploaded_game(&self, id: UploadId, index: usize) -> Outcome<Game> {
        let games = self.store.read().await?.upload(id).await?;
        Ok(games.get(index).ok_or(Refusal::Forgotten)?.parse().map_err(Refusal::Unreadable)?)
    }
}

async fn waiting_for(db: &mut Db, id: AnalysisId, shards: Shards) -> Result<Vec<Review>> {
    Ok(db
        .waiting_reviews(shards)
        .await?
        .into_iter()
        .filter(|review| review.analysis == id)
        .collect())
}

/// Refuses if `game` passes through a position that `user` faces against a person. Otherwise returns
/// the games against the bot that it would help with.
async fn check_fair_play(db: &mut Db, user: UserId, game: &Game) -> Outcome<Vec<GameId>> {
    let passed: Vec<_> =
        game.turns().map(|turn| turn.before).chain([game.position()]).map(essence).collect();
    let mut live = db.live_games_of(user).await?;
    live.retain(|table| {
        table.game.moves().len() >= THEORY_MOVES && passed.contains(&essence(table.game.position()))
    });
    match live.iter().find(|table| table.bot().is_none()) {
        Some(table) => Err(Refusal::FairPlay(table.id).into()),
        None => Ok(live.iter().map(|table| table.id).collect()),
    }
}

async fn mark_helped(db: &mut Db, games: Vec<GameId>, now: Timestamp) -> Result<()> {
    for game in games {
        if let Some(table) = db.game(game).await?.filter(|table| !table.helped) {
            tables::save_quietly(db, &Table { helped: true, ..table }, now).await?;
        }
    }
    Ok(())
}

/// The same for a position however it is turned, mirrored or recoloured.
fn essence(position: Position) -> Option<Position> {
    let mover = position.turn()?;
    Position::new(position.discs(mover), position.discs(!mover), Color::Dark)
        .map(Position::canonical)
}
