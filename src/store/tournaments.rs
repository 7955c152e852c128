use anyhow::Result;
use sqlx::query;

use super::{
    Db,
    columns::{Columns, PLACE, bind_place, composed, word},
};
use crate::model::{ChannelId, Entrant, GuildId, Timestamp, Tournament, TournamentId, UserId};

impl Db {
    pub async fn next_tournament_id(&mut self) -> Result<TournamentId> {
        self.next_number("tournaments").await.map(TournamentId)
    }

    /// Saves all but its entrants and rounds, with when it should next be looked at.
    pub async fn save_tournament(
        &mut self,
        tournament: &Tournament,
        advance_at: Option<Timestamp>,
    ) -> Result<()> {
        let sql = format!(
            "INSERT INTO tournaments ({PLACE}, id, organiser_id, plan, stage, advance_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (id) DO UPDATE SET plan = $7, stage = $8, advance_at = $9"
        );
        let upsert = bind_place(composed(sql), tournament.place)
            .bind(tournament.id.0)
            .bind(tournament.organiser.map(|user| user.0))
            .bind(serde_json::to_string(&tournament.plan)?)
            .bind(word(tournament.stage)?)
            .bind(advance_at.map(|at| at.0));
        self.note_due(advance_at);
        self.run(upsert).await.map(drop)
    }

    pub async fn save_entrants(&mut self, tournament: &Tournament) -> Result<()> {
        self.run(query("DELETE FROM entrants WHERE tournament_id = $1").bind(tournament.id.0))
            .await?;
        for (seat, entrant) in (0i64..).zip(&tournament.entrants) {
            let insert = query("INSERT INTO entrants VALUES ($1, $2, $3, $4)")
                .bind(tournament.id.0)
                .bind(seat);
            self.run(
                insert.bind(entrant.user.map(|user| user.0)).bind(i64::from(entrant.withdrawn)),
            )
            .await?;
        }
        Ok(())
    }

    pub async fn save_round(&mut self, tournament: &Tournament, round: usize) -> Result<()> {
        let upsert = query(
            "INSERT INTO rounds VALUES ($1, $2, $3) ON CONFLICT (tournament_id, number) DO UPDATE SET pairings = $3",
        );
        self.run(
            upsert
                .bind(tournament.id.0)
                .bind(round as i64)
                .bind(serde_json::to_string(&tournament.rounds[round])?),
        )
        .await
        .map(drop)
    }

    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let head = composed(format!("SELECT * FROM tournaments WHERE id = $1 {}", self.locking()))
            .bind(id.0);
        let Some(row) = self.rows(head).await?.pop() else { return Ok(None) };
        let entrants = self.all(
            query("SELECT * FROM entrants WHERE tournament_id = $1 ORDER BY seat").bind(id.0),
            |row| {
                Ok(Entrant {
                    user: row.optional("user_id")?.map(UserId),
                    withdrawn: row.flag("withdrawn")?,
                })
            },
        );
        let entrants = entrants.await?;
        let rounds = query("SELECT pairings FROM rounds WHERE tournament_id = $1 ORDER BY number")
            .bind(id.0);
        let rounds = self.all(rounds, |row| row.json("pairings")).await?;
        let organiser = row.optional("organiser_id")?.map(UserId);
        Ok(Some(Tournament {
            id,
            place: row.place()?,
            organiser,
            plan: row.json("plan")?,
            stage: row.word("stage")?,
            entrants,
            rounds,
        }))
    }

    /// The newest tournament of a channel or, failing that, of its parent.
    pub async fn latest_tournament(
        &mut self,
        channel: ChannelId,
        parent: Option<ChannelId>,
    ) -> Result<Option<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE channel_id IN ($1, $2) ORDER BY channel_id = $1 DESC, id DESC LIMIT 1";
        self.one(query(sql).bind(channel.0).bind(parent.unwrap_or(channel).0), |row| {
            row.number("id").map(TournamentId)
        })
        .await
    }

    /// Those not over yet in a server, or only in `channel` and its threads.
    pub async fn open_tournaments_in(
        &mut self,
        guild: Option<GuildId>,
        channel: Option<ChannelId>,
    ) -> Result<Vec<TournamentId>> {
        let sql =
            "SELECT id FROM tournaments WHERE guild_id = $1 AND stage IN ('signing_up', 'playing')
                   AND ($2 = 0 OR channel_id = $2 OR parent_id = $2)";
        self.all(query(sql).bind(guild.map(|id| id.0)).bind(channel.map_or(0, |id| id.0)), |row| {
            row.number("id").map(TournamentId)
        })
        .await
    }

    /// Those that someone has entered or organised.
    pub async fn tournaments_of(&mut self, user: UserId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT tournament_id AS id FROM entrants WHERE user_id = $1 UNION SELECT id FROM tournaments WHERE organiser_id = $1 ORDER BY id";
        self.all(query(sql).bind(user.0), |row| row.number("id").map(TournamentId)).await
    }
}
