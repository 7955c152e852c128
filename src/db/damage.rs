//! Reading lists in which a row's place matters, so that a damaged row must not be left out.

use sqlx::{Any, Decode, FromRow, Row, Type, any::AnyRow};

/// A row of a list, which keeps its place even if it cannot be read.
pub struct InPlace<T>(pub Option<T>);

impl<'r, T: FromRow<'r, AnyRow>> FromRow<'r, AnyRow> for InPlace<T> {
    fn from_row(row: &'r AnyRow) -> sqlx::Result<InPlace<T>> {
        let read = T::from_row(row);
        Ok(InPlace(read.inspect_err(|error| tracing::error!("a row is damaged: {error}")).ok()))
    }
}

/// Reads one column of a row. Returns `None` if the value is null or damaged, and logs damage.
pub fn readable_cell<'r, T>(row: &'r AnyRow, column: &str) -> Option<T>
where
    T: Decode<'r, Any> + Type<Any>,
{
    let read = row.try_get::<Option<T>, _>(column);
    read.inspect_err(|error| tracing::error!("a damaged value is left out: {error}")).ok()?
}
