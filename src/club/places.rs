//! Channels and servers that go away, or that keep the bot out.

use anyhow::Result;

use super::{Club, tables};
use crate::model::{
    ChannelId, Closure, Ending, GuildId, Restriction, Shards, Stage, Subject, Timestamp, UserId,
};

impl Club {
    /// Closes, with no result, the games and tournaments of a server or of one channel and its threads.
    pub async fn place_gone(
        &self,
        guild: Option<GuildId>,
        channel: Option<ChannelId>,
        now: Timestamp,
    ) -> Result<()> {
        let open = self.store.read().await?.open_tournaments_in(guild, channel).await?;
        for id in open {
            let mut db = self.store.write().await?;
            if let Some(mut tournament) = db.tournament(id).await? {
                tournament.stage = Stage::Cancelled;
                db.save_tournament(&tournament, None).await?;
                db.delete_post(Subject::Tournament(id), None).await?;
            }
            self.commit(db, now).await?;
        }
        let games = self.store.read().await?.live_games_in(guild, channel).await?;
        for game in games {
            let mut db = self.store.write().await?;
            if let Some(mut table) = db.game(game).await?.filter(|table| table.ending.is_none()) {
                tables::end(&mut db, &mut table, Ending::Closed(Closure::PlaceGone), now).await?;
                tables::publish(&mut db, &mut table, None, now).await?;
                tracing::info!(game = game.0, "closed, because its channel is gone");
            }
            self.commit(db, now).await?;
        }
        Ok(())
    }

    /// Closes the games of servers that removed the bot while it was down. `present` is all of a
    /// shard's servers, as `bot` sees them.
    pub async fn close_departed(
        &self,
        bot: UserId,
        shard: Shards,
        present: &[GuildId],
        now: Timestamp,
    ) -> Result<()> {
        // Another bot's token, tried on this database by mistake, must not end every game.
        if !self.store.write_once().await?.belongs_to(bot).await? {
            tracing::warn!(
                "this database was first used by another bot, so games in servers that this one is not in stay open"
            );
            return Ok(());
        }
        let guilds = self.store.read().await?.guilds_with_live_games(shard).await?;
        for guild in guilds.into_iter().filter(|guild| !present.contains(guild)) {
            self.place_gone(Some(guild), None, now).await?;
        }
        Ok(())
    }

    pub async fn restrictions(&self) -> Result<Vec<(ChannelId, Restriction)>> {
        self.store.read().await?.restrictions().await
    }

    pub async fn set_restriction(
        &self,
        channel: ChannelId,
        restriction: Option<Restriction>,
        now: Timestamp,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_restriction(channel, restriction).await?;
        self.commit(db, now).await
    }

    /// Tries again what Discord refused in a channel, now that its permissions have changed.
    pub async fn retry_refused(&self, channel: ChannelId, now: Timestamp) -> Result<()> {
        let mut db = self.store.write_once().await?;
        db.retry_refused_posts(channel, now).await?;
        self.commit(db, now).await
    }
}
