//! The tournaments in memory, and the start of each one's director.

use std::sync::{Arc, OnceLock};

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
    room,
    store::{Store, StoreError, StoredTournament},
    table::TournamentId,
    tournament::TournamentRefusal,
};

type Listener = Box<dyn Fn(&TournamentHandle) + Send + Sync>;

pub(in crate::app) struct LiveTournaments {
    registry: Arc<Registry<TournamentMachine>>,
    store: Store,
    rooms: LiveRooms,
    tools: Arc<DirectorTools>,
    show: OnceLock<Listener>,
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
        LiveTournaments {
            registry: registry.clone(),
            store: shared.store.clone(),
            rooms: rooms.clone(),
            tools: Arc::new(tools),
            show: OnceLock::new(),
        }
    }

    /// Resumes the tournaments from before the restart. `show` is told of them, and of every new one.
    pub async fn resume(&self, show: impl Fn(&TournamentHandle) + Send + Sync + 'static) -> Result<()> {
        assert!(self.show.set(Box::new(show)).is_ok(), "tournaments are resumed once");
        for handle in self.get_all(self.store.unfinished_tournaments().await?).await? {
            self.direct(handle).await?;
        }
        Ok(())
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
            live_tournaments.direct(handle.clone()).await.map(|()| handle)
        };
        tokio::spawn(add).await.unwrap_or(Err(AppError::Panicked))
    }

    async fn direct(&self, handle: TournamentHandle) -> Result<()> {
        let room = self.rooms.at(handle.location()).await?;
        if let Some(room) = &room {
            room.step(room::Input::TournamentOpened(handle.id())).await?;
        }

        if let Some(show) = self.show.get() {
            show(&handle);
        }
        self.tools
            .tasks
            .run_job(handle.id(), Director { tools: self.tools.clone(), handle, room, has_called_for_check_in: false });
        Ok(())
    }
}
