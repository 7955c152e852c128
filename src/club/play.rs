//! Starting a game against the bot, moving, and resigning.

use anyhow::{Result, anyhow};

use super::{
    Caller, Club, Outcome, Refusal, Saved,
    batch::{Tap, Write, Written},
    clocks, lookup, posts,
    tables::{self, Seating},
};
use crate::{
    engine::Level,
    model::{Ending, GameId, Notice, Player, Revision, Subject, Table, Terms, Timestamp, Via},
    reversi::{Color, Square},
    store::Db,
};

/// Which game an action means, and so which message its answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Typed, or left out. The answer is a new board.
    Named(Option<GameId>),
    /// Chosen from a list that was made at this revision. The answer is a new board.
    Chosen(GameId, Revision),
    /// The board that was tapped, which the answer replaces.
    Tapped(GameId, Revision),
    /// Confirmed in a private message. The board is edited where it is.
    Confirmed(GameId),
}

impl Target {
    pub(super) fn via(self, caller: &Caller) -> Option<Via> {
        match self {
            Target::Named(_) | Target::Chosen(..) => Some(caller.via_reply()),
            Target::Tapped(..) => Some(caller.via_tap()),
            Target::Confirmed(_) => None,
        }
    }
}

pub enum Brought {
    Board(GameId),
    Copy(Box<Table>),
}

/// A live game that the caller plays, in the transaction that will change it.
pub(super) struct Seat {
    pub db: Db,
    pub table: Table,
    pub color: Color,
}

impl Club {
    pub async fn play_bot(&self, caller: &Caller, level: Level, terms: &Terms) -> Outcome<Table> {
        let mut db = self.begin(caller).await?;
        let table = seat_with_bot(&mut db, caller, level, terms).await?;
        self.finish(db, caller).await?;
        Ok(table)
    }

    /// Plays `square`, or refuses if it is `None` because what was typed is no square.
    pub async fn place(
        &self,
        caller: &Caller,
        target: Target,
        square: Option<Square>,
    ) -> Outcome<GameId> {
        if let (Target::Tapped(game, seen), Some(square)) = (target, square) {
            tracing::Span::current().record("game", game.0);
            let Caller { user, place, now, .. } = *caller;
            let tap = Tap {
                game,
                seen,
                square,
                user,
                channel: place.channel,
                via: caller.via_tap(),
                now,
            };
            match self.write_in_batch(Write::Move(tap), now).await {
                Written::Yes => {
                    caller.note(Saved::Yes);
                    return Ok(game);
                }
                Written::Failed(saved) => {
                    caller.note(saved);
                    return Err(anyhow!("could not save a move").into());
                }
                Written::Declined => {}
            }
        }
        let Seat { mut db, mut table, color } = self.seat(caller, target).await?;
        Refusal::NotYourTurn(table.players[!color]).when(table.turn() != Some(color))?;
        let legal = table.game.position().legal_moves();
        let square = square.ok_or(Refusal::NotASquare { legal })?;
        tables::play(&mut db, &mut table, square, caller.now)
            .await?
            .map_err(|why| Refusal::Illegal { square, why, legal })?;
        Ok(self.conclude(db, table, caller, target).await?.id)
    }

    pub async fn resign(&self, caller: &Caller, target: Target) -> Outcome<Table> {
        let Seat { mut db, mut table, color } = self.seat(caller, target).await?;
        tables::end(&mut db, &mut table, Ending::Resigned(color), caller.now).await?;
        self.conclude(db, table, caller, target).await
    }

    /// The game, if the caller could act in it.
    pub async fn check_seat(&self, caller: &Caller, target: Target) -> Outcome<Table> {
        Ok(self.seat(caller, target).await?.table)
    }

    /// Gives a game a new board. That makes taps on the old one stale, so a spectator, or a player
    /// whose opponent's live clock is running, only gets to look.
    pub async fn bring_board(&self, caller: &Caller, target: Target) -> Outcome<Brought> {
        let mut db = self.begin(caller).await?;
        let table = lookup::in_this_channel(&mut db, caller, target).await?;
        let is_waiting = table.time_left.is_some()
            && table.to_move().is_some_and(|mover| mover != Player::Person(caller.user));
        if table.color_of(caller.user).is_none() || is_waiting {
            return Ok(Brought::Copy(Box::new(table)));
        }
        Ok(Brought::Board(self.conclude(db, table, caller, target).await?.id))
    }

    /// The game, if the engine owes it a move.
    pub async fn awaiting_engine(&self, game: GameId) -> Result<Option<Table>> {
        Ok(self.store.read().await?.game(game).await?.filter(Table::is_bots_turn))
    }

    /// Plays the move that the engine found for `asked`, unless the game has changed since.
    pub async fn engine_moves(&self, asked: &Table, square: Square, now: Timestamp) -> Result<()> {
        let mut db = self.store.write().await?;
        let Some(mut table) = db
            .game(asked.id)
            .await?
            .filter(|table| table.is_bots_turn() && table.game == asked.game)
        else {
            return Ok(());
        };
        tables::play(&mut db, &mut table, square, now).await??;
        tables::publish(&mut db, &mut table, None, now).await?;
        self.commit(db, now).await
    }

    pub(super) async fn seat(&self, caller: &Caller, target: Target) -> Outcome<Seat> {
        let mut db = self.begin(caller).await?;
        let mut table = lookup::in_this_channel(&mut db, caller, target).await?;
        if let Some(late) = table.turn().filter(|_| {
            table.terms.clock.is_some()
                && table.deadline().is_some_and(|deadline| deadline <= caller.now)
        }) {
            clocks::fall_flag(&mut db, &mut table, caller.now).await?;
            self.commit(db, caller.now).await?;
            return Err(Refusal::OutOfTime(table.id, late).into());
        }
        let color = table.color_of(caller.user);
        if matches!(target, Target::Tapped(_, seen) | Target::Chosen(_, seen) if seen != table.revision)
        {
            let stale = self.mend(db, &table, caller, target).await?;
            let is_plain = matches!(stale, Refusal::Stale { .. });
            return Err(match (color, table.ending) {
                (None, _) if is_plain => Refusal::Spectator(table.id),
                (_, Some(_)) if is_plain => Refusal::GameOver(table.id),
                _ => stale,
            }
            .into());
        }
        let color = color.ok_or(Refusal::Spectator(table.id))?;
        Refusal::GameOver(table.id).when(table.ending.is_some())?;
        Ok(Seat { db, table, color })
    }

    /// A stale tap may mean that the board itself is behind, so it is sent again.
    async fn mend(
        &self,
        mut db: Db,
        table: &Table,
        caller: &Caller,
        target: Target,
    ) -> Result<Refusal> {
        let (game, subject) = (table.id, Subject::Game(table.id));
        let post = db.post(subject).await?;
        let live = post
            .as_ref()
            .and_then(|post| post.message)
            .filter(|&message| Some(message) != caller.message);
        if live.is_some() || matches!(target, Target::Chosen(..)) {
            // An old board that still has buttons is one whose retirement was lost.
            if matches!(target, Target::Tapped(..))
                && post.is_some_and(|post| post.show_at.is_none())
            {
                let retirement =
                    posts::announce(&mut db, &Notice::Retired { game }, table.place, caller.now)
                        .await?;
                db.hand_over_message(retirement, caller.message, None).await?;
                self.commit(db, caller.now).await?;
            }
            return Ok(Refusal::Stale { game, live: live.map(|message| (table.place, message)) });
        }
        let refusal = match post {
            Some(post) if post.failures == 0 && post.show_at.is_some() => {
                return Ok(Refusal::Stale { game, live: None });
            }
            Some(post) if post.failures > 0 => {
                db.touch_post(subject, table.place, Some(&caller.via_tap()), caller.now).await?;
                Refusal::Stranded(game)
            }
            Some(_) => {
                db.touch_post(subject, table.place, None, caller.now).await?;
                Refusal::Stale { game, live: None }
            }
            None => {
                db.touch_post(subject, table.place, None, caller.now).await?;
                db.hand_over_message(subject, caller.message, None).await?;
                Refusal::Stale { game, live: None }
            }
        };
        self.commit(db, caller.now).await?;
        Ok(refusal)
    }

    pub(super) async fn conclude(
        &self,
        mut db: Db,
        mut table: Table,
        caller: &Caller,
        target: Target,
    ) -> Outcome<Table> {
        tables::publish(&mut db, &mut table, target.via(caller).as_ref(), caller.now).await?;
        self.finish(db, caller).await?;
        Ok(table)
    }
}

pub(super) async fn seat_with_bot(
    db: &mut Db,
    caller: &Caller,
    level: Level,
    terms: &Terms,
) -> Outcome<Table> {
    Refusal::PeopleOnly.when(terms.rated || terms.clock.is_some())?;
    tables::check_room(db, caller.user).await?;
    // A button that starts a game names no revision, so a double tap is known by what it started.
    let is_twin = |table: &Table| {
        let untouched = table.place == caller.place && table.game.moves().len() == table.dealt;
        untouched
            && table
                .bot()
                .is_some_and(|(color, own)| own == level && table.terms_for(!color) == *terms)
    };
    if caller.message.is_some()
        && let Some(twin) = db.live_games_of(caller.user).await?.into_iter().find(is_twin)
    {
        return Err(Refusal::RematchLive(twin.id).into());
    }
    db.save_name(caller.user, &caller.name).await?;
    let seating = Seating {
        asker: Player::Person(caller.user),
        other: Player::Bot(level),
        terms,
        place: caller.place,
        luck: caller.luck,
    };
    Ok(tables::open(db, seating, Some(&caller.via_reply()), caller.now).await?)
}
