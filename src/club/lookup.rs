//! Finding the game that someone means, among those they may see.

use anyhow::Result;

use super::{Caller, Club, Outcome, Refusal, Target};
use crate::{
    model::{GameId, MessageId, Player, Sides, Subject, Table, UserId},
    reversi::Color,
    store::Db,
};

const FINISHED_LISTED: i64 = 10;

/// A game as lists show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub table: Table,
    /// For menus and files, where a mention would not work. Empty for the bot.
    pub names: Sides<String>,
    pub board: Option<MessageId>,
}

pub struct GameList {
    pub player: UserId,
    /// Those where it is the player's turn come first.
    pub live: Vec<Listed>,
    pub finished: Vec<Listed>,
}

impl Club {
    /// The games of `player` that the caller may see.
    pub async fn games_of(&self, caller: &Caller, player: UserId) -> Result<GameList> {
        let mut db = self.store.read().await?;
        let mut live = db.live_games_of(player).await?;
        live.sort_by_key(|table| table.to_move() != Some(Player::Person(player)));
        let guild = caller.place.guild.filter(|_| player != caller.user);
        let finished = db.finished_games_of(player, guild, FINISHED_LISTED).await?;
        let visible = |tables: Vec<Table>| {
            tables.into_iter().filter(|table| may_see(caller, table)).collect()
        };
        Ok(GameList {
            player,
            live: listed(&mut db, visible(live)).await?,
            finished: listed(&mut db, visible(finished)).await?,
        })
    }

    /// A game to read: the one named, or the caller's in this channel, or their latest.
    pub async fn look_up(&self, caller: &Caller, game: Option<GameId>) -> Outcome<Listed> {
        let mut db = self.store.read().await?;
        let table = match game {
            Some(game) => visible(&mut db, caller, game).await?,
            None => match only_game_here(&mut db, caller).await? {
                Ok(table) => table,
                Err(mut elsewhere) => {
                    elsewhere.extend(db.finished_games_of(caller.user, None, 1).await?);
                    elsewhere
                        .into_iter()
                        .max_by_key(|table| table.ended_at.unwrap_or(table.moved_at))
                        .ok_or(Refusal::NoGames)?
                }
            },
        };
        Ok(list_entry(&mut db, table).await?)
    }
}

fn may_see(caller: &Caller, table: &Table) -> bool {
    table.color_of(caller.user).is_some()
        || (table.place.guild.is_some() && table.place.guild == caller.place.guild)
}

pub(super) async fn visible(db: &mut Db, caller: &Caller, game: GameId) -> Outcome<Table> {
    tracing::Span::current().record("game", game.0);
    Ok(db
        .game(game)
        .await?
        .filter(|table| may_see(caller, table))
        .ok_or(Refusal::NoSuchGame(game))?)
}

/// A game to act on, which can only be done in its own channel.
pub(super) async fn in_this_channel(
    db: &mut Db,
    caller: &Caller,
    target: Target,
) -> Outcome<Table> {
    let game = match target {
        Target::Named(Some(game))
        | Target::Chosen(game, _)
        | Target::Tapped(game, _)
        | Target::Confirmed(game) => game,
        Target::Named(None) => {
            only_game_here(db, caller)
                .await?
                .map_err(|elsewhere| match &elsewhere[..] {
                    [only] => Refusal::OtherChannel(only.id, only.place),
                    _ => Refusal::NoGameHere { elsewhere: elsewhere.len() },
                })?
                .id
        }
    };
    let table = visible(db, caller, game).await?;
    Refusal::OtherChannel(game, table.place).when(table.place.channel != caller.place.channel)?;
    Ok(table)
}

/// The caller's one live game in this channel or, if there is none, their live games elsewhere.
async fn only_game_here(db: &mut Db, caller: &Caller) -> Outcome<Result<Table, Vec<Table>>> {
    let live = db.live_games_of(caller.user).await?;
    let (mut here, elsewhere): (Vec<_>, Vec<_>) =
        live.into_iter().partition(|table| table.place.channel == caller.place.channel);
    if here.len() > 1 {
        return Err(Refusal::WhichGame(listed(db, here).await?).into());
    }
    Ok(here.pop().ok_or(elsewhere))
}

async fn listed(db: &mut Db, tables: Vec<Table>) -> Result<Vec<Listed>> {
    let mut entries = Vec::new();
    for table in tables {
        entries.push(list_entry(db, table).await?);
    }
    Ok(entries)
}

pub(super) async fn list_entry(db: &mut Db, table: Table) -> Result<Listed> {
    let mut names = Sides::<String>::default();
    for color in Color::BOTH {
        if let Some(user) = table.players[color].user() {
            names[color] = db.name(user).await?.unwrap_or_default();
        }
    }
    let post = if table.ending.is_none() { db.post(Subject::Game(table.id)).await? } else { None };
    Ok(Listed { table, names, board: post.and_then(|post| post.message) })
}
