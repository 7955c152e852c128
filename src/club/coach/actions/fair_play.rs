//! Keeping the engine from helping with a game that is being played against a person, or by vote.

use anyhow::Result;

use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId,
        coach::Analysis,
        ensure,
        game::{self, Action, Actor, Help, Match, store},
        vote::store::poll,
    },
    db::{Reader, Transaction},
    reversi::{
        Color, Game, Position, Square, Turn,
        neighbourhood::{Neighbourhood, is_theory},
    },
};

/// The games that someone is playing, which decide what the engine must not tell them.
pub struct Guard {
    /// Their games against people, and those that they have voted in.
    guarded: Vec<Guarded>,
    /// The positions of their games against the bot. Help with such a game is allowed, but the game
    /// is then marked as helped.
    against_bot: Vec<(GameId, Position)>,
}

/// A game in which help is forbidden, and the positions that are too near to it.
struct Guarded {
    game: GameId,
    is_vote: bool,
    near: Neighbourhood,
}

impl Guard {
    pub async fn of(db: &mut Reader, user: UserId) -> Result<Guard> {
        let mut games = store::live_games_of(db, user).await?;
        for voted_in in poll::live_games_of(db, user).await? {
            games.extend(store::get(db, voted_in).await?);
        }
        let mut guard = Guard { guarded: Vec::new(), against_bot: Vec::new() };
        for live in games.iter().map(|stored| &stored.state) {
            let position = live.game().position();
            if live.bot().is_none() || live.is_vote() {
                if let Some(near) = Neighbourhood::of(live.game()) {
                    guard.guarded.push(Guarded { game: live.id(), is_vote: live.is_vote(), near });
                }
            } else if !is_theory(position) {
                guard.against_bot.push((live.id(), position));
            }
        }
        Ok(guard)
    }

    fn game_near(&self, position: Position) -> Option<&Guarded> {
        self.guarded.iter().find(|guarded| guarded.near.contains(position))
    }

    /// Refuses a position that is near one of their games.
    pub fn allow(&self, position: Position) -> Result<(), Refusal> {
        match self.game_near(position) {
            Some(near) if near.is_vote => Err(Refusal::FairVote(near.game)),
            Some(near) => Err(Refusal::FairPlay(near.game)),
            None => Ok(()),
        }
    }

    /// Their games against the bot that `game` passes through.
    pub(super) fn helped_by(&self, game: &Game) -> Vec<GameId> {
        if self.against_bot.is_empty() {
            return Vec::new();
        }
        let passed = game.turns().map(|turn| turn.before).chain([game.position()]);
        let passed: Vec<_> = passed.filter_map(essence).collect();
        let is_passed = |position| essence(position).is_some_and(|live| passed.contains(&live));
        let helped = self.against_bot.iter().filter(|&&(_, position)| is_passed(position));
        helped.map(|&(id, _)| id).collect()
    }

    /// Cuts a line off before it comes near one of their games. Its first move always stays.
    pub fn shorten(&self, from: Position, line: &mut Vec<Square>) {
        let mut position = from;
        let mut allowed: usize = 0;
        for &square in line.iter() {
            match position.play(square) {
                Ok(next) if self.game_near(next).is_none() => position = next,
                _ => break,
            }
            allowed += 1;
        }
        line.truncate(allowed.max(1));
    }

    /// Hides the moves of a finished analysis that were played near one of their games, and shortens
    /// the lines of the others. What is left must not be stored, since others share the analysis.
    pub fn conceal(&self, analysis: &mut Analysis) {
        let review = &mut analysis.review;
        let turns: Vec<(usize, Turn)> = (1..).zip(review.game.turns()).collect();
        for (&(number, turn), assessment) in turns.iter().rev().zip(&mut review.assessments) {
            if let Some(near) = self.game_near(turn.before) {
                review.hidden.insert(number);
                analysis.hidden_for.insert(near.game);
            } else {
                self.shorten(turn.before, &mut assessment.line);
                self.shorten(turn.before, &mut assessment.played_line);
                if let Some(runner_up) = &mut assessment.runner_up {
                    self.shorten(turn.before, &mut runner_up.line);
                }
            }
        }
    }
}

/// Refuses if `game` ends near a position that `user` faces against a person, or has voted in.
pub async fn check(db: &mut Reader, user: UserId, game: &Game) -> Outcome<Guard> {
    let guard = Guard::of(db, user).await?;
    guard.allow(game.position())?;
    Ok(guard)
}

/// Returns the game's id if it is the caller's live game against the bot, and `None` if it is over
/// or was never stored. Any other live game is refused, and so is `help` that would stop a game
/// from counting.
pub(super) fn live_against_bot(
    caller: &Caller,
    stored: Option<&Match>,
    help: Help,
) -> Result<Option<GameId>, Refusal> {
    let Some(live) = stored.filter(|stored| !stored.is_over()) else { return Ok(None) };
    ensure!(live.color_of(caller.user).is_some(), Refusal::OthersLiveGame(live.id()));
    ensure!(live.bot().is_some(), Refusal::FairPlay(live.id()));
    ensure!(!live.counts(), Refusal::HelpWouldCost(live.id(), help));
    Ok(Some(live.id()))
}

/// Refuses as `check` does. If the help is allowed, it marks as helped the game `also`, and any of
/// the caller's games against the bot that `game` passes through. If one of those still counts, the
/// caller is asked first.
pub(super) async fn allow(
    tx: &mut Transaction,
    caller: &Caller,
    game: &Game,
    also: Option<GameId>,
) -> Outcome<Guard> {
    let guard = check(tx, caller.user, game).await?;
    for id in guard.helped_by(game).into_iter().chain(also) {
        if let Some(mut live) = store::get(tx, id).await?
            && !live.state.is_helped()
            && !live.state.is_over()
        {
            let needs_asking = live.state.counts() && also != Some(id);
            ensure!(!needs_asking, Refusal::HelpWouldCost(id, Help::Explore));
            let actor = Actor::Person(caller.user);
            game::apply(tx, &mut live, actor, Action::TakeHelp, caller.now.into()).await?;
        }
    }
    Ok(guard)
}

/// Reduces a position to a form that stays the same however it is turned, mirrored or recoloured.
fn essence(position: Position) -> Option<Position> {
    let mover = position.turn()?;
    Position::new(position.discs(mover), position.discs(!mover), Color::Dark)
        .map(Position::canonical)
}
