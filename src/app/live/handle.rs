use std::{ops::Range, sync::Arc};

use tokio::sync::{mpsc, oneshot, watch};

use crate::{
    app::DeliveryNotes,
    app::{AppError, Delay, LostTime, error::Result, services::Services},
    people::{CommunityId, OutsideId, PersonId},
    store::{Home, StoreError},
    table::{Input, Refusal, Table, TableEvent, TableId, TableView, Viewer},
};

pub(super) enum TaskMessage {
    /// The answer is the table as the input left it, once that is stored. Boxed, since every queue has room for 32.
    Input(Box<Input>, oneshot::Sender<Result<Arc<Table>>>),
    /// Someone's preferences have changed, and with them what is due and what they are shown.
    Refresh,
    Release,
}

/// A front end's way to a live table. It gives views and events, and never the table itself.
#[derive(Clone)]
pub struct TableHandle {
    pub(super) messages: mpsc::Sender<TaskMessage>,
    pub(super) stored: watch::Receiver<Arc<Table>>,
    pub(super) home: Arc<Home>,
    pub(super) services: Arc<Services>,
    pub(super) lost_time: LostTime,
}

impl TableHandle {
    pub fn id(&self) -> TableId {
        self.stored.borrow().id()
    }

    pub fn version(&self) -> u32 {
        self.stored.borrow().version()
    }

    pub fn is_open(&self) -> bool {
        self.stored.borrow().is_open()
    }

    pub fn place(&self) -> &OutsideId {
        &self.home.place
    }

    /// What the person may see and do, as the table was last stored.
    pub fn view_for(&self, person: PersonId) -> TableView {
        self.view_of(&self.table(), person, false)
    }

    pub fn public_view(&self) -> TableView {
        self.view_for(PersonId::UNKNOWN)
    }

    pub fn events(&self, numbers: Range<usize>) -> Vec<TableEvent> {
        self.stored.borrow().events(numbers)
    }

    /// Waits until a view may differ from the last time that this returned. False when the table has left memory.
    pub async fn changed(&mut self) -> bool {
        self.stored.changed().await.is_ok()
    }

    pub(in crate::app) async fn closed(mut self) {
        let _ = self.stored.wait_for(|table| !table.is_open()).await;
    }

    /// Whether `changed` would return true at once.
    pub fn has_changed(&self) -> bool {
        self.stored.borrow().has_changed()
    }

    /// Makes `changed` wait for what comes after this moment.
    pub fn mark_seen(&mut self) {
        self.stored.mark_unchanged();
    }

    /// To hold while something is on its way to the table's players.
    pub fn begin_delay(&self) -> Delay {
        self.lost_time.begin()
    }

    /// For a table whose front end is not running: none of its timers runs out while it stays in memory.
    pub fn hold_timers(&self) {
        self.lost_time.never_end();
    }

    /// Closes a table that can no longer be shown.
    pub async fn abandon(&self) {
        let (reply, outcome) = oneshot::channel();
        let _ = self.messages.send(TaskMessage::Input(Box::new(Input::Abandon), reply)).await;
        if let Ok(Err(error @ AppError::Database(_))) = outcome.await {
            tracing::error!(table = %self.id(), %error, "could not close a table");
        }
    }

    /// Lets a closed table go, once its front end has shown all of it.
    pub async fn release(&self) {
        let _ = self.messages.send(TaskMessage::Release).await;
        self.messages.closed().await;
    }

    /// The front end's own notes on the table. `None` when the table is gone.
    pub async fn notes<T: DeliveryNotes>(&self) -> Result<Option<T>> {
        match self.services.store.read_notes(self.id()).await {
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(table = %self.id(), %error, "a table is shown anew");
                Ok(Some(T::default()))
            }
            other => Ok(other?),
        }
    }

    pub async fn save_notes(&self, notes: &impl DeliveryNotes) -> Result<()> {
        Ok(self.services.store.save_notes(self.id(), notes).await?)
    }

    /// A table that is shown up to date need not be loaded after a restart until it has something due.
    pub fn note_shown(&self, version: u32) {
        self.services.shown.insert(self.id(), version);
    }

    pub(in crate::app) fn community(&self) -> CommunityId {
        self.home.community
    }

    pub(in crate::app) fn table(&self) -> Arc<Table> {
        self.stored.borrow().clone()
    }

    pub(in crate::app) fn view_of(&self, table: &Table, person: PersonId, is_moderator: bool) -> TableView {
        let viewer = Viewer { person, is_moderator, preferences: self.services.people.preferences(person) };
        table.view_for(&viewer, self.services.clock.now())
    }

    pub(in crate::app) async fn step(&self, input: Input) -> Result<Arc<Table>> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.messages.try_send(TaskMessage::Input(Box::new(input), reply));
        outcome
            .await
            .unwrap_or_else(|_| Err(if self.messages.is_closed() { Refusal::Closed.into() } else { AppError::Busy }))
    }

    /// A full queue has the same effect.
    pub(in crate::app) fn refresh(&self) {
        let _ = self.messages.try_send(TaskMessage::Refresh);
    }
}
