//! The time that players have lost to delays and outages, stored so that a restart does not forget it.

use serde::Serialize;

use super::{Store, document::to_json, error::Result};
use crate::table::TableId;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct LostTimeRow {
    pub table: TableId,
    /// The row counts only while the table has this version.
    pub version: u32,
    pub lost_ms: u64,
}

impl Store {
    /// Skips the rows of tables that no longer exist.
    pub async fn save_lost_time(&self, rows: &[LostTimeRow]) -> Result<()> {
        let rows = to_json(&rows);
        let replace = sqlx::query!(
            "REPLACE INTO lost_time SELECT tables.id, value ->> 'version', value ->> 'lost_ms'
             FROM json_each(?) JOIN tables ON tables.id = value ->> 'table'",
            rows,
        );
        replace.execute(&self.writer).await?;
        Ok(())
    }
}
