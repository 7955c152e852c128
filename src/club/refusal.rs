use super::Listed;
use crate::{
    model::{BadClock, ChallengeStatus, GameId, MessageId, OfferKind, Place, Player, UserId},
    reversi::{Color, IllegalMove, Square, Squares, notation::ReadError},
};

/// Why someone may not do what they asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Discord delivered the same command again.
    Repeated,
    NoGameHere {
        elsewhere: usize,
    },
    NoGames,
    /// It does not exist, or the caller may not know that it does.
    NoSuchGame(GameId),
    NotAGameNumber,
    WhichGame(Vec<Listed>),
    OtherChannel(GameId, Place),
    Spectator(GameId),
    GameOver(GameId),
    NotYourTurn(Player),
    /// The tapped board is out of date. If another has taken over, `live` is where it is.
    Stale {
        game: GameId,
        live: Option<(Place, MessageId)>,
    },
    /// Like `Stale`, where only the answer to this tap can mend the board.
    Stranded(GameId),
    NotASquare {
        legal: Squares,
    },
    Illegal {
        square: Square,
        why: IllegalMove,
        legal: Squares,
    },
    Unreadable(ReadError),
    GameAndFile,
    FileTooBig,
    /// The file holds only this many games.
    NoSuchPick(usize),
    /// It would help the caller in this live game against a person.
    FairPlay(GameId),
    NothingToReview,
    ReviewsUnderWay,
    EngineBusy,
    TooFast,
    /// A button refers to something that is no longer kept.
    Forgotten,
    TooManyGames(UserId),
    ChallengeSelf,
    ChallengeBot,
    ChallengeOutsider,
    ChallengeInDm,
    TooManyChallenges,
    Pestering(UserId),
    ChallengeClosed(Option<ChallengeStatus>),
    OwnChallenge,
    NotYourChallenge,
    RematchAsked,
    RematchLive(GameId),
    OpponentGone,
    NothingToUndo,
    BotPlaysOn,
    AlreadyOffered(OfferKind),
    OwnOffer,
    OfferClosed,
    NoUndo,
    OutOfTime(GameId, Color),
    BadClock(BadClock),
    RatedHandicap,
    /// A clock or a rating was asked for against the bot.
    PeopleOnly,
    ServerOnly,
    NotModerator,
    StillLive(GameId),
    NotLive(GameId),
    NoResult(GameId),
    NoTournament,
    TournamentUnderWay,
    TournamentStarted,
    TournamentOver,
    TournamentFull,
    RoundsAreSwiss,
    TooFewEntrants,
    NotOrganiser,
    AlreadyEntered,
    NotEntered,
}

/// Why an action did not happen: a rule, or something that went wrong.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Fault(#[from] anyhow::Error),
}

pub type Outcome<T> = Result<T, Failure>;

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl Refusal {
    /// Refuses if `condition` holds.
    pub fn when(self, condition: bool) -> Result<(), Refusal> {
        if condition { Err(self) } else { Ok(()) }
    }
}
