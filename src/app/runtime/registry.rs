//! Finds a machine's instance in memory, and loads it if it is not there.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::sync::Mutex;

use super::{
    Agenda,
    machine::{Handle, Index, Loaded, Machine},
};
use crate::app::error::Result;

/// Enough for many instances to load at once after a restart.
const LOADING_LOCKS: usize = 64;
const LOAD_AGAIN_AFTER: Duration = Duration::from_secs(5);

type Listener<M> = Box<dyn Fn(&Handle<M>) + Send + Sync>;

pub(in crate::app) struct Registry<M: Machine> {
    machine: Arc<M>,
    index: Arc<Index<M>>,
    /// An instance's lock is held while it enters memory, so that it is never there twice.
    loading_locks: [Mutex<()>; LOADING_LOCKS],
    hasher: RandomState,
    on_load: OnceLock<Listener<M>>,
}

impl<M: Machine> Registry<M> {
    pub fn new(machine: M) -> Registry<M> {
        Registry {
            machine: Arc::new(machine),
            index: Arc::default(),
            loading_locks: [const { Mutex::const_new(()) }; LOADING_LOCKS],
            hasher: RandomState::new(),
            on_load: OnceLock::new(),
        }
    }

    pub fn machine(&self) -> &M {
        &self.machine
    }

    /// The listener gets each instance that enters memory, before anyone else can.
    pub fn on_load(&self, listener: impl Fn(&Handle<M>) + Send + Sync + 'static) {
        assert!(self.on_load.set(Box::new(listener)).is_ok(), "a registry has one listener");
    }

    /// `None` if there is no such instance.
    pub async fn get(&self, id: M::Id) -> Result<Option<Handle<M>>> {
        if let Some(handle) = self.in_memory(id) {
            return Ok(Some(handle));
        }

        let _loading = self.loading_lock(id).lock().await;
        if let Some(handle) = self.in_memory(id) {
            return Ok(Some(handle));
        }
        let loaded = Box::pin(self.machine.load(id)).await?;
        Ok(loaded.map(|loaded| self.admit(id, loaded)))
    }

    /// Loads each instance on the agenda once it is due, one at a time.
    pub async fn keep_loading_when_due(&self, agenda: &Agenda<M::Id>)
    where
        M::Id: Ord,
    {
        loop {
            let id = agenda.next_due().await;
            if let Err(error) = self.get(id).await {
                tracing::error!(%id, %error, "could not load a {}; trying again later", M::NAME);
                agenda.insert(id, agenda.clock().now() + LOAD_AGAIN_AFTER);
            }
        }
    }

    /// Leaves out those that are gone.
    pub async fn get_all(&self, ids: Vec<M::Id>) -> Result<Vec<Handle<M>>> {
        let mut handles = Vec::new();
        for id in ids {
            handles.extend(self.get(id).await?);
        }
        Ok(handles)
    }

    /// Adds an instance that was just stored for the first time. Someone may have loaded it already, because no
    /// lock is held during that write: a locked database would make everyone wait in turn.
    pub async fn add(&self, id: M::Id, new: Loaded<M>) -> Handle<M> {
        let _loading = self.loading_lock(id).lock().await;
        self.in_memory(id).unwrap_or_else(|| self.admit(id, new))
    }

    pub fn in_memory(&self, id: M::Id) -> Option<Handle<M>> {
        // The map's lock is released before the upgrade, since dropping an instance's last handle takes the same lock.
        let instance = self.index.get(&id)?.clone();
        Handle::upgrade(&instance)
    }

    pub fn all_in_memory(&self) -> Vec<Handle<M>> {
        let instances = Vec::from_iter(self.index.iter().map(|entry| entry.clone()));
        instances.iter().filter_map(Handle::upgrade).collect()
    }

    pub fn count(&self) -> usize {
        self.index.len()
    }

    fn loading_lock(&self, id: M::Id) -> &Mutex<()> {
        &self.loading_locks[self.hasher.hash_one(id) as usize % LOADING_LOCKS]
    }

    fn admit(&self, id: M::Id, loaded: Loaded<M>) -> Handle<M> {
        let handle = Handle::new(id, loaded, self.machine.clone(), self.index.clone());
        if let Some(on_load) = self.on_load.get() {
            on_load(&handle);
        }
        self.index.insert(id, handle.downgrade());
        handle
    }
}
