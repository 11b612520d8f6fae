//! Finds a tournament in memory, loading it if it is not there.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock, Weak},
};

use tokio::sync::{Mutex, watch};

use super::handle::{LiveTournament, TournamentHandle};
use crate::{
    app::{error::Result, services::Services},
    store::{StoreError, StoredTournament},
    table::TournamentId,
};

/// Starts showing a tournament. False if its front end is not running.
pub(super) type Listener = Box<dyn Fn(&TournamentHandle) -> bool + Send + Sync>;

pub(in crate::app) struct LiveTournaments {
    services: Arc<Services>,
    /// Locked while one is loaded, so that it is never in memory twice.
    by_id: Mutex<HashMap<TournamentId, Weak<LiveTournament>>>,
    pub(super) listener: OnceLock<Listener>,
}

impl LiveTournaments {
    pub fn new(services: Arc<Services>) -> LiveTournaments {
        LiveTournaments { services, by_id: Mutex::default(), listener: OnceLock::new() }
    }

    /// `None` if there is no such tournament. One that can't be read is set aside, which frees its place.
    pub async fn get(&self, id: TournamentId) -> Result<Option<TournamentHandle>> {
        let (mut by_id, services) = (self.by_id.lock().await, self.services.clone());
        if let Some(live) = by_id.get(&id).and_then(Weak::upgrade) {
            return Ok(Some(TournamentHandle::of(live)));
        }
        let StoredTournament { mut tournament, home, downtime, table_notes } = match services
            .store
            .read_tournament(id)
            .await
        {
            Ok(Some(stored)) => stored,
            Ok(None) => return Ok(None),
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(tournament = id.0, %error, "setting a tournament aside to free its place; its row is kept");
                services.store.set_tournament_aside(id).await?;
                return Ok(None);
            }
            Err(error) => return Err(error.into()),
        };
        tournament.postpone(services.downtime.saturating_sub(downtime));
        let published = watch::Sender::new(Arc::new(tournament));
        let live = Arc::new(LiveTournament { services, home, table_notes, published, stepping: Mutex::default() });
        by_id.retain(|_, live| live.strong_count() > 0);
        by_id.insert(id, Arc::downgrade(&live));
        Ok(Some(TournamentHandle::of(live)))
    }

    pub async fn all(&self, ids: impl IntoIterator<Item = TournamentId>) -> Result<Vec<TournamentHandle>> {
        let mut handles = Vec::new();
        for id in Vec::from_iter(ids) {
            handles.extend(self.get(id).await?);
        }
        Ok(handles)
    }
}
