//! The one way to run a state machine in memory: step, commit, publish, and on a conflict, reload.
//!
//! Rooms, tournaments and tables all run here. Steps take turns, and a state is shown only after it is stored.

use std::{
    fmt::Display,
    hash::Hash,
    panic::AssertUnwindSafe,
    sync::{
        Arc, Weak,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use dashmap::DashMap;
use futures_util::FutureExt;
use tokio::sync::{Mutex, MutexGuard, Semaphore, watch};

use crate::{
    app::error::{AppError, Result},
    store::StoreError,
};

/// How many people's requests may wait for one machine.
const LONGEST_QUEUE: usize = 64;
/// A table or a tournament that nobody is at leaves memory after this long, if nothing is due in as long again.
pub(in crate::app) const UNLOAD_AFTER: Duration = Duration::from_secs(60);

/// Joins one kind of pure state machine to its storage.
pub(in crate::app) trait Machine: Send + Sync + Sized + 'static {
    /// What the log calls an instance.
    const NAME: &'static str;

    type Id: Copy + Eq + Hash + Display + Send + Sync + 'static;
    type State: Send + Sync + 'static;
    /// What one instance holds in memory beside its state.
    type Context: Send + Sync + 'static;
    type Input: Send + 'static;
    /// The next state, with whatever must be stored beside it.
    type Change: Send;

    /// `None` if there is no such instance.
    fn load(&self, id: Self::Id) -> impl Future<Output = Result<Option<Loaded<Self>>>> + Send;

    /// Works out the next state. It is pure: nothing is stored or published yet.
    fn step(&self, state: &Self::State, input: Self::Input) -> Step<Self::Change>;

    /// Stores the change over the handle's state, or fails with [`StoreError::Conflict`] if that is not what is stored.
    fn commit(&self, handle: &Handle<Self>, change: Self::Change) -> impl Future<Output = Result<Self::State>> + Send;

    /// The answer to a step of an instance that has left memory for good.
    fn gone() -> AppError;

    /// Keeps what is never stored when a state is read again.
    fn after_reload(_stale: &Self::State, fresh: Self::State) -> Self::State {
        fresh
    }
}

pub(in crate::app) struct Loaded<M: Machine> {
    pub state: M::State,
    pub context: M::Context,
}

/// What came of an input. Even one that is refused can change something.
pub(in crate::app) struct Step<C> {
    pub answer: Result<()>,
    pub change: Option<C>,
}

impl<C, E: Into<AppError>> From<std::result::Result<Option<C>, E>> for Step<C> {
    fn from(outcome: std::result::Result<Option<C>, E>) -> Step<C> {
        match outcome {
            Ok(change) => Step { answer: Ok(()), change },
            Err(refusal) => Step { answer: Err(refusal.into()), change: None },
        }
    }
}

/// The instances of one machine that are in memory.
pub(super) type Index<M> = DashMap<<M as Machine>::Id, Weak<Instance<M>>>;

pub(super) struct Instance<M: Machine> {
    id: M::Id,
    machine: Arc<M>,
    context: M::Context,
    /// `None` once the instance is retired, which tells every handle that no change will come.
    publisher: parking_lot::Mutex<Option<watch::Sender<Arc<M::State>>>>,
    /// Held for a whole step.
    step_lock: Mutex<()>,
    queue: Semaphore,
    /// Counts the commits that the database has refused.
    failures: AtomicU32,
    /// Each handle that is not passive has a clone of this, so its count says whether the instance is in use.
    users: Arc<()>,
    index: Arc<Index<M>>,
}

impl<M: Machine> Drop for Instance<M> {
    fn drop(&mut self) {
        self.index.remove_if(&self.id, |_, instance| instance.strong_count() == 0);
    }
}

/// A handle to one instance, which stays in memory for as long as anyone holds a handle to it.
pub(in crate::app) struct Handle<M: Machine> {
    instance: Arc<Instance<M>>,
    published: watch::Receiver<Arc<M::State>>,
    /// `None` for a passive handle.
    user: Option<Arc<()>>,
}

impl<M: Machine> Clone for Handle<M> {
    fn clone(&self) -> Handle<M> {
        Handle { instance: self.instance.clone(), published: self.published.clone(), user: self.user.clone() }
    }
}

impl<M: Machine> Handle<M> {
    pub(super) fn new(id: M::Id, loaded: Loaded<M>, machine: Arc<M>, index: Arc<Index<M>>) -> Handle<M> {
        let (publisher, published) = watch::channel(Arc::new(loaded.state));
        let users = Arc::new(());
        let instance = Instance {
            id,
            machine,
            context: loaded.context,
            publisher: Some(publisher).into(),
            step_lock: Mutex::new(()),
            queue: Semaphore::new(LONGEST_QUEUE),
            failures: AtomicU32::new(0),
            users: users.clone(),
            index,
        };
        Handle { instance: Arc::new(instance), published, user: Some(users) }
    }

    /// `None` if the instance has left memory, or is retired.
    pub(super) fn upgrade(instance: &Weak<Instance<M>>) -> Option<Handle<M>> {
        let instance = instance.upgrade()?;
        let user = Some(instance.users.clone());
        let published = instance.publisher.lock().as_ref()?.subscribe();
        Some(Handle { instance, published, user })
    }

    /// A handle that does not keep `unload_if_unused` from retiring the instance. Nor do its clones.
    pub fn passive(&self) -> Handle<M> {
        Handle { user: None, ..self.clone() }
    }

    /// A handle that is not passive, whatever this one is. `None` if the instance is retired.
    pub fn active(&self) -> Option<Handle<M>> {
        Handle::upgrade(&self.downgrade())
    }

    pub(super) fn downgrade(&self) -> Weak<Instance<M>> {
        Arc::downgrade(&self.instance)
    }

    pub fn id(&self) -> M::Id {
        self.instance.id
    }

    pub fn machine(&self) -> &M {
        &self.instance.machine
    }

    pub fn context(&self) -> &M::Context {
        &self.instance.context
    }

    /// The state as it was last stored.
    pub fn state(&self) -> Arc<M::State> {
        self.published.borrow().clone()
    }

    /// Waits for a change that this handle has not seen. False once the instance is retired and all were seen.
    pub async fn changed(&mut self) -> bool {
        self.published.changed().await.is_ok()
    }

    /// Whether `changed` would return true at once.
    pub fn has_changed(&self) -> bool {
        self.published.borrow().has_changed()
    }

    /// Makes `changed` wait for what comes after this moment.
    pub fn mark_seen(&mut self) {
        self.published.mark_unchanged();
    }

    /// Wakes everyone who follows the instance, because something that its views depend on has changed.
    pub fn touch(&self) {
        if let Some(publisher) = self.instance.publisher.lock().as_ref() {
            publisher.send_modify(|_| {});
        }
    }

    /// No step runs while the guard is held.
    pub async fn hold_steps(&self) -> MutexGuard<'_, ()> {
        self.instance.step_lock.lock().await
    }

    /// Takes the instance out of use. Handles keep its last state, and their steps are refused.
    pub fn retire(&self) {
        self.instance.publisher.lock().take();
        self.instance.index.remove_if(&self.id(), |_, listed| listed.ptr_eq(&self.downgrade()));
    }

    /// Retires the instance if this handle has seen its last change, and all others are passive. The next to ask for
    /// it loads it again, which is not before `prepare` has run.
    pub fn unload_if_unused(&self, prepare: impl FnOnce()) -> bool {
        const THE_INSTANCE_AND_THIS_HANDLE: usize = 2;

        // Whoever makes a handle raises the count before they take this lock.
        let mut publisher = self.instance.publisher.lock();
        if Arc::strong_count(&self.instance.users) > THE_INSTANCE_AND_THIS_HANDLE || self.has_changed() {
            return false;
        }

        prepare();
        publisher.take();
        true
    }

    pub fn is_retired(&self) -> bool {
        self.instance.publisher.lock().is_none()
    }

    /// Returns the state as the input left it, once that is stored.
    pub async fn step(&self, input: M::Input) -> Result<Arc<M::State>> {
        self.step_in_turn(input, None).await
    }

    /// Like `step`, for a request that its sender can repeat. It is refused if too many are waiting, or if the database
    /// fails while it waits, since each of them would otherwise wait for a locked database in its turn.
    pub async fn request(&self, input: M::Input) -> Result<Arc<M::State>> {
        let _queued = self.instance.queue.try_acquire().map_err(|_| AppError::Busy)?;
        self.step_in_turn(input, Some(self.instance.failures.load(Relaxed))).await
    }

    /// Runs as a task of its own, so that a commit is published even if whoever asked has gone.
    async fn step_in_turn(&self, input: M::Input, failures_seen: Option<u32>) -> Result<Arc<M::State>> {
        let handle = self.clone();
        let work = async move {
            let _only_step = handle.hold_steps().await;
            if handle.is_retired() {
                return Err(M::gone());
            }
            if failures_seen.is_some_and(|seen| seen != handle.instance.failures.load(Relaxed)) {
                return Err(AppError::Busy);
            }

            let outcome = AssertUnwindSafe(handle.apply(input)).catch_unwind().await;
            match outcome.unwrap_or(Err(AppError::Panicked)) {
                Ok(state) => Ok(state),
                Err(error) => Err(Box::pin(handle.recover(error)).await),
            }
        };
        tokio::spawn(work).await.unwrap_or(Err(AppError::Panicked))
    }

    async fn apply(&self, input: M::Input) -> Result<Arc<M::State>> {
        let step = self.machine().step(&self.state(), input);
        if let Some(change) = step.change {
            let next = self.machine().commit(self, change).await?;
            self.publish(next);
        }
        step.answer.map(|()| self.state())
    }

    /// After a conflict or a panic, what is in memory may not be what is stored. Returns the error to answer with.
    async fn recover(&self, error: AppError) -> AppError {
        let id = self.id();
        match error {
            AppError::Database(StoreError::Conflict) => {
                tracing::error!(%id, "a {}'s row was changed from outside, so it is loaded again", M::NAME);
                self.reload().await.err().unwrap_or(AppError::Busy)
            }
            AppError::Panicked => {
                tracing::error!(%id, "a {}'s step failed, so it is started again from what is stored", M::NAME);
                self.reload().await.err().unwrap_or(error)
            }
            AppError::Database(_) => {
                self.instance.failures.fetch_add(1, Relaxed);
                error
            }
            _ => error,
        }
    }

    async fn reload(&self) -> Result<()> {
        match self.machine().load(self.id()).await? {
            Some(fresh) => self.publish(M::after_reload(&self.state(), fresh.state)),
            None => self.retire(),
        }
        Ok(())
    }

    fn publish(&self, state: M::State) {
        if let Some(publisher) = self.instance.publisher.lock().as_ref() {
            publisher.send_replace(Arc::new(state));
        }
    }
}
