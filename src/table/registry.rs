//! Finds a table's task, loading the table if it is not in memory.

use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::{
    ChanceSource, Clock, Handle, Person, Place, PreferenceBook, Refusal, Setup, Style, Table, Venue, task::Services,
    thinking::Thinkers,
};
use crate::{
    game::Match,
    rules::{MAX_SEATS, MIN_SEATS},
    store::{Store, StoreError, TableId},
};

/// Enough for many tables to load at once after a restart. A prime, since ids share their low bits.
const DOORS: usize = 61;

/// What a new table starts with.
pub struct Opening {
    pub id: TableId,
    pub place: Place,
    pub host: Person,
    pub setup: Setup,
    pub style: Style,
    pub venue: Venue,
}

pub struct Tables {
    services: Services,
    handles: DashMap<TableId, Handle>,
    /// A table's door is held while it enters or leaves memory, so that it never has two tasks.
    doors: [Mutex<()>; DOORS],
    downtime: Duration,
}

impl Tables {
    /// `pace` is the pause before a computer's card.
    pub async fn start(
        store: Store,
        clock: Clock,
        chance: ChanceSource,
        pace: Duration,
        stopping: CancellationToken,
    ) -> Result<Tables, StoreError> {
        let downtime = store.note_start(clock.now()).await?;
        let preferences = PreferenceBook::load(store.clone()).await?;
        let services = Services { store, preferences, clock, chance, pace, thinkers: Thinkers::new(), stopping };
        Ok(Tables { services, handles: DashMap::new(), doors: [const { Mutex::const_new(()) }; DOORS], downtime })
    }

    pub const fn thinkers(&self) -> &Thinkers {
        &self.services.thinkers
    }

    pub const fn preferences(&self) -> &PreferenceBook {
        &self.services.preferences
    }

    /// Refuses with `InUse` if the channel has an open table.
    pub async fn open(&self, opening: Opening) -> Result<Handle, Refusal> {
        let mut table = Table::open(opening, self.services.clock.now(), self.downtime, &mut self.services.chance.at(0));
        self.services.save(&mut table, None).await?;
        // The door is not held during a write, or a locked database would make everyone wait in turn.
        // A press may therefore have loaded the table already.
        let _door = self.door(table.id()).lock().await;
        Ok(self.running(table.id()).unwrap_or_else(|| self.admit(table)))
    }

    /// `None` when the table is over and gone, or never was.
    pub async fn get(&self, id: TableId) -> Result<Option<Handle>, StoreError> {
        if let Some(handle) = self.running(id) {
            return Ok(Some(handle));
        }
        let door = self.door(id).lock().await;
        if let Some(handle) = self.running(id) {
            return Ok(Some(handle));
        }
        match self.load(id).await {
            Ok(table) => Ok(table.map(|table| self.admit(table))),
            Err(error @ StoreError::Unreadable(_)) => {
                drop(door);
                tracing::error!(table = %id, %error, "dropping an unreadable table to free its channel; its log is kept");
                self.services.store.remove_table(id).await?;
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Forgets a closed table, once everything about it has been shown.
    pub async fn remove(&self, id: TableId) -> Result<(), StoreError> {
        let removed = self.services.store.remove_table(id).await;
        let _door = self.door(id).lock().await;
        self.handles.remove(&id);
        removed
    }

    fn door(&self, id: TableId) -> &Mutex<()> {
        &self.doors[(id.0 % DOORS as u64) as usize]
    }

    /// A task that panicked counts as not running, so its table is loaded again.
    fn running(&self, id: TableId) -> Option<Handle> {
        self.handles.get(&id).map(|handle| handle.clone()).filter(Handle::is_alive)
    }

    fn admit(&self, table: Table) -> Handle {
        let id = table.id();
        let handle = self.services.spawn(table);
        self.handles.insert(id, handle.clone());
        handle
    }

    async fn load(&self, id: TableId) -> Result<Option<Table>, StoreError> {
        let store = &self.services.store;
        let Some(stored) = store.read_table(id).await? else { return Ok(None) };
        let log = store.read_match(id).await?;
        if log.as_ref().is_some_and(|log| !(MIN_SEATS..=MAX_SEATS).contains(&log.seats)) {
            return Err(StoreError::Unreadable("number of seats"));
        }
        let game = log.map(|log| Match::replay(log.rules, log.seats, &log.entries));
        let game = game.transpose().map_err(|_| StoreError::Unreadable("log"))?;
        let table = Table::restore(id, stored, game, self.downtime);
        if hangs_together(&table) { Ok(Some(table)) } else { Err(StoreError::Unreadable("table")) }
    }
}

/// Parts that each read well may still not fit, and such a table would fail at every step without ever closing.
fn hangs_together(table: &Table) -> bool {
    match (table.lobby(), table.story()) {
        (Some(lobby), None) => !lobby.people().is_empty() || table.ending().is_some(),
        (None, Some(story)) => story.seats() == table.players().len() && table.public_view().is_some(),
        _ => false,
    }
}
