//! The tournaments in memory, and the start of each one's director.

use std::sync::{Arc, OnceLock};

use super::{
    TournamentHandle, TournamentMachine,
    director::{Director, DirectorTools},
};
use crate::{
    app::{
        error::{AppError, Result},
        foundation::Foundation,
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

pub(in crate::app) struct Directors {
    registry: Arc<Registry<TournamentMachine>>,
    store: Store,
    rooms: LiveRooms,
    tools: Arc<DirectorTools>,
    show: OnceLock<Listener>,
}

impl Directors {
    pub fn new(
        base: &Foundation,
        rooms: &LiveRooms,
        registry: &Arc<Registry<TournamentMachine>>,
        tables: &Arc<LiveTables>,
    ) -> Directors {
        let tools = DirectorTools {
            store: base.store.clone(),
            rooms: rooms.clone(),
            tables: tables.clone(),
            ids: base.ids.clone(),
            clock: base.clock.clone(),
            chance: base.chance.clone(),
            tasks: base.tasks.clone(),
            pace: base.pace,
        };
        Directors {
            registry: registry.clone(),
            store: base.store.clone(),
            rooms: rooms.clone(),
            tools: Arc::new(tools),
            show: OnceLock::new(),
        }
    }

    /// Takes up the tournaments from before the restart. `show` is told of them, and of every new one.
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

    /// Runs as a task of its own: once the tournament is stored it must get its director, even if whoever asked has gone.
    pub(super) async fn add(
        self: &Arc<Self>,
        new: StoredTournament,
        notes: Option<String>,
    ) -> Result<TournamentHandle> {
        let directors = self.clone();
        let add = async move {
            directors.store.add_tournament(&new, notes).await.map_err(|error| match error {
                StoreError::PlaceBusy => AppError::Tournament(TournamentRefusal::InUse),
                other => other.into(),
            })?;
            let handle = directors.get_all(vec![new.tournament.id()]).await?.pop().ok_or(TournamentRefusal::Over)?;
            directors.direct(handle.clone()).await.map(|()| handle)
        };
        tokio::spawn(add).await.unwrap_or(Err(AppError::Panicked))
    }

    async fn direct(&self, handle: TournamentHandle) -> Result<()> {
        let room = self.rooms.at(handle.place()).await?;
        if let Some(room) = &room {
            room.step(room::Input::TournamentOpened(handle.id())).await?;
        }

        self.show.get().inspect(|show| show(&handle));
        self.tools.tasks.run_job(handle.id(), Director { tools: self.tools.clone(), handle, room });
        Ok(())
    }
}
