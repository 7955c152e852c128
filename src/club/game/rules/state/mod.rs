//! A match is a value: it knows no channel, message or SQL, and changes only through `apply`.

mod apply;

use std::time::Duration;

use super::{
    ending::Ending,
    help::{Coaching, MOST_WARNINGS, Warning},
    offer::Offer,
    sides::Sides,
    strength::Strength,
    terms::{Start, Terms},
    timer::{Alarm, Timer},
};
use crate::{
    club::{GameId, Revision, UserId},
    db::Timestamp,
    reversi::{Color, Game, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Bot(Strength),
    /// Someone who has deleted their data.
    Anonymous,
    /// Whoever votes where the game is played.
    Channel,
}

impl Player {
    pub fn user(self) -> Option<UserId> {
        match self {
            Player::Person(user) => Some(user),
            Player::Bot(_) | Player::Anonymous | Player::Channel => None,
        }
    }
}

/// What is fixed when a match begins. Only a ruling can change whether it is rated.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub id: GameId,
    pub players: Sides<Player>,
    /// The terms, as Dark sees them.
    pub terms: Terms,
    /// How many moves at the start were dealt rather than played.
    pub dealt: usize,
    pub created_at: Timestamp,
}

/// What changes as a match is played. Outside the rules, only the store sees it whole.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::club::game) struct MatchProgress {
    pub game: Game,
    pub revision: Revision,
    pub timer: Timer,
    /// The offers that have been made since the last move.
    pub offers: Vec<Offer>,
    /// Whether a player of the bot has taken a hint or an undo, or has been warned by the coach.
    pub helped: bool,
    pub coaching: Coaching,
    /// Whether Dark's flag fell before the first move, so that the clock now times Light's claim.
    pub awaits_claim: bool,
    pub ended: Option<(Ending, Timestamp)>,
}

/// A game with its players, clock and offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    setup: Setup,
    progress: MatchProgress,
}

impl Match {
    /// Begins a match from `game`, which has any dealt moves. A held clock waits for
    /// `Action::ReleaseClock`.
    pub fn new(setup: Setup, game: Game, hold_clock: bool) -> Match {
        let progress = MatchProgress {
            game,
            revision: Revision(1),
            timer: Timer::new(setup.terms.clock, hold_clock, setup.created_at),
            offers: Vec::new(),
            // A position that the player chose may be one that the bot has already lost.
            helped: matches!(setup.terms.start, Start::From(_))
                && Color::BOTH.iter().any(|&color| matches!(setup.players[color], Player::Bot(_))),
            coaching: Coaching::default(),
            awaits_claim: false,
            ended: None,
        };
        Match { setup, progress }
    }

    pub(in crate::club::game) fn restore(setup: Setup, progress: MatchProgress) -> Match {
        Match { setup, progress }
    }

    pub(in crate::club::game) fn progress(&self) -> &MatchProgress {
        &self.progress
    }

    pub fn id(&self) -> GameId {
        self.setup.id
    }

    pub fn players(&self) -> Sides<Player> {
        self.setup.players
    }

    /// The terms, as Dark sees them.
    pub fn terms(&self) -> &Terms {
        &self.setup.terms
    }

    pub fn terms_for(&self, color: Color) -> Terms {
        if color == Color::Dark { self.terms().clone() } else { self.terms().reversed() }
    }

    /// How many moves at the start were dealt rather than played.
    pub fn dealt(&self) -> usize {
        self.setup.dealt
    }

    pub fn created_at(&self) -> Timestamp {
        self.setup.created_at
    }

    pub fn game(&self) -> &Game {
        &self.progress.game
    }

    /// Whether anyone has chosen a move.
    pub fn has_begun(&self) -> bool {
        self.game().moves().len() > self.dealt()
    }

    /// Whether `color` has chosen a move.
    pub fn has_moved(&self, color: Color) -> bool {
        self.game().turns().skip(self.dealt()).any(|turn| turn.color == color)
    }

    /// Whether the game has ended before anyone but the bot moved, so that its board is only clutter. A
    /// tournament's board still says who forfeited, and nobody else sees a private one. A stranger's has
    /// the button that keeps the two apart.
    pub fn leaves_no_board(&self) -> bool {
        let terms = self.terms();
        let has_use = terms.tournament.is_some() || terms.is_private || terms.is_between_strangers;
        let is_bot = |color| matches!(self.players()[color], Player::Bot(_));
        let was_played =
            || Color::BOTH.into_iter().any(|color| !is_bot(color) && self.has_moved(color));
        self.is_over() && !has_use && !was_played()
    }

    pub fn have_both_moved(&self) -> bool {
        Color::BOTH.iter().all(|&color| self.has_moved(color))
    }

    pub fn revision(&self) -> Revision {
        self.progress.revision
    }

    pub fn is_helped(&self) -> bool {
        self.progress.helped
    }

    /// Whether the result of a game against the bot shows how well its player plays.
    pub fn counts(&self) -> bool {
        !self.is_helped()
            && matches!(self.terms().start, Start::Standard | Start::Balanced | Start::Short)
    }

    /// The move that the coach is asking about.
    pub fn warning(&self) -> Option<Warning> {
        self.progress.coaching.held.filter(|_| !self.is_over())
    }

    /// Whether the coach should look at a move before it is played. It lets a move through that it
    /// has just asked about.
    pub fn is_for_coach(&self, square: Square) -> bool {
        let legal = self.game().position().legal_moves();
        self.terms().is_coached
            && self.progress.coaching.warnings < MOST_WARNINGS
            && legal.contains(square)
            && legal.len() > 1
            && self.warning().is_none_or(|held| held.square != square)
    }

    /// Whether Dark has not turned up, and Light has until the deadline to claim the win.
    pub fn awaits_claim(&self) -> bool {
        self.progress.awaits_claim && !self.is_over()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.progress.ended.map(|(ending, _)| ending)
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        self.progress.ended.map(|(_, at)| at)
    }

    pub fn is_over(&self) -> bool {
        self.progress.ended.is_some()
    }

    pub fn has_result(&self) -> bool {
        !matches!(self.ending(), None | Some(Ending::Closed(_)))
    }

    pub fn winner(&self) -> Option<Color> {
        match self.ending()? {
            Ending::PlayedOut => self.game().position().score()?.winner(),
            Ending::Resigned(loser) | Ending::TimedOut(loser) => Some(!loser),
            Ending::Ruled(winner) => winner,
            Ending::AgreedDraw | Ending::Closed(_) => None,
        }
    }

    /// The winner's score, if the game was played out and not drawn.
    pub fn winners_discs(&self) -> Option<u8> {
        let score = self.game().position().score()?;
        Some(score.of(self.winner()?))
    }

    /// Whose move it is, while the game is live.
    pub fn turn(&self) -> Option<Color> {
        if self.is_over() { None } else { self.game().position().turn() }
    }

    pub fn to_move(&self) -> Option<Player> {
        self.turn().map(|color| self.players()[color])
    }

    pub fn is_bots_turn(&self) -> bool {
        matches!(self.to_move(), Some(Player::Bot(_)))
    }

    /// Whether the engine should be finding a move. It does not begin until the players have a
    /// board.
    pub fn awaits_engine(&self) -> bool {
        self.is_bots_turn() && !self.is_clock_held()
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.players()[color] == Player::Person(user))
    }

    /// The bot's colour and strength, if it is playing.
    pub fn bot(&self) -> Option<(Color, Strength)> {
        Color::BOTH.into_iter().find_map(|color| match self.players()[color] {
            Player::Bot(strength) => Some((color, strength)),
            _ => None,
        })
    }

    /// The person who has beaten the bot in this game, if one has.
    pub fn bot_beaten_by(&self) -> Option<UserId> {
        self.bot().and(self.players()[self.winner()?].user())
    }

    pub fn is_vote(&self) -> bool {
        [self.players().dark, self.players().light].contains(&Player::Channel)
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> + use<> {
        [self.players().dark, self.players().light].into_iter().filter_map(Player::user)
    }

    pub fn turn_began(&self) -> Timestamp {
        self.progress.timer.turn_began
    }

    /// Whether the clock gives minutes for the whole game.
    pub fn has_live_clock(&self) -> bool {
        self.progress.timer.left.is_some()
    }

    /// Whether the clock gives hours or days for each move.
    pub fn has_slow_clock(&self) -> bool {
        self.terms().clock.is_some() && !self.has_live_clock()
    }

    /// The offers that have been made since the last move.
    pub fn offers(&self) -> &[Offer] {
        &self.progress.offers
    }

    /// Whether this turn is its player's first under a live clock, and so has a limit of its own.
    pub fn is_free_turn(&self) -> bool {
        self.progress.timer.is_free_turn
    }

    /// Whether the clock has not started yet, because the game is waiting for its thread.
    pub fn is_clock_held(&self) -> bool {
        self.progress.timer.is_held
    }

    /// Each side's time at `now`, under a live clock.
    pub fn clocks(&self, now: Timestamp) -> Option<Sides<Duration>> {
        self.progress.timer.left_at(self.turn(), now)
    }

    /// When the player to move runs out of time.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.progress.timer.deadline(self.turn()?)
    }

    /// The last reminder or warning of this turn.
    pub fn last_alarm(&self) -> Option<Alarm> {
        self.progress.timer.last_alarm
    }

    pub fn next_alarm(&self) -> Option<Timestamp> {
        self.progress.timer.alarms(self.turn()?).next().map(|(at, _)| at)
    }

    /// The game before `color`'s last move, not counting dealt moves.
    fn before_last_move_of(&self, color: Color) -> Option<Game> {
        self.game()
            .before_last_move_of(color)
            .filter(|earlier| earlier.moves().len() >= self.dealt())
    }
}
