//! What people in a Discord channel do about its table's room: getting a link for themselves, and managing guests.

use std::sync::Arc;

use super::{LiveRooms, RoomHandle};
use crate::{
    app::{
        communities::Communities,
        dependencies::Dependencies,
        error::{AppError, Result, ignore_refusal},
        identity::{Caller, Sessions, new_room_code},
        tables::{LiveTables, TableHandle, Tables},
    },
    people::{GuestPolicy, Person, PersonId},
    room::{self, RoomKind},
    store::{Store, TableAddress},
    table::{Action, Actor, HowToJoin, Input, Refusal, TableId},
};

pub struct ChannelRooms {
    rooms: LiveRooms,
    live_tables: Arc<LiveTables>,
    tables: Arc<Tables>,
    sessions: Arc<Sessions>,
    communities: Arc<Communities>,
    store: Store,
}

/// What one person may do about a table's guests.
#[derive(Default)]
pub struct GuestControls {
    /// The table at which guests can be removed.
    pub table: Option<TableId>,
    pub may_withdraw_link: bool,
    /// Guests whom the person may remove, or vote to remove.
    pub removable: Vec<Person>,
    /// Removed guests whom the person may let back.
    pub readmittable: Vec<Person>,
}

impl ChannelRooms {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        rooms: &LiveRooms,
        live_tables: &Arc<LiveTables>,
        tables: &Arc<Tables>,
        sessions: &Arc<Sessions>,
        communities: &Arc<Communities>,
    ) -> ChannelRooms {
        ChannelRooms {
            rooms: rooms.clone(),
            live_tables: live_tables.clone(),
            tables: tables.clone(),
            sessions: sessions.clone(),
            communities: communities.clone(),
            store: shared.store.clone(),
        }
    }

    /// A pass that leads to the caller's own seat, or to watching the table.
    pub async fn pass_to(&self, caller: &Caller, table: &TableHandle) -> Result<String> {
        let room = self.admit(caller, table).await?;
        self.sessions.new_pass(caller, Some(room.id())).await
    }

    /// Lets the caller into the room of the table in their channel, and returns its code. `None` with no table open.
    pub async fn enter(&self, caller: &Caller) -> Result<Option<String>> {
        let table = match self.tables.here(caller).await {
            Err(AppError::NoTable) => return Ok(None),
            found => found?,
        };
        Ok(Some(self.admit(caller, &table).await?.state().saved().code.clone()))
    }

    /// Returns the code of a link that seats guests here and at the rematches. Only the lobby's host may ask.
    pub async fn invite_guests(&self, caller: &Caller, table: &TableHandle) -> Result<String> {
        self.tables.act(caller, table, Action::OpenRules).await?;
        if self.communities.settings(caller).await?.guests == GuestPolicy::Forbidden {
            return Err(room::Refusal::GuestsForbidden.into());
        }

        let room = self.room_of(table).await?.step(room::Input::OpenGuestLink(caller.id())).await?;
        Ok(room.saved().code.clone())
    }

    /// Ends the link for good, and its guests' access with it. `table` is any table that the link has led to.
    pub async fn withdraw_guest_link(&self, caller: &Caller, table: TableId) -> Result<()> {
        let room = self.managed_room(caller, table).await?;
        let withdrawn = room.step(room::Input::WithdrawGuestLink(actor(caller), new_room_code())).await?;

        let Some(table) = self.table_of(&withdrawn).await? else { return Ok(()) };
        let state = table.table();
        for guest in state.people().into_iter().filter_map(|id| state.person(id)).filter(|person| person.is_guest) {
            ignore_refusal(table.step(Input::Action(guest.clone().into(), Action::Leave { confirmed: true })).await)?;
        }
        Ok(())
    }

    pub async fn readmit_guest(&self, caller: &Caller, table: TableId, guest: PersonId) -> Result<()> {
        let room = self.managed_room(caller, table).await?;

        // The table goes first, or it would tell the room again that they are out.
        if let Some(table) = self.table_of(&room.state()).await? {
            ignore_refusal(table.step(Input::Readmit(guest)).await)?;
        }
        room.step(room::Input::ReadmitGuest(actor(caller), guest)).await.map(drop)
    }

    pub fn controls_at(&self, caller: &Caller, table: &TableHandle) -> GuestControls {
        table.room().map(|room| self.controls(caller, &room.state(), Some(table))).unwrap_or_default()
    }

    /// Refuses anyone who does not manage the guest link. `table` is any table that the link has led to.
    pub async fn controls_of_link(&self, caller: &Caller, table: TableId) -> Result<GuestControls> {
        let room = self.managed_room(caller, table).await?.state();
        Ok(self.controls(caller, &room, self.table_of(&room).await?.as_ref()))
    }

    fn controls(&self, caller: &Caller, room: &room::Room, table: Option<&TableHandle>) -> GuestControls {
        let view = table.map(|table| self.tables.view(caller, table));
        let may_remove = |guest: &&Person| view.as_ref().is_some_and(|view| view.allows(&Action::Kick(guest.id)));
        let manages_link = room.has_guest_link() && room.check_manages_guests(&actor(caller)).is_ok();
        let banned_guests = room.saved().banned.iter().filter(|banned| banned.is_guest && manages_link);

        GuestControls {
            table: table.map(TableHandle::id),
            may_withdraw_link: manages_link,
            removable: room.guests().filter(may_remove).cloned().collect(),
            readmittable: banned_guests.cloned().collect(),
        }
    }

    /// Gives the caller a day's access to the room, because Discord has shown that they are in the channel.
    async fn admit(&self, caller: &Caller, table: &TableHandle) -> Result<RoomHandle> {
        caller.count_request()?;
        self.communities.check_not_barred(caller).await?;
        if table.table().news().has_removed(caller.id()) {
            return Err(Refusal::Kicked.into());
        }
        // Watching a daily deal would give its cards away.
        if table.table().setup().daily.is_some() && !table.is_seated(caller.id()) {
            return Err(Refusal::NotSeated(HowToJoin::OwnTable).into());
        }

        let room = self.room_of(table).await?;
        let person = caller.stored_person().await?;
        // Someone who sat down as a guest stays one.
        let is_guest = table.table().person(person.id).is_some_and(|seated| seated.is_guest);
        room.step(room::Input::Admit(Person { is_guest, ..person })).await?;
        Ok(room)
    }

    async fn room_of(&self, table: &TableHandle) -> Result<RoomHandle> {
        if let Some(room) = table.room() {
            return Ok(room.clone());
        }
        let address = TableAddress { community: table.community(), location: table.location().clone() };
        table.attach(self.rooms.open(RoomKind::Channel, &address, Some(table.id())).await?).await
    }

    async fn table_of(&self, room: &room::Room) -> Result<Option<TableHandle>> {
        match room.saved().table {
            Some(id) => self.live_tables.get(id).await,
            None => Ok(None),
        }
    }

    /// The room that is at this table, which may be gone. If a rematch has taken the room on, it is the earliest later
    /// one in the channel whose open link the caller manages.
    async fn managed_room(&self, caller: &Caller, table: TableId) -> Result<RoomHandle> {
        caller.count_request()?;
        let mut refusal = AppError::Refused(Refusal::Closed);

        for id in self.store.channel_rooms_from(&caller.credentials().location, table).await? {
            let Some(room) = self.rooms.get(id).await? else { continue };
            let state = room.state();
            let is_at_the_table = state.saved().table == Some(table);
            if !is_at_the_table && !state.has_guest_link() {
                continue;
            }
            match state.check_manages_guests(&actor(caller)) {
                Ok(()) => return Ok(room),
                Err(not_theirs) if is_at_the_table => return Err(not_theirs.into()),
                Err(not_theirs) => refusal = not_theirs.into(),
            }
        }
        Err(refusal)
    }
}

fn actor(caller: &Caller) -> Actor {
    Actor { is_moderator: caller.credentials().is_moderator, ..caller.person().into() }
}
