//! The tables in memory, for the other services. Nothing here asks who is calling.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::{
    TableHandle,
    absence::TurnWatch,
    driver::Driver,
    machine::{TableHosting, TableMachine},
};
use crate::{
    app::{
        alerts::Alerts,
        dependencies::Dependencies,
        error::{AppError, Result, ignore_refusal},
        identity::People,
        rooms::LiveRooms,
        runtime::{Loaded, Registry, Tasks, WorkerPool},
        tournaments::TournamentMachine,
    },
    people::{CommunityId, ExternalId, Person, PersonId},
    store::{LostTimeRow, Store, StoreError, TableAddress},
    table::{Action, Change, Fingerprint, Input, Refusal, TableId},
};

/// The heartbeat writes this many rows at a time, so that moves are stored in between.
const ROWS_PER_WRITE: usize = 200;

pub(in crate::app) struct LiveTables {
    registry: Registry<TableMachine>,
    store: Store,
    workers: Arc<WorkerPool>,
    tasks: Tasks,
    alerts: Arc<Alerts>,
    people: Arc<People>,
    /// What the last heartbeat stored, so that only changes are written.
    saved_lost_time: Mutex<HashMap<TableId, LostTimeRow>>,
}

/// A new table on its way into storage.
pub(in crate::app) struct TableOpening {
    pub first_version: Change,
    pub address: TableAddress,
    pub community: ExternalId,
    /// The notes of the front end that delivers the table, if one does.
    pub notes: Option<String>,
    pub rematch_of: Option<TableId>,
}

/// Lets a table recognise someone whom it has removed, after they have erased their data.
pub(super) fn fingerprint(table: TableId, identity: &ExternalId) -> Fingerprint {
    let hash = Sha256::digest(format!("{table} {} {}", identity.front_end, identity.key));
    Fingerprint(u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]))
}

impl LiveTables {
    pub async fn load(
        shared: &Dependencies,
        rooms: &LiveRooms,
        tournaments: &Arc<Registry<TournamentMachine>>,
        alerts: &Arc<Alerts>,
    ) -> Result<LiveTables> {
        Ok(LiveTables {
            registry: Registry::new(TableMachine::new(shared, rooms, tournaments).await?),
            store: shared.store.clone(),
            workers: shared.workers.clone(),
            tasks: shared.tasks.clone(),
            alerts: alerts.clone(),
            people: shared.people.clone(),
            saved_lost_time: Mutex::default(),
        })
    }

    /// Resumes the tables from before the restart. `show` is told of every table that enters memory from now on.
    pub fn resume(self: &Arc<Self>, show: impl Fn(&TableHandle) + Send + Sync + 'static) {
        let workers = self.workers.clone();
        let tasks = self.tasks.clone();
        let alerts = self.alerts.clone();
        let people = self.people.clone();
        self.registry.on_load(move |handle| {
            show(&TableHandle(handle.passive()));
            let turn_watch = TurnWatch::new(alerts.clone(), people.clone());
            tasks.run_job(handle.id(), Driver::new(handle.clone(), workers.clone(), tasks.clone(), turn_watch));
        });

        let tables = self.clone();
        self.tasks.in_background(async move {
            tables.registry.keep_loading_when_due(&tables.registry.machine().unloaded.agenda).await;
        });
    }

    /// `None` when the table is over and gone, or never was.
    pub async fn get(&self, id: TableId) -> Result<Option<TableHandle>> {
        Ok(self.registry.get(id).await?.map(TableHandle))
    }

    pub async fn get_all(&self, ids: Vec<TableId>) -> Result<Vec<TableHandle>> {
        Ok(self.registry.get_all(ids).await?.into_iter().map(TableHandle).collect())
    }

    pub fn in_memory(&self, id: TableId) -> Option<TableHandle> {
        self.registry.in_memory(id).map(TableHandle)
    }

    pub fn count(&self) -> usize {
        self.registry.count()
    }

    /// Refuses with `InUse` if the location has such a table already. The location's room moves on to the new table.
    pub async fn open(&self, opening: TableOpening) -> Result<TableHandle> {
        let TableOpening { first_version, address, community, notes, rematch_of } = opening;
        let machine = self.registry.machine();
        let (commit, table) = machine.commit_for(first_version, None, &address);

        let room = self.store.room_at(&address.location, rematch_of).await?;
        let hosting = TableHosting { address, community, is_delivered: notes.is_some(), room };
        let context = machine.context_for(&table, hosting).await?;

        self.store.commit(commit.with_notes(notes)).await.map_err(|error| match error {
            StoreError::LocationBusy => AppError::Refused(Refusal::InUse),
            other => other.into(),
        })?;
        let handle = self.registry.add(table.id(), Loaded { state: table, context }).await;

        // The game is on whatever comes of this. The table's driver tries again on failure.
        let _ = handle.context().inform_room(&handle.state()).await;
        Ok(TableHandle(handle))
    }

    /// The tables whose state names the person, open or not.
    pub async fn naming(&self, person: PersonId) -> Result<Vec<TableHandle>> {
        self.get_all(self.store.tables_referring_to(person).await?).await
    }

    pub async fn is_in_a_match(&self, person: PersonId) -> Result<bool> {
        let mut tables = self.naming(person).await?.into_iter().map(|handle| handle.table());
        Ok(tables.any(|table| table.is_open() && table.turn() > 0 && table.person(person).is_some()))
    }

    /// No table names the person afterwards. One that had removed them keeps `identity` out until it closes.
    pub async fn forget(&self, person: PersonId, identity: &ExternalId) -> Result<()> {
        for table in self.naming(person).await? {
            // Only a table that has gone meanwhile refuses, and it took their name with it.
            ignore_refusal(table.step(Input::Forget(person, fingerprint(table.id(), identity))).await)?;
        }
        Ok(())
    }

    /// Preferences decide what is due at a table, and what its players are shown.
    pub async fn follow_preferences_of(&self, person: PersonId) -> Result<()> {
        for id in self.store.tables_referring_to(person).await? {
            if let Some(table) = self.registry.in_memory(id) {
                table.touch();
            }
        }
        Ok(())
    }

    /// Gives the person, in each lobby, the name that they have in its room.
    pub async fn rename_in_lobbies(&self, person: PersonId) -> Result<()> {
        for lobby in self.naming(person).await?.into_iter().filter(|handle| handle.table().turn() == 0) {
            let member = lobby.room().and_then(|room| room.state().member(person).cloned());
            if let Some(member) = member {
                ignore_refusal(lobby.step(Input::Action(member.person.into(), Action::Look)).await)?;
            }
        }
        Ok(())
    }

    /// Gives the person this name in the community's lobbies.
    pub async fn rename_in_lobbies_of(&self, community: CommunityId, person: &Person) -> Result<()> {
        for handle in self.naming(person.id).await? {
            let table = handle.table();
            let has_another_name = table.person(person.id).is_some_and(|seated| seated.name != person.name);
            if handle.community() == community && table.turn() == 0 && has_another_name {
                ignore_refusal(handle.step(Input::Action(person.clone().into(), Action::Look)).await)?;
            }
        }
        Ok(())
    }

    /// Stores what the next start needs: the time that each table has lost, and which are shown up to date.
    pub async fn save_progress(&self) -> Result<()> {
        self.save_lost_time().await?;

        let mut versions = Vec::new();
        self.registry.machine().shown.retain(|&id, &mut version| {
            versions.push((id, version));
            false
        });
        versions.sort();
        for versions in versions.chunks(ROWS_PER_WRITE) {
            self.store.record_shown_versions(versions).await?;
        }
        Ok(())
    }

    async fn save_lost_time(&self) -> Result<()> {
        let rows = self.lost_time_rows();
        let changed = {
            let saved = self.saved_lost_time.lock();
            Vec::from_iter(rows.iter().filter(|row| saved.get(&row.table) != Some(row)).copied())
        };
        for changed in changed.chunks(ROWS_PER_WRITE) {
            self.store.save_lost_time(changed).await?;
        }

        let saved = rows.into_iter().map(|row| (row.table, row)).collect();
        *self.saved_lost_time.lock() = saved;
        Ok(())
    }

    fn lost_time_rows(&self) -> Vec<LostTimeRow> {
        let in_memory = self.registry.all_in_memory().into_iter().map(|handle| {
            let table = handle.state();
            let lost_ms = handle.context().lost_time(&table).as_millis() as u64;
            LostTimeRow { table: table.id(), version: table.version(), lost_ms }
        });
        self.registry.machine().unloaded.lost_time().chain(in_memory).filter(|row| row.lost_ms > 0).collect()
    }
}
