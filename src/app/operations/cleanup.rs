//! Deletes the anonymous people and rooms that nobody comes back to.

use std::{sync::Arc, time::Duration};

use crate::{
    app::{
        dependencies::Dependencies,
        error::Result,
        identity::PersonalData,
        rooms::LiveRooms,
        runtime::{BROWSERS, Clock},
    },
    store::Store,
    table::WALKOUTS_COUNT_FOR,
};

/// A family that plays every Eid keeps its room.
pub const UNUSED_FOR: Duration = Duration::from_hours(400 * 24);
const CHECK_EVERY: Duration = Duration::from_hours(1);

pub(in crate::app) struct Cleanup {
    store: Store,
    rooms: LiveRooms,
    personal_data: Arc<PersonalData>,
    clock: Clock,
}

impl Cleanup {
    pub fn new(shared: &Dependencies, rooms: &LiveRooms, personal_data: &Arc<PersonalData>) -> Cleanup {
        Cleanup {
            store: shared.store.clone(),
            rooms: rooms.clone(),
            personal_data: personal_data.clone(),
            clock: shared.clock.clone(),
        }
    }

    pub async fn keep_deleting(self: Arc<Self>) {
        loop {
            self.clock.sleep_until(Some(self.clock.now() + CHECK_EVERY)).await;
            if let Err(error) = self.delete_the_unused().await {
                tracing::warn!(%error, "could not delete unused people and rooms");
            }
        }
    }

    async fn delete_the_unused(&self) -> Result<()> {
        let now = self.clock.now();
        let since = now - UNUSED_FOR;

        for (identity, person) in self.store.inactive_anonymous_people(BROWSERS, since).await? {
            self.personal_data.erase_person(&identity, person).await?;
        }
        for room in self.store.unused_rooms(since).await? {
            self.rooms.delete(room).await?;
        }
        self.store.delete_walkouts_before(now - WALKOUTS_COUNT_FOR).await?;
        Ok(self.store.delete_old_secrets(since, now).await?)
    }
}
