//! Deletes the guests and rooms that nobody comes back to.

use std::{sync::Arc, time::Duration};

use crate::{
    app::{
        error::Result,
        foundation::Foundation,
        identity::PersonalData,
        rooms::LiveRooms,
        runtime::{BROWSERS, Clock},
    },
    store::Store,
};

/// A family that plays every Eid keeps its room.
pub const UNUSED_FOR: Duration = Duration::from_secs(400 * 24 * 60 * 60);
const LOOK_EVERY: Duration = Duration::from_secs(60 * 60);

pub(in crate::app) struct Cleanup {
    store: Store,
    rooms: LiveRooms,
    personal_data: Arc<PersonalData>,
    clock: Clock,
}

impl Cleanup {
    pub fn new(base: &Foundation, rooms: &LiveRooms, personal_data: &Arc<PersonalData>) -> Cleanup {
        Cleanup {
            store: base.store.clone(),
            rooms: rooms.clone(),
            personal_data: personal_data.clone(),
            clock: base.clock.clone(),
        }
    }

    pub async fn keep_deleting(self: Arc<Self>) {
        loop {
            self.clock.sleep_until(Some(self.clock.now() + LOOK_EVERY)).await;
            if let Err(error) = self.delete_the_unused().await {
                tracing::warn!(%error, "could not delete unused guests and rooms");
            }
        }
    }

    async fn delete_the_unused(&self) -> Result<()> {
        let now = self.clock.now();
        let since = now - UNUSED_FOR;

        for (identity, guest) in self.store.unused_guests(BROWSERS, since).await? {
            self.personal_data.erase_person(&identity, guest).await?;
        }
        for room in self.store.unused_rooms(since).await? {
            self.rooms.delete(room).await?;
        }
        Ok(self.store.delete_old_secrets(since, now).await?)
    }
}
