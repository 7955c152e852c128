//! Posting a win against the bot, and letting others try to beat it.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::{lookup, opening::open_against_bot};
use crate::{
    club::{
        Caller, ChannelId, GameId, Outcome, Refusal, UserId,
        coach::actions::fair_play,
        ensure,
        game::{Match, Start, Strength, Terms, store},
        ladder::WantedStrength,
        messages::{self, MessageKey, Response, State, Subject, TrackedMessage},
        player::{self, Person},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
};

/// How many scores a post keeps.
const BEST_SCORES: usize = 3;

/// What the post of a shared win shows.
pub struct SharedWin {
    pub game: Match,
    /// The best wins from this start, each by a different person. It is empty until someone has won a
    /// game that they began from the post.
    pub best: Vec<(Person, Match)>,
}

/// Posts the caller's win in their channel, unless it is there already.
pub async fn share(db: &Database, caller: &Caller, id: GameId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let game = lookup::visible(&mut tx, caller, id).await?.state;
    ensure!(game.bot_beaten_by() == Some(caller.user), Refusal::NothingToShare);
    ensure!(!is_posted_in(&mut tx, id, caller.place.channel).await?, Refusal::AlreadyShared);
    caller.require_public_message()?;
    let audience = Some(player::preferences(&mut tx, caller.user).await?.audience());
    let response = Response::new_message(caller);
    let post = messages::answer_with(&mut tx, Subject::SharedWin(id), audience, response).await?;
    tx.commit().await?;
    Ok(post)
}

/// Forgets a post that the channel did not get to see, so that the win can be shared again.
pub async fn take_back(db: &Database, post: MessageKey) -> Outcome<()> {
    let mut tx = db.begin(Unprompted).await?;
    messages::forget(&mut tx, post.id).await?;
    Ok(tx.commit().await?)
}

async fn is_posted_in(db: &mut Reader, id: GameId, channel: ChannelId) -> Result<bool> {
    let posts = messages::messages_of(db, Subject::SharedWin(id)).await?;
    let was_refused = |post: &TrackedMessage| {
        post.delivery.state == State::Blocked && post.delivery.message.is_none()
    };
    Ok(posts.iter().any(|post| post.place.channel == channel && !was_refused(post)))
}

/// Starts a private game with the opponent, the colour and the start of a win that is posted in the
/// caller's channel.
pub async fn try_to_beat(db: &Database, caller: &Caller, id: GameId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    // The game may have been private, so only its post makes it anyone's to copy.
    ensure!(is_posted_in(&mut tx, id, caller.place.channel).await?, Refusal::Forgotten);
    let shared = store::get(&mut tx, id).await?.ok_or(Refusal::Forgotten)?.state;
    let (bot, strength) = shared.bot().ok_or(Refusal::Forgotten)?;
    let start = shared.terms_for(!bot).start;
    if let Start::From(game) = &start {
        fair_play::check(&mut tx, caller.user, game).await?;
    }
    let wanted = match strength {
        Strength::Named(level) => WantedStrength::Named(level),
        Strength::Auto(rung) | Strength::Fixed(rung) => WantedStrength::Fixed(rung),
    };
    let terms = Terms {
        color: Some(!bot),
        start,
        is_private: true,
        tries_to_beat: Some(id),
        ..Terms::default()
    };
    let board = open_against_bot(&mut tx, caller, wanted, &terms).await?;
    tx.commit().await?;
    Ok(board)
}

/// Loads what a post in `channel` shows. There is nothing once a moderator has struck the win, or its
/// winner has deleted their data.
pub async fn shown(db: &mut Reader, id: GameId, channel: ChannelId) -> Result<Option<SharedWin>> {
    let game = store::get(db, id).await?.map(|stored| stored.state);
    let Some(game) = game.filter(|game| game.bot_beaten_by().is_some()) else { return Ok(None) };
    let mut wins = store::wins_that_try_to_beat(db, id, channel).await?;
    if !wins.is_empty() {
        wins.insert(0, game.clone());
    }
    // Among equal scores, the earlier one stays ahead.
    wins.sort_by_key(|win| (win.is_helped(), Reverse(win.winners_discs())));
    let by_winner = wins.into_iter().filter_map(|win| Some((win.bot_beaten_by()?, win)));
    let mut best = Vec::new();
    for (user, win) in by_winner.unique_by(|&(user, _)| user).take(BEST_SCORES).collect_vec() {
        best.push((Person { user, name: player::name(db, user).await? }, win));
    }
    Ok(Some(SharedWin { game, best }))
}

/// Has the posts drawn again that may show how a game against the bot has ended.
pub(super) async fn redraw_posts(tx: &mut Transaction, game: &Match, now: Timestamp) -> Result<()> {
    if game.bot().is_none() {
        return Ok(());
    }
    for shared in [game.id()].into_iter().chain(game.terms().tries_to_beat) {
        messages::mark_behind(tx, Subject::SharedWin(shared), now).await?;
    }
    Ok(())
}

/// Has the posts drawn again that may name someone.
pub async fn redraw_posts_of(tx: &mut Transaction, user: UserId, now: Timestamp) -> Result<()> {
    for shared in store::shared_wins_naming(tx, user).await? {
        messages::mark_behind(tx, Subject::SharedWin(shared), now).await?;
    }
    Ok(())
}
