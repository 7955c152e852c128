//! What a server's moderators can do.

use super::{Caller, Club, Outcome, Refusal, ratings, tables, tournaments};
use crate::{
    model::{Clock, Closure, Ending, GameId, GuildId, ServerSettings, Subject, Table},
    store::Db,
};

impl Club {
    /// Ends a live game with no result.
    pub async fn abort(&self, caller: &Caller, game: GameId) -> Outcome<Table> {
        let mut db = self.begin(caller).await?;
        let mut table = moderated(&mut db, caller, game).await?;
        Refusal::NotLive(game).when(table.ending.is_some())?;
        tables::end(&mut db, &mut table, Ending::Closed(Closure::Aborted), caller.now).await?;
        tables::publish(&mut db, &mut table, None, caller.now).await?;
        self.finish(db, caller).await?;
        Ok(table)
    }

    /// Strikes a finished game's result.
    pub async fn void(&self, caller: &Caller, game: GameId) -> Outcome<Table> {
        let mut db = self.begin(caller).await?;
        let mut table = moderated(&mut db, caller, game).await?;
        Refusal::StillLive(game).when(table.ending.is_none())?;
        Refusal::NoResult(game).when(
            !table.has_result()
                && !matches!(table.ending, Some(Ending::Closed(Closure::Forfeited(_)))),
        )?;
        let ending = *table.ending.insert(Ending::Closed(Closure::Voided));
        tables::save_quietly(&mut db, &table, caller.now).await?;
        let (subject, board) = (Subject::Game(game), db.last_board(game).await?);
        let is_showing = db.post(subject).await?.is_some();
        db.touch_post(subject, table.place, None, caller.now).await?;
        if !is_showing {
            db.hand_over_message(subject, board, None).await?;
        }
        tournaments::record(&mut db, &table, ending, caller.now).await?;
        if table.ratings.is_some() {
            db.unrate_game(game).await?;
            ratings::recompute(&mut db, moderator_of(caller)?).await?;
        }
        self.finish(db, caller).await?;
        Ok(table)
    }

    /// Changes the settings that are given, and returns them all.
    pub async fn configure(
        &self,
        caller: &Caller,
        clock: Option<Clock>,
        threads: Option<bool>,
    ) -> Outcome<ServerSettings> {
        let guild = moderator_of(caller)?;
        let mut db = self.begin(caller).await?;
        let old = db.settings(Some(guild)).await?;
        let settings = ServerSettings {
            clock: clock.unwrap_or(old.clock),
            threads: threads.unwrap_or(old.threads),
        };
        db.save_settings(guild, settings).await?;
        self.finish(db, caller).await?;
        Ok(settings)
    }
}

/// Servers can open a command to anyone, so Discord's own check is not enough.
fn moderator_of(caller: &Caller) -> Result<GuildId, Refusal> {
    caller.place.guild.filter(|_| caller.is_moderator).ok_or(Refusal::NotModerator)
}

async fn moderated(db: &mut Db, caller: &Caller, game: GameId) -> Outcome<Table> {
    let guild = moderator_of(caller)?;
    Ok(db
        .game(game)
        .await?
        .filter(|table| table.place.guild == Some(guild))
        .ok_or(Refusal::NoSuchGame(game))?)
}
