//! The rules by which a match changes, and by which an action on it is refused.

use super::{Match, MatchProgress};
use crate::{
    club::{
        Refusal, UserId, ensure,
        game::rules::{
            action::{Action, Actor, GameEvent, When},
            ending::{Closure, Ending},
            help::Warning,
            offer::{Offer, OfferKind, OfferStatus},
            timer::Alarm,
        },
    },
    db::Timestamp,
    reversi::{Color, Square, Turn},
};

impl Match {
    /// The only way that a match changes. A refusal changes nothing.
    pub fn apply(
        &mut self,
        actor: Actor,
        action: Action,
        when: impl Into<When>,
    ) -> Result<Vec<GameEvent>, Refusal> {
        let mut change =
            Change { next: self.clone(), when: when.into(), events: Vec::new(), redraws: false };
        change.make(actor, action)?;
        if change.redraws {
            change.next.progress.revision.0 += 1;
            change.events.push(GameEvent::BoardChanged);
        }
        *self = change.next;
        Ok(change.events)
    }

    /// The colour that `user` may act for at `at`, or why they may not act.
    pub fn seat(&self, user: UserId, at: Timestamp) -> Result<Color, Refusal> {
        if let Some(mover) = self.turn() {
            let has_run_out = self.terms().clock.is_some()
                && self.deadline().is_some_and(|deadline| deadline <= at);
            ensure!(!has_run_out && !self.awaits_claim(), Refusal::OutOfTime(self.id(), mover));
        }
        let color = self.color_of(user).ok_or(Refusal::Spectator(self.id()))?;
        ensure!(!self.is_over(), Refusal::GameOver(self.id()));
        Ok(color)
    }

    /// Refuses unless it is `color`'s move.
    pub fn check_turn(&self, color: Color) -> Result<(), Refusal> {
        if self.turn() == Some(color) {
            return Ok(());
        }
        Err(match self.players()[!color].user() {
            Some(_) if self.terms().is_between_strangers => Refusal::OpponentsTurn,
            Some(user) => Refusal::NotYourTurn(user),
            None => Refusal::BotIsThinking,
        })
    }
}

/// One action under way, on a copy that is kept only if it is allowed.
struct Change {
    next: Match,
    when: When,
    events: Vec<GameEvent>,
    /// Whether the action changes the board, and so makes a new revision.
    redraws: bool,
}

impl Change {
    fn make(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        let game = &self.next;
        match (actor, action) {
            (Actor::Referee, action) => self.by_referee(action),
            // A finished game's board can be brought back, and a late player's can be looked at.
            (Actor::Person(user), Action::RenewBoard) => {
                ensure!(game.color_of(user).is_some(), Refusal::Spectator(game.id()));
                self.redraws = true;
                Ok(())
            }
            (Actor::Person(user), Action::ClaimWin) => self.claim_win(user),
            (Actor::Person(user), action) => {
                self.by_player(game.seat(user, self.when.acted)?, action)
            }
            (Actor::Engine, Action::Place(square)) => {
                let (color, _) = game.bot().ok_or(Refusal::Spectator(game.id()))?;
                self.place(color, square)
            }
            (Actor::Channel, Action::Place(square)) if game.is_vote() => {
                let (bot, _) = game.bot().ok_or(Refusal::Spectator(game.id()))?;
                self.place(!bot, square)
            }
            (Actor::Engine | Actor::Channel, _) => Err(Refusal::BotPlaysOn),
        }
    }

    fn by_player(&mut self, color: Color, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Place(square) => self.place(color, square)?,
            Action::Resign => self.end(Ending::Resigned(color)),
            Action::Offer(kind) => self.offer(color, kind)?,
            Action::Accept(kind) => self.grant(!color, kind)?,
            Action::Decline(kind) => self.close_offer(!color, kind, OfferStatus::Declined)?,
            Action::Withdraw(kind) => self.close_offer(color, kind, OfferStatus::Withdrawn)?,
            Action::TakeHelp => {
                ensure!(self.next.bot().is_some(), Refusal::FairPlay(self.next.id()));
                self.next.progress.helped = true;
            }
            Action::HoldBack(warning) => self.hold_back(color, warning)?,
            _ => return Err(Refusal::NotModerator),
        }
        Ok(())
    }

    fn by_referee(&mut self, action: Action) -> Result<(), Refusal> {
        let id = self.next.id();
        let is_over = self.next.is_over();
        let timer = &mut self.next.progress.timer;
        match action {
            Action::SoundAlarm => self.sound_alarm(),
            Action::ReleaseClock if timer.is_held => {
                timer.is_held = false;
                timer.begin_turn(self.when.now);
                self.redraws = true;
            }
            Action::ReleaseClock => {}
            Action::DelayTurn(until) => timer.turn_began = until,
            Action::ResignFor(_) | Action::Close(_) if is_over => return Err(Refusal::NotLive(id)),
            Action::ResignFor(Color::Light) if self.next.awaits_claim() => {
                self.end(Ending::Closed(Closure::BothForfeited))
            }
            Action::ResignFor(color) => self.end(Ending::Resigned(color)),
            Action::Close(closure) => self.end(Ending::Closed(closure)),
            Action::Void => self.void()?,
            Action::Rule { winner, rated } => {
                self.next.setup.terms.rated = rated;
                self.rule(Ending::Ruled(winner));
            }
            Action::RuleDoubleForfeit => self.rule(Ending::Closed(Closure::RuledDoubleForfeit)),
            Action::SetAside => self.rule(Ending::Closed(Closure::SetAside)),
            _ => return Err(Refusal::Spectator(id)),
        }
        Ok(())
    }

    fn place(&mut self, color: Color, square: Square) -> Result<(), Refusal> {
        self.next.check_turn(color)?;
        let legal = self.next.game().position().legal_moves();
        let may_be_undone = self.next.terms().allows_undo();
        let MatchProgress { game, timer, .. } = &mut self.next.progress;
        let turn = game.play(square).map_err(|why| Refusal::Illegal { square, why, legal })?;
        timer.charge_move(color, self.when.acted, may_be_undone);
        self.begin_turn();
        if turn.after.turn().is_none() {
            self.end(Ending::PlayedOut);
        }
        Ok(())
    }

    fn hold_back(&mut self, color: Color, warning: Warning) -> Result<(), Refusal> {
        self.next.check_turn(color)?;
        let game = self.next.id();
        ensure!(self.next.is_for_coach(warning.square), Refusal::Stale { game, live: None });
        let MatchProgress { helped, coaching, .. } = &mut self.next.progress;
        *helped = true;
        coaching.warnings += 1;
        coaching.held = Some(warning);
        self.redraws = true;
        Ok(())
    }

    fn offer(&mut self, color: Color, kind: OfferKind) -> Result<(), Refusal> {
        let game = &self.next;
        let is_against_bot = game.bot().is_some();
        let offers = &game.progress.offers;
        let crosses_theirs =
            offers.contains(&Offer { kind, by: !color, status: OfferStatus::Open });
        let is_repeat = offers.iter().any(|offer| {
            offer.kind == kind && offer.by == color && offer.status != OfferStatus::Accepted
        });
        match kind {
            OfferKind::Draw if is_against_bot => return Err(Refusal::BotPlaysOn),
            OfferKind::Draw if crosses_theirs => return self.grant(!color, kind),
            OfferKind::Draw => ensure!(!is_repeat, Refusal::DrawAlreadyOffered),
            OfferKind::Undo if is_against_bot => {
                self.next.progress.helped = true;
                return self.take_back(color);
            }
            OfferKind::Undo => {
                ensure!(game.terms().allows_undo(), Refusal::NoUndo);
                ensure!(game.has_moved(color), Refusal::NothingToUndo);
                ensure!(!is_repeat, Refusal::UndoAlreadyAsked);
            }
        }
        let offer = Offer { kind, by: color, status: OfferStatus::Open };
        self.next.progress.offers.push(offer);
        self.events.push(GameEvent::Offered(offer));
        Ok(())
    }

    fn close_offer(
        &mut self,
        by: Color,
        kind: OfferKind,
        status: OfferStatus,
    ) -> Result<(), Refusal> {
        let open = Offer { kind, by, status: OfferStatus::Open };
        let offers = &mut self.next.progress.offers;
        let offer = offers.iter_mut().find(|offer| **offer == open).ok_or(Refusal::OfferClosed)?;
        offer.status = status;
        self.events.push(GameEvent::OfferClosed(*offer));
        Ok(())
    }

    /// Accepts the offer that `by` has made, and carries it out.
    fn grant(&mut self, by: Color, kind: OfferKind) -> Result<(), Refusal> {
        if kind == OfferKind::Draw {
            self.close_offer(by, kind, OfferStatus::Accepted)?;
            self.end(Ending::AgreedDraw);
            return Ok(());
        }
        // An undo clears all offers. This one is taken out first and put back afterwards, so that
        // whoever asked can still read the answer.
        let open = Offer { kind, by, status: OfferStatus::Open };
        let offers = &mut self.next.progress.offers;
        let index = offers.iter().position(|&offer| offer == open).ok_or(Refusal::OfferClosed)?;
        offers.remove(index);
        self.take_back(by)?;
        self.next.progress.offers.push(open);
        self.close_offer(by, kind, OfferStatus::Accepted)
    }

    fn take_back(&mut self, color: Color) -> Result<(), Refusal> {
        let earlier = self.next.before_last_move_of(color).ok_or(Refusal::NothingToUndo)?;
        let undone: Vec<Turn> = self.next.game().turns().skip(earlier.moves().len()).collect();
        for turn in undone.iter().rev() {
            self.next.progress.timer.undo_move(turn.color);
        }
        self.next.progress.game = earlier;
        self.begin_turn();
        Ok(())
    }

    fn begin_turn(&mut self) {
        let game = &self.next;
        self.next.progress.timer.is_free_turn =
            game.has_live_clock() && game.turn().is_some_and(|color| !game.has_moved(color));
        self.next.progress.timer.begin_turn(self.when.now);
        self.next.progress.coaching.held = None;
        self.clear_offers();
        self.redraws = true;
    }

    fn clear_offers(&mut self) {
        let offers = std::mem::take(&mut self.next.progress.offers);
        if offers.is_empty() {
            return;
        }
        for offer in offers {
            if offer.status == OfferStatus::Open {
                let lapsed = Offer { status: OfferStatus::Lapsed, ..offer };
                self.events.push(GameEvent::OfferClosed(lapsed));
            }
        }
        self.events.push(GameEvent::OffersCleared);
    }

    fn sound_alarm(&mut self) {
        let Some(mover) = self.next.turn() else { return };
        // Any alarm before the last that is due is out of date.
        let due =
            self.next.progress.timer.alarms(mover).filter(|&(at, _)| at <= self.when.acted).last();
        match due {
            Some((_, Alarm::Flag)) if self.next.bot().is_some() => {
                self.end(Ending::Closed(Closure::Idle))
            }
            Some((_, Alarm::Flag)) if self.next.awaits_claim() => {
                self.end(Ending::Closed(Closure::BothForfeited))
            }
            Some((_, Alarm::Flag)) if self.needs_claim() => self.open_claim(),
            Some((_, Alarm::Flag)) => self.end(Ending::TimedOut(mover)),
            Some((_, alarm)) => {
                self.next.progress.timer.last_alarm = Some(alarm);
                if let Some(user) = self.next.players()[mover].user() {
                    self.events.push(GameEvent::Nudged(user, alarm));
                }
            }
            None => {}
        }
    }

    /// Whether Light must claim the win when Dark's flag falls. That is so when a tournament's
    /// point is at stake, and Light has had no chance to show that they are there.
    fn needs_claim(&self) -> bool {
        let game = &self.next;
        game.terms().tournament.is_some()
            && game.has_live_clock()
            && !game.has_begun()
            && game.turn() == Some(Color::Dark)
    }

    /// The first turn's time begins again, now for Light's claim.
    fn open_claim(&mut self) {
        self.next.progress.awaits_claim = true;
        self.begin_turn();
        if let Some(light) = self.next.players().light.user() {
            self.events.push(GameEvent::Nudged(light, Alarm::Flag));
        }
    }

    fn claim_win(&mut self, user: UserId) -> Result<(), Refusal> {
        let game = &self.next;
        let color = game.color_of(user).ok_or(Refusal::Spectator(game.id()))?;
        ensure!(!game.is_over(), Refusal::GameOver(game.id()));
        let is_in_time = game.deadline().is_some_and(|deadline| self.when.acted < deadline);
        ensure!(
            game.awaits_claim() && color == Color::Light && is_in_time,
            Refusal::NothingToClaim
        );
        self.end(Ending::TimedOut(Color::Dark));
        Ok(())
    }

    /// Ends the game. A resignation, a flag or an agreed draw gives a result only once both sides
    /// have moved.
    fn end(&mut self, cause: Ending) {
        let game = &self.next;
        let ending = match cause {
            Ending::PlayedOut | Ending::Ruled(_) | Ending::Closed(_) => cause,
            _ if game.have_both_moved() => cause,
            Ending::Resigned(loser) | Ending::TimedOut(loser)
                if game.terms().tournament.is_some() =>
            {
                Ending::Closed(Closure::Forfeited(loser))
            }
            _ => Ending::Closed(Closure::Unplayed),
        };
        let mover = game.turn();
        self.next.progress.timer.stop(mover, self.when.acted);
        self.next.progress.ended = Some((ending, self.when.now));
        self.clear_offers();
        self.events.push(GameEvent::Ended(cause));
        self.redraws = true;
    }

    fn void(&mut self) -> Result<(), Refusal> {
        let game = &self.next;
        let ending = game.ending().ok_or(Refusal::StillLive(game.id()))?;
        let is_forfeit =
            matches!(ending, Ending::Closed(Closure::Forfeited(_) | Closure::BothForfeited));
        ensure!(game.has_result() || is_forfeit, Refusal::NoResult(game.id()));
        self.rule(Ending::Closed(Closure::Voided));
        Ok(())
    }

    /// Gives the game this ending. A game that is over already keeps the time at which it ended.
    fn rule(&mut self, ending: Ending) {
        let Some((old, _)) = &mut self.next.progress.ended else { return self.end(ending) };
        *old = ending;
        self.events.push(GameEvent::Ended(ending));
        self.redraws = true;
    }
}
