//! What has to be known about a tap before its feature handles it: how it is answered, which Discord
//! must be told before a slow answer is ready, and whether it waits for earlier taps.

use super::{ButtonId, ReviewButton, TournamentButton, VoteButton};
use crate::club::game::Help;

/// A tap that the same person's next tap may change or build on, so that their order matters. A move
/// is not one, because its revision gives it its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It may have a deadline, so it waits only until earlier choices are stored.
    Pressing,
    /// Its answer redraws a private screen, so it also waits for the answers to earlier choices.
    OnScreen,
}

impl ButtonId {
    pub fn choice(&self) -> Option<Choice> {
        match self {
            ButtonId::Review(_, ReviewButton::Side(_))
            | ButtonId::Prefer(..)
            | ButtonId::Speak(_)
            | ButtonId::Dms(_)
            | ButtonId::Avoid(..) => Some(Choice::OnScreen),
            ButtonId::Vote(_, VoteButton::For(..))
            | ButtonId::Answer(..)
            | ButtonId::Join(_)
            | ButtonId::Leave(_)
            | ButtonId::Tournament(
                _,
                TournamentButton::CheckIn
                | TournamentButton::Ready
                | TournamentButton::NotReady
                | TournamentButton::SitOut
                | TournamentButton::PlayAfterAll
                | TournamentButton::ComeBack
                | TournamentButton::Hold
                | TournamentButton::Resume
                | TournamentButton::MoveDeadline(_),
            ) => Some(Choice::Pressing),
            _ => None,
        }
    }

    /// Whether a tap is answered with a new message, rather than by changing the one that was
    /// tapped.
    pub fn makes_new_message(&self) -> bool {
        match self {
            ButtonId::Tournament(_, button) => button.makes_new_message(),
            ButtonId::Vote(_, button) => button.makes_new_message(),
            ButtonId::Review(_, button) => button.makes_new_message(),
            ButtonId::TakeHelp(_, help) => *help != Help::Hint,
            ButtonId::Offer(..)
            | ButtonId::Post(_)
            | ButtonId::Train(..)
            | ButtonId::PlayAt(_)
            | ButtonId::ShareWin(_)
            | ButtonId::BeatThis(_)
            | ButtonId::ChallengeFriend(_)
            | ButtonId::RematchWithCoach(_)
            | ButtonId::RematchWithCorner(_)
            | ButtonId::Rematch(_)
            | ButtonId::Run(..)
            | ButtonId::Hint(..)
            | ButtonId::Read(..)
            | ButtonId::Pick(..)
            | ButtonId::PlayOn(..)
            | ButtonId::Standings(_)
            | ButtonId::Open(_)
            | ButtonId::Find(..)
            | ButtonId::Dms(_)
            | ButtonId::RematchAt(..)
            | ButtonId::Deeper(_)
            | ButtonId::OpenExplore(_)
            | ButtonId::AskLevel(_)
            | ButtonId::PlayFrom(..)
            | ButtonId::ThemedPuzzle(..)
            | ButtonId::SolveDaily
            | ButtonId::Share(_) => true,
            ButtonId::Move(..)
            | ButtonId::Undo(..)
            | ButtonId::AskResign(..)
            | ButtonId::Resign(_)
            | ButtonId::KeepPlaying
            | ButtonId::Accept(_)
            | ButtonId::Decline(_)
            | ButtonId::Withdraw(_)
            | ButtonId::Answer(..)
            | ButtonId::Reviewed(..)
            | ButtonId::Lesson(..)
            | ButtonId::Solve(..)
            | ButtonId::Join(_)
            | ButtonId::Leave(_)
            | ButtonId::Start(_)
            | ButtonId::StandingsPage(..)
            | ButtonId::Prefer(..)
            | ButtonId::Forget
            | ButtonId::KeepData
            | ButtonId::Page(_)
            | ButtonId::Faq(_)
            | ButtonId::Inert(_)
            | ButtonId::Draw(..)
            | ButtonId::Reply(..)
            | ButtonId::Refresh(_)
            | ButtonId::CancelSearch(_)
            | ButtonId::RefreshSearch(_)
            | ButtonId::NoRematch(_)
            | ButtonId::Avoid(..)
            | ButtonId::PlayedLine(..)
            | ButtonId::Explore(..)
            | ButtonId::BackToGame(_)
            | ButtonId::ExploreDeeper(_)
            | ButtonId::HintDetails(..)
            | ButtonId::ShowAnswer(_)
            | ButtonId::Study(..)
            | ButtonId::TrainAgain(..)
            | ButtonId::Drill(..)
            | ButtonId::ClubLesson(..)
            | ButtonId::Ranking(..)
            | ButtonId::StopPuzzles
            | ButtonId::Speak(_)
            | ButtonId::Retired(_) => false,
        }
    }
}

impl ReviewButton {
    fn makes_new_message(self) -> bool {
        match self {
            ReviewButton::PlayOn(..) => true,
            ReviewButton::Lessons
            | ReviewButton::Side(_)
            | ReviewButton::Mistake(_)
            | ReviewButton::Retry(..) => false,
        }
    }
}

impl VoteButton {
    fn makes_new_message(self) -> bool {
        match self {
            VoteButton::AskEnd | VoteButton::Again(_) => true,
            VoteButton::For(..) | VoteButton::End => false,
        }
    }
}

impl TournamentButton {
    /// Whether only the person who tapped sees the answer.
    pub fn answers_privately(self) -> bool {
        match self {
            TournamentButton::ComeBack
            | TournamentButton::SitOut
            | TournamentButton::PlayAfterAll
            | TournamentButton::Export
            | TournamentButton::Watch(_)
            | TournamentButton::CheckIn
            | TournamentButton::Ready
            | TournamentButton::AskDeadline
            | TournamentButton::Season
            | TournamentButton::NotReady
            | TournamentButton::Claim(_) => true,
            TournamentButton::Hold
            | TournamentButton::Resume
            | TournamentButton::Readmit(_)
            | TournamentButton::MoveDeadline(_)
            | TournamentButton::CancelEvent
            | TournamentButton::CancelSeries
            | TournamentButton::Crosstable(_) => false,
        }
    }

    fn makes_new_message(self) -> bool {
        match self {
            TournamentButton::Hold
            | TournamentButton::Resume
            | TournamentButton::Readmit(_)
            | TournamentButton::ComeBack
            | TournamentButton::SitOut
            | TournamentButton::PlayAfterAll
            | TournamentButton::Export
            | TournamentButton::Watch(_)
            | TournamentButton::CheckIn
            | TournamentButton::Ready
            | TournamentButton::AskDeadline
            | TournamentButton::Season
            | TournamentButton::MoveDeadline(_)
            | TournamentButton::CancelEvent
            | TournamentButton::CancelSeries
            | TournamentButton::Claim(_) => true,
            TournamentButton::Crosstable(_) | TournamentButton::NotReady => false,
        }
    }
}
