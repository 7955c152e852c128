//! Why an action did not happen: a `Refusal` if a rule forbids it, or else a fault.

use crate::{
    club::{
        GameId, MessageId, Place, UserId,
        game::rules::{clock::BadClock, help::Help},
    },
    db::Timestamp,
    reversi::{Color, IllegalMove, Opening, Square, Squares, notation::ReadError},
};

/// Why someone may not do what they asked. Nothing has changed. A refusal that needs no arguments
/// is worded by the message with its name: `NotYourSearch` by `refusal-not-your-search`.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "refusal-")]
pub enum Refusal {
    /// Discord delivered the same command again.
    Repeated,
    /// The caller's client still lists the commands of another release.
    UnknownCommand,
    /// The caller has no live game in this channel, and this many in others.
    NoGameHere {
        elsewhere: usize,
    },
    NoGames,
    /// The game does not exist, or the caller may not know that it does.
    NoSuchGame(GameId),
    NotAGameNumber,
    /// The caller has several live games here.
    WhichGame,
    /// The caller's only live game is in this other place.
    OtherChannel(GameId, Place),
    /// The caller does not play in this game.
    Spectator(GameId),
    GameOver(GameId),
    NotYourTurn(UserId),
    /// Like `NotYourTurn`, in a game between strangers, where the opponent must not be mentioned.
    OpponentsTurn,
    BotIsThinking,
    /// The board that was tapped is out of date, and may need repairing.
    BoardNeedsRepair(GameId),
    /// The button was made before the game moved on. `live` is the game's board, if it is
    /// elsewhere.
    Stale {
        game: GameId,
        live: Option<(Place, MessageId)>,
    },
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
    /// An answer would help the caller in this live game against a person.
    FairPlay(GameId),
    /// Other people are still playing this game.
    OthersLiveGame(GameId),
    /// With this help the game would no longer count, which the caller has not accepted yet.
    HelpWouldCost(GameId, Help),
    NothingToReview,
    NoMistakes,
    /// None of the caller's mistakes is due before this time.
    NoMistakeDue(Timestamp),
    ReviewsUnderWay,
    EngineBusy,
    /// The backlog of commands and taps is full.
    Overloaded,
    /// The caller has asked for too much in a short time.
    TooFast,
    /// A button refers to something that is no longer kept.
    Forgotten,
    /// A message is from before a restore, and names something that the backup did not have.
    Restored,
    TooManyGames(UserId),
    ChallengeSelf,
    ChallengeBot,
    ChallengeOutsider,
    ChallengeInDm,
    TooManyChallenges,
    Pestering(UserId),
    TakesNoChallenges(UserId),
    ChallengeAccepted,
    ChallengeDeclined,
    ChallengeWithdrawn,
    ChallengeExpired,
    ChallengeSuperseded,
    ChallengeGone,
    OwnChallenge,
    NotYourChallenge,
    RematchAsked,
    RematchLive(GameId),
    OpponentGone,
    NoRematch,
    /// The caller has asked never to meet this opponent again.
    Avoided,
    AlreadyPaired(GameId),
    /// The caller is playing this game under a live clock, and has asked a stranger for another.
    LiveClockRunning(GameId),
    RematchElsewhere(Place),
    /// The caller has asked for a slow search in a place where nothing could tell them of its game.
    SearchNeedsDm,
    SearchOver,
    NotYourSearch,
    DmRefused,
    NothingToUndo,
    BotPlaysOn,
    UndoAlreadyAsked,
    DrawAlreadyOffered,
    OwnOffer,
    OfferClosed,
    NoUndo,
    /// This side's time had run out when the caller acted.
    OutOfTime(GameId, Color),
    BadClock(BadClock),
    RatedHandicap,
    RatedPosition,
    RatedShortGame,
    StartAndPosition,
    /// A typed name is part of the names of all these openings.
    WhichOpening(Vec<Opening>),
    /// A line to drill does not begin at the usual start.
    NotAnOpening,
    /// Someone else has moved on a posted analysis board since it was tapped.
    StudyMovedOn,
    /// Nobody can move in the position that a game was to start from.
    PositionOver,
    NoSuchOpening,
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
    JoinToCheckIn,
    BadSpan,
    /// A length of time, or the wait for a time, is over so many days.
    SpanTooLong(u32),
    /// What was typed could be this time of day, or a length of time.
    TimeOrLength(jiff::civil::Time),
    BadTime,
    NeedsTimeOfDay,
    /// A date such as `8/1` could have its day or its month first.
    DayOrMonthFirst,
    /// A date is not on the weekday that was named beside it.
    WrongWeekday,
    NoSuchDate,
    /// A time such as `Friday night 1am` leaves in doubt which day it is on.
    PastMidnight,
    /// A zone was typed with the time, instead of in its own option.
    ZoneInTime,
    /// The word `every` stands before something other than a weekday.
    OnlyWeekdaysRepeat,
    NeedsZone,
    /// A league would be running at the set start of someone else's tournament.
    LeagueInTheWay,
    NoSuchZone,
    /// A change of the clocks skips the time that was typed.
    TimeIsSkipped,
    TimeComesTwice,
    TimeHasPassed,
    EndsBeforeStart,
    EndsIsForLeagues,
    LeagueHasNoPause,
    RepeatNeedsTime,
    /// The caller has a tournament planned in this channel already, and is no moderator.
    OnePlannedEach,
    TooManyPlanned,
    /// The command could mean several of the tournaments that are open in the channel.
    SeveralTournaments,
    DeadlineHasPassed,
    SameDeadline,
    NothingLeftToPlay,
    AlreadyOrganiser,
    NotFirstOrganiser,
    BotAsOrganiser,
    /// A ruling by one organiser would stop the other's rated game.
    OrganisersRatedGame,
    BadScore,
    ScoreDoesNotFit,
    NameTooLong,
    NoSuchTournament,
    /// Several tournaments have a name like the one that was typed.
    WhichTournament,
    NoSittingOut,
    NothingToHold,
    NotPaused,
    /// The caller has been removed from the tournament.
    Removed,
    NotAnEntrant(UserId),
    NotRemoved(UserId),
    NotInTournament(GameId),
    SameResult(GameId),
    ModeratorHasRuled,
    /// An organiser's ruling would change a game that they play in.
    OwnGame,
    NoSuchForfeit,
    SameForfeit,
    NothingToClaim,
    OnlyReplaysLeft,
    NoRoundLeft,
    /// This later game between the same players counts instead.
    GameReplayed(GameId),
    /// One of the players of a game that was to be replayed has left.
    PlayerHasLeft,
    /// A knock-out has gone on to this game.
    WinnerMovedOn(GameId),
    NotSolved,
    AlreadyShared,
    NothingToShare,
    /// The caller has had their share of public messages in this channel for now.
    TooManyPublicMessages,
    VoteWindow,
    VoteOptions,
    VoteClosed,
    NotStarter,
    VoteUnderWay(GameId),
    FairVote(GameId),
    /// The caller typed a command where their channel is voting, and votes are cast by tapping.
    VoteByTapping(GameId),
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

impl From<crate::db::CommitError> for Failure {
    fn from(error: crate::db::CommitError) -> Failure {
        Failure::Fault(error.into())
    }
}

/// Returns the refusal from the enclosing function, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $refusal:expr $(,)?) => {
        if !$condition {
            return Err(<$crate::club::Refusal>::into($refusal));
        }
    };
}
pub(crate) use ensure;
