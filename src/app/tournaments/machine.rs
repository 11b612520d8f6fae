//! How a tournament is loaded, stepped and stored.

use std::{sync::Arc, time::Duration};

use tokio::sync::{Mutex, Notify};

use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result},
        rooms::{LiveRooms, RoomHandle},
        runtime::{Agenda, ChanceSource, Clock, Handle, Loaded, Machine, Outages, Registry, Step},
    },
    people::ExternalId,
    store::{Store, StoreError, TableAddress},
    table::TournamentId,
    tournament::{Tournament, TournamentInput, TournamentRefusal},
};

pub(in crate::app) struct TournamentMachine {
    pub(super) store: Store,
    pub(super) outages: Arc<Outages>,
    pub(super) pace: Duration,
    /// The unfinished tournaments that are out of memory.
    pub(super) agenda: Agenda<TournamentId>,
    rooms: LiveRooms,
    downtime: Duration,
    pub(super) clock: Clock,
    chance: ChanceSource,
}

pub(in crate::app) struct TournamentContext {
    pub(super) address: TableAddress,
    pub(super) community: ExternalId,
    /// The room that holds the tournament. Without one, its front end makes the locations for its tables.
    pub(super) room: Option<RoomHandle>,
    /// The notes that each of its tables starts with, if a front end delivers them.
    pub(super) table_notes: Option<String>,
    /// How much of its community's lost time the tournament has been given back.
    pub(super) given_back: Mutex<Duration>,
    pub(super) table_loaded: Notify,
}

impl TournamentContext {
    /// Has the director watch a table that has come back into memory.
    pub fn note_table_loaded(&self) {
        self.table_loaded.notify_one();
    }
}

impl TournamentMachine {
    pub async fn registry(shared: &Dependencies, rooms: &LiveRooms) -> Result<Arc<Registry<TournamentMachine>>> {
        let agenda = Agenda::new(shared.clock.clone());
        for (id, due) in shared.store.unfinished_tournaments().await? {
            agenda.insert(id, due);
        }

        Ok(Arc::new(Registry::new(TournamentMachine {
            store: shared.store.clone(),
            outages: shared.outages.clone(),
            pace: shared.pace,
            downtime: shared.downtime,
            clock: shared.clock.clone(),
            chance: shared.chance.clone(),
            rooms: rooms.clone(),
            agenda,
        })))
    }
}

impl Machine for TournamentMachine {
    const NAME: &'static str = "tournament";

    type Id = TournamentId;
    type State = Tournament;
    type Context = TournamentContext;
    type Input = TournamentInput;
    type Change = Tournament;

    /// A tournament that can't be read is set aside, which frees its location.
    async fn load(&self, id: TournamentId) -> Result<Option<Loaded<Self>>> {
        let stored = match self.store.read_tournament(id).await {
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(tournament = %id, %error, "setting a tournament aside to free its place; its row is kept");
                self.store.set_tournament_aside(id).await?;
                None
            }
            other => other?,
        };
        let Some(stored) = stored else { return Ok(None) };

        let mut tournament = stored.tournament;
        tournament.postpone(self.downtime.saturating_sub(stored.downtime));
        let context = TournamentContext {
            given_back: Mutex::new(self.outages.lost_in(&stored.community)),
            room: self.rooms.at(&stored.address.location).await?,
            table_loaded: Notify::new(),
            address: stored.address,
            community: stored.community,
            table_notes: stored.table_notes,
        };
        self.agenda.remove(id);
        Ok(Some(Loaded { state: tournament, context }))
    }

    fn step(&self, tournament: &Tournament, input: TournamentInput) -> Step<Tournament> {
        let mut chance = self.chance.at(tournament.stages_drawn() + 1);
        tournament.step(input, self.clock.now(), &mut chance).into()
    }

    async fn commit(&self, handle: &Handle<Self>, next: Tournament) -> Result<Tournament> {
        self.store.save_tournament(&handle.state(), &next, self.downtime).await?;
        Ok(next)
    }

    fn gone() -> AppError {
        TournamentRefusal::Over.into()
    }
}
