use std::{future, sync::Arc};

use super::TournamentMachine;
use crate::{
    app::{
        error::Result,
        runtime::{DeliveryNotes, Handle},
    },
    people::{CommunityId, OutsideId, PersonId},
    store::{StoreError, write_document},
    table::TournamentId,
    tournament::{Tournament, TournamentInput, TournamentView},
};

/// A front end's way to a tournament, which stays in memory while anyone holds one.
#[derive(Clone)]
pub struct TournamentHandle(pub(super) Handle<TournamentMachine>);

impl TournamentHandle {
    pub fn id(&self) -> TournamentId {
        self.0.id()
    }

    pub fn is_open(&self) -> bool {
        self.tournament().is_open()
    }

    pub fn place(&self) -> &OutsideId {
        &self.0.context().home.place
    }

    pub fn public_view(&self) -> TournamentView {
        self.view_for(PersonId::UNKNOWN, false)
    }

    /// Waits for a change since the last time that this returned, or since the handle was made.
    pub async fn changed(&mut self) {
        if !self.0.changed().await {
            future::pending::<()>().await;
        }
    }

    /// From a front end that has made a place for one of the stage's tables.
    pub async fn give_place(&self, table: usize, key: String) -> Result<()> {
        self.step(TournamentInput::Place(table, key)).await.map(drop)
    }

    /// Ends a tournament that can no longer be shown.
    pub async fn abandon(&self) -> Result<()> {
        self.step(TournamentInput::Abandon).await.map(drop)
    }

    /// The front end's own notes on it. `None` once its end is shown.
    pub async fn notes<T: DeliveryNotes>(&self) -> Result<Option<T>> {
        match self.0.machine().store.read_tournament_notes(self.id()).await {
            Err(StoreError::Unreadable(_)) => Ok(Some(T::default())),
            other => Ok(other?),
        }
    }

    /// `None` says that its end is shown. It counts as a change, for whoever waits for a post.
    pub async fn save_notes(&self, notes: Option<&impl DeliveryNotes>) -> Result<()> {
        self.0.machine().store.save_tournament_notes(self.id(), notes.map(write_document)).await?;
        self.0.touch();
        Ok(())
    }

    pub(in crate::app) fn community(&self) -> CommunityId {
        self.0.context().home.community
    }

    pub(in crate::app) fn tournament(&self) -> Arc<Tournament> {
        self.0.state()
    }

    pub(in crate::app) fn view_for(&self, person: PersonId, is_moderator: bool) -> TournamentView {
        self.tournament().view_for(person, is_moderator, self.0.machine().pace)
    }

    pub(super) async fn step(&self, input: TournamentInput) -> Result<Arc<Tournament>> {
        self.0.step(input).await
    }

    /// Moves its waits on by the time that its front end has been down since the last call.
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
