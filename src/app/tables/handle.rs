//! A handle to a table in memory.

use std::{ops::Range, sync::Arc};

use super::machine::TableMachine;
use crate::{
    app::{
        error::{AppError, Result},
        rooms::RoomHandle,
        runtime::{Client, Delay, DeliveryNotes, Handle},
    },
    game::Time,
    people::{CommunityId, ExternalId, Person, PersonId},
    store::StoreError,
    table::{Authority, Input, Table, TableEvent, TableId, TableView},
};

/// A front end gets views and events from the handle, and never the table itself, which holds every hand.
#[derive(Clone)]
pub struct TableHandle(pub(super) Handle<TableMachine>);

/// What has become of a table that its tournament was watching.
pub(in crate::app) enum TableOutcome {
    /// It has closed, or can't be read any more.
    Closed,
    DesertedBy(Person),
    Unloaded,
}

impl TableHandle {
    pub fn id(&self) -> TableId {
        self.0.id()
    }

    pub fn version(&self) -> u32 {
        self.table().version()
    }

    pub fn is_open(&self) -> bool {
        self.table().is_open()
    }

    pub fn location(&self) -> &ExternalId {
        &self.0.context().address.location
    }

    /// What the person may see and do with no special powers, as the table was last stored.
    pub fn view_for(&self, person: PersonId) -> TableView {
        self.view_of(&self.table(), person, Authority::Player)
    }

    pub fn public_view(&self) -> TableView {
        self.view_for(PersonId::UNKNOWN)
    }

    pub fn events(&self, numbers: Range<usize>) -> Vec<TableEvent> {
        self.table().events(numbers)
    }

    pub fn is_seated(&self, person: PersonId) -> bool {
        self.table().role_of(person).is_seated()
    }

    /// Whether the person has this table open in a browser.
    pub fn is_in_a_browser(&self, person: PersonId) -> bool {
        self.room().is_some_and(|room| room.state().is_connected(person))
    }

    /// Whether guests can come to this table by a link.
    pub fn has_guest_link(&self) -> bool {
        self.room().is_some_and(|room| room.state().has_guest_link())
    }

    /// Waits until a view may differ from the last time that this returned. False when the table has left memory.
    pub async fn changed(&mut self) -> bool {
        self.0.changed().await
    }

    /// Whether `changed` would return true at once.
    pub fn has_changed(&self) -> bool {
        self.0.has_changed()
    }

    /// Makes `changed` wait for what comes after this moment.
    pub fn mark_seen(&mut self) {
        self.0.mark_seen();
    }

    /// A front end holds the delay while a message is on its way to the table's players.
    pub fn begin_delay(&self) -> Delay {
        self.0.context().wait_clock.begin_delivery()
    }

    /// Closes a table that can no longer be shown.
    pub async fn abandon(&self) {
        if let Err(error @ AppError::Database(_)) = self.step(Input::Abandon).await {
            tracing::error!(table = %self.id(), %error, "could not close a table");
        }
    }

    /// Lets a closed table go, once its front end has shown all of it. Its match and results stay.
    pub async fn release(&self) {
        let _no_steps = self.0.hold_steps().await;
        let removal = async {
            // Once the table is gone, nothing would remember whom it has voted out.
            self.0.context().inform_room(&self.table()).await?;
            Ok::<_, AppError>(self.0.machine().store.remove_table(self.id()).await?)
        };
        if let Err(error) = Box::pin(removal).await {
            tracing::warn!(table = %self.id(), %error, "could not remove a finished table");
        }
        self.0.retire();
    }

    /// The front end's own notes on the table. `None` when the table is gone.
    pub async fn notes<T: DeliveryNotes>(&self) -> Result<Option<T>> {
        match self.0.machine().store.read_delivery_notes(self.id()).await {
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(table = %self.id(), %error, "a table is shown anew");
                Ok(Some(T::default()))
            }
            other => Ok(other?),
        }
    }

    pub async fn save_notes(&self, notes: &impl DeliveryNotes) -> Result<()> {
        Ok(self.0.machine().store.save_delivery_notes(self.id(), notes).await?)
    }

    /// A table that is shown up to date need not be loaded after a restart until it has something due.
    pub fn note_shown(&self, version: u32) {
        self.0.machine().shown.insert(self.id(), version);
    }

    /// A table that a front end posts can leave memory only while that front end is idle at its latest version. With
    /// `None`, the front end has work to do.
    pub fn note_idle_at(&self, version: Option<u32>) {
        self.0.context().delivery.lock().idle_at = version;
    }

    /// Delays unloading until this time at least. An earlier time than was asked for before changes nothing.
    pub fn keep_in_memory_until(&self, time: Time) {
        let mut delivery = self.0.context().delivery.lock();
        delivery.needed_until = delivery.needed_until.max(Some(time));
    }

    pub(in crate::app) fn community(&self) -> CommunityId {
        self.0.context().address.community
    }

    pub(in crate::app) fn table(&self) -> Arc<Table> {
        self.0.state()
    }

    pub(in crate::app) fn view_of(&self, table: &Table, person: PersonId, authority: Authority) -> TableView {
        self.0.machine().view_of(table, person, authority)
    }

    pub(in crate::app) fn room(&self) -> Option<&RoomHandle> {
        self.0.context().room.get()
    }

    /// Gives a table in a channel the room that was made for it. A table that has one keeps it.
    pub(in crate::app) async fn attach(&self, room: RoomHandle) -> Result<RoomHandle> {
        let room = self.0.context().room.get_or_init(|| room).clone();
        self.0.touch();
        self.0.context().inform_room(&self.table()).await?;
        Ok(room)
    }

    pub(in crate::app) async fn step(&self, input: Input) -> Result<Arc<Table>> {
        self.0.step(input.into()).await
    }

    /// Like `step`, for a person's press, which is turned away while the table can't keep up.
    pub(in crate::app) async fn request(&self, input: Input) -> Result<Arc<Table>> {
        self.0.request(input.into()).await
    }

    /// Returns once this turn is over, or the table has left memory.
    pub(in crate::app) async fn until_past_turn(mut self, turn: u32) {
        while self.table().turn() == turn && self.changed().await {}
    }

    /// The computers' searches at this table now come out of this client's share.
    pub(in crate::app) fn charge_searches_to(&self, client: Client) {
        *self.0.context().client.lock() = client;
    }

    /// A handle that does not keep the table from leaving memory.
    pub(in crate::app) fn passive(&self) -> TableHandle {
        TableHandle(self.0.passive())
    }

    /// Returns once one of these people has deserted the table, it has closed, or it has left memory.
    pub(in crate::app) async fn until_closed_or_deserted_by(mut self, people: Vec<PersonId>) -> TableOutcome {
        while self.is_open() {
            if let Some(deserter) = self.table().deserters().into_iter().find(|person| people.contains(&person.id)) {
                return TableOutcome::DesertedBy(deserter);
            }
            if !self.changed().await {
                let is_unloaded = self.0.machine().unloaded.contains(self.id());
                return if is_unloaded { TableOutcome::Unloaded } else { TableOutcome::Closed };
            }
        }
        TableOutcome::Closed
    }
}
