//! The columns that hold the kind of game that someone is looking for.

use sqlx::{FromRow, any::AnyRow};

use crate::{
    club::{game::ClockColumns, matchmaking::rules::GameWish},
    db::{Flag, Values},
};

impl GameWish {
    pub(super) fn values(self) -> Values {
        ClockColumns::values(Some(self.clock)).with("rated", Flag::from(self.rated))
    }
}

#[derive(FromRow)]
struct GameWishColumns {
    #[sqlx(flatten)]
    clock: ClockColumns,
    rated: Flag,
}

impl TryFrom<GameWishColumns> for GameWish {
    type Error = &'static str;

    fn try_from(row: GameWishColumns) -> Result<GameWish, &'static str> {
        Ok(GameWish {
            clock: row.clock.clock().ok_or("a search has no clock")?,
            rated: row.rated.into(),
        })
    }
}

impl FromRow<'_, AnyRow> for GameWish {
    fn from_row(row: &AnyRow) -> sqlx::Result<GameWish> {
        GameWish::try_from(GameWishColumns::from_row(row)?).map_err(|error| {
            sqlx::Error::ColumnDecode { index: "wish".into(), source: error.into() }
        })
    }
}
