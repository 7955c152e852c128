//! What a lasting message is about, and what follows from that alone.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::club::{
    ChallengeId, GameId, GuildId, OfferId, ReviewId, SearchId, TournamentId, UserId, puzzle::Day,
};

/// What a lasting message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Subject {
    Board(GameId),
    /// A board that a newer one has taken over from.
    ReplacedBoard(GameId),
    /// The one line that is left of a board against the bot, once it has had a rematch.
    FoldedBoard(GameId),
    /// The post of a win against the bot, with the best scores of those who tried to beat it.
    SharedWin(GameId),
    /// A line in place of the message that a game's thread was started from.
    ThreadLink(GameId),
    /// Tells someone who may have looked away that their game is on.
    Accepted(GameId, UserId),
    /// Tells Light that Dark has not turned up, and that they may claim the win.
    Claim(GameId, UserId),
    /// Lists every game that waits for a player in the channel. The game named here led to it.
    Reminder(GameId, UserId),
    /// The same list as a reminder, sent when the game named here is about to run out of time.
    Warning(GameId, UserId),
    /// Tells one player, or both, of a result that they did not watch.
    Ended(GameId, Option<UserId>),
    /// Tells a player that a stranger wants to play them again.
    RematchAsked(GameId, UserId),
    /// Tells a player that Discord refused the DM that they had asked for.
    DmRefused(GameId, UserId),
    /// A notice that has done its job.
    Spent,
    /// Greets a server that has just added the bot.
    Welcome,
    Offer(OfferId),
    Challenge(ChallengeId),
    /// A line in place of a challenge that named someone who has deleted their data.
    ErasedChallenge,
    Search(SearchId),
    /// An interaction's answer that is to be deleted: a search that its player has replaced, or
    /// their search or own board once they have deleted their data.
    SpentAnswer,
    Review(ReviewId),
    /// Someone's insights, while their games are being graded.
    Insights(UserId),
    Tournament(TournamentId, Bulletin),
    /// A server's post of the day's puzzle.
    Puzzle(GuildId, Day),
}

/// Which of a tournament's messages one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Bulletin {
    /// The sheet on which people join.
    SignUp,
    StartIsNear,
    TooFewToStart,
    /// The pairings of the round with this number, which counts from 0.
    Round(usize),
    /// Tells the entrant with this seat that they are withdrawn.
    NoShow(usize),
    /// Announces the ruling with this number.
    Ruling(usize),
    FinalStandings,
    /// A league's one message, which stands for all of its games.
    League,
    /// Tells the entrant with this seat, in private, whether they are ready and what came of it.
    Readiness(usize),
    DeadlineIsNear,
    /// Says that someone was left out for not checking in.
    CheckInClosed,
    /// Says that the start waits for the tournament that is running in the channel.
    WaitsForChannel,
    /// Tells the organisers that their series has stopped for want of players.
    SeriesStopped,
    /// Names the champions of the season that this tournament has ended.
    SeasonOver,
}

/// The part that a message plays, which decides how it is sent and what is sent in step with it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It is this game's board, or it was one.
    Board(GameId),
    /// It lists the games that wait for a player.
    Reminder,
    /// It is never an interaction's own answer, so a token can only send it as a follow-up.
    Ping,
    /// It needs none of the special treatment that the others get.
    Ordinary,
}

impl Subject {
    /// The game whose id is stored with the message. An offer's message stores only the offer's.
    pub fn game(self) -> Option<GameId> {
        match self {
            Subject::Board(game)
            | Subject::ReplacedBoard(game)
            | Subject::FoldedBoard(game)
            | Subject::SharedWin(game)
            | Subject::ThreadLink(game)
            | Subject::Accepted(game, _)
            | Subject::Claim(game, _)
            | Subject::Reminder(game, _)
            | Subject::Warning(game, _)
            | Subject::RematchAsked(game, _)
            | Subject::DmRefused(game, _)
            | Subject::Ended(game, _) => Some(game),
            Subject::Spent
            | Subject::Welcome
            | Subject::Offer(_)
            | Subject::Challenge(_)
            | Subject::ErasedChallenge
            | Subject::Search(_)
            | Subject::SpentAnswer
            | Subject::Review(_)
            | Subject::Insights(_)
            | Subject::Tournament(..)
            | Subject::Puzzle(..) => None,
        }
    }

    fn role(self) -> Role {
        match self {
            Subject::Board(game)
            | Subject::ReplacedBoard(game)
            | Subject::FoldedBoard(game)
            | Subject::ThreadLink(game) => Role::Board(game),
            Subject::Reminder(..) | Subject::Warning(..) => Role::Reminder,
            Subject::Accepted(..)
            | Subject::Claim(..)
            | Subject::Ended(..)
            | Subject::RematchAsked(..)
            | Subject::DmRefused(..)
            | Subject::Spent => Role::Ping,
            Subject::Welcome
            | Subject::SharedWin(_)
            | Subject::Offer(_)
            | Subject::Challenge(_)
            | Subject::ErasedChallenge
            | Subject::Search(_)
            | Subject::SpentAnswer
            | Subject::Review(_)
            | Subject::Insights(_)
            | Subject::Tournament(..)
            | Subject::Puzzle(..) => Role::Ordinary,
        }
    }

    /// Whether the message is a game's board, or was one.
    pub fn is_or_was_board(self) -> bool {
        matches!(self.role(), Role::Board(_))
    }

    pub fn is_reminder(self) -> bool {
        self.role() == Role::Reminder
    }

    /// Whether the message is never an interaction's own answer, so that a token can only send it
    /// as a follow-up.
    pub fn is_ping(self) -> bool {
        self.role() == Role::Ping
    }

    /// The subject under which the message is looked up and locked. That is the board for a message
    /// that is or was one, and its own subject for any other.
    pub fn family(self) -> Subject {
        match self.role() {
            Role::Board(game) => Subject::Board(game),
            Role::Reminder | Role::Ping | Role::Ordinary => self,
        }
    }

    /// The name that its kind is stored under.
    pub fn kind(self) -> &'static str {
        self.key().0
    }

    /// The stored name of its kind, the column that names what it is about, and that column's
    /// value.
    pub(in crate::club::messages) fn key(self) -> (&'static str, &'static str, Option<i64>) {
        match self {
            Subject::Board(id) => ("board", "game_id", Some(id.0)),
            Subject::ReplacedBoard(id) => ("replaced_board", "game_id", Some(id.0)),
            Subject::FoldedBoard(id) => ("folded_board", "game_id", Some(id.0)),
            Subject::SharedWin(id) => ("shared_win", "game_id", Some(id.0)),
            Subject::ThreadLink(id) => ("thread_link", "game_id", Some(id.0)),
            Subject::Accepted(id, _) => ("accepted", "game_id", Some(id.0)),
            Subject::Claim(id, _) => ("claim", "game_id", Some(id.0)),
            Subject::Reminder(id, _) => ("reminder", "game_id", Some(id.0)),
            Subject::Warning(id, _) => ("warning", "game_id", Some(id.0)),
            Subject::Ended(id, _) => ("ended", "game_id", Some(id.0)),
            Subject::RematchAsked(id, _) => ("rematch_asked", "game_id", Some(id.0)),
            Subject::DmRefused(id, _) => ("dm_refused", "game_id", Some(id.0)),
            Subject::Search(id) => ("search", "search_id", Some(id.0)),
            Subject::SpentAnswer => ("spent_answer", "search_id", None),
            Subject::Spent => ("spent", "game_id", None),
            Subject::Welcome => ("welcome", "game_id", None),
            Subject::Offer(id) => ("offer", "offer_id", Some(id.0)),
            Subject::Challenge(id) => ("challenge", "challenge_id", Some(id.0)),
            Subject::ErasedChallenge => ("erased_challenge", "challenge_id", None),
            Subject::Insights(user) => ("insights", "user_id", Some(user.0)),
            Subject::Review(id) => ("review", "review_id", Some(id.0)),
            Subject::Tournament(id, bulletin) => (bulletin.kind(), "tournament_id", Some(id.0)),
            Subject::Puzzle(id, _) => ("puzzle", "server_id", Some(id.0)),
        }
    }
}

impl Bulletin {
    /// The name that its kind is stored under.
    fn kind(self) -> &'static str {
        match self {
            Bulletin::SignUp => "sign_up",
            Bulletin::StartIsNear => "start_is_near",
            Bulletin::TooFewToStart => "too_few_to_start",
            Bulletin::Round(_) => "round",
            Bulletin::NoShow(_) => "no_show",
            Bulletin::Ruling(_) => "ruling",
            Bulletin::FinalStandings => "final_standings",
            Bulletin::League => "league",
            Bulletin::Readiness(_) => "readiness",
            Bulletin::CheckInClosed => "check_in_closed",
            Bulletin::DeadlineIsNear => "deadline_is_near",
            Bulletin::WaitsForChannel => "waits_for_channel",
            Bulletin::SeriesStopped => "series_stopped",
            Bulletin::SeasonOver => "season_over",
        }
    }
}
