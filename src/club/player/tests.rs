//! Checks that the sweep, the export and the erasure know every column that names a person.

use itertools::Itertools;
use serde_json::Value;
use sqlx::{FromRow, query};

use super::{actions::privacy::export, store::references::COLUMNS_NAMING_PLAYERS};
use crate::{club::testing::ANN, db::testing::Scratch};

/// Each column that names a person, and the key of the export under which its rows appear.
const EXPORTED: &[(&str, &str)] = &[
    ("avoided.avoider_id", "never_paired_with"),
    ("challenges.challenger_id", "challenges"),
    ("challenges.opponent_id", "challenges"),
    ("declines.challenger_id", "declines"),
    ("declines.opponent_id", "declines"),
    ("entrants.user_id", "tournaments"),
    ("games.dark_id", "games"),
    ("games.light_id", "games"),
    ("global_ratings.user_id", "global_rating"),
    ("gradings.user_id", "insights"),
    ("studies.mover_id", "posted_boards"),
    ("ladder_places.user_id", "ladder"),
    ("messages.user_id", "notices"),
    ("mistakes.user_id", "mistakes"),
    ("perspectives.user_id", "reviews"),
    ("polls.starter_id", "vote_games_started"),
    ("puzzle_attempts.user_id", "puzzles"),
    ("puzzle_ratings.user_id", "puzzle_rating"),
    ("puzzle_solves.user_id", "puzzle_solves"),
    ("ratings.user_id", "ratings"),
    ("reviews.user_id", "reviews_under_way"),
    ("rulings.by_id", "tournaments"),
    ("rulings.player_id", "tournaments"),
    ("searches.user_id", "searches"),
    ("seats.user_id", "games"),
    ("tournaments.organiser_id", "tournaments"),
    ("tournaments.second_organiser_id", "tournaments"),
    ("champions.user_id", "season_titles"),
    ("votes.user_id", "votes"),
];

/// The export leaves these out on purpose. A person is never told who avoids them.
const WITHHELD: &[&str] = &["avoided.other_id"];

/// These columns have no foreign key and are named like an id, but hold something else than a person.
const NOT_PEOPLE: &[&str] = &[
    "channel_id",
    "discord_id",
    "dm_channel_id",
    "guild_id",
    "parent_id",
    "puzzle_channel_id",
    "replaces_id",
    "superseded_by",
];

/// A column of the migrated schema.
#[derive(FromRow)]
struct Column {
    table_name: String,
    name: String,
    /// The table that its foreign key refers to. It is empty if the column has no foreign key.
    refers_to: String,
    on_delete: String,
}

impl Column {
    fn full_name(&self) -> String {
        format!("{}.{}", self.table_name, self.name)
    }

    /// Any id that nothing else explains is taken to be a person's, so that a new one is noticed.
    fn seems_to_hold_a_person(&self) -> bool {
        let name = self.name.as_str();
        let names_a_person = name.split('_').any(|word| ["user", "player"].contains(&word));
        let is_unexplained_id = (name.ends_with("_id") || name.ends_with("_by"))
            && self.refers_to.is_empty()
            && !NOT_PEOPLE.contains(&name);
        names_a_person || is_unexplained_id
    }
}

async fn all_columns() -> Vec<Column> {
    let db = Scratch::new().await;
    let columns = query(
        r#"SELECT t.name AS table_name, c.name AS name,
               COALESCE(k."table", '') AS refers_to, COALESCE(k.on_delete, '') AS on_delete
           FROM sqlite_master AS t JOIN pragma_table_info(t.name) AS c
           LEFT JOIN pragma_foreign_key_list(t.name) AS k ON k."from" = c.name
           WHERE t.type = 'table'"#,
    );
    let mut reader = db.read().await.unwrap();
    let columns: Vec<Column> = reader.rows(columns).await.unwrap();
    assert!(columns.len() > 100, "the schema was not read");
    columns
}

/// The sorted names of the columns that have a foreign key to `players`.
async fn columns_referring_to_players() -> Vec<String> {
    let columns = all_columns().await;
    let referring = columns.iter().filter(|column| column.refers_to == "players");
    referring.map(Column::full_name).sorted().collect()
}

#[tokio::test]
async fn the_sweep_knows_every_column_that_refers_to_a_player() {
    let listed = COLUMNS_NAMING_PLAYERS.iter().map(|(table, column)| format!("{table}.{column}"));
    assert_eq!(listed.sorted().collect_vec(), columns_referring_to_players().await);
}

#[tokio::test]
async fn the_export_accounts_for_every_column_that_refers_to_a_player() {
    let listed = EXPORTED.iter().map(|(column, _)| column).chain(WITHHELD).copied();
    assert_eq!(listed.sorted().collect_vec(), columns_referring_to_players().await);

    let db = Scratch::new().await;
    let files = export(&db, ANN).await.unwrap();
    let exported: Value = serde_json::from_slice(&files[0].bytes).unwrap();
    for (column, key) in EXPORTED {
        assert!(exported.get(key).is_some(), "the export has no `{key}` for {column}");
    }
}

/// An erasure deletes the row of `players`, and leaves the rest to the foreign keys.
#[tokio::test]
async fn an_erasure_clears_every_column_that_refers_to_a_player() {
    for column in all_columns().await {
        if column.refers_to == "players" {
            let is_cleared = ["CASCADE", "SET NULL"].contains(&column.on_delete.as_str());
            assert!(is_cleared, "{} would block an erasure", column.full_name());
        }
    }
}

#[tokio::test]
async fn every_column_that_holds_a_person_refers_to_players() {
    for column in all_columns().await {
        if column.seems_to_hold_a_person() {
            assert_eq!(
                column.refers_to,
                "players",
                "{} needs a foreign key, or a place in NOT_PEOPLE",
                column.full_name()
            );
        }
    }
}
