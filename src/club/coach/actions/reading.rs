//! Reading a review from one's own side, and playing on from it.

use anyhow::Result;

use super::fair_play::{self, Guard};
use crate::{
    club::{
        AnalysisId, Caller, Outcome, Refusal, ReviewId, UserId,
        coach::{
            Analysis, Contestant, Provenance, Reading,
            store::{self, perspectives},
        },
        ensure,
        game::{self, Match, Player, Sides, Start, Strength, Terms},
        ladder::WantedStrength,
        messages::MessageKey,
        player,
        puzzle::store::mistakes::{self, MistakeSource},
    },
    db::{Database, Reader, Timestamp, Transaction},
    engine::{Level, Thoroughness},
    reversi::{Color, Square},
};

/// The bot's level when someone plays on from a game that was not against the bot. It is strong
/// enough to punish a slip, and weak enough to be beaten from a won position.
const PLAY_ON_LEVEL: Level = Level::Hard;

/// Adds to an analysis all that depends on who reads it, and hides what `guard` forbids them.
pub(super) async fn load(
    db: &mut Reader,
    user: UserId,
    mut analysis: Analysis,
    guard: &Guard,
) -> Result<Reading> {
    if analysis.is_done() {
        guard.conceal(&mut analysis);
    }
    let perspective = perspectives::get(db, user, analysis.id).await?;
    let mut winner = analysis.review.game.position().score().and_then(|score| score.winner());
    let mut contestants = Sides::from_fn(|_| Contestant::Unnamed);
    match &perspective.provenance {
        Provenance::Pasted(names) => {
            contestants = Sides::from_fn(|color| named(names[color].as_ref()))
        }
        Provenance::Stored(id) => {
            if let Some(stored) = game::store::get(db, *id).await? {
                winner = stored.state.winner();
                contestants = contestants_of(db, &stored.state).await?;
            }
        }
    }
    let wants_details_first = player::preferences(db, user).await?.details_first;
    Ok(Reading { analysis, perspective, contestants, winner, wants_details_first })
}

fn named(name: Option<&String>) -> Contestant {
    name.cloned().map_or(Contestant::Unnamed, Contestant::Named)
}

async fn contestants_of(db: &mut Reader, game: &Match) -> Result<Sides<Contestant>> {
    let names = player::names(db, game.people().collect()).await?;
    Ok(Sides::from_fn(|color| match game.players()[color] {
        Player::Person(user) => named(names.get(&user)),
        Player::Bot(strength) => Contestant::Bot(strength),
        Player::Anonymous | Player::Channel => Contestant::Unnamed,
    }))
}

/// Keeps the reader's own mistakes as puzzles. There are none unless it is known which side was
/// theirs.
pub(super) async fn collect_mistakes(
    tx: &mut Transaction,
    user: UserId,
    reading: &Reading,
    now: Timestamp,
) -> Result<()> {
    let Some(color) = reading.perspective.color else { return Ok(()) };
    let source = match &reading.perspective.provenance {
        Provenance::Stored(id) => MistakeSource { game: Some(*id), opponent: None },
        Provenance::Pasted(names) => MistakeSource { game: None, opponent: names[!color].clone() },
    };
    mistakes::collect(tx, user, &reading.analysis.review, color, &source, now).await
}

/// Returns the caller's reading of a review, for its buttons. Its analysis is not done if the grades
/// came from an older engine.
pub async fn reopen(db: &Database, caller: &Caller, id: AnalysisId) -> Outcome<Reading> {
    reopen_with(&mut db.read().await?, caller.user, id).await
}

async fn reopen_with(db: &mut Reader, user: UserId, id: AnalysisId) -> Outcome<Reading> {
    let row = store::analysis(db, id).await?.ok_or(Refusal::Forgotten)?;
    let wanted = row.at(perspectives::get(db, user, id).await?.thoroughness)?;
    // The plain review stays readable while a deeper one is under way.
    let analysis = if wanted.is_done() { wanted } else { row.at(Thoroughness::Plain)? };
    let guard = fair_play::check(db, user, &analysis.review.game).await?;
    Ok(load(db, user, analysis, &guard).await?)
}

/// Notes which side of a pasted game was the caller's.
pub async fn choose_side(
    db: &Database,
    caller: &Caller,
    id: AnalysisId,
    color: Color,
) -> Outcome<Reading> {
    let mut tx = db.begin(caller).await?;
    let mut reading = reopen_with(&mut tx, caller.user, id).await?;
    if matches!(reading.perspective.provenance, Provenance::Pasted(_)) {
        reading.perspective.color = Some(color);
        player::remember_language(&mut tx, caller).await?;
        perspectives::save(&mut tx, caller.user, id, &reading.perspective, caller.now).await?;
        collect_mistakes(&mut tx, caller.user, &reading, caller.now).await?;
    }
    tx.commit().await?;
    Ok(reading)
}

/// Returns what a review's lasting message shows. Moves are concealed afresh each time, because the
/// asker's games may have moved on.
pub async fn shown(db: &mut Reader, id: ReviewId) -> Result<Option<Reading>> {
    let Some(analysis) = store::analysis_for(db, id).await? else { return Ok(None) };
    let Some(asker) = store::asker_of(db, id).await? else { return Ok(None) };
    let guard = Guard::of(db, asker).await?;
    load(db, asker, analysis, &guard).await.map(Some)
}

/// Starts a private game against the bot, in which the caller plays move `number` of a review
/// afresh. If they have chosen that move already, it is `first_move`.
pub async fn play_on(
    db: &Database,
    caller: &Caller,
    id: AnalysisId,
    number: usize,
    first_move: Option<Square>,
) -> Outcome<MessageKey> {
    let reading = reopen(db, caller, id).await?;
    let mut so_far = reading.analysis.review.game.first(number.saturating_sub(1));
    let color = so_far.position().turn().ok_or(Refusal::Forgotten)?;
    fair_play::check(&mut db.read().await?, caller.user, &so_far).await?;
    if let Some(square) = first_move {
        ensure!(so_far.play(square).is_ok(), Refusal::Forgotten);
        fair_play::check(&mut db.read().await?, caller.user, &so_far).await?;
    }
    let strength = match reading.contestants[!color] {
        Contestant::Bot(Strength::Named(level)) => WantedStrength::Named(level),
        // Auto may have moved on since, and the reader wants the opponent whom they met.
        Contestant::Bot(Strength::Auto(rung) | Strength::Fixed(rung)) => {
            WantedStrength::Fixed(rung)
        }
        Contestant::Named(_) | Contestant::Unnamed => WantedStrength::Named(PLAY_ON_LEVEL),
    };
    let terms = Terms {
        color: Some(color),
        start: Start::at(so_far)?,
        is_private: true,
        ..Terms::default()
    };
    game::against_bot(db, caller, strength, &terms).await
}
