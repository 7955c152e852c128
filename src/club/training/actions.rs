//! Drilling an opening, and finding out what to drill.

use fastrand::Rng;

use super::{
    rules::{Drill, from_f5, is_right},
    store::{self, Answered, Card, Knowledge},
};
use crate::{
    club::{
        Caller, Outcome, Refusal, UserId, archive,
        coach::{self, actions::fair_play::Guard},
        ensure,
        game::{self, Match},
        insights::{self, OpeningRecord},
        player,
        puzzle::{next_due, store::mistakes},
    },
    db::{Database, Timestamp, Unprompted},
    engine::{BookVerdict, book_choices},
    reversi::{Color, Game, Opening, Position, Square, Turn},
    workers::Workers,
};

/// At most this many of someone's new games are searched for a departure from the book.
const MOST_GAMES_READ: i64 = 10;
/// A live game is near only a few positions of an opening.
const MOST_CARDS_TRIED: usize = 10;
const MOST_FAMILIES_LISTED: i64 = 12;

/// Where a drill stands, with what its player has achieved.
pub struct DrillStep {
    pub drill: Drill,
    /// Whether there is a move to find. If not, the line has ended.
    pub has_question: bool,
    pub knowledge: Knowledge,
    /// How many positions of the whole queue are due.
    pub due: usize,
}

/// Begins a drill of `opening`, for `color` or else for the side that made its last move.
pub async fn begin(
    db: &Database,
    caller: &Caller,
    opening: &Game,
    color: Option<Color>,
) -> Outcome<DrillStep> {
    ensure!(opening.start() == Position::START, Refusal::NotAnOpening);
    let owner = opening.turns().last().map_or(Color::Dark, |turn| turn.color);
    let drill = Drill::of(opening, color.unwrap_or(owner));
    let guard = coach::allow_values(db, caller, &drill.line, None).await?;
    go_on(db, caller, drill, &guard).await
}

/// Judges a move. A right one is played and answered, and a wrong one leaves the drill where it is.
pub async fn answer(
    db: &Database,
    workers: &Workers,
    caller: &Caller,
    mut drill: Drill,
    square: Square,
    is_retry: bool,
) -> Outcome<(BookVerdict, DrillStep)> {
    ensure!(drill.line.start() == Position::START, Refusal::NotAnOpening);
    let turn = Turn::new(drill.line.position(), square).map_err(|_| Refusal::Forgotten)?;
    let guard = coach::allow_values(db, caller, &drill.line, None).await?;
    let verdict =
        workers.compare_with_book(caller.user.into(), turn).await?.ok_or(Refusal::Forgotten)?;
    // The answer has been shown by the time of a second try, so that proves nothing.
    if !is_retry {
        record(db, caller, &drill.line, square, verdict).await?;
    }
    if is_right(verdict) {
        drill.line.play(square).map_err(|_| Refusal::Forgotten)?;
    }
    Ok((verdict, go_on(db, caller, drill, &guard).await?))
}

async fn record(
    db: &Database,
    caller: &Caller,
    line: &Game,
    square: Square,
    verdict: BookVerdict,
) -> Outcome<()> {
    let (line, symmetry) = from_f5(line);
    let now = caller.now;
    let mut tx = db.begin(caller).await?;
    let standing = store::standing(&mut tx, caller.user, &line).await?;
    let (solves, due_at) = match &standing {
        _ if !is_right(verdict) => (0, Some(now)),
        // A position that was never missed does not come back.
        None => (1, None),
        Some(standing) if standing.is_due(now) => {
            (standing.solves + 1, next_due(standing.solves + 1, now))
        }
        // A right answer before it is due earns no longer rest.
        Some(_) => return Ok(()),
    };
    player::remember_language(&mut tx, caller).await?;
    let answered = Answered {
        played: symmetry.square(square),
        loss: verdict.loss,
        game: None,
        solves,
        due_at,
    };
    store::save(&mut tx, caller.user, &line, answered, now).await?;
    if standing.is_none() {
        mistakes::trim(&mut tx, caller.user).await?;
    }
    Ok(tx.commit().await?)
}

/// Has the bot reply if it is its turn. A line ends before it comes near a game that the caller is playing.
async fn go_on(
    db: &Database,
    caller: &Caller,
    mut drill: Drill,
    guard: &Guard,
) -> Outcome<DrillStep> {
    let db = &mut db.read().await?;
    let position = drill.line.position();
    if drill.is_bots_turn() && !drill.is_single && guard.allow(position).is_ok() {
        drill
            .reply(&archive::in_collections(db, position).await?, &mut Rng::with_seed(caller.luck));
    }
    Ok(DrillStep {
        has_question: drill.has_question() && guard.allow(drill.line.position()).is_ok(),
        knowledge: store::knowledge_of(db, caller.user, &from_f5(&drill.opening()).0, drill.color)
            .await?,
        due: store::count_due(db, caller.user, caller.now).await?,
        drill,
    })
}

/// What someone is given who asks to train, and names no opening.
pub enum Practice {
    Opening(Card, DrillStep),
    /// Only mistakes from reviews are due.
    Mistake,
    NothingDue(Overview),
}

pub struct Overview {
    /// The opening in which they have lost most of their latest games.
    pub most_lost: Option<OpeningRecord>,
    pub knowledge: Vec<(Opening, Color, Knowledge)>,
}

pub async fn next(db: &Database, workers: &Workers, caller: &Caller) -> Outcome<Practice> {
    read_new_games(db, workers, caller.user, caller.now).await?;
    if let Some((card, line)) = next_allowed_card(db, caller).await? {
        let color = line.position().turn().ok_or(Refusal::Forgotten)?;
        let guard = coach::allow_values(db, caller, &line, None).await?;
        let opening_moves =
            Opening::family_of(&line).map_or(0, |family| family.game().moves().len());
        let step = go_on(db, caller, Drill { line, opening_moves, color, is_single: true }, &guard)
            .await?;
        return Ok(Practice::Opening(card, step));
    }
    let db = &mut db.read().await?;
    if mistakes::count_due(db, caller.user, caller.now).await? > 0 {
        return Ok(Practice::Mistake);
    }
    let records = insights::opening_records(db, caller.user).await?.into_iter();
    Ok(Practice::NothingDue(Overview {
        most_lost: records
            .rev()
            .filter(|record| record.tally.lost > 0)
            .max_by_key(|record| record.tally.lost),
        knowledge: store::knowledge_by_family(db, caller.user, MOST_FAMILIES_LISTED).await?,
    }))
}

/// The next opening position that is due, passing over those near a game that the caller is playing.
async fn next_allowed_card(db: &Database, caller: &Caller) -> Outcome<Option<(Card, Game)>> {
    // Setting a mistake is the caller's action, and has a transaction of its own.
    let mut tx = db.begin(Unprompted).await?;
    let guard = Guard::of(&mut tx, caller.user).await?;
    let mut allowed = None;
    for _ in 0..MOST_CARDS_TRIED {
        let Some(card) = store::ask_next(&mut tx, caller.user, caller.now).await? else { break };
        let line = card.line()?;
        if guard.allow(line.position()).is_ok() {
            allowed = Some((card, line));
            break;
        }
    }
    tx.commit().await?;
    Ok(allowed)
}

/// Queues the position in which someone left the book at a cost, for each game that they have finished
/// since this last ran.
async fn read_new_games(
    db: &Database,
    workers: &Workers,
    user: UserId,
    now: Timestamp,
) -> Outcome<()> {
    let read_until = store::games_read_until(&mut db.read().await?, user).await?;
    let mut games =
        game::store::finished_games_of(&mut db.read().await?, user, MOST_GAMES_READ).await?;
    games.retain(|stored| stored.state.ended_at() > Some(read_until));
    let Some(latest) = games.first().and_then(|stored| stored.state.ended_at()) else {
        return Ok(());
    };
    let mut departures = Vec::new();
    for stored in &games {
        departures.extend(departure(workers, &stored.state, user).await?);
    }
    // This only catches up with games that are over, so it is not the caller's action.
    let mut tx = db.begin(Unprompted).await?;
    for (line, answered) in departures {
        if mistakes::has_move(&mut tx, user, answered.game, line.moves().len() + 1).await? {
            continue;
        }
        store::save(&mut tx, user, &line, Answered { due_at: Some(now), ..answered }, now).await?;
    }
    mistakes::trim(&mut tx, user).await?;
    store::note_games_read(&mut tx, user, latest).await?;
    Ok(tx.commit().await?)
}

/// The first move of a game in which `user` gave up too much where the book had a better one.
async fn departure(
    workers: &Workers,
    played: &Match,
    user: UserId,
) -> Outcome<Option<(Game, Answered)>> {
    if played.game().start() != Position::START {
        return Ok(None);
    }
    let (game, _) = from_f5(played.game());
    let chosen = game.turns().enumerate().skip(played.dealt());
    for (before, turn) in chosen.take_while(|(_, turn)| !book_choices(turn.before).is_empty()) {
        if Some(turn.color) == played.color_of(user)
            && let Some(verdict) = workers.compare_with_book(user.into(), turn).await?
            && !is_right(verdict)
        {
            let answered = Answered {
                played: turn.square,
                loss: verdict.loss,
                game: Some(played.id()),
                solves: 0,
                due_at: None,
            };
            return Ok(Some((game.first(before), answered)));
        }
    }
    Ok(None)
}
