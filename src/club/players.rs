//! A player's own data: preferences, an export of it all, and deleting it.

use anyhow::Result;

use super::{Caller, Club, Outcome, posts, tables, tournaments};
use crate::model::{
    Challenge, Ending, GuildId, Notice, Place, Preferences, Rating, Streak, Subject, Table,
    Tournament, UserId,
};

/// All that is stored about someone.
pub struct Dossier {
    pub user: UserId,
    pub name: Option<String>,
    pub preferences: Preferences,
    pub streak: Streak,
    pub ratings: Vec<(GuildId, Rating)>,
    pub games: Vec<Table>,
    pub challenges: Vec<Challenge>,
    pub tournaments: Vec<Tournament>,
    pub notices: Vec<Notice>,
    pub reviews: Vec<Place>,
}

impl Club {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        self.store.read().await?.preferences(user).await
    }

    /// The boards of the caller's live games follow at once.
    pub async fn set_preferences(
        &self,
        caller: &Caller,
        change: impl FnOnce(Preferences) -> Preferences,
    ) -> Outcome<Preferences> {
        let mut db = self.begin(caller).await?;
        let preferences = change(db.preferences(caller.user).await?);
        db.save_name(caller.user, &caller.name).await?;
        db.save_preferences(caller.user, preferences).await?;
        for live in db.live_games_of(caller.user).await? {
            let preferences = tables::shared_preferences(&mut db, live.players).await?;
            if let Some(table) =
                db.game(live.id).await?.filter(|table| table.preferences != preferences)
            {
                tables::save_quietly(&mut db, &Table { preferences, ..table }, caller.now).await?;
                db.touch_post(Subject::Game(live.id), live.place, None, caller.now).await?;
            }
        }
        self.finish(db, caller).await?;
        Ok(preferences)
    }

    pub async fn dossier(&self, user: UserId) -> Result<Dossier> {
        let mut db = self.store.read().await?;
        let mut games = db.live_games_of(user).await?;
        games.extend(db.finished_games_of(user, None, i64::MAX).await?);
        games.sort_by_key(|table| table.id);
        let mut tournaments = Vec::new();
        for id in db.tournaments_of(user).await? {
            tournaments.extend(db.tournament(id).await?);
        }
        Ok(Dossier {
            user,
            name: db.name(user).await?,
            preferences: db.preferences(user).await?,
            streak: db.streak(user).await?,
            ratings: db.ratings_of(user).await?,
            challenges: db.challenges_naming(user).await?,
            notices: db.notices_naming(user).await?,
            reviews: db.reviews_for(user).await?,
            games,
            tournaments,
        })
    }

    /// Resigns the caller's games, withdraws them from tournaments, and removes their id everywhere.
    pub async fn forget(&self, caller: &Caller) -> Outcome<()> {
        let (mut db, now) = (self.begin(caller).await?, caller.now);
        for id in db.tournaments_of(caller.user).await? {
            if let Some(mut tournament) = db.tournament(id).await?.filter(Tournament::is_open) {
                tournaments::leave(&mut db, &mut tournament, caller.user, None, now).await?;
            }
        }
        for live in db.live_games_of(caller.user).await? {
            let Some(mut table) = db.game(live.id).await?.filter(|table| table.ending.is_none())
            else {
                continue;
            };
            let Some(color) = table.color_of(caller.user) else { continue };
            tables::end(&mut db, &mut table, Ending::Resigned(color), now).await?;
            tables::publish(&mut db, &mut table, None, now).await?;
        }
        for challenge in db.challenges_naming(caller.user).await? {
            posts::overwrite(
                &mut db,
                Subject::Challenge(challenge.id),
                &Notice::ChallengeGone,
                now,
            )
            .await?;
        }
        db.erase(caller.user).await?;
        self.finish(db, caller).await?;
        Ok(self.store.flush_log().await?)
    }
}
