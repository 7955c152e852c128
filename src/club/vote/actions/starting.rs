//! Starting a game in which a channel plays against the bot.

use std::{ops::RangeInclusive, time::Duration};

use super::lookup::find;
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, ensure,
        game::{self, Player, Start, Strength, Terms},
        messages::{self, MessageKey, Response},
        player,
        tournament::Span,
        vote::store::poll,
    },
    db::Database,
    engine::Level,
    reversi::Color,
};

/// The shortest and the longest time that the voting on a move may stay open.
const WINDOWS: RangeInclusive<Duration> =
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
    if let Some(live) = poll::live_in(&mut tx, caller.place.channel).await? {
        return Err(Refusal::VoteUnderWay(live).into());
    }
    player::remember(&mut tx, caller).await?;
    let players = [Player::Channel, Player::Bot(Strength::Named(level))];
    let (game, board) =
        game::open_shared(&mut tx, players, terms, caller.place, caller.luck, caller.now).await?;
    poll::insert(&mut tx, &game.state, caller.place, caller.user, window).await?;
    let audience = Some(player::preferences(&mut tx, caller.user).await?.audience());
    let answer =
        messages::answer_with(&mut tx, board.subject, audience, Response::new_message(caller))
            .await?;
    tx.commit().await?;
    Ok(answer)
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
    start(db, caller, level, &terms, Span(poll.window())).await
}
