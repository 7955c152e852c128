//! Tells someone, in one private line, why what they asked for did not happen.

use super::unreadable;
use crate::{
    club::{
        GameId, Refusal, UserId,
        game::{BadClock, Clock, Help, MAX_LIVE_GAMES},
        tournament::Tournament,
    },
    db::Saved,
    discord::message::{
        Button, ButtonId, Message,
        results::opening_name,
        terms::clock_in_words,
        words::{lines, link, square_list},
    },
    reversi::{IllegalMove, notation},
    text::{Language, text},
};

/// Words a refusal for `caller`, who was refused.
pub fn refusal(language: Language, refusal: &Refusal, caller: UserId) -> Message {
    let plain = |key| text!(language, key);
    let about = |key, game| text!(language, key, game);
    Message::private(match *refusal {
        Refusal::Repeated => plain("trouble-done"),
        Refusal::NoGameHere { elsewhere: 0 } => plain("refusal-no-game-here"),
        Refusal::NoGameHere { elsewhere } => text!(language, "refusal-games-elsewhere", elsewhere),
        Refusal::NoGames => plain("games-none"),
        Refusal::WhichOpening(ref openings) => {
            let names = openings
                .iter()
                .map(|&opening| Some(format!("- {}", opening_name(language, opening))));
            lines([Some(plain("opening-which"))].into_iter().chain(names))
        }
        Refusal::NoSuchGame(game) => about("refusal-no-such-game", game),
        Refusal::OtherChannel(game, place) => {
            text!(language, "refusal-other-channel", game, link = link(place, None))
        }
        Refusal::Spectator(game) => about("refusal-spectator", game),
        Refusal::GameOver(game) => about("refusal-game-over", game),
        Refusal::NotYourTurn(player) => text!(language, "refusal-not-your-turn", player),
        Refusal::Stale { game, live: Some((place, board)) } => {
            text!(language, "refusal-newer-board", game, link = link(place, Some(board)))
        }
        Refusal::Stale { game, live: None } | Refusal::BoardNeedsRepair(game) => {
            about("refusal-stale", game)
        }
        Refusal::NotASquare { legal } => {
            text!(language, "refusal-not-a-square", legal = square_list(legal))
        }
        Refusal::Illegal { square, why, legal } => {
            let key =
                if why == IllegalMove::Taken { "refusal-taken" } else { "refusal-flips-nothing" };
            text!(language, key, square, legal = square_list(legal))
        }
        Refusal::Unreadable(ref error) => {
            text!(language, "refusal-unreadable", why = unreadable::why(language, error.cause()))
        }
        Refusal::FileTooBig => {
            text!(language, "refusal-file-too-big", megabytes = notation::MAX_BYTES >> 20)
        }
        Refusal::NoSuchPick(games) => text!(language, "refusal-no-such-pick", games),
        Refusal::FairPlay(game) => about("refusal-fair-play", game),
        Refusal::OthersLiveGame(game) => about("refusal-others-live-game", game),
        Refusal::HelpWouldCost(game, help) => return ask_about_help(language, game, help),
        Refusal::NoMistakeDue(time) => text!(language, "refusal-no-mistake-due", time),
        Refusal::TooManyGames(player) if player == caller => {
            text!(language, "refusal-your-games", most = MAX_LIVE_GAMES)
        }
        Refusal::TooManyGames(player) => {
            text!(language, "refusal-their-games", player, most = MAX_LIVE_GAMES)
        }
        Refusal::Pestering(player) => text!(language, "refusal-pestering", player),
        Refusal::TakesNoChallenges(player) => {
            text!(language, "refusal-takes-no-challenges", player)
        }
        Refusal::RematchLive(game) => about("refusal-rematch-live", game),
        Refusal::AlreadyPaired(game) => about("refusal-already-paired", game),
        Refusal::LiveClockRunning(game) => about("refusal-live-clock-running", game),
        Refusal::RematchElsewhere(place) => {
            text!(language, "refusal-rematch-elsewhere", link = link(place, None))
        }
        Refusal::OutOfTime(game, color) => text!(language, "refusal-out-of-time", game, color),
        Refusal::BadClock(BadClock::Unreadable) => {
            text!(language, "refusal-clock-unreadable", longest = Clock::Days(Clock::MOST_DAYS))
        }
        Refusal::BadClock(BadClock::NoUnit(number)) => {
            let meanings = ["+0", "h", "d"].map(|unit| format!("{number}{unit}").parse::<Clock>());
            let examples = meanings.into_iter().flatten().map(|clock| {
                text!(
                    language,
                    "refusal-clock-example",
                    clock,
                    meaning = clock_in_words(language, clock)
                )
            });
            let question = text!(language, "refusal-clock-no-unit");
            lines([question].into_iter().chain(examples).map(Some))
        }
        Refusal::BadClock(BadClock::OutOfRange) => {
            let live =
                Clock::Live { minutes: Clock::MOST_MINUTES, increment: Clock::MOST_INCREMENT };
            text!(
                language,
                "refusal-clock-out-of-range",
                live,
                longest = Clock::Days(Clock::MOST_DAYS)
            )
        }
        Refusal::NotLive(game) => about("refusal-not-live", game),
        Refusal::StillLive(game) => about("refusal-still-live", game),
        Refusal::NoResult(game) => about("refusal-no-result", game),
        Refusal::SpanTooLong(days) => text!(language, "refusal-span-too-long", days),
        Refusal::TimeOrLength(time) => text!(
            language,
            "refusal-time-or-length",
            time = time.strftime("%H:%M").to_string(),
            hours = time.hour().unsigned_abs(),
            minutes = time.minute().unsigned_abs()
        ),
        Refusal::NameTooLong => {
            text!(language, "refusal-name-too-long", most = Tournament::LONGEST_NAME)
        }
        Refusal::NotAnEntrant(player) => text!(language, "refusal-not-an-entrant", player),
        Refusal::NotRemoved(player) => text!(language, "refusal-not-removed", player),
        Refusal::NotInTournament(game) => about("refusal-not-in-tournament", game),
        Refusal::SameResult(game) => about("refusal-same-result", game),
        Refusal::GameReplayed(game) => about("refusal-game-replayed", game),
        Refusal::WinnerMovedOn(game) => about("refusal-winner-moved-on", game),
        Refusal::VoteUnderWay(game) => about("refusal-vote-under-way", game),
        Refusal::VoteByTapping(game) => about("refusal-vote-by-tapping", game),
        Refusal::FairVote(game) => about("refusal-fair-vote", game),
        // Each of these is worded by the message that has its name. They are listed so that a new
        // refusal, or one that gains an argument, does not compile until its wording is decided.
        Refusal::UnknownCommand
        | Refusal::NotAGameNumber
        | Refusal::WhichGame
        | Refusal::OpponentsTurn
        | Refusal::BotIsThinking
        | Refusal::GameAndFile
        | Refusal::NothingToReview
        | Refusal::NoMistakes
        | Refusal::ReviewsUnderWay
        | Refusal::EngineBusy
        | Refusal::Overloaded
        | Refusal::TooFast
        | Refusal::Forgotten
        | Refusal::Restored
        | Refusal::ChallengeSelf
        | Refusal::ChallengeBot
        | Refusal::ChallengeOutsider
        | Refusal::ChallengeInDm
        | Refusal::TooManyChallenges
        | Refusal::ChallengeAccepted
        | Refusal::ChallengeDeclined
        | Refusal::ChallengeWithdrawn
        | Refusal::ChallengeExpired
        | Refusal::ChallengeSuperseded
        | Refusal::ChallengeGone
        | Refusal::OwnChallenge
        | Refusal::NotYourChallenge
        | Refusal::RematchAsked
        | Refusal::OpponentGone
        | Refusal::NoRematch
        | Refusal::Avoided
        | Refusal::SearchNeedsDm
        | Refusal::SearchOver
        | Refusal::NotYourSearch
        | Refusal::DmRefused
        | Refusal::NothingToUndo
        | Refusal::BotPlaysOn
        | Refusal::UndoAlreadyAsked
        | Refusal::DrawAlreadyOffered
        | Refusal::OwnOffer
        | Refusal::OfferClosed
        | Refusal::NoUndo
        | Refusal::RatedHandicap
        | Refusal::RatedPosition
        | Refusal::RatedShortGame
        | Refusal::NothingToShare
        | Refusal::TooManyPublicMessages
        | Refusal::NotAnOpening
        | Refusal::StudyMovedOn
        | Refusal::StartAndPosition
        | Refusal::PositionOver
        | Refusal::NoSuchOpening
        | Refusal::PeopleOnly
        | Refusal::ServerOnly
        | Refusal::NotModerator
        | Refusal::NoTournament
        | Refusal::TournamentUnderWay
        | Refusal::TournamentStarted
        | Refusal::TournamentOver
        | Refusal::TournamentFull
        | Refusal::RoundsAreSwiss
        | Refusal::TooFewEntrants
        | Refusal::NotOrganiser
        | Refusal::AlreadyEntered
        | Refusal::NotEntered
        | Refusal::JoinToCheckIn
        | Refusal::BadSpan
        | Refusal::BadTime
        | Refusal::NeedsTimeOfDay
        | Refusal::DayOrMonthFirst
        | Refusal::WrongWeekday
        | Refusal::NoSuchDate
        | Refusal::PastMidnight
        | Refusal::ZoneInTime
        | Refusal::OnlyWeekdaysRepeat
        | Refusal::NeedsZone
        | Refusal::LeagueInTheWay
        | Refusal::NoSuchZone
        | Refusal::TimeIsSkipped
        | Refusal::TimeComesTwice
        | Refusal::TimeHasPassed
        | Refusal::EndsBeforeStart
        | Refusal::EndsIsForLeagues
        | Refusal::LeagueHasNoPause
        | Refusal::RepeatNeedsTime
        | Refusal::OnePlannedEach
        | Refusal::TooManyPlanned
        | Refusal::SeveralTournaments
        | Refusal::DeadlineHasPassed
        | Refusal::SameDeadline
        | Refusal::NothingLeftToPlay
        | Refusal::AlreadyOrganiser
        | Refusal::NotFirstOrganiser
        | Refusal::BotAsOrganiser
        | Refusal::OrganisersRatedGame
        | Refusal::BadScore
        | Refusal::ScoreDoesNotFit
        | Refusal::NoSuchTournament
        | Refusal::WhichTournament
        | Refusal::NoSittingOut
        | Refusal::NothingToHold
        | Refusal::NotPaused
        | Refusal::Removed
        | Refusal::ModeratorHasRuled
        | Refusal::OwnGame
        | Refusal::NoSuchForfeit
        | Refusal::SameForfeit
        | Refusal::NothingToClaim
        | Refusal::OnlyReplaysLeft
        | Refusal::NoRoundLeft
        | Refusal::PlayerHasLeft
        | Refusal::NotSolved
        | Refusal::AlreadyShared
        | Refusal::VoteWindow
        | Refusal::VoteOptions
        | Refusal::VoteClosed
        | Refusal::NotStarter => plain(refusal.into()),
    })
}

/// Says that a game will no longer count, and offers the help all the same.
fn ask_about_help(language: Language, game: GameId, help: Help) -> Message {
    let key = match help {
        Help::Hint => "help-costs-hint",
        Help::Undo => "help-costs-undo",
        Help::Review | Help::Explore => "help-costs-analysis",
    };
    let accept = text!(language, &format!("{key}.accept"));
    Message::private(text!(language, key, game)).buttons([
        Button::new(accept, ButtonId::TakeHelp(game, help)).primary(),
        Button::new(text!(language, "button-keep-playing"), ButtonId::KeepPlaying),
    ])
}

/// Says that something went wrong in the bot, and whether the action counted all the same.
pub fn fault(language: Language, saved: Saved) -> Message {
    Message::private(match saved {
        Saved::No => text!(language, "trouble-did-not-count"),
        Saved::Unsure => text!(language, "trouble-may-have-counted"),
        Saved::Yes => text!(language, "trouble-counted"),
    })
}
