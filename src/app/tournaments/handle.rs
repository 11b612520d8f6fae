use std::sync::Arc;

use tokio::sync::{Mutex, watch};

use crate::{
    app::{AppError, DeliveryNotes, error::Result, services::Services},
    people::{OutsideId, PersonId},
    store::{Home, StoreError, write_document},
    table::TournamentId,
    tournament::{Tournament, TournamentInput, TournamentView},
};

pub(super) struct LiveTournament {
    pub services: Arc<Services>,
    pub home: Home,
    pub table_notes: Option<String>,
    pub published: watch::Sender<Arc<Tournament>>,
    /// Held for a whole step.
    pub stepping: Mutex<()>,
}

/// A way to a tournament in memory. It stays there while anyone holds one.
#[derive(Clone)]
pub struct TournamentHandle {
    pub(super) live: Arc<LiveTournament>,
    stored: watch::Receiver<Arc<Tournament>>,
}

impl TournamentHandle {
    pub(super) fn of(live: Arc<LiveTournament>) -> TournamentHandle {
        TournamentHandle { stored: live.published.subscribe(), live }
    }

    pub fn id(&self) -> TournamentId {
        self.stored.borrow().id()
    }

    pub fn version(&self) -> u32 {
        self.stored.borrow().version()
    }

    pub fn is_open(&self) -> bool {
        self.stored.borrow().is_open()
    }

    pub fn place(&self) -> &OutsideId {
        &self.live.home.place
    }

    pub fn public_view(&self) -> TournamentView {
        self.tournament().view_for(PersonId::UNKNOWN, false, self.live.services.pace)
    }

    /// Waits for a change since the last time that this returned, or since the handle was made.
    pub async fn changed(&mut self) {
        // The handle itself keeps the sender alive.
        let _ = self.stored.changed().await;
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
        match self.live.services.store.read_tournament_notes(self.id()).await {
            Err(StoreError::Unreadable(_)) => Ok(Some(T::default())),
            other => Ok(other?),
        }
    }

    /// `None` says that its end is shown. It counts as a change, for whoever waits for a post.
    pub async fn save_notes(&self, notes: Option<&impl DeliveryNotes>) -> Result<()> {
        self.live.services.store.save_tournament_notes(self.id(), notes.map(write_document)).await?;
        self.live.published.send_modify(|_| {});
        Ok(())
    }

    pub(in crate::app) fn home(&self) -> &Home {
        &self.live.home
    }

    pub(in crate::app) fn tournament(&self) -> Arc<Tournament> {
        self.stored.borrow().clone()
    }

    /// It commits, and only then publishes. As a task of its own, it does both even if whoever asked has gone.
    pub(in crate::app) async fn step(&self, input: TournamentInput) -> Result<Arc<Tournament>> {
        let handle = self.clone();
        let step = async move {
            let LiveTournament { services, published, stepping, .. } = &*handle.live;
            let (_stepping, before) = (stepping.lock().await, handle.tournament());
            let mut chance = services.chance.at(before.stages_drawn() + 1);
            if let Some(next) = before.step(input, services.clock.now(), &mut chance)? {
                services.store.save_tournament(&before, &next, services.downtime).await?;
                published.send_replace(Arc::new(next));
            }
            Ok(handle.tournament())
        };
        tokio::spawn(step).await.unwrap_or(Err(AppError::Panicked))
    }
}
