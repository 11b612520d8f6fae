//! The rooms in memory, for the other services. A room stays there while a socket, a table or a tournament holds it.

use std::sync::Arc;

use super::{RoomHandle, machine::RoomMachine};
use crate::{
    app::{
        dependencies::Dependencies,
        error::Result,
        identity::new_room_code,
        runtime::{BROWSERS, Clock, Registry},
    },
    people::{ExternalId, PersonId},
    room::{Input, Refusal, Room, RoomId, RoomKind},
    store::{Store, TableAddress},
    table::TableId,
};

#[derive(Clone)]
pub(in crate::app) struct LiveRooms {
    registry: Arc<Registry<RoomMachine>>,
    store: Store,
    clock: Clock,
}

/// All open tables share one leaderboard and one rating.
pub(super) fn strangers_community() -> ExternalId {
    ExternalId::new(BROWSERS, "strangers")
}

impl LiveRooms {
    pub fn new(shared: &Dependencies) -> LiveRooms {
        let machine = RoomMachine { store: shared.store.clone(), clock: shared.clock.clone() };
        LiveRooms {
            registry: Arc::new(Registry::new(machine)),
            store: shared.store.clone(),
            clock: shared.clock.clone(),
        }
    }

    /// `None` if the room was deleted.
    pub async fn get(&self, id: RoomId) -> Result<Option<RoomHandle>> {
        let Some(own) = self.registry.get(id).await? else { return Ok(None) };
        let parent = match own.context().parent {
            Some(parent) => self.registry.get(parent).await?,
            None => None,
        };
        Ok(Some(RoomHandle { own, parent }))
    }

    /// The room that made this location for itself, if one did.
    pub async fn at(&self, location: &ExternalId) -> Result<Option<RoomHandle>> {
        match self.store.room_at(location, None).await? {
            Some(id) => self.get(id).await,
            None => Ok(None),
        }
    }

    /// Makes an empty room. If `table` has a room already, that one is returned.
    pub async fn open(&self, kind: RoomKind, address: &TableAddress, table: Option<TableId>) -> Result<RoomHandle> {
        let room = Room::open(kind, new_room_code(), table, self.clock.now());
        let id = self.store.add_room(&room, address).await?;
        Ok(self.get(id).await?.ok_or(Refusal::WrongLink)?)
    }

    /// Steps each room that has the person as a member, or has banned them.
    pub async fn tell_rooms_naming(&self, person: PersonId, input: impl Fn() -> Input) -> Result<()> {
        for room in self.registry.get_all(self.store.rooms_referring_to(person).await?).await? {
            room.step(input()).await?;
        }
        Ok(())
    }

    /// The rooms whose pages can show the person's name.
    pub async fn showing(&self, person: PersonId) -> Result<Vec<RoomId>> {
        Ok(self.store.rooms_showing(person, &strangers_community()).await?)
    }

    /// Has the open pages of these rooms draw their results again.
    pub async fn redraw(&self, rooms: Vec<RoomId>) -> Result<()> {
        for room in Vec::from_iter(rooms.into_iter().filter_map(|id| self.registry.in_memory(id))) {
            room.step(Input::NamesChanged).await?;
        }
        Ok(())
    }

    /// A community that a room made goes with its last room.
    pub async fn delete(&self, id: RoomId) -> Result<()> {
        self.store.delete_room(id, BROWSERS).await?;
        if let Some(room) = self.registry.in_memory(id) {
            room.retire();
        }
        Ok(())
    }
}
