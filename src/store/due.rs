//! Everything that the bot owes, in one query.

use anyhow::Result;

use super::{
    Db,
    columns::{Columns, composed, in_shards},
    posts,
};
use crate::{
    engine::Level,
    model::{AnalysisId, ChallengeId, Due, GameId, Shards, Timestamp, TournamentId},
};

impl Db {
    /// The work that falls due by `until`, soonest first.
    pub async fn due(&mut self, shards: Shards, until: Timestamp) -> Result<Vec<(Timestamp, Due)>> {
        let ours = in_shards(shards);
        let sql = format!(
            "SELECT show_at AS at, 'show' AS job, kind AS detail, subject_id AS id FROM posts WHERE show_at <= $1 AND {ours}
             UNION ALL SELECT think_at, 'think', bot_level, id FROM games WHERE think_at <= $1 AND {ours}
             UNION ALL SELECT analyse_at, 'analyse', '', analysis_id FROM reviews WHERE analyse_at <= $1 AND {ours}
             UNION ALL SELECT alarm_at, 'alarm', '', id FROM games WHERE alarm_at <= $1 AND {ours}
             UNION ALL SELECT thread_at, 'thread', '', id FROM games WHERE thread_at <= $1 AND {ours}
             UNION ALL SELECT advance_at, 'advance', '', id FROM tournaments WHERE advance_at <= $1 AND {ours}
             UNION ALL SELECT expire_at, 'expire', '', id FROM challenges WHERE expire_at <= $1 AND {ours}"
        );
        let mut due = self
            .all(composed(sql).bind(until.0), |row| {
                let (id, detail) = (row.number("id")?, row.text("detail")?.unwrap_or_default());
                let job = match row.text("job")?.as_deref() {
                    Some("show") => Due::Show(posts::subject(&detail, id)?),
                    Some("think")
                        if detail.parse().is_ok_and(|level: Level| level <= Level::Hard) =>
                    {
                        Due::QuickMove(GameId(id))
                    }
                    Some("think") => Due::DeepMove(GameId(id)),
                    Some("analyse") => Due::Analyse(AnalysisId(id)),
                    Some("alarm") => Due::Alarm(GameId(id)),
                    Some("thread") => Due::Thread(GameId(id)),
                    Some("advance") => Due::Advance(TournamentId(id)),
                    _ => Due::Expire(ChallengeId(id)),
                };
                Ok((Timestamp(row.number("at")?), job))
            })
            .await?;
        // Sorted here, since an ORDER BY tempts the planner away from the partial indexes.
        due.sort_by_key(|&(at, _)| at);
        Ok(due)
    }
}
