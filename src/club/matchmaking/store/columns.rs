//! The columns that hold the kind of game that someone is looking for.

use sqlx::{FromRow, any::AnyRow};

use crate::{
    club::{game::ClockColumns, matchmaking::rules::Wish},
    db::{Flag, Values},
};

impl Wish {
    pub(super) fn values(self) -> Values {
        ClockColumns::values(Some(self.clock)).with("rated", Flag::from(self.rated))
    }
}

#[derive(FromRow)]
struct WishColumns {
    #[sqlx(flatten)]
    clock: ClockColumns,
    rated: Flag,
}

impl TryFrom<WishColumns> for Wish {
    type Error = &'static str;

    fn try_from(row: WishColumns) -> Result<Wish, &'static str> {
        Ok(Wish {
            clock: row.clock.clock().ok_or("a search has no clock")?,
            rated: row.rated.into(),
        })
    }
}

impl FromRow<'_, AnyRow> for Wish {
    fn from_row(row: &AnyRow) -> sqlx::Result<Wish> {
        Wish::try_from(WishColumns::from_row(row)?).map_err(|error| sqlx::Error::ColumnDecode {
            index: "wish".into(),
            source: error.into(),
        })
    }
}
