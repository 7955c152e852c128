//! What a lasting message shows once its subject has been loaded, and how that is to be treated.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::club::{
    ChallengeId, Place, UserId,
    challenge::{Challenge, ChallengeStatus},
    coach::Reading,
    game::{
        GameBoard, Listed, Match, OfferStatus, actions::sharing::SharedWin,
        store::offers::StoredOffer,
    },
    insights::Insights,
    matchmaking::{Search, SearchStatus, store::Pool},
    puzzle::actions::posts::Post,
    tournament::{SeasonReport, Seat, Stage, Tournament, store::rulings::Ruling},
};

/// The latest state of a `Subject`, with all that its view needs. `Subject` says what each kind is
/// for.
pub enum Content {
    Board(GameBoard),
    ReplacedBoard(Listed),
    FoldedBoard(Listed),
    SharedWin(SharedWin),
    ThreadLink(Listed),
    Accepted(Listed, UserId),
    Claim(Listed, UserId),
    /// A player, the games that wait for them, and the place of the reminder. There is at least one
    /// game, and the most urgent comes first.
    Reminder(UserId, Vec<Listed>, Place),
    Ended(Listed, Option<UserId>),
    RematchAsked(Listed, UserId),
    DmRefused(Listed, UserId),
    Spent,
    Welcome,
    Offer(StoredOffer, Listed),
    Challenge(Challenge),
    ErasedChallenge,
    /// A search, and the pools of other people who are waiting.
    Search(Search, Vec<Pool>),
    Review(Reading),
    Insights(UserId, Insights),
    Tournament(Tournament, LoadedBulletin),
    Puzzle(Post),
}

/// One of a tournament's messages, with what it shows besides the tournament itself.
pub enum LoadedBulletin {
    SignUp,
    /// Whether the start is still ahead. After downtime, its time comes before the start itself.
    StartIsNear {
        is_ahead: bool,
    },
    TooFewToStart,
    /// A round's number, and those of its games that are being played.
    Round(usize, Vec<Listed>),
    NoShow(Seat),
    /// A ruling's number, and the ruling.
    Ruling(usize, Ruling),
    FinalStandings,
    /// A league's games that are being played under a live clock.
    League(Vec<Listed>),
    /// A player of a league, and the game that they are playing in it, if there is one.
    Readiness(Seat, Option<Box<Listed>>),
    DeadlineIsNear,
    CheckInClosed,
    WaitsForChannel,
    SeriesStopped,
    SeasonOver(SeasonReport),
}

/// The ways in which a kind of message is drawn or sent differently from most.
#[derive(Clone, Copy)]
pub struct Handling {
    /// Only the person who asked for it sees it, whatever its audience says.
    pub is_private: bool,
    /// It takes so long to draw that it must not be drawn on the async runtime.
    pub is_slow_to_draw: bool,
    /// Players are waiting for it, so it is posted anew when Discord's limit on editing old
    /// messages is reached. Any other message waits for that limit to pass.
    pub is_urgent: bool,
}

impl Handling {
    const ORDINARY: Handling =
        Handling { is_private: false, is_slow_to_draw: false, is_urgent: false };
}

/// What to do when Discord shows a public answer only to the person who asked for it.
pub enum IfHidden<'a> {
    /// Nobody else can see the challenge to accept it.
    WithdrawChallenge(ChallengeId),
    /// Nobody else can see the board to vote, so the game ends if it is new.
    EndVote(&'a Match),
    /// The board becomes that person's own, if they play in the game.
    KeepBoardPrivate(&'a Match),
    /// The win has not been shared after all.
    TakeBackShare,
    Nothing,
}

impl Content {
    /// Whether the message should be deleted. Its words are then shown only where deleting fails.
    pub fn is_spent(&self) -> bool {
        match self {
            Content::ReplacedBoard(_) | Content::Spent => true,
            Content::Offer(stored, _) => !stored.is_current,
            // A challenge that was declined or has expired stays, since that is the challenger's
            // answer.
            Content::Challenge(challenge) => {
                matches!(challenge.status, ChallengeStatus::Accepted | ChallengeStatus::Withdrawn)
            }
            Content::Tournament(tournament, bulletin) => bulletin.is_spent(tournament),
            Content::Board(_)
            | Content::FoldedBoard(_)
            | Content::SharedWin(_)
            | Content::ThreadLink(_)
            | Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::Ended(..)
            | Content::RematchAsked(..)
            | Content::DmRefused(..)
            | Content::Welcome
            | Content::ErasedChallenge
            | Content::Search(..)
            | Content::Review(_)
            | Content::Insights(..)
            | Content::Puzzle(_) => false,
        }
    }

    /// Whether the message will never change again. Once a final message has been sent, its row is
    /// deleted, unless it is a board.
    pub fn is_final(&self) -> bool {
        match self {
            Content::Board(board) => {
                // A stranger's request for a rematch may need this board's token.
                let may_need_token =
                    board.game.terms().is_between_strangers && board.viewpoint.tokens_only;
                board.game.is_over() && !may_need_token
            }
            Content::Search(search, _) => search.status != SearchStatus::Open,
            Content::Offer(..) => self.is_spent(),
            Content::Challenge(challenge) => challenge.status != ChallengeStatus::Open,
            Content::Insights(_, insights) => !matches!(insights, Insights::Grading { .. }),
            Content::Review(reading) => reading.analysis.is_done(),
            Content::Puzzle(post) => post.is_over,
            Content::SharedWin(_) => false,
            Content::Tournament(tournament, bulletin) => bulletin.is_final(tournament),
            // These notices are deleted once they have done their job, so their rows must stay.
            Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::RematchAsked(..) => false,
            Content::ReplacedBoard(_)
            | Content::FoldedBoard(_)
            | Content::ThreadLink(_)
            | Content::Ended(..)
            | Content::DmRefused(..)
            | Content::Spent
            | Content::Welcome
            | Content::ErasedChallenge => true,
        }
    }

    /// Whether the content is worth posting. `is_lost` says that it had a message, which can no
    /// longer be edited.
    pub fn deserves_new_message(&self, is_lost: bool) -> bool {
        match self {
            Content::Board(_) | Content::Ended(..) | Content::DmRefused(..) | Content::Welcome => {
                true
            }
            Content::ReplacedBoard(_)
            | Content::FoldedBoard(_)
            | Content::ThreadLink(_)
            | Content::ErasedChallenge
            | Content::Review(_)
            | Content::Insights(..)
            | Content::Spent => false,
            // If one of these is lost, someone has deleted it, and a new one would ping again.
            Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::RematchAsked(..) => !is_lost,
            Content::Offer(stored, _) => stored.offer.status == OfferStatus::Open,
            Content::Challenge(_) | Content::Search(..) => !self.is_final(),
            Content::Tournament(tournament, bulletin) => {
                bulletin.deserves_new_message(tournament, is_lost)
            }
            Content::Puzzle(post) => !is_lost && !post.is_over,
            Content::SharedWin(_) => !is_lost,
        }
    }

    pub fn handling(&self) -> Handling {
        match self {
            Content::Board(_) => Handling { is_urgent: true, ..Handling::ORDINARY },
            // These may have a chart.
            Content::Review(_) | Content::Insights(..) => {
                Handling { is_private: true, is_slow_to_draw: true, ..Handling::ORDINARY }
            }
            Content::Spent
            | Content::ReplacedBoard(_)
            | Content::FoldedBoard(_)
            | Content::SharedWin(_)
            | Content::ThreadLink(_)
            | Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::Ended(..)
            | Content::RematchAsked(..)
            | Content::DmRefused(..)
            | Content::Welcome
            | Content::Offer(..)
            | Content::Challenge(_)
            | Content::ErasedChallenge
            | Content::Search(..)
            | Content::Tournament(..)
            | Content::Puzzle(_) => Handling::ORDINARY,
        }
    }

    /// What follows if Discord makes this message private although the bot sent it as public.
    pub fn if_hidden(&self) -> IfHidden<'_> {
        match self {
            Content::Challenge(challenge) => IfHidden::WithdrawChallenge(challenge.id),
            Content::Board(board) if board.game.is_vote() => IfHidden::EndVote(&board.game),
            Content::Board(board) => IfHidden::KeepBoardPrivate(&board.game),
            Content::SharedWin(_) => IfHidden::TakeBackShare,
            Content::ReplacedBoard(_)
            | Content::FoldedBoard(_)
            | Content::ThreadLink(_)
            | Content::Accepted(..)
            | Content::Claim(..)
            | Content::Reminder(..)
            | Content::Ended(..)
            | Content::RematchAsked(..)
            | Content::DmRefused(..)
            | Content::Spent
            | Content::Welcome
            | Content::Offer(..)
            | Content::ErasedChallenge
            | Content::Search(..)
            | Content::Review(_)
            | Content::Insights(..)
            | Content::Tournament(..)
            | Content::Puzzle(_) => IfHidden::Nothing,
        }
    }
}

/// Each of these answers, for a tournament's message, the question of the same name on `Content`.
impl LoadedBulletin {
    fn is_spent(&self, tournament: &Tournament) -> bool {
        match self {
            LoadedBulletin::StartIsNear { is_ahead } => {
                tournament.stage() != Stage::SigningUp || !is_ahead
            }
            LoadedBulletin::Round(round, _) => *round >= tournament.rounds().len(),
            LoadedBulletin::SignUp
            | LoadedBulletin::TooFewToStart
            | LoadedBulletin::NoShow(_)
            | LoadedBulletin::Ruling(..)
            | LoadedBulletin::League(_)
            | LoadedBulletin::Readiness(..)
            | LoadedBulletin::DeadlineIsNear
            | LoadedBulletin::CheckInClosed
            | LoadedBulletin::WaitsForChannel
            | LoadedBulletin::SeriesStopped
            | LoadedBulletin::SeasonOver(_)
            | LoadedBulletin::FinalStandings => false,
        }
    }

    fn is_final(&self, tournament: &Tournament) -> bool {
        match self {
            LoadedBulletin::SignUp => tournament.stage() == Stage::Cancelled,
            LoadedBulletin::Readiness(seat, game) => {
                tournament.ready_until(*seat).is_none() && game.is_none()
            }
            // These can change for as long as they stand, since a result can be corrected at any
            // time.
            LoadedBulletin::StartIsNear { .. }
            | LoadedBulletin::Round(..)
            | LoadedBulletin::League(_)
            | LoadedBulletin::FinalStandings => self.is_spent(tournament),
            LoadedBulletin::TooFewToStart
            | LoadedBulletin::NoShow(_)
            | LoadedBulletin::DeadlineIsNear
            | LoadedBulletin::CheckInClosed
            | LoadedBulletin::WaitsForChannel
            | LoadedBulletin::SeriesStopped
            | LoadedBulletin::SeasonOver(_)
            | LoadedBulletin::Ruling(..) => true,
        }
    }

    fn deserves_new_message(&self, tournament: &Tournament, is_lost: bool) -> bool {
        match self {
            LoadedBulletin::SignUp => tournament.stage() == Stage::SigningUp,
            LoadedBulletin::Readiness(..) => false,
            LoadedBulletin::StartIsNear { .. }
            | LoadedBulletin::TooFewToStart
            | LoadedBulletin::Round(..)
            | LoadedBulletin::NoShow(_)
            | LoadedBulletin::Ruling(..)
            | LoadedBulletin::League(_)
            | LoadedBulletin::DeadlineIsNear
            | LoadedBulletin::CheckInClosed
            | LoadedBulletin::WaitsForChannel
            | LoadedBulletin::SeriesStopped
            | LoadedBulletin::SeasonOver(_)
            | LoadedBulletin::FinalStandings => !is_lost && !self.is_spent(tournament),
        }
    }
}
