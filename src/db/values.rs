//! Writing rows, with each value beside the name of its column.

use itertools::Itertools;
use sqlx::{Any, Arguments, AssertSqlSafe, Encode, Type, any::AnyArguments};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// The most placeholders in one statement. SQLite looks each up in a list, so many more are slow.
const MOST_PLACEHOLDERS: usize = 300;

/// A statement put together from the program's own text and numbers. Users' text is always bound.
pub fn composed(sql: String) -> Query {
    sqlx::query(AssertSqlSafe(sql))
}

/// Some columns of one row, each with its value.
#[derive(Default)]
pub struct Values {
    columns: Vec<&'static str>,
    arguments: AnyArguments,
}

impl Values {
    pub fn with<'q>(
        mut self,
        column: &'static str,
        value: impl Encode<'q, Any> + Type<Any>,
    ) -> Values {
        self.columns.push(column);
        self.arguments.add(value).expect("numbers and text can always be bound");
        self
    }

    /// Adds the columns of `other`.
    pub fn and(mut self, other: Values) -> Values {
        self.columns.extend(other.columns);
        self.arguments.values.0.extend(other.arguments.values.0);
        self
    }

    pub fn insert(self, table: &str) -> Query {
        insert_rows(vec![self], table, "")
    }

    /// Inserts or, if the `key` columns are taken, updates.
    pub fn upsert(self, table: &str, key: &str) -> Query {
        let conflict = on_conflict(self.columns.iter().copied(), key);
        insert_rows(vec![self], table, &conflict)
    }

    pub fn update<'q>(self, table: &str, id: impl Encode<'q, Any> + Type<Any>) -> Query {
        self.update_where(table, Values::default().with("id", id))
    }

    /// Updates the rows that have all of `key`'s values.
    pub fn update_where(self, table: &str, key: Values) -> Query {
        let columns = equalities(&self.columns, 1, ", ");
        let condition = equalities(&key.columns, self.columns.len() + 1, " AND ");
        sqlx::query_with(
            AssertSqlSafe(format!("UPDATE {table} SET {columns} WHERE {condition}")),
            self.and(key).arguments,
        )
    }

    /// A few statements that insert `rows`, which all have the same columns. With a `key`, they
    /// upsert.
    pub fn insert_all(mut rows: Vec<Values>, table: &str, key: &str) -> Vec<Query> {
        let Some(first) = rows.first() else { return Vec::new() };
        let conflict = if key.is_empty() {
            String::new()
        } else {
            on_conflict(first.columns.iter().copied(), key)
        };
        let at_once = MOST_PLACEHOLDERS / first.columns.len();
        let mut statements = Vec::new();
        while !rows.is_empty() {
            let some = rows.drain(..at_once.min(rows.len())).collect();
            statements.push(insert_rows(some, table, &conflict));
        }
        statements
    }
}

/// The clause that updates all of `columns` but the key, if a row has that key already.
pub(super) fn on_conflict<'a>(columns: impl Iterator<Item = &'a str>, key: &str) -> String {
    let others = columns.filter(|column| !key.split(", ").contains(column));
    let updates = others.map(|column| format!("{column} = excluded.{column}")).join(", ");
    format!(" ON CONFLICT ({key}) DO UPDATE SET {updates}")
}

/// Writes `column = $n` for each column, with the placeholders numbered from `first`.
fn equalities(columns: &[&str], first: usize, separator: &str) -> String {
    (first..)
        .zip(columns)
        .format_with(separator, |(number, column), write| {
            write(&format_args!("{column} = ${number}"))
        })
        .to_string()
}

fn insert_rows(rows: Vec<Values>, table: &str, conflict: &str) -> Query {
    let columns = rows[0].columns.join(", ");
    let width = rows[0].columns.len();
    let tuple = |row: usize| {
        let numbers = row * width + 1..=(row + 1) * width;
        format!("(${})", numbers.format(", $"))
    };
    let tuples = (0..rows.len()).map(tuple).join(", ");
    let sql = format!("INSERT INTO {table} ({columns}) VALUES {tuples}{conflict}");
    let all = rows.into_iter().fold(Values::default(), Values::and);
    sqlx::query_with(AssertSqlSafe(sql), all.arguments)
}

/// A boolean as both databases can hold it.
#[derive(Clone, Copy, Debug, Default, sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub struct Flag(i64);

impl From<bool> for Flag {
    fn from(value: bool) -> Flag {
        Flag(value.into())
    }
}

impl From<Flag> for bool {
    fn from(flag: Flag) -> bool {
        flag.0 != 0
    }
}

/// Stores each value of an enum under a name that is written out, so that none changes by accident.
macro_rules! stored_names {
    ($type:ty { $($name:literal => [$($value:tt)+]),+ $(,)? }) => {
        impl sqlx::Type<sqlx::Any> for $type {
            fn type_info() -> sqlx::any::AnyTypeInfo {
                <str as sqlx::Type<sqlx::Any>>::type_info()
            }
        }

        impl<'q> sqlx::Encode<'q, sqlx::Any> for $type {
            fn encode_by_ref(
                &self,
                buffer: &mut <sqlx::Any as sqlx::Database>::ArgumentBuffer,
            ) -> Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                let name: &str = match self { $($($value)+ => $name),+ };
                <&str as sqlx::Encode<sqlx::Any>>::encode(name, buffer)
            }
        }

        impl<'r> sqlx::Decode<'r, sqlx::Any> for $type {
            fn decode(value: sqlx::any::AnyValueRef<'r>) -> Result<Self, sqlx::error::BoxDynError> {
                match <String as sqlx::Decode<sqlx::Any>>::decode(value)?.as_str() {
                    $($name => Ok($($value)+),)+
                    other => Err(format!("{other:?} is no {}", stringify!($type)).into()),
                }
            }
        }
    };
}
pub(crate) use stored_names;
