//! How a tournament is loaded, stepped and stored.

use std::{sync::Arc, time::Duration};

use tokio::sync::Mutex;

use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result},
        runtime::{ChanceSource, Clock, Handle, Loaded, Machine, Outages, Registry, Step},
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
    downtime: Duration,
    clock: Clock,
    chance: ChanceSource,
}

pub(in crate::app) struct TournamentContext {
    pub(super) address: TableAddress,
    pub(super) community: ExternalId,
    /// The notes that each of its tables starts with, if a front end delivers them.
    pub(super) table_notes: Option<String>,
    /// How much of its community's lost time the tournament has been given back.
    pub(super) given_back: Mutex<Duration>,
}

impl TournamentMachine {
    pub fn registry(shared: &Dependencies) -> Arc<Registry<TournamentMachine>> {
        Arc::new(Registry::new(TournamentMachine {
            store: shared.store.clone(),
            outages: shared.outages.clone(),
            pace: shared.pace,
            downtime: shared.downtime,
            clock: shared.clock.clone(),
            chance: shared.chance.clone(),
        }))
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
            address: stored.address,
            community: stored.community,
            table_notes: stored.table_notes,
        };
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
