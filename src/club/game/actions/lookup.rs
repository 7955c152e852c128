//! Finding the game that someone means, among those they may see.

use anyhow::Result;

use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId, ensure,
        game::{
            rules::state::Player,
            store::{self, StoredGame, listed::Listed},
        },
        messages::{self, Subject},
        vote::store::poll,
    },
    db::{Database, Reader},
    reversi::Color,
};

/// How many finished games a list of someone's games has.
const FINISHED_LISTED: i64 = 10;
/// The most games that are offered for watching, which is as many as a select menu holds.
const MOST_WATCHABLE: i64 = 25;

pub struct GameList {
    pub player: UserId,
    /// The live games, beginning with those in which it is the player's turn.
    pub live: Vec<Listed>,
    pub finished: Vec<Listed>,
}

/// The games of `player` that the caller may see.
pub async fn games_of(db: &Database, caller: &Caller, player: UserId) -> Result<GameList> {
    let mut db = db.read().await?;
    let mut live = store::live_games_of(&mut db, player).await?;
    live.sort_by_key(|game| game.state.to_move() != Some(Player::Person(player)));
    let finished = if player == caller.user {
        store::finished_games_of(&mut db, player, FINISHED_LISTED).await?
    } else {
        store::finished_games_seen_by(&mut db, player, caller.user, caller.place, FINISHED_LISTED)
            .await?
    };
    // Listing a game with a stranger under their name would say who they are.
    let is_listed = |game: &StoredGame| {
        may_see(caller, game) && (player == caller.user || game.venue.shared().is_some())
    };
    live.retain(is_listed);
    Ok(GameList {
        player,
        live: Listed::all(&mut db, live, caller.into()).await?,
        finished: Listed::all(&mut db, finished, caller.into()).await?,
    })
}

/// The caller's live games in this channel, oldest first.
pub async fn games_here(db: &Database, caller: &Caller) -> Result<Vec<Listed>> {
    let mut db = db.read().await?;
    let (here, _) = here_and_elsewhere(&mut db, caller).await?;
    Listed::all(&mut db, here, caller.into()).await
}

/// The caller's live games in this channel; or else other people's; or else their own elsewhere.
pub async fn to_watch(db: &mut Reader, caller: &Caller) -> Result<Vec<Listed>> {
    let (mut live, elsewhere) = here_and_elsewhere(db, caller).await?;
    if live.is_empty() {
        live = store::watchable(db, caller.place, MOST_WATCHABLE).await?;
    }
    if live.is_empty() {
        live = elsewhere;
    }
    Listed::all(db, live, caller.into()).await
}

/// A game to read: the one named, or the caller's in this channel, or else the latest of theirs and
/// this channel's vote games.
pub async fn to_read(db: &Database, caller: &Caller, named: Option<GameId>) -> Outcome<Listed> {
    let mut db = db.read().await?;
    let game = match named {
        Some(game) => visible(&mut db, caller, game).await?,
        None => match only_game_here(&mut db, caller).await? {
            Ok(game) => game,
            Err(elsewhere) => latest(&mut db, caller, elsewhere).await?.ok_or(Refusal::NoGames)?,
        },
    };
    Ok(Listed::one(&mut db, game, caller.into()).await?)
}

/// Whichever of the caller's games and this channel's vote games was played in last. While this
/// channel is voting, games in other channels do not count.
async fn latest(
    db: &mut Reader,
    caller: &Caller,
    live_elsewhere: Vec<StoredGame>,
) -> Result<Option<StoredGame>> {
    let channel = caller.place.channel;
    let mut games = live_elsewhere;
    games.extend(store::finished_games_of(db, caller.user, 1).await?);
    if let Some(id) = poll::latest_in(db, channel).await?
        && let Some(vote) = store::get(db, id).await?.filter(|vote| may_see(caller, vote))
    {
        if !vote.state.is_over() {
            games.retain(|game| {
                game.place_of(caller.user).is_some_and(|home| home.channel == channel)
            });
        }
        games.push(vote);
    }
    let last_active = |game: &StoredGame| game.state.ended_at().unwrap_or(game.state.turn_began());
    Ok(games.into_iter().max_by_key(last_active))
}

/// A game to act on: the one named, or the caller's in this channel.
pub async fn to_act_on(
    db: &mut Reader,
    caller: &Caller,
    named: Option<GameId>,
) -> Outcome<StoredGame> {
    let id = match named {
        Some(id) => id,
        None => match only_game_here(db, caller).await? {
            Ok(game) => game.state.id(),
            Err(elsewhere) => {
                check_no_vote(db, caller).await?;
                let refusal = match &elsewhere[..] {
                    [only] if let Some(place) = only.place_of(caller.user) => {
                        Refusal::OtherChannel(only.state.id(), place)
                    }
                    _ => Refusal::NoGameHere { elsewhere: elsewhere.len() },
                };
                return Err(refusal.into());
            }
        },
    };
    visible(db, caller, id).await
}

/// Refuses if this channel is voting and the caller has no game of their own here, since they must
/// then mean the vote game.
pub async fn check_no_vote(db: &mut Reader, caller: &Caller) -> Outcome<()> {
    match poll::live_in(db, caller.place.channel).await? {
        Some(game) if here_and_elsewhere(db, caller).await?.0.is_empty() => {
            Err(Refusal::VoteByTapping(game).into())
        }
        _ => Ok(()),
    }
}

/// Returns a game. One that the caller may not see is refused as if it did not exist.
pub async fn visible(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<StoredGame> {
    let span = tracing::Span::current();
    span.record("game", id.0);
    let game = store::get(db, id).await?.filter(|game| may_see(caller, game));
    Ok(game.ok_or(Refusal::NoSuchGame(id))?)
}

/// Whether the caller plays in the game, or it is public and is played in their server or
/// conversation.
fn may_see(caller: &Caller, game: &StoredGame) -> bool {
    let is_near = match game.venue.shared() {
        Some(place) => place.shares_members_with(caller.place),
        None => {
            Color::BOTH.iter().any(|&color| game.venue.has_side_in(color, caller.place.channel))
        }
    };
    game.state.color_of(caller.user).is_some() || (is_near && !game.state.terms().is_private)
}

/// The caller's one live game in this channel or, if there is none, their live games elsewhere.
async fn only_game_here(
    db: &mut Reader,
    caller: &Caller,
) -> Outcome<Result<StoredGame, Vec<StoredGame>>> {
    let (mut here, elsewhere) = here_and_elsewhere(db, caller).await?;
    ensure!(here.len() <= 1, Refusal::WhichGame);
    Ok(here.pop().ok_or(elsewhere))
}

/// The caller's live games. One is here if they play it here, or have a board of their own for it
/// here.
async fn here_and_elsewhere(
    db: &mut Reader,
    caller: &Caller,
) -> Result<(Vec<StoredGame>, Vec<StoredGame>)> {
    let mut here = Vec::new();
    let mut elsewhere = Vec::new();
    let channel = caller.place.channel;
    for game in store::live_games_of(db, caller.user).await? {
        let subject = Subject::Board(game.state.id());
        let color = game.state.color_of(caller.user);
        let is_here = game.place_of(caller.user).is_some_and(|place| place.channel == channel)
            || messages::messages_of(db, subject).await?.iter().any(|board| {
                board.subject == subject
                    && board.place.channel == channel
                    && board.audience.seat == color
            });
        if is_here {
            here.push(game);
        } else {
            elsewhere.push(game);
        }
    }
    Ok((here, elsewhere))
}
