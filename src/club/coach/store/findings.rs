//! The rows of `findings`. Like an analysis, a finding names nobody and is shared by everyone.

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, query};

use crate::{
    club::coach::rules::{
        analysis::GRADING,
        findings::{MoveFinding, Sureness},
    },
    db::{Flag, Reader, Transaction, Values, stored_names},
    reversi::Position,
};

stored_names!(Sureness {
    "plain" => [Sureness::Plain],
    "deep" => [Sureness::Deep],
    "exact" => [Sureness::Exact],
});

#[derive(FromRow)]
struct Row {
    square: String,
    sureness: Sureness,
    #[sqlx(try_from = "i64")]
    value: i32,
    is_best: Flag,
    sequel: String,
}

impl Row {
    fn into_finding(self, position: Position) -> Option<MoveFinding> {
        let sequel = self.sequel.split_whitespace().map(str::parse);
        Some(MoveFinding {
            position,
            square: self.square.parse().ok()?,
            sequel: sequel.try_collect().ok()?,
            value: self.value,
            is_best: self.is_best.into(),
            sureness: self.sureness,
        })
    }
}

/// What this engine has found out about the moves of a position.
pub async fn at(db: &mut Reader, position: Position) -> Result<Vec<MoveFinding>> {
    let find = query("SELECT * FROM findings WHERE board = $1 AND grading = $2");
    let rows: Vec<Row> = db.rows(find.bind(position.to_string()).bind(i64::from(GRADING))).await?;
    Ok(rows.into_iter().filter_map(|row| row.into_finding(position)).collect())
}

pub(in crate::club::coach) async fn save(
    tx: &mut Transaction,
    findings: &[MoveFinding],
) -> Result<()> {
    let rows = findings.iter().map(|finding| {
        Values::default()
            .with("board", finding.position.to_string())
            .with("square", finding.square.to_string())
            .with("sureness", finding.sureness)
            .with("grading", i64::from(GRADING))
            .with("value", i64::from(finding.value))
            .with("is_best", Flag::from(finding.is_best))
            .with("sequel", finding.sequel.iter().join(" "))
    });
    tx.insert_all(rows.collect(), "findings", "board, square, sureness").await?;
    Ok(())
}
