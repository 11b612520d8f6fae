//! Storing what a table's step does to its player's counted try at a daily deal.

use sqlx::SqliteConnection;

use super::{StoreError, error::Result};
use crate::{
    people::PersonId,
    table::{CloseReason, DailyNumber, DailyResult, Table},
};

#[derive(Clone, Copy)]
pub(super) struct TryChange {
    number: DailyNumber,
    kind: ChangeKind,
}

#[derive(Clone, Copy)]
enum ChangeKind {
    Begin,
    End(DailyResult),
    /// The table could not be shown, so the person may try again.
    Withdraw,
}

impl TryChange {
    /// What the step from `before` to `table` does to a counted try.
    pub fn of(before: Option<&Table>, table: &Table) -> Option<TryChange> {
        let number = table.setup().counted_daily()?.number;
        let Some(before) = before else { return Some(TryChange { number, kind: ChangeKind::Begin }) };
        let result = table.daily_result().filter(|_| before.is_open())?;

        let was_never_played = before.turn() == table.turn() && table.close_reason() == Some(CloseReason::Unreachable);
        let kind = if was_never_played { ChangeKind::Withdraw } else { ChangeKind::End(result) };
        Some(TryChange { number, kind })
    }

    /// Beginning a second try fails as opening a second table in one location does.
    pub async fn write(self, db: &mut SqliteConnection, table: i64, person: PersonId) -> Result<()> {
        let number = self.number.0;
        let statement = match self.kind {
            ChangeKind::Begin => sqlx::query!(
                "INSERT INTO daily_tries (person_id, number, table_id) VALUES (?, ?, ?)",
                person.0,
                number,
                table
            ),
            ChangeKind::End(DailyResult { place, pick_ups }) => sqlx::query!(
                "UPDATE daily_tries SET table_id = NULL, place = ?, pick_ups = ? WHERE person_id = ? AND number = ?",
                place,
                pick_ups,
                person.0,
                number,
            ),
            ChangeKind::Withdraw => {
                sqlx::query!("DELETE FROM daily_tries WHERE person_id = ? AND number = ?", person.0, number)
            }
        };
        statement.execute(db).await.map(drop).map_err(StoreError::from_claiming_location)
    }
}
