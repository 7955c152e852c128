//! Everything that can be done to a tournament, and the one function that does it.

use std::collections::HashMap;

use super::{ScheduleNews, Stage, Tournament};
use crate::{
    club::{
        GameId, Refusal, UserId, ensure,
        tournament::rules::{
            entrant::Presence,
            pairing::{Fixture, PairingResult, Seat},
        },
    },
    db::Timestamp,
};

/// A change to a tournament. The caller checks who may ask for it, and deals with any live games.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentAction {
    /// Enters someone new, or takes back someone who was withdrawn.
    Enter(UserId),
    /// Takes a player out at their own wish.
    Withdraw(UserId),
    /// Has a player miss the next round to be paired.
    SitOut(UserId),
    /// Undoes `SitOut`.
    PlayAfterAll(UserId),
    /// Notes that a player who was asked to check in is there.
    CheckIn(UserId),
    /// Makes a player ready for their next game of a league.
    BeReady(UserId),
    /// Undoes `BeReady`, which then no longer counts.
    StopBeingReady(UserId),
    /// Ends the readiness of a player who has begun a live game elsewhere.
    MarkBusy(Seat),
    MoveDeadline(Timestamp),
    /// Names the second organiser, or removes them.
    SetSecondOrganiser(Option<UserId>),
    /// Has a tournament whose time has come wait for the one that is running in its channel.
    WaitForChannel,
    /// Ends that wait. The entrants are pinged again, and the tournament starts soon after.
    TakeChannel,
    /// Makes this event the last of its series.
    EndSeries,
    /// Withdraws a player whose flag fell before their first move.
    MarkNoShow(Seat),
    /// Takes a player out by a ruling, even if they have withdrawn already.
    Remove(UserId),
    /// Undoes `Remove`.
    Readmit(UserId),
    /// Closes the entries and makes the draw. Whoever has no rating is seeded below the rest.
    Start {
        ratings: HashMap<UserId, i32>,
    },
    /// Takes the step that the schedule has due, if there is one. This is how a round begins.
    Advance,
    /// Has the start, or the next round, wait for the organiser.
    Hold,
    /// Ends a hold, and any pause that is under way.
    Resume,
    /// Gives the pairing that `next_to_open` named the game that was opened for it.
    AttachGame {
        round: usize,
        board: usize,
        game: GameId,
    },
    /// Enters the result of a live game, or strikes the result of a finished one.
    EnterResult(GameId, PairingResult),
    /// Gives a fixture another result, by a ruling.
    Correct(Fixture, PairingResult),
    /// Cancels the tournament at its organiser's or a moderator's wish.
    Cancel,
    /// Cancels the tournament because its channel or server is gone. This is never refused.
    CallOff,
}

/// What an action leaves for the caller to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Consequences {
    /// The step that `Advance` took.
    pub news: Option<ScheduleNews>,
    /// The games that no longer count after `Correct`.
    pub outdated_games: Vec<GameId>,
}

impl Tournament {
    /// The only way that a tournament changes. A refusal changes nothing, because each rule makes
    /// all of its checks before it alters the tournament.
    pub fn apply(
        &mut self,
        action: TournamentAction,
        now: Timestamp,
    ) -> Result<Consequences, Refusal> {
        let mut consequences = Consequences::default();
        match action {
            TournamentAction::Enter(user) => self.enter(user, now)?,
            TournamentAction::Withdraw(user) => self.withdraw(user)?,
            TournamentAction::SitOut(user) => self.set_attendance(user, Presence::SittingOut)?,
            TournamentAction::PlayAfterAll(user) => self.set_attendance(user, Presence::In)?,
            TournamentAction::CheckIn(user) => self.check_in(user)?,
            TournamentAction::BeReady(user) => self.be_ready(user, now)?,
            TournamentAction::StopBeingReady(user) => self.stop_being_ready(user, now)?,
            TournamentAction::MarkBusy(seat) => self.take_back_readiness(seat, now),
            TournamentAction::MoveDeadline(to) => self.move_deadline(to, now)?,
            TournamentAction::SetSecondOrganiser(user) => {
                ensure!(user.is_none() || user != self.organiser(), Refusal::AlreadyOrganiser);
                self.progress.second_organiser = user;
            }
            TournamentAction::WaitForChannel => self.wait_for_channel(),
            TournamentAction::TakeChannel => self.take_channel(now),
            TournamentAction::EndSeries => self.end_series(),
            TournamentAction::MarkNoShow(seat) => self.set_presence(seat, Presence::NoShow),
            TournamentAction::Remove(user) => self.remove(user)?,
            TournamentAction::Readmit(user) => self.readmit(user, now)?,
            TournamentAction::Start { ratings } => self.start(&ratings, now)?,
            TournamentAction::Advance => consequences.news = self.advance(now),
            TournamentAction::Hold => self.hold()?,
            TournamentAction::Resume => self.resume(now)?,
            TournamentAction::AttachGame { round, board, game } => {
                self.attach_game(round, board, game);
            }
            TournamentAction::EnterResult(game, result) => self.enter_result(game, result),
            TournamentAction::Correct(fixture, result) => {
                consequences.outdated_games = self.correct(fixture, result)?;
            }
            TournamentAction::Cancel => {
                ensure!(!self.has_only_replays_left(), Refusal::OnlyReplaysLeft);
                self.progress.stage = Stage::Cancelled;
            }
            TournamentAction::CallOff => {
                self.progress.stage = Stage::Cancelled;
                self.end_series();
            }
        }
        self.restore_deadline(now);
        Ok(consequences)
    }
}
