//! What each message should show, and the record of whether it does.

use std::time::Duration;

use anyhow::{Result, bail};

use super::{
    Club, Listed,
    batch::{Write, Written},
    lookup,
};
use crate::{
    model::{
        Analysis, Challenge, ChallengeStatus, Closure, Ending, GameId, MessageId, Notice, Offer,
        OfferStatus, Place, Player, Post, Preferences, Stage, Subject, Table, Timestamp, Token,
        Tournament,
    },
    store::Db,
};

/// The latest state of a subject.
pub enum Content {
    /// With whether it is a thread's first board, which calls its players in.
    Board(Table, bool),
    Tournament(Tournament),
    Challenge(Challenge),
    Offer(Offer, Table),
    Review(Analysis, Preferences),
    /// A notice about a game, with that game as it stands.
    Notice(Notice, Listed),
    TournamentNotice(Notice, Tournament),
    ChallengeGone,
}

impl Content {
    /// Whether it will never change again.
    fn is_final(&self) -> bool {
        match self {
            Content::Board(table, _) => table.ending.is_some(),
            Content::Challenge(challenge) => challenge.status != ChallengeStatus::Open,
            Content::Offer(offer, _) => offer.status != OfferStatus::Open,
            Content::Review(analysis, _) => analysis.is_done(),
            Content::Tournament(tournament) => !tournament.is_open(),
            Content::Notice(..) | Content::TournamentNotice(..) | Content::ChallengeGone => true,
        }
    }

    /// Whether it is worth a new message if its own is missing or cannot be edited.
    pub fn deserves_new_message(&self) -> bool {
        match self {
            Content::Board(..) | Content::TournamentNotice(..) => true,
            Content::Tournament(tournament) => tournament.stage == Stage::SigningUp,
            Content::Review(..) | Content::ChallengeGone => false,
            Content::Notice(notice, _) => !notice.is_replacement(),
            Content::Challenge(_) | Content::Offer(..) => !self.is_final(),
        }
    }
}

/// How a send went.
#[derive(Debug)]
pub enum Delivered {
    /// It is in this message, which this token can edit.
    To(MessageId, Option<Token>),
    /// It may work after this long.
    Later(Duration),
    /// Discord will not take it as things stand.
    Refused,
}

impl Club {
    /// A subject's post and what it should show, or `None` if there is nothing left to show.
    pub async fn post(&self, subject: Subject) -> Result<Option<(Post, Content)>> {
        let mut db = self.store.read().await?;
        // The post is read first, so the content is at least as new as its version.
        let Some(post) = db.post(subject).await? else { return Ok(None) };
        let content = content(&mut db, &post).await?;
        drop(db);
        if content.is_none() {
            forget(&mut self.store.write_once().await?, &post).await?;
        }
        Ok(content.map(|content| (post, content)))
    }

    /// Records how sending `content` went. `post` has lost any tokens that turned out to be dead.
    pub async fn record(
        &self,
        post: &Post,
        content: &Content,
        delivered: Delivered,
        now: Timestamp,
    ) -> Result<()> {
        let replaced = matches!(delivered, Delivered::To(message, _) if post.message.is_some_and(|old| old != message));
        if let (Content::Board(table, _), Delivered::To(message, token)) = (content, &delivered)
            && !(replaced || content.is_final() || table.is_bots_turn() || table.awaits_thread)
        {
            let shown =
                Write::Shown { post: post.clone(), message: *message, token: token.clone(), now };
            match self.write_in_batch(shown, now).await {
                Written::Yes => return Ok(()),
                Written::Failed(_) => bail!("could not record that the board is shown"),
                Written::Declined => {}
            }
        }
        let mut db = self.store.write().await?;
        match delivered {
            Delivered::To(message, token) => {
                if !(content.is_final() && forget(&mut db, post).await?) {
                    db.mark_shown(post, message, token.as_ref(), now).await?;
                }
                if let Content::Board(table, _) = content {
                    if table.ending.is_some() {
                        db.save_last_board(table.id, message).await?;
                    }
                    after_board(&mut db, table, replaced.then_some(post), now).await?;
                }
            }
            Delivered::Later(wait) => db.mark_failed(post, Some(now + wait)).await?,
            // A game's last board can still be shown when someone taps, or a permission comes back.
            Delivered::Refused if content.is_final() && !matches!(content, Content::Board(..)) => {
                forget(&mut db, post).await?;
            }
            Delivered::Refused => db.mark_failed(post, None).await?,
        }
        self.commit(db, now).await
    }
}

async fn after_board(
    db: &mut Db,
    table: &Table,
    replaced: Option<&Post>,
    now: Timestamp,
) -> Result<()> {
    if let Some(old) = replaced {
        let retirement =
            announce(db, &Notice::Retired { game: table.id }, table.place, now).await?;
        db.hand_over_message(retirement, old.message, old.token.as_ref()).await?;
    }
    if table.awaits_thread {
        db.hasten_thread(table.id, now).await?;
    }
    if table.is_bots_turn() {
        db.think_now(table.id, table.revision, now).await?;
    }
    Ok(())
}

/// Queues a one-off message, to be sent from `at` on.
pub(super) async fn announce(
    db: &mut Db,
    notice: &Notice,
    place: Place,
    at: Timestamp,
) -> Result<Subject> {
    let subject = Subject::Notice(db.insert_notice(notice).await?);
    db.touch_post(subject, place, None, at).await?;
    Ok(subject)
}

/// Gives a subject's message to `notice`, and leaves the subject with none.
pub(super) async fn overwrite(
    db: &mut Db,
    subject: Subject,
    notice: &Notice,
    now: Timestamp,
) -> Result<()> {
    if let Some(post) = db.post(subject).await? {
        let heir = announce(db, notice, post.place, now).await?;
        db.hand_over_message(heir, post.message, post.token.as_ref()).await?;
        db.delete_post(subject, None).await?;
    }
    Ok(())
}

/// Says whether the post was forgotten; it is not if it has changed since it was read.
async fn forget(db: &mut Db, post: &Post) -> Result<bool> {
    let forgotten = db.delete_post(post.subject, Some(post.version)).await?;
    match post.subject {
        Subject::Notice(id) if forgotten => db.delete_notice(id).await?,
        Subject::Review(id) if forgotten => db.delete_review(id).await?,
        _ => {}
    }
    Ok(forgotten)
}

async fn content(db: &mut Db, post: &Post) -> Result<Option<Content>> {
    Ok(match post.subject {
        Subject::Game(id) => showable(db, id).await?.map(|table| {
            let is_first = post.message.is_none()
                && post.pending.is_none()
                && table.game.moves().len() == table.dealt;
            Content::Board(table, is_first && post.place.parent.is_some())
        }),
        Subject::Tournament(id) => db.tournament(id).await?.map(Content::Tournament),
        Subject::Challenge(id) => db.challenge(id).await?.map(Content::Challenge),
        Subject::Review(id) => match db.review(id).await? {
            Some(review) => {
                let preferences = db.preferences(review.user).await?;
                db.analysis(review.analysis)
                    .await?
                    .map(|analysis| Content::Review(analysis, preferences))
            }
            None => None,
        },
        Subject::Offer(id) => match db.offer(id).await? {
            Some(offer) => {
                showable(db, offer.game).await?.map(|table| Content::Offer(offer, table))
            }
            None => None,
        },
        Subject::Notice(id) => match db.notice(id).await? {
            Some(notice) => notice_content(db, notice).await?,
            None => None,
        },
    })
}

async fn notice_content(db: &mut Db, notice: Notice) -> Result<Option<Content>> {
    let (game, nudged) = match notice {
        Notice::ChallengeGone => return Ok(Some(Content::ChallengeGone)),
        Notice::Round { tournament, .. } | Notice::Finished { tournament } => {
            return Ok(db
                .tournament(tournament)
                .await?
                .map(|tournament| Content::TournamentNotice(notice, tournament)));
        }
        Notice::Nudge { game, player, .. } => (game, Some(Player::Person(player))),
        Notice::Retired { game } | Notice::Accepted { game, .. } | Notice::Threaded { game } => {
            (game, None)
        }
    };
    // A nudge is pointless once its player has moved.
    match showable(db, game).await?.filter(|table| nudged.is_none() || table.to_move() == nudged) {
        Some(table) => Ok(Some(Content::Notice(notice, lookup::list_entry(db, table).await?))),
        None => Ok(None),
    }
}

async fn showable(db: &mut Db, game: GameId) -> Result<Option<Table>> {
    Ok(db
        .game(game)
        .await?
        .filter(|table| table.ending != Some(Ending::Closed(Closure::PlaceGone))))
}
