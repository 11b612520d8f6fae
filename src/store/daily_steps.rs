//! Storing what a table's step does to its player's counted try at a daily deal.

use sqlx::SqliteConnection;

use super::{StoreError, error::Result};
use crate::{
    people::PersonId,
    table::{CloseReason, DailyNumber, DailyResult, Table},
};

#[derive(Clone, Copy)]
pub(super) enum TryChange {
    Begin,
    End(DailyResult),
    /// The table could not be shown, so the person may try again.
    Withdraw,
}

impl TryChange {
    /// What the step from `before` to `table` does to a try at a daily deal.
    pub fn of(before: Option<&Table>, table: &Table) -> Option<TryChange> {
        table.setup().daily?;
        let Some(before) = before else { return Some(TryChange::Begin) };
        let result = table.daily_result().filter(|_| before.is_open())?;

        let was_never_played = before.turn() == table.turn() && table.close_reason() == Some(CloseReason::Unreachable);
        Some(if was_never_played { TryChange::Withdraw } else { TryChange::End(result) })
    }
}

/// Beginning a second try fails as opening a second table in one location does.
pub(super) async fn change_try(
    db: &mut SqliteConnection,
    table: i64,
    person: PersonId,
    number: DailyNumber,
    change: TryChange,
) -> Result<()> {
    let outcome =
        match change {
            TryChange::Begin => {
                sqlx::query!(
                    "INSERT INTO daily_tries (person_id, number, table_id) VALUES (?, ?, ?)",
                    person.0,
                    number.0,
                    table
                )
                .execute(db)
                .await
            }
            TryChange::End(DailyResult { place, pick_ups }) => sqlx::query!(
                "UPDATE daily_tries SET table_id = NULL, place = ?, pick_ups = ? WHERE person_id = ? AND number = ?",
                place,
                pick_ups,
                person.0,
                number.0,
            )
            .execute(db)
            .await,
            TryChange::Withdraw => {
                sqlx::query!("DELETE FROM daily_tries WHERE person_id = ? AND number = ?", person.0, number.0)
                    .execute(db)
                    .await
            }
        };
    outcome.map(drop).map_err(StoreError::from_claiming_location)
}
