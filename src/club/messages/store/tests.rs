//! Tests that subjects are read back as they were stored, by this release or an earlier one.

use std::collections::BTreeSet;

use sqlx::{AnyConnection, Connection, Executor, FromRow, query};
use strum::EnumCount;

use super::columns::SubjectColumns;
use crate::{
    club::{
        ChallengeId, GameId, GuildId, OfferId, ReviewId, SearchId, TournamentId, UserId,
        messages::rules::subject::{Bulletin, Subject},
        puzzle::Day,
    },
    db::{Values, composed},
};

const GAME: GameId = GameId(1);
const USER: UserId = UserId(2);
const TOURNAMENT: TournamentId = TournamentId(3);
const SERVER: GuildId = GuildId(4);

/// At least one subject of every kind.
const EXAMPLES: &[Subject] = &[
    Subject::Board(GAME),
    Subject::ReplacedBoard(GAME),
    Subject::FoldedBoard(GAME),
    Subject::SharedWin(GAME),
    Subject::ThreadLink(GAME),
    Subject::Accepted(GAME, USER),
    Subject::Claim(GAME, USER),
    Subject::Reminder(GAME, USER),
    Subject::Warning(GAME, USER),
    Subject::Ended(GAME, Some(USER)),
    Subject::Ended(GAME, None),
    Subject::RematchAsked(GAME, USER),
    Subject::DmRefused(GAME, USER),
    Subject::Spent,
    Subject::Welcome,
    Subject::Offer(OfferId(5)),
    Subject::Challenge(ChallengeId(6)),
    Subject::ErasedChallenge,
    Subject::Search(SearchId(7)),
    Subject::SpentAnswer,
    Subject::Review(ReviewId(8)),
    Subject::Insights(USER),
    Subject::Tournament(TOURNAMENT, Bulletin::SignUp),
    Subject::Tournament(TOURNAMENT, Bulletin::StartIsNear),
    Subject::Tournament(TOURNAMENT, Bulletin::TooFewToStart),
    Subject::Tournament(TOURNAMENT, Bulletin::Round(9)),
    Subject::Tournament(TOURNAMENT, Bulletin::NoShow(10)),
    Subject::Tournament(TOURNAMENT, Bulletin::Ruling(11)),
    Subject::Tournament(TOURNAMENT, Bulletin::FinalStandings),
    Subject::Tournament(TOURNAMENT, Bulletin::League),
    Subject::Tournament(TOURNAMENT, Bulletin::Readiness(12)),
    Subject::Tournament(TOURNAMENT, Bulletin::DeadlineIsNear),
    Subject::Tournament(TOURNAMENT, Bulletin::WaitsForChannel),
    Subject::Tournament(TOURNAMENT, Bulletin::SeriesStopped),
    Subject::Tournament(TOURNAMENT, Bulletin::SeasonOver),
    Subject::Tournament(TOURNAMENT, Bulletin::CheckInClosed),
    Subject::Puzzle(SERVER, Day(12)),
];

/// An empty database, in which a message may name things that do not exist.
async fn empty_database() -> AnyConnection {
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect("sqlite::memory:").await.unwrap();
    db.execute("PRAGMA foreign_keys = OFF").await.unwrap();
    db
}

/// Runs the migrations whose versions are wanted.
async fn migrate(db: &mut AnyConnection, is_wanted: impl Fn(i64) -> bool) {
    let migrator = sqlx::migrate!();
    for migration in migrator.iter().filter(|migration| is_wanted(migration.version)) {
        db.execute(migration.sql.clone()).await.unwrap();
    }
}

/// Stores a message with this id, and with `subject` as its subject's columns.
async fn insert(db: &mut AnyConnection, id: i64, subject: Values) {
    let row = subject
        .with("id", id)
        .with("channel_id", 1_i64)
        .with("shard_key", 0_i64)
        .with("state", "current");
    row.insert("messages").execute(db).await.unwrap();
}

async fn stored_subjects(db: &mut AnyConnection) -> Vec<Subject> {
    let all = format!("SELECT {} FROM messages ORDER BY id", SubjectColumns::NAMES);
    let rows = composed(all).fetch_all(db).await.unwrap();
    rows.iter().map(|row| SubjectColumns::from_row(row).unwrap().try_into().unwrap()).collect()
}

#[test]
fn every_kind_of_subject_has_an_example_and_a_stored_name_of_its_own() {
    let names: BTreeSet<_> = EXAMPLES.iter().map(|subject| subject.kind()).collect();
    // `Subject::Tournament` is one kind for each bulletin.
    assert_eq!(names.len(), Subject::COUNT - 1 + Bulletin::COUNT);
}

#[tokio::test]
async fn every_kind_of_subject_is_read_back_as_it_was_stored() {
    let mut db = empty_database().await;
    migrate(&mut db, |_| true).await;
    for (id, subject) in (1..).zip(EXAMPLES) {
        insert(&mut db, id, subject.values()).await;
    }
    assert_eq!(stored_subjects(&mut db).await, EXAMPLES);
}

#[tokio::test]
async fn a_round_a_seat_a_ruling_and_a_day_that_shared_one_column_survive_its_split() {
    const SPLIT: i64 = 16;
    let mut db = empty_database().await;
    migrate(&mut db, |version| version < SPLIT).await;
    let old_rows = [
        ("round", "tournament_id", TOURNAMENT.0, 5_i64),
        ("no_show", "tournament_id", TOURNAMENT.0, 0),
        ("ruling", "tournament_id", TOURNAMENT.0, 7),
        ("puzzle", "server_id", SERVER.0, 20_000),
    ];
    for (id, (kind, column, owner, number)) in (1..).zip(old_rows) {
        let subject =
            Values::default().with("kind", kind).with(column, owner).with("round", number);
        insert(&mut db, id, subject).await;
    }

    migrate(&mut db, |version| version >= SPLIT).await;

    let expected = [
        Subject::Tournament(TOURNAMENT, Bulletin::Round(5)),
        Subject::Tournament(TOURNAMENT, Bulletin::NoShow(0)),
        Subject::Tournament(TOURNAMENT, Bulletin::Ruling(7)),
        Subject::Puzzle(SERVER, Day(20_000)),
    ];
    assert_eq!(stored_subjects(&mut db).await, expected);
    let strays = query("SELECT id FROM messages WHERE round IS NOT NULL AND kind <> 'round'");
    assert!(strays.fetch_all(&mut db).await.unwrap().is_empty());
}
