//! The columns of `messages` that hold a subject and an audience.

#![deny(clippy::wildcard_enum_match_arm)]

use anyhow::{Context, anyhow};

use crate::{
    club::{
        ChallengeId, GameId, GuildId, OfferId, ReviewId, SearchId, TournamentId, UserId,
        messages::rules::{
            audience::Audience,
            subject::{Bulletin, Subject},
        },
        puzzle::Day,
    },
    db::{Flag, Values},
};

/// The columns that can name what a message is about. A row has a value in one of them at most.
const ID_COLUMNS: [&str; 7] =
    ["game_id", "challenge_id", "search_id", "offer_id", "review_id", "tournament_id", "server_id"];

/// What some subjects store besides their kind and their id.
#[derive(Default)]
struct Details {
    user: Option<UserId>,
    round: Option<i64>,
    entrant_seat: Option<i64>,
    ruling_number: Option<i64>,
    puzzle_day: Option<Day>,
}

impl Subject {
    /// A value for every column of a subject, so that storing one clears what another left there.
    pub(super) fn values(self) -> Values {
        let (kind, own_column, id) = self.key();
        let details = self.details();
        let mut values = Values::default()
            .with("kind", kind)
            .with("user_id", details.user)
            .with("round", details.round)
            .with("entrant_seat", details.entrant_seat)
            .with("ruling_number", details.ruling_number)
            .with("puzzle_day", details.puzzle_day);
        for column in ID_COLUMNS {
            values = values.with(column, if column == own_column { id } else { None });
        }
        values
    }

    fn details(self) -> Details {
        let none = Details::default();
        match self {
            Subject::Accepted(_, user)
            | Subject::Claim(_, user)
            | Subject::Reminder(_, user)
            | Subject::Insights(user)
            | Subject::Warning(_, user)
            | Subject::RematchAsked(_, user)
            | Subject::DmRefused(_, user) => Details { user: Some(user), ..none },
            Subject::Ended(_, user) => Details { user, ..none },
            Subject::Tournament(_, bulletin) => match bulletin {
                Bulletin::Round(round) => Details { round: Some(round as i64), ..none },
                Bulletin::NoShow(seat) | Bulletin::Readiness(seat) => {
                    Details { entrant_seat: Some(seat as i64), ..none }
                }
                Bulletin::Ruling(number) => Details { ruling_number: Some(number as i64), ..none },
                Bulletin::SignUp
                | Bulletin::StartIsNear
                | Bulletin::TooFewToStart
                | Bulletin::League
                | Bulletin::CheckInClosed
                | Bulletin::DeadlineIsNear
                | Bulletin::WaitsForChannel
                | Bulletin::SeriesStopped
                | Bulletin::SeasonOver
                | Bulletin::FinalStandings => none,
            },
            Subject::Puzzle(_, day) => Details { puzzle_day: Some(day), ..none },
            Subject::Board(_)
            | Subject::ReplacedBoard(_)
            | Subject::FoldedBoard(_)
            | Subject::SharedWin(_)
            | Subject::ThreadLink(_)
            | Subject::Spent
            | Subject::Welcome
            | Subject::Offer(_)
            | Subject::Challenge(_)
            | Subject::ErasedChallenge
            | Subject::Search(_)
            | Subject::SpentAnswer
            | Subject::Review(_) => none,
        }
    }
}

/// A subject as it is read from a row.
#[derive(sqlx::FromRow)]
pub struct SubjectColumns {
    kind: String,
    game_id: Option<GameId>,
    challenge_id: Option<ChallengeId>,
    search_id: Option<SearchId>,
    offer_id: Option<OfferId>,
    review_id: Option<ReviewId>,
    tournament_id: Option<TournamentId>,
    server_id: Option<GuildId>,
    user_id: Option<UserId>,
    round: Option<i64>,
    entrant_seat: Option<i64>,
    ruling_number: Option<i64>,
    puzzle_day: Option<Day>,
}

impl SubjectColumns {
    /// The names of these columns, for a query that does not read the whole row.
    pub const NAMES: &str = "kind, game_id, challenge_id, search_id, offer_id, review_id, \
        tournament_id, server_id, user_id, round, entrant_seat, ruling_number, puzzle_day";
}

impl TryFrom<SubjectColumns> for Subject {
    type Error = anyhow::Error;

    fn try_from(row: SubjectColumns) -> anyhow::Result<Subject> {
        let game = row.game_id;
        let to_player = |subject: fn(GameId, UserId) -> Subject| Some(subject(game?, row.user_id?));
        let bulletin = |bulletin| Some(Subject::Tournament(row.tournament_id?, bulletin));
        let numbered =
            |kind: fn(usize) -> Bulletin, number: Option<i64>| bulletin(kind(number? as usize));
        let subject = match row.kind.as_str() {
            "board" => game.map(Subject::Board),
            "replaced_board" => game.map(Subject::ReplacedBoard),
            "folded_board" => game.map(Subject::FoldedBoard),
            "shared_win" => game.map(Subject::SharedWin),
            "thread_link" => game.map(Subject::ThreadLink),
            "accepted" => to_player(Subject::Accepted),
            "claim" => to_player(Subject::Claim),
            "reminder" => to_player(Subject::Reminder),
            "warning" => to_player(Subject::Warning),
            "ended" => game.map(|game| Subject::Ended(game, row.user_id)),
            "rematch_asked" => to_player(Subject::RematchAsked),
            "dm_refused" => to_player(Subject::DmRefused),
            "search" => row.search_id.map(Subject::Search),
            "spent_answer" => Some(Subject::SpentAnswer),
            "spent" => Some(Subject::Spent),
            "welcome" => Some(Subject::Welcome),
            "offer" => row.offer_id.map(Subject::Offer),
            "challenge" => row.challenge_id.map(Subject::Challenge),
            "erased_challenge" => Some(Subject::ErasedChallenge),
            "insights" => row.user_id.map(Subject::Insights),
            "review" => row.review_id.map(Subject::Review),
            "sign_up" => bulletin(Bulletin::SignUp),
            "start_is_near" => bulletin(Bulletin::StartIsNear),
            "too_few_to_start" => bulletin(Bulletin::TooFewToStart),
            "round" => numbered(Bulletin::Round, row.round),
            "no_show" => numbered(Bulletin::NoShow, row.entrant_seat),
            "ruling" => numbered(Bulletin::Ruling, row.ruling_number),
            "final_standings" => bulletin(Bulletin::FinalStandings),
            "check_in_closed" => bulletin(Bulletin::CheckInClosed),
            "readiness" => numbered(Bulletin::Readiness, row.entrant_seat),
            "league" => bulletin(Bulletin::League),
            "deadline_is_near" => bulletin(Bulletin::DeadlineIsNear),
            "waits_for_channel" => bulletin(Bulletin::WaitsForChannel),
            "series_stopped" => bulletin(Bulletin::SeriesStopped),
            "season_over" => bulletin(Bulletin::SeasonOver),
            "puzzle" => row.server_id.zip(row.puzzle_day).map(|(id, day)| Subject::Puzzle(id, day)),
            unknown => return Err(anyhow!("{unknown:?} is no kind of message")),
        };
        subject.context("a message does not say what it is about")
    }
}

impl Audience {
    pub(super) fn values(self) -> Values {
        Values::default()
            .with("high_contrast", Flag::from(self.high_contrast))
            .with("text_board", Flag::from(self.text_board))
            .with("seat", self.seat)
            .with("is_private", Flag::from(self.is_private))
    }
}
