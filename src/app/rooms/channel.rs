//! Ways in from a browser to another front end's table.

use super::codes::{self, new_code};
use crate::{
    app::{Caller, TableHandle, error::Result},
    people::{GuestPolicy, Person},
    store::{Home, NewRoom},
    table::{Action, RoomError, RoomId, RoomKind},
};

impl Caller {
    /// A pass that leads to the caller's own seat, or to a place to watch from.
    pub async fn pass_to(&self, table: &TableHandle) -> Result<String> {
        self.pass(Some(self.enter_room_of(table).await?)).await
    }

    pub(super) async fn enter_room_of(&self, table: &TableHandle) -> Result<RoomId> {
        let (room, person) = (self.room_of(table).await?, self.stored_person().await?);
        // One who sat down as a guest stays one.
        let is_guest = table.table().person(person.id).is_some_and(|seated| seated.is_guest);
        self.services().store.save_member(room, &Person { is_guest, ..person }).await?;
        self.app.refresh_rooms([room]).await?;
        Ok(room)
    }

    /// The code of a link that seats guests here and at the rematches. Only the host may ask.
    pub async fn invite_guests(&self, table: &TableHandle) -> Result<String> {
        self.act(table, Action::OpenRules).await?;
        if self.settings().await?.guests == GuestPolicy::Forbidden {
            return Err(RoomError::GuestsForbidden.into());
        }
        let (room, store) = (self.room_of(table).await?, &self.services().store);
        store.lock_room(room, false).await?;
        self.app.refresh_rooms([room]).await?;
        Ok(store.room(room).await?.ok_or(RoomError::WrongLink)?.code)
    }

    /// The link stops working for good, except for those who have sat down by it.
    pub async fn withdraw_guest_link(&self, table: &TableHandle) -> Result<()> {
        if !self.credentials.is_moderator {
            self.act(table, Action::Look).await?;
        }
        let (room, store) = (self.room_of(table).await?, &self.services().store);
        store.replace_link(room, &new_code(codes::ROOM)).await?;
        store.lock_room(room, true).await?;
        self.app.refresh_rooms([room]).await
    }

    async fn room_of(&self, table: &TableHandle) -> Result<RoomId> {
        self.count_request()?;
        let (services, home) = (self.services(), Home { community: table.community(), place: table.place().clone() });
        let new = NewRoom { code: new_code(codes::ROOM), kind: RoomKind::Channel, home, table: Some(table.id()) };
        Ok(services.store.add_room(new, services.clock.now()).await?)
    }
}
