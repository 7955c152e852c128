//! Starting a game in which a channel plays against the bot.

use std::{ops::RangeInclusive, time::Duration};

use super::{closing::act, lookup::find};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, ensure,
        game::{self, Action, Actor, Closure, Player, Start, Strength, Terms},
        messages::{self, MessageKey, Response},
        player,
        tournament::Span,
        vote::store::poll,
    },
    db::{Database, Transaction},
    engine::Level,
    reversi::Color,
};

/// The shortest and the longest time that the voting on a move may stay open.
pub const WINDOWS: RangeInclusive<Duration> =
    Duration::from_secs(10)..=Duration::from_secs(24 * 60 * 60);

pub async fn start(
    db: &Database,
    caller: &Caller,
    level: Level,
    terms: &Terms,
    Span(window): Span,
) -> Outcome<MessageKey> {
    ensure!(WINDOWS.contains(&window), Refusal::VoteWindow);
    let is_plain = terms.start == Start::Standard && !terms.is_private && !terms.is_coached;
    ensure!(is_plain, Refusal::VoteOptions);
    let mut tx = db.begin(caller).await?;
    let board = open(&mut tx, caller, level, terms, window).await?;
    tx.commit().await?;
    Ok(board)
}

/// Opens a game. If the channel has one that is abandoned, that ends with no result.
async fn open(
    tx: &mut Transaction,
    caller: &Caller,
    level: Level,
    terms: &Terms,
    window: Duration,
) -> Outcome<MessageKey> {
    if let Some(id) = poll::live_in(tx, caller.place.channel).await? {
        let (mut live, poll) = find(tx, caller, id).await?;
        ensure!(poll.is_abandoned(&live.state, caller.now), Refusal::VoteUnderWay(id));
        act(tx, &mut live, Actor::Referee, Action::Close(Closure::Aborted), caller.now).await?;
    }
    caller.require_public_message()?;
    player::remember(tx, caller).await?;
    let players = [Player::Channel, Player::Bot(Strength::Named(level))];
    let (game, board) =
        game::open_shared(tx, players, terms, caller.place, caller.luck, caller.now).await?;
    poll::insert(tx, &game.state, caller.place, caller.user, window).await?;
    let audience = Some(player::preferences(tx, caller.user).await?.audience());
    Ok(messages::answer_with(tx, board.subject, audience, Response::new_message(caller)).await?)
}

/// Starts another game like the game `id`, with the colours swapped.
pub async fn again(
    db: &Database,
    caller: &Caller,
    id: GameId,
    level: Level,
) -> Outcome<MessageKey> {
    let (last, poll) = find(&mut db.read().await?, caller, id).await?;
    let color = last.state.bot().map_or(Color::Dark, |(color, _)| color);
    let terms = Terms { color: Some(color), ..Terms::default() };
    let mut tx = db.begin(caller).await?;
    let board = open(&mut tx, caller, level, &terms, poll.window()).await?;
    messages::fold_boards(&mut tx, id, caller.now).await?;
    tx.commit().await?;
    Ok(board)
}
