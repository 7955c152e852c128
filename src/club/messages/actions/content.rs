use crate::club::{
    Place, UserId,
    challenge::{Challenge, ChallengeStatus},
    coach::Analysis,
    game::{GameBoard, Listed, OfferStatus, store::offers::StoredOffer},
    matchmaking::{Search, SearchStatus, store::Pool},
    puzzle::actions::posts::Post,
    tournament::{Seat, Stage, Tournament, store::rulings::Ruling},
};

/// The latest state of a subject.
pub enum Content {
    Board(GameBoard),
    ReplacedBoard(Listed),
    ThreadLink(Listed),
    Accepted(Listed, UserId),
    Claim(Listed, UserId),
    /// At least one game, the most urgent first.
    Reminder(UserId, Vec<Listed>, Place),
    Ended(Listed, Option<UserId>),
    RematchAsked(Listed, UserId),
    DmRefused(Listed, UserId),
    Spent,
    Welcome,
    Offer(StoredOffer, Listed),
    Challenge(Challenge),
    ErasedChallenge,
    /// With who else is waiting.
    Search(Search, Vec<Pool>),
    Review(Analysis),
    Tournament(Tournament, Bulletin),
    Puzzle(Post),
}

/// Which of a tournament's messages it is.
pub enum Bulletin {
    SignUp,
    StartIsNear,
    TooFewToStart,
    /// With its live games.
    Round(usize, Vec<Listed>),
    NoShow(Seat),
    /// With its number.
    Ruling(usize, Ruling),
    FinalStandings,
}

impl Content {
    /// Whether its message should be deleted. What it says is then only for where that fails.
    pub fn is_spent(&self) -> bool {
        match self {
            Content::ReplacedBoard(_) | Content::Spent => true,
            Content::Offer(stored, _) => !stored.is_current,
            // One that was declined or has expired stays, since that is the challenger's answer.
            Content::Challenge(challenge) => {
                matches!(challenge.status, ChallengeStatus::Accepted | ChallengeStatus::Withdrawn)
            }
            Content::Tournament(tournament, Bulletin::StartIsNear) => {
                tournament.stage != Stage::SigningUp || tournament.schedule.begins_at.is_none()
            }
            Content::Tournament(tournament, Bulletin::Round(round, _)) => {
                *round >= tournament.rounds.len()
            }
            _ => false,
        }
    }

    /// Whether it will never change again.
    pub fn is_final(&self) -> bool {
        match self {
            // A stranger's request for a rematch may need this board's token.
            Content::Board(board) => {
                board.game.is_over()
                    && !(board.game.terms().is_found && board.viewpoint.tokens_only)
            }
            Content::Search(search, _) => search.status != SearchStatus::Open,
            Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::RematchAsked(..)
            | Content::Offer(..) => self.is_spent(),
            Content::Challenge(challenge) => challenge.status != ChallengeStatus::Open,
            Content::Review(analysis) => analysis.is_done(),
            Content::Puzzle(post) => post.is_over,
            Content::Tournament(tournament, Bulletin::SignUp) => {
                tournament.stage == Stage::Cancelled
            }
            // A result can be corrected at any time.
            Content::Tournament(
                _,
                Bulletin::StartIsNear | Bulletin::Round(..) | Bulletin::FinalStandings,
            ) => self.is_spent(),
            _ => true,
        }
    }

    /// Whether it is worth a new message if it has none yet or, if `is_lost`, has lost its own.
    pub fn deserves_new_message(&self, is_lost: bool) -> bool {
        match self {
            Content::ReplacedBoard(_)
            | Content::ThreadLink(_)
            | Content::ErasedChallenge
            | Content::Review(_)
            | Content::Spent => false,
            // Someone has deleted it, and a new one would ping again.
            Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::RematchAsked(..) => !is_lost,
            Content::Offer(stored, _) => stored.offer.status == OfferStatus::Open,
            Content::Challenge(_) | Content::Search(..) => !self.is_final(),
            Content::Tournament(tournament, Bulletin::SignUp) => {
                tournament.stage == Stage::SigningUp
            }
            Content::Tournament(..) => !is_lost && !self.is_spent(),
            Content::Puzzle(post) => !is_lost && !post.is_over,
            _ => true,
        }
    }
}
