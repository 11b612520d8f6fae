//! A handle to a tournament in memory.

use std::sync::Arc;

use super::TournamentMachine;
use crate::{
    app::{
        error::Result,
        runtime::{DeliveryNotes, Handle, UNLOAD_AFTER},
    },
    game::Time,
    people::{CommunityId, ExternalId, PersonId},
    room,
    store::{StoreError, write_document},
    table::{Authority, TournamentId},
    tournament::{Tournament, TournamentInput, TournamentView},
};

/// The tournament stays in memory while anyone holds a handle, except the one that its front end is given to show.
#[derive(Clone)]
pub struct TournamentHandle(pub(super) Handle<TournamentMachine>);

impl TournamentHandle {
    pub fn id(&self) -> TournamentId {
        self.0.id()
    }

    pub fn is_open(&self) -> bool {
        self.tournament().is_open()
    }

    pub fn location(&self) -> &ExternalId {
        &self.0.context().address.location
    }

    pub fn public_view(&self) -> TournamentView {
        self.view_for(PersonId::UNKNOWN, Authority::Player)
    }

    /// Waits for a change since the last time that this returned, or since the handle was made. False when the
    /// tournament has left memory.
    pub async fn changed(&mut self) -> bool {
        self.0.changed().await
    }

    /// A handle that keeps the tournament in memory, for a front end that has work to do. `None` if it has left.
    pub fn keep_in_memory(&self) -> Option<TournamentHandle> {
        self.0.active().map(TournamentHandle)
    }

    /// Called by a front end that has made a location for one of the stage's tables.
    pub async fn give_location(&self, table: usize, key: String) -> Result<()> {
        self.step(TournamentInput::SetLocation(table, key)).await.map(drop)
    }

    /// Ends a tournament that can no longer be shown.
    pub async fn abandon(&self) -> Result<()> {
        self.step(TournamentInput::Abandon).await.map(drop)
    }

    /// The front end's own notes on the tournament. `None` once its end is shown.
    pub async fn notes<T: DeliveryNotes>(&self) -> Result<Option<T>> {
        match self.0.machine().store.read_tournament_notes(self.id()).await {
            Err(StoreError::Unreadable(_)) => Ok(Some(T::default())),
            other => Ok(other?),
        }
    }

    /// `None` says that the tournament's end is shown. Saving wakes its followers, in case one waits for a post.
    pub async fn save_notes(&self, notes: Option<&impl DeliveryNotes>) -> Result<()> {
        self.0.machine().store.save_tournament_notes(self.id(), notes.map(write_document)).await?;
        self.0.touch();
        Ok(())
    }

    pub(in crate::app) fn community(&self) -> CommunityId {
        self.0.context().address.community
    }

    pub(in crate::app) fn tournament(&self) -> Arc<Tournament> {
        self.0.state()
    }

    pub(in crate::app) fn view_for(&self, person: PersonId, authority: Authority) -> TournamentView {
        self.tournament().view_for(person, authority, self.0.machine().pace)
    }

    /// Tells the tournament's room of it, if it has one that does not know yet.
    pub(super) async fn inform_room(&self) -> Result<()> {
        let Some(room) = &self.0.context().room else { return Ok(()) };
        if room.state().latest_tournament() < Some(self.id()) && !room.is_deleted() {
            room.step(room::Input::TournamentOpened(self.id())).await?;
        }
        Ok(())
    }

    pub(super) async fn step(&self, input: TournamentInput) -> Result<Arc<Tournament>> {
        self.0.step(input).await
    }

    /// Returns once the tournament has left memory, to come back at `due`. It stays while anyone else has a handle, as
    /// each of its tables in memory does.
    pub(super) async fn unload_when_unused(&self, due: Time) {
        let TournamentMachine { agenda, clock, .. } = self.0.machine();
        loop {
            let unload_at = clock.now() + UNLOAD_AFTER;
            let is_dormant = unload_at + UNLOAD_AFTER < due;
            clock.sleep_until(is_dormant.then_some(unload_at)).await;

            if self.0.unload_if_unused(|| agenda.insert(self.id(), due)) {
                return;
            }
        }
    }

    /// Postpones the tournament's deadlines by the time that its front end has been down since the last call.
    pub(super) async fn give_back_lost_time(&self) -> Result<()> {
        let context = self.0.context();
        let mut given_back = context.given_back.lock().await;
        let lost = self.0.machine().outages.lost_in(&context.community);

        if lost > *given_back {
            self.step(TournamentInput::Postpone(lost - *given_back)).await?;
            *given_back = lost;
        }
        Ok(())
    }
}
