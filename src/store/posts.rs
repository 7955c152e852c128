use anyhow::{Result, bail};
use sqlx::{any::AnyRow, query};

use super::{
    Db,
    columns::{Columns, PLACE, Query, bind_place, composed, in_shards},
};
use crate::model::{
    ChallengeId, ChannelId, GameId, MessageId, NoticeId, OfferId, Place, Post, ReviewId, Shards,
    Subject, Timestamp, Token, TournamentId, Via,
};

fn bind_subject(query: Query, subject: Subject) -> Query {
    let (kind, id) = match subject {
        Subject::Game(id) => ("game", id.0),
        Subject::Challenge(id) => ("challenge", id.0),
        Subject::Offer(id) => ("offer", id.0),
        Subject::Notice(id) => ("notice", id.0),
        Subject::Review(id) => ("review", id.0),
        Subject::Tournament(id) => ("tournament", id.0),
    };
    query.bind(kind).bind(id)
}

pub(super) fn subject(kind: &str, id: i64) -> Result<Subject> {
    Ok(match kind {
        "game" => Subject::Game(GameId(id)),
        "challenge" => Subject::Challenge(ChallengeId(id)),
        "offer" => Subject::Offer(OfferId(id)),
        "tournament" => Subject::Tournament(TournamentId(id)),
        "review" => Subject::Review(ReviewId(id)),
        "notice" => Subject::Notice(NoticeId(id)),
        _ => bail!("an unknown kind of post: {kind}"),
    })
}

fn bind_token(query: Query, token: Option<&Token>) -> Query {
    query.bind(token.map(|token| token.secret.clone())).bind(token.map(|token| token.issued_at.0))
}

impl Db {
    /// Records that a subject has changed. With `via`, that interaction gets its chance to show it
    /// first; either way nothing else is sent while an interaction may still be answered.
    pub async fn touch_post(
        &mut self,
        subject: Subject,
        place: Place,
        via: Option<&Via>,
        now: Timestamp,
    ) -> Result<()> {
        let window = Token::ANSWER_WINDOW.as_millis();
        let sql = format!(
            "INSERT INTO posts (kind, subject_id, {PLACE}, pending, pending_at, message_id, show_at, version, failures)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 1, 0)
             ON CONFLICT (kind, subject_id) DO UPDATE SET
                 version = posts.version + 1,
                 message_id = COALESCE(posts.message_id, excluded.message_id),
                 pending = COALESCE(excluded.pending, posts.pending),
                 pending_at = COALESCE(excluded.pending_at, posts.pending_at),
                 show_at = CASE WHEN posts.pending_at + {window} > excluded.show_at THEN posts.pending_at + {window} ELSE excluded.show_at END"
        );
        let show_at = if via.is_some() { now + Token::ANSWER_WINDOW } else { now };
        let upsert = bind_token(
            bind_place(bind_subject(composed(sql), subject), place),
            via.map(|via| &via.token),
        );
        self.note_due(Some(show_at));
        self.run(upsert.bind(via.and_then(|via| via.message).map(|id| id.0)).bind(show_at.0))
            .await
            .map(drop)
    }

    /// Has `subject` overwrite a message that is already there.
    pub async fn hand_over_message(
        &mut self,
        subject: Subject,
        message: Option<MessageId>,
        token: Option<&Token>,
    ) -> Result<()> {
        let sql = "UPDATE posts SET token = $3, token_at = $4, message_id = $5 WHERE kind = $1 AND subject_id = $2";
        self.run(bind_token(bind_subject(query(sql), subject), token).bind(message.map(|id| id.0)))
            .await
            .map(drop)
    }

    pub async fn post(&mut self, subject: Subject) -> Result<Option<Post>> {
        self.one(
            bind_subject(query("SELECT * FROM posts WHERE kind = $1 AND subject_id = $2"), subject),
            post,
        )
        .await
    }

    /// Records that `sent` is now in `message`, which `token` can edit. A change made meanwhile stays due.
    pub async fn mark_shown(
        &mut self,
        sent: &Post,
        message: MessageId,
        token: Option<&Token>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "UPDATE posts SET token = $3, token_at = $4, message_id = $5, failures = 0,
                       show_at = CASE WHEN version = $6 THEN NULL WHEN pending = $7 THEN $8 ELSE show_at END,
                       pending_at = CASE WHEN pending = $7 THEN NULL ELSE pending_at END,
                       pending = CASE WHEN pending = $7 THEN NULL ELSE pending END
                   WHERE kind = $1 AND subject_id = $2 RETURNING show_at";
        let update = bind_token(bind_subject(query(sql), sent.subject), token)
            .bind(message.0)
            .bind(sent.version)
            .bind(sent.pending.as_ref().map(|token| token.secret.clone()))
            .bind(now.0);
        let show_at = self.one(update, |row| row.optional("show_at")).await?;
        self.note_due(show_at.flatten().map(Timestamp));
        Ok(())
    }

    /// Records a failed send, with when to try again and which tokens are still worth trying.
    pub async fn mark_failed(&mut self, sent: &Post, retry_at: Option<Timestamp>) -> Result<()> {
        let sql = "UPDATE posts SET token = $3, token_at = $4, pending = $5, pending_at = $6, show_at = $7, failures = failures + 1
                   WHERE kind = $1 AND subject_id = $2 AND version = $8";
        let update = bind_token(
            bind_token(bind_subject(query(sql), sent.subject), sent.token.as_ref()),
            sent.pending.as_ref(),
        );
        self.note_due(retry_at);
        self.run(update.bind(retry_at.map(|at| at.0)).bind(sent.version)).await.map(drop)
    }

    /// Forgets a post, or only a given `version` of it. Says whether there was one.
    pub async fn delete_post(&mut self, subject: Subject, version: Option<i64>) -> Result<bool> {
        let sql = "DELETE FROM posts WHERE kind = $1 AND subject_id = $2 AND version = COALESCE($3, version)";
        Ok(self.run(bind_subject(query(sql), subject).bind(version)).await? == 1)
    }

    /// Makes due at once what was waiting for the answer of a process that is gone.
    pub async fn stop_awaiting_answers(&mut self, shards: Shards, now: Timestamp) -> Result<()> {
        let sql = format!(
            "UPDATE posts SET show_at = $1 WHERE show_at > $1 AND failures = 0 AND {}",
            in_shards(shards)
        );
        self.run(composed(sql).bind(now.0)).await.map(drop)
    }

    /// Tries again the posts of a channel that Discord had refused.
    pub async fn retry_refused_posts(&mut self, channel: ChannelId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE posts SET show_at = $2 WHERE channel_id = $1 AND failures > 0 AND show_at IS NULL";
        self.note_due(Some(now));
        self.run(query(sql).bind(channel.0).bind(now.0)).await.map(drop)
    }
}

fn post(row: &AnyRow) -> Result<Post> {
    let token = |secret, issued_at| -> Result<Option<Token>> {
        Ok(row
            .text(secret)?
            .zip(row.optional(issued_at)?)
            .map(|(secret, at)| Token { secret, issued_at: Timestamp(at) }))
    };
    Ok(Post {
        subject: subject(&row.text("kind")?.unwrap_or_default(), row.number("subject_id")?)?,
        place: row.place()?,
        version: row.number("version")?,
        message: row.optional("message_id")?.map(MessageId),
        token: token("token", "token_at")?,
        pending: token("pending", "pending_at")?,
        failures: row.number("failures")?.try_into()?,
        show_at: row.optional("show_at")?.map(Timestamp),
    })
}
