//! Deletes the guests and rooms that nobody comes back to.

use std::time::Duration;

use super::browsers::WEB;
use crate::app::{App, error::Result};

/// A family that plays every Eid keeps its room.
pub const UNUSED_FOR: Duration = Duration::from_secs(400 * 24 * 60 * 60);
const LOOK_EVERY: Duration = Duration::from_secs(60 * 60);

impl App {
    pub(in crate::app) async fn keep_deleting_the_unused(self) {
        loop {
            self.clock().sleep_until(Some(self.clock().now() + LOOK_EVERY)).await;
            if let Err(error) = self.delete_the_unused().await {
                tracing::warn!(%error, "could not delete unused guests and rooms");
            }
        }
    }

    async fn delete_the_unused(&self) -> Result<()> {
        let (store, now) = (&self.0.services.store, self.clock().now());
        let since = now - UNUSED_FOR;
        for (identity, guest) in store.unused_guests(WEB, since).await? {
            self.erase(&identity, guest).await?;
        }
        for room in store.unused_rooms(since).await? {
            store.delete_room(room, WEB).await?;
            self.refresh_rooms([room]).await?;
        }
        Ok(store.delete_old_secrets(since, now).await?)
    }
}
