//! The process's heartbeat, its total downtime, and the recent problems that the operator can list.

use std::{net::SocketAddr, time::Duration};

use super::{Store, document::to_json, error::Result};
use crate::game::Time;

impl Store {
    /// Counts the time since the last heartbeat as downtime, and returns the total downtime so far.
    pub async fn record_start(&self, now: Time) -> Result<Duration> {
        let upsert = sqlx::query_scalar!(
            "INSERT INTO uptime (id, seen_at, down_ms) VALUES (1, ?1, 0)
             ON CONFLICT DO UPDATE SET down_ms = down_ms + max(0, ?1 - seen_at), seen_at = ?1
             RETURNING down_ms",
            now.0,
        );

        // `fetch_all` runs the statement to its end, which is when SQLite commits it.
        let down_ms: i64 = upsert.fetch_all(&self.writer).await?.iter().sum();
        Ok(Duration::from_millis(down_ms.max(0).cast_unsigned()))
    }

    pub async fn record_site_address(&self, address: Option<SocketAddr>) -> Result<()> {
        let address = address.map(|address| address.to_string());
        sqlx::query!("UPDATE uptime SET site_address = ?", address).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn heartbeat(&self, now: Time, servers: u32) -> Result<()> {
        sqlx::query!("UPDATE uptime SET seen_at = ?, servers = ?", now.0, servers).execute(&self.writer).await?;
        Ok(())
    }

    /// Stores the lines, and then deletes all but the newest `limit`.
    pub async fn add_problems(&self, lines: &[String], limit: u32) -> Result<()> {
        let lines = to_json(&lines);
        sqlx::query!("INSERT INTO problems (line) SELECT value FROM json_each(?)", lines).execute(&self.writer).await?;
        sqlx::query!("DELETE FROM problems WHERE id <= (SELECT max(id) FROM problems) - ?", limit)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
