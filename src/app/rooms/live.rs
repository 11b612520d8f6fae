//! Rooms in memory. One stays there while anybody is visiting it.

use std::sync::{Arc, Weak};

use dashmap::DashMap;
use tokio::sync::{Mutex, broadcast, watch};

use crate::{
    app::TableHandle,
    people::PersonId,
    table::{Reaction, Room, RoomId},
};

/// A visitor who is further behind misses the oldest.
const REACTIONS_HELD: usize = 4;

pub struct RoomState {
    pub room: Room,
    /// It stays here after it has closed, until the next one opens.
    pub table: Option<TableHandle>,
}

#[derive(Default)]
pub(in crate::app) struct LiveRooms {
    by_id: Arc<DashMap<RoomId, Weak<LiveRoom>>>,
    /// How many sockets each person has.
    pub(super) following: DashMap<PersonId, u32>,
}

pub(super) struct LiveRoom {
    pub id: RoomId,
    /// `None` until it is read, and once it is deleted.
    pub state: watch::Sender<Option<Arc<RoomState>>>,
    pub reactions: broadcast::Sender<(PersonId, Reaction)>,
    /// Held while it is read, so that an older reading never replaces a newer one.
    pub reading: Mutex<()>,
    by_id: Arc<DashMap<RoomId, Weak<LiveRoom>>>,
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        self.by_id.remove_if(&self.id, |_, room| room.strong_count() == 0);
    }
}

impl LiveRooms {
    pub(super) fn find(&self, id: RoomId) -> Option<Arc<LiveRoom>> {
        self.by_id.get(&id)?.upgrade()
    }

    pub(super) fn find_or_add(&self, id: RoomId) -> Arc<LiveRoom> {
        let mut entry = self.by_id.entry(id).or_default();
        entry.upgrade().unwrap_or_else(|| {
            let (state, reading) = Default::default();
            let reactions = broadcast::Sender::new(REACTIONS_HELD);
            let live = Arc::new(LiveRoom { id, state, reactions, reading, by_id: self.by_id.clone() });
            *entry = Arc::downgrade(&live);
            live
        })
    }
}
