//! Finds a table's task, loading the table if it is not in memory.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU64, Ordering},
};

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::{TableHandle, task::TableTask};
use crate::{
    app::{AppError, error::Result, services::Services, supervisor::supervise},
    store::{Home, StoreError},
    table::{Change, Refusal, Table, TableId},
};

/// Enough for many tables to load at once after a restart. A prime, since ids share their low bits.
const LOADING_LOCKS: usize = 61;
/// Ids grow with the time, so that a restored backup can't give a lost table's id, and so its buttons, to a new one.
const IDS_A_MILLISECOND: u64 = 1 << 20;

type Listener = Box<dyn Fn(&TableHandle) + Send + Sync>;

pub(in crate::app) struct LiveTables {
    services: Arc<Services>,
    handles: Arc<DashMap<TableId, TableHandle>>,
    /// A table's lock is held while it enters memory, so that it never has two tasks.
    loading_locks: [Mutex<()>; LOADING_LOCKS],
    newest_id: AtomicU64,
    on_load: OnceLock<Listener>,
}

impl LiveTables {
    pub async fn new(services: Arc<Services>) -> Result<LiveTables> {
        Ok(LiveTables {
            newest_id: AtomicU64::new(services.store.newest_table().await?.0),
            services,
            handles: Arc::default(),
            loading_locks: [const { Mutex::const_new(()) }; LOADING_LOCKS],
            on_load: OnceLock::new(),
        })
    }

    pub fn listen(&self, on_load: Listener) {
        assert!(self.on_load.set(on_load).is_ok(), "the application is resumed once");
    }

    pub fn count(&self) -> usize {
        self.handles.len()
    }

    /// Refuses with `InUse` if the place has such a table already. `notes` are those of a front end that delivers it.
    pub async fn open(
        &self,
        home: Home,
        opened: Change,
        notes: Option<String>,
        rematch_of: Option<TableId>,
    ) -> Result<TableHandle> {
        let (services, is_delivered) = (&self.services, notes.is_some());
        let (commit, table) = services.commit_for(opened, None, &home);
        services.store.commit(commit.opening(notes, rematch_of)).await.map_err(|error| match error {
            StoreError::PlaceBusy => AppError::Refused(Refusal::InUse),
            other => other.into(),
        })?;
        // The lock is not held during a write, or a locked database would make everyone wait in turn.
        // A press may therefore have loaded the table already.
        let _loading = self.loading_lock(table.id()).lock().await;
        Ok(self.in_memory(table.id()).unwrap_or_else(|| self.admit(table, home, is_delivered)))
    }

    /// `None` when the table is over and gone, or never was.
    pub async fn get(&self, id: TableId) -> Result<Option<TableHandle>> {
        if let Some(handle) = self.in_memory(id) {
            return Ok(Some(handle));
        }
        let _loading = self.loading_lock(id).lock().await;
        if let Some(handle) = self.in_memory(id) {
            return Ok(Some(handle));
        }
        let stored = Box::pin(self.services.load(id)).await?;
        Ok(stored.map(|stored| self.admit(stored.table, stored.home, stored.is_delivered)))
    }

    pub fn in_memory(&self, id: TableId) -> Option<TableHandle> {
        self.handles.get(&id).map(|handle| handle.clone())
    }

    pub fn new_id(&self) -> TableId {
        let from_the_time = self.services.clock.now().0.cast_unsigned() * IDS_A_MILLISECOND;
        self.newest_id.fetch_max(from_the_time, Ordering::Relaxed);
        TableId(self.newest_id.fetch_add(1, Ordering::Relaxed) + 1)
    }

    fn loading_lock(&self, id: TableId) -> &Mutex<()> {
        &self.loading_locks[(id.0 % LOADING_LOCKS as u64) as usize]
    }

    fn admit(&self, table: Table, home: Home, is_delivered: bool) -> TableHandle {
        let (id, handles) = (table.id(), self.handles.clone());
        let (task, handle) = TableTask::new(self.services.clone(), table, home, is_delivered);
        // Before anyone else can get the handle, so that its front end is ready for them.
        self.on_load.get().inspect(|on_load| on_load(&handle));
        handles.insert(id, handle.clone());
        tokio::spawn(async move {
            supervise(id, task).await;
            handles.remove(&id);
        });
        handle
    }
}
