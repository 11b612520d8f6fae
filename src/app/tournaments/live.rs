//! The tournaments in memory, and the start of each one's director.

use std::sync::Arc;

use super::{
    TournamentHandle, TournamentMachine,
    director::{Director, DirectorTools},
};
use crate::{
    app::{
        alerts::Alerts,
        dependencies::Dependencies,
        error::{AppError, Result},
        rooms::LiveRooms,
        runtime::Registry,
        tables::LiveTables,
    },
    store::{Store, StoreError, StoredTournament},
    table::TournamentId,
    tournament::TournamentRefusal,
};

pub(in crate::app) struct LiveTournaments {
    registry: Arc<Registry<TournamentMachine>>,
    store: Store,
    tools: Arc<DirectorTools>,
}

impl LiveTournaments {
    pub fn new(
        shared: &Dependencies,
        rooms: &LiveRooms,
        registry: &Arc<Registry<TournamentMachine>>,
        tables: &Arc<LiveTables>,
        alerts: &Arc<Alerts>,
    ) -> LiveTournaments {
        let tools = DirectorTools {
            store: shared.store.clone(),
            rooms: rooms.clone(),
            tables: tables.clone(),
            alerts: alerts.clone(),
            ids: shared.ids.clone(),
            clock: shared.clock.clone(),
            chance: shared.chance.clone(),
            tasks: shared.tasks.clone(),
            pace: shared.pace,
        };
        LiveTournaments { registry: registry.clone(), store: shared.store.clone(), tools: Arc::new(tools) }
    }

    /// Each tournament that enters memory from now on gets a director, and `show` is told of it.
    pub fn direct_when_loaded(&self, show: impl Fn(&TournamentHandle) + Send + Sync + 'static) {
        let tools = self.tools.clone();
        self.registry.on_load(move |handle| {
            show(&TournamentHandle(handle.passive()));
            tools.tasks.run_job(handle.id(), Director::new(tools.clone(), TournamentHandle(handle.clone())));
        });
    }

    /// Loads each tournament once it has something due, unless a visitor or one of its tables does so first.
    pub async fn keep_loading_when_due(self: Arc<Self>) {
        self.registry.keep_loading_when_due(&self.registry.machine().agenda).await;
    }

    pub fn count(&self) -> usize {
        self.registry.count()
    }

    /// Stores the time that tournaments have lost in an outage, so that a restart does not forget it.
    pub async fn give_back_lost_time(&self) -> Result<()> {
        for handle in self.registry.all_in_memory() {
            TournamentHandle(handle).give_back_lost_time().await?;
        }
        Ok(())
    }

    pub(super) async fn get_all(&self, ids: Vec<TournamentId>) -> Result<Vec<TournamentHandle>> {
        Ok(self.registry.get_all(ids).await?.into_iter().map(TournamentHandle).collect())
    }

    /// Runs as a task of its own: once the tournament is stored it must get its director, even if whoever asked has
    /// gone.
    pub(super) async fn add(
        self: &Arc<Self>,
        new: StoredTournament,
        notes: Option<String>,
    ) -> Result<TournamentHandle> {
        let live_tournaments = self.clone();
        let add = async move {
            live_tournaments.store.add_tournament(&new, notes).await.map_err(|error| match error {
                StoreError::LocationBusy => AppError::Tournament(TournamentRefusal::InUse),
                other => other.into(),
            })?;
            let handle =
                live_tournaments.get_all(vec![new.tournament.id()]).await?.pop().ok_or(TournamentRefusal::Over)?;
            handle.inform_room().await.map(|()| handle)
        };
        tokio::spawn(add).await.unwrap_or(Err(AppError::Panicked))
    }
}
