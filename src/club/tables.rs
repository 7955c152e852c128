//! Opening, changing and ending a game inside a transaction. Every action goes through these.

use anyhow::Result;

use super::{MAX_LIVE_GAMES, Outcome, Refusal, ratings, starts, tournaments};
use crate::{
    model::{
        Closure, Ending, OfferStatus, Place, Player, Preferences, Revision, Sides, Start, Subject,
        Table, Terms, Timestamp, Token, UserId, Via,
    },
    reversi::{Color, Game, IllegalMove, Square, Turn},
    store::Db,
};

/// Who is to play whom. `terms` are as `asker` sees them.
pub struct Seating<'a> {
    pub asker: Player,
    pub other: Player,
    pub terms: &'a Terms,
    pub place: Place,
    pub luck: u64,
}

pub async fn check_room(db: &mut Db, user: UserId) -> Outcome<()> {
    Ok(Refusal::TooManyGames(user).when(db.live_games_of(user).await?.len() >= MAX_LIVE_GAMES)?)
}

pub async fn open(
    db: &mut Db,
    seating: Seating<'_>,
    via: Option<&Via>,
    now: Timestamp,
) -> Result<Table> {
    let Seating { asker, other, terms, place, luck } = seating;
    let mut rng = fastrand::Rng::with_seed(luck);
    let color = terms.color.unwrap_or(Color::BOTH[rng.usize(..2)]);
    let players = Sides::seen_by(color, asker, other);
    let terms = Terms {
        color: Some(Color::Dark),
        ..if color == Color::Dark { terms.clone() } else { terms.reversed() }
    };
    let game = starts::deal(&terms.start, rng.u64(..))?;
    let between_people = asker.user().and(other.user()).is_some();
    let wants_thread =
        terms.tournament.is_some() || (between_people && db.settings(place.guild).await?.threads);
    let mut table = Table {
        id: db.next_game_id().await?,
        place,
        players,
        dealt: game.moves().len(),
        game,
        preferences: shared_preferences(db, players).await?,
        revision: Revision(0),
        time_left: terms
            .clock
            .filter(|clock| clock.is_live())
            .map(|clock| Sides::from_fn(|_| clock.allowance())),
        last_alarm: None,
        awaits_thread: wants_thread && place.parent.is_none(),
        ratings: None,
        // Playing on from a review begins with its advice.
        helped: matches!(terms.start, Start::From(_)),
        terms,
        has_offers: false,
        created_at: now,
        moved_at: now,
        ending: None,
        ended_at: None,
    };
    db.insert_game(&table).await?;
    if table.awaits_thread {
        db.save_place(table.id, place, Some(now + Token::ANSWER_WINDOW)).await?;
    }
    publish(db, &mut table, via, now).await?;
    Ok(table)
}

pub async fn shared_preferences(db: &mut Db, players: Sides<Player>) -> Result<Preferences> {
    let mut shared = Preferences::default();
    for user in [players.dark, players.light].into_iter().filter_map(Player::user) {
        shared = shared.shared_with(db.preferences(user).await?);
    }
    Ok(shared)
}

pub async fn play(
    db: &mut Db,
    table: &mut Table,
    square: Square,
    now: Timestamp,
) -> Result<Result<(), IllegalMove>> {
    let turn = match Turn::new(table.game.position(), square) {
        Ok(turn) => turn,
        Err(why) => return Ok(Err(why)),
    };
    charge_time(table, now);
    if let Some((left, clock)) = table.time_left.as_mut().zip(table.terms.clock) {
        left[turn.color] += clock.increment();
    }
    table.game.play(square)?;
    if turn.after.turn().is_none() {
        end(db, table, Ending::PlayedOut, now).await?;
    }
    lapse_offers(db, table, now).await.map(Ok)
}

/// Takes the time of this turn off the mover's clock, and begins a new turn.
fn charge_time(table: &mut Table, now: Timestamp) {
    if let Some((color, left)) = table.turn().zip(table.time_left.as_mut()) {
        left[color] = left[color].saturating_sub(now.since(table.moved_at));
    }
    (table.moved_at, table.last_alarm) = (now, None);
}

/// The game before `color`'s last move.
pub fn before_last_move(table: &Table, color: Color) -> Result<Game, Refusal> {
    table.before_last_move_of(color).ok_or(Refusal::NothingToUndo)
}

pub async fn take_back(
    db: &mut Db,
    table: &mut Table,
    color: Color,
    now: Timestamp,
) -> Outcome<()> {
    let earlier = before_last_move(table, color)?;
    charge_time(table, now);
    table.game = earlier;
    Ok(lapse_offers(db, table, now).await?)
}

pub async fn end(db: &mut Db, table: &mut Table, ending: Ending, now: Timestamp) -> Result<()> {
    charge_time(table, now);
    let both_moved = Color::BOTH.iter().all(|&color| before_last_move(table, color).is_ok());
    table.ending = Some(match ending {
        Ending::PlayedOut | Ending::Closed(_) => ending,
        _ if both_moved => ending,
        Ending::Resigned(loser) | Ending::TimedOut(loser) if table.terms.tournament.is_some() => {
            Ending::Closed(Closure::Forfeited(loser))
        }
        _ => Ending::Closed(Closure::Unplayed),
    });
    table.ended_at = Some(now);
    ratings::rate(db, table).await?;
    tournaments::record(db, table, ending, now).await?;
    lapse_offers(db, table, now).await
}

async fn lapse_offers(db: &mut Db, table: &mut Table, now: Timestamp) -> Result<()> {
    if !std::mem::take(&mut table.has_offers) {
        return Ok(());
    }
    for mut offer in db.current_offers(table.id).await? {
        if offer.status == OfferStatus::Open {
            offer.status = OfferStatus::Lapsed;
            db.save_offer(&offer).await?;
            db.touch_post(Subject::Offer(offer.id), table.place, None, now).await?;
        }
    }
    db.outdate_offers(table.id).await
}

/// Saves a change that players must see. The buttons of the board before it go stale.
pub async fn publish(
    db: &mut Db,
    table: &mut Table,
    via: Option<&Via>,
    now: Timestamp,
) -> Result<()> {
    let expected = table.revision;
    table.revision.0 += 1;
    db.save_game(table, expected, think_at(table, now)).await?;
    db.touch_post(Subject::Game(table.id), table.place, via, now).await
}

/// Saves a change that leaves the board as it is.
pub async fn save_quietly(db: &mut Db, table: &Table, now: Timestamp) -> Result<()> {
    db.save_game(table, table.revision, table.is_bots_turn().then_some(now)).await
}

/// The engine waits for the board to be shown, so that people see their own move before its
/// reply; but not for long, in case the board cannot be shown.
fn think_at(table: &Table, now: Timestamp) -> Option<Timestamp> {
    table.is_bots_turn().then_some(now + Token::ANSWER_WINDOW)
}
