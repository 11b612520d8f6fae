//! Rooms in memory. One stays there while anybody is visiting it.

use std::sync::{Arc, Weak};

use dashmap::DashMap;
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, broadcast, watch};

use crate::{
    app::{App, TableHandle, error::Result},
    people::PersonId,
    table::{Room, RoomId},
};

/// A visitor who is further behind misses the oldest.
const REACTIONS_HELD: usize = 4;

/// There is no free text, so there is nothing to moderate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    Laugh,
    Clap,
    Shock,
    Cry,
    Devil,
    Hurry,
}

pub struct RoomState {
    pub room: Room,
    /// It stays here after it has closed, until the next one opens.
    pub table: Option<TableHandle>,
}

#[derive(Default)]
pub(in crate::app) struct LiveRooms {
    by_id: Arc<DashMap<RoomId, Weak<LiveRoom>>>,
    /// How many sockets each person has.
    following: DashMap<PersonId, u32>,
}

pub(super) struct LiveRoom {
    id: RoomId,
    /// `None` until it is read, and once it is deleted.
    pub state: watch::Sender<Option<Arc<RoomState>>>,
    pub reactions: broadcast::Sender<(PersonId, Reaction)>,
    /// Held while it is read, so that an older reading never replaces a newer one.
    reading: Mutex<()>,
    by_id: Arc<DashMap<RoomId, Weak<LiveRoom>>>,
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        self.by_id.remove_if(&self.id, |_, room| room.strong_count() == 0);
    }
}

/// Counts one socket until it is dropped.
pub struct SocketCount(App, PersonId);

impl Drop for SocketCount {
    fn drop(&mut self) {
        self.0.0.metrics.sockets.dec();
        self.0.0.rooms.following.remove_if_mut(&self.1, |_, sockets| {
            *sockets -= 1;
            *sockets == 0
        });
    }
}

impl App {
    pub fn count_socket(&self, person: PersonId) -> SocketCount {
        self.0.metrics.sockets.inc();
        *self.0.rooms.following.entry(person).or_default() += 1;
        SocketCount(self.clone(), person)
    }

    /// If so, their turn reaches them with no mention.
    pub fn is_in_a_browser(&self, person: PersonId) -> bool {
        self.0.rooms.following.contains_key(&person)
    }

    pub(super) async fn live_room(&self, id: RoomId) -> Result<Arc<LiveRoom>> {
        let by_id = &self.0.rooms.by_id;
        // It is listed before it is read, so no change can fall between the two.
        let live = {
            let mut entry = by_id.entry(id).or_default();
            entry.upgrade().unwrap_or_else(|| {
                let (state, reading) = Default::default();
                let reactions = broadcast::Sender::new(REACTIONS_HELD);
                let live = Arc::new(LiveRoom { id, state, reactions, reading, by_id: by_id.clone() });
                *entry = Arc::downgrade(&live);
                live
            })
        };
        let reading = live.reading.lock().await;
        if live.state.borrow().is_none() {
            self.read_room(&live).await?;
        }
        drop(reading);
        Ok(live)
    }

    /// To call once a change to them is stored.
    pub(in crate::app) async fn refresh_rooms(&self, rooms: impl IntoIterator<Item = RoomId>) -> Result<()> {
        for id in Vec::from_iter(rooms) {
            let live = self.0.rooms.by_id.get(&id).and_then(|live| live.upgrade());
            if let Some(live) = live {
                let _reading = live.reading.lock().await;
                self.read_room(&live).await?;
            }
        }
        Ok(())
    }

    /// The caller holds `reading`.
    async fn read_room(&self, live: &LiveRoom) -> Result<()> {
        let Some(room) = self.0.services.store.room(live.id).await? else {
            live.state.send_replace(None);
            return Ok(());
        };
        let known = live.state.borrow().as_ref().and_then(|state| state.table.clone());
        // A closed table takes no more changes, so it would go on naming someone who has erased themselves.
        let has_lost_a_member = live.state.borrow().iter().any(|old| old.room.members.len() > room.members.len());
        let table = match (known, room.table) {
            (Some(known), Some(id)) if known.id() == id && !has_lost_a_member => Some(known),
            (_, Some(id)) => self.0.tables.get(id).await?,
            (_, None) => None,
        };
        live.state.send_replace(Some(Arc::new(RoomState { room, table })));
        Ok(())
    }
}
