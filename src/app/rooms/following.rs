//! Bringing rooms into memory, keeping them current, and counting who follows them.

use std::sync::Arc;

use super::live::{LiveRoom, RoomState};
use crate::{
    app::{App, error::Result},
    people::PersonId,
    table::RoomId,
};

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
        // It is listed before it is read, so no change can fall between the two.
        let live = self.0.rooms.find_or_add(id);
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
            if let Some(live) = self.0.rooms.find(id) {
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
