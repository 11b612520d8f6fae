//! The application's life, from opening the database to a clean stop.

use std::{
    fmt::Display,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::Context;
use tokio::time::timeout;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    AppError, ChanceSource, Clock, DatabaseOptions, Delay, Job, LostTime, TableHandle,
    directory::Directory,
    error::Result,
    flood::{Cost, FloodLimits},
    live::LiveTables,
    lost_time::PULSE,
    metrics::Metrics,
    problem_log::store_problems,
    rooms::LiveRooms,
    services::Services,
    supervisor::supervise,
    tournaments::LiveTournaments,
    worker_pool::WorkerPool,
};
use crate::{
    game::Time,
    people::{OutsideId, PersonId, Preferences},
    store::Store,
    table::TableId,
};

const HEARTBEAT: Duration = Duration::from_secs(5);
/// For each of the three steps of stopping. With a front end's own, they stay under Docker's 10 s.
const STOP_PATIENCE: Duration = Duration::from_secs(2);

pub struct AppOptions {
    pub database: DatabaseOptions,
    /// The pause before a computer's card.
    pub pace: Duration,
    pub clock: Clock,
    pub chance: ChanceSource,
}

/// A handle to the one application behind every front end.
#[derive(Clone)]
pub struct App(pub(super) Arc<AppParts>);

pub(super) struct AppParts {
    pub services: Arc<Services>,
    pub tables: LiveTables,
    pub tournaments: LiveTournaments,
    pub rooms: LiveRooms,
    /// They go by identity, so erasing oneself resets nothing.
    pub flood: FloodLimits<OutsideId, Cost>,
    pub metrics: Metrics,
    /// Erased data may linger in the database's files.
    wipe_is_owed: AtomicBool,
    servers: AtomicU32,
    /// At a stop, requests and then deliveries get a moment to finish.
    requests: TaskTracker,
    deliveries: TaskTracker,
}

impl App {
    /// Opens the database, creating and migrating it as needed. Tables wait for [`App::resume`].
    pub async fn start(options: AppOptions) -> anyhow::Result<App> {
        let context = format!("can't use the database {}", options.database.url);
        App::open(options)
            .await
            .map_err(|error| match error {
                AppError::Database(cause) => anyhow::Error::from(cause),
                other => other.into(),
            })
            .context(context)
    }

    async fn open(AppOptions { database, pace, clock, chance }: AppOptions) -> Result<App> {
        let store = Store::open(&database.url, database.is_durable, &database.folder()?).await?;
        let services = Arc::new(Services {
            downtime: store.note_start(clock.now()).await?,
            people: Directory::load(store.clone()).await?,
            workers: WorkerPool::new(chance.fixed_effort()),
            lost_time: LostTime::new(clock.clone()),
            shown: Default::default(),
            stopping: CancellationToken::new(),
            store,
            clock,
            chance,
            pace,
        });
        let (tables, flood) = (LiveTables::new(services.clone()).await?, FloodLimits::new(&services.clock));
        let (metrics, requests, deliveries) = (Metrics::new(), TaskTracker::new(), TaskTracker::new());
        metrics.database_writable.set(1);
        // The last process may have stopped while it owed one.
        let (wipe_is_owed, servers) = (true.into(), 0.into());
        let app = App(Arc::new(AppParts {
            tournaments: LiveTournaments::new(services.clone()),
            services,
            tables,
            rooms: LiveRooms::default(),
            flood,
            metrics,
            wipe_is_owed,
            servers,
            requests,
            deliveries,
        }));
        app.in_background(database.keep_backed_up(app.clock().clone()));
        Ok(app)
    }

    /// Takes up the tables from before the restart. `on_load` is told of every table that enters memory from now on.
    pub async fn resume(&self, on_load: impl Fn(&TableHandle) + Send + Sync + 'static) -> Result<()> {
        self.0.tables.listen(Box::new(on_load));
        self.load_when_due(self.0.services.store.agenda().await?);
        let (app, mut next) = (self.clone(), self.clock().now() + HEARTBEAT);
        self.in_background(async move {
            loop {
                app.clock().sleep_until(Some(next)).await;
                next = app.clock().now() + HEARTBEAT;
                app.heartbeat().await;
                app.0.flood.drop_idle_keys();
            }
        });
        self.in_background(self.clone().keep_deleting_the_unused());
        self.in_background(self.clone().keep_freezing_seasons());
        let lost_time = self.0.services.lost_time.clone();
        self.in_background(async move {
            loop {
                lost_time.pulse();
                tokio::time::sleep(PULSE).await;
            }
        });
        Ok(())
    }

    /// To hold while nobody's presses can arrive.
    pub fn begin_delay(&self) -> Delay {
        self.0.services.lost_time.begin()
    }

    /// How many servers the bot is in, for `bondi status`.
    pub fn note_servers(&self, count: usize) {
        self.0.servers.store(count as u32, Relaxed);
    }

    /// Every acknowledged move is already stored. This only lets answers and posts on their way arrive.
    pub async fn stop(&self) {
        let AppParts { services, requests, deliveries, .. } = &*self.0;
        requests.close();
        let _ = timeout(STOP_PATIENCE, requests.wait()).await;
        services.stopping.cancel();
        deliveries.close();
        let _ = timeout(STOP_PATIENCE, deliveries.wait()).await;
        let close = async {
            self.heartbeat().await;
            services.store.close().await;
        };
        let _ = timeout(STOP_PATIENCE, close).await;
    }

    pub fn clock(&self) -> &Clock {
        &self.0.services.clock
    }

    /// The pause before a computer's card.
    pub fn pace(&self) -> Duration {
        self.0.services.pace
    }

    pub fn preferences(&self, person: PersonId) -> Preferences {
        self.0.services.people.preferences(person)
    }

    /// What that front end calls the person, if they come through it.
    pub async fn identity_of(&self, person: PersonId, front_end: &str) -> Result<Option<OutsideId>> {
        Ok(self.0.services.store.identity_of(person, front_end).await?)
    }

    /// Completes when the application has begun to stop.
    pub async fn stopping(&self) {
        self.0.services.stopping.cancelled().await;
    }

    /// Runs a front end's handling of one request, and times it. A panic in it comes back as an error.
    pub async fn handle<T: Send + 'static, E>(
        &self,
        request: impl Future<Output = std::result::Result<T, E>> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        E: From<AppError> + Send + 'static,
    {
        let began = Instant::now();
        let outcome = self.0.requests.spawn(request).await.unwrap_or_else(|_| Err(AppError::Panicked.into()));
        self.0.metrics.handling_seconds.observe(began.elapsed().as_secs_f64());
        outcome
    }

    /// Counts and logs a request that failed on our side.
    pub fn report_fault(&self, fault: impl Display) {
        self.0.metrics.errors.inc();
        tracing::error!(%fault, "a request failed");
    }

    /// Runs a front end's job for a table. It is started again if it panics, and gets a moment to finish at a stop.
    pub fn deliver(&self, table: TableId, job: impl Job) {
        self.0.deliveries.spawn(supervise(table, job));
    }

    /// Runs until the application stops.
    pub fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.0.services.stopping.clone().run_until_cancelled_owned(work));
    }

    /// Runs slow work, such as drawing a picture, off the async threads.
    pub async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.0.services.workers.run(|_| work()).await
    }

    /// The same for work that people can do without. `None` if too much is waiting.
    pub async fn compute_unless_busy<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        self.0.services.workers.run_unless_busy(work).await
    }

    /// Closes the tournament and the tables in a place that is gone.
    pub async fn abandon_place(&self, place: &OutsideId) -> Result<()> {
        if let Some(tournament) = self.tournament_in(place).await? {
            tournament.abandon().await?;
        }
        self.abandon(self.0.services.store.open_tables_in(place).await?.into_iter().map(|(id, _)| id)).await
    }

    /// The same for a community that its front end can no longer reach.
    pub async fn abandon_community(&self, community: &OutsideId) -> Result<()> {
        let store = &self.0.services.store;
        let community = store.community(community).await?.id;
        for tournament in self.0.tournaments.all(store.open_tournaments_of(community).await?).await? {
            tournament.abandon().await?;
        }
        self.abandon(store.open_tables_of(community).await?).await
    }

    async fn abandon(&self, tables: impl IntoIterator<Item = TableId>) -> Result<()> {
        for id in tables {
            if let Some(table) = self.0.tables.get(id).await? {
                table.abandon().await;
            }
        }
        Ok(())
    }

    /// Loads each table once it has something due, unless a press does so first.
    fn load_when_due(&self, agenda: Vec<(Time, TableId)>) {
        let app = self.clone();
        self.in_background(async move {
            for (due, id) in agenda {
                app.clock().sleep_until(Some(due)).await;
                if let Err(error) = app.0.tables.get(id).await {
                    tracing::error!(table = %id, %error, "could not load a table; trying again later");
                    app.load_when_due(vec![(app.clock().now() + HEARTBEAT, id)]);
                }
            }
        });
    }

    /// False if it is still owed, and the next heartbeat tries again.
    pub(super) async fn wipe_deleted_pages(&self) -> Result<bool> {
        self.0.wipe_is_owed.store(false, Relaxed);
        let is_wiped = self.0.services.store.wipe_deleted_pages().await;
        self.0.wipe_is_owed.fetch_or(!matches!(is_wiped, Ok(true)), Relaxed);
        Ok(is_wiped?)
    }

    /// Stores what the next start needs: when the process was last up, and which tables are shown up to date.
    async fn heartbeat(&self) {
        let Services { store, clock, shown, .. } = &*self.0.services;
        let mut versions = Vec::new();
        shown.retain(|&id, &mut version| {
            versions.push((id, version));
            false
        });
        versions.sort();
        let stored = async {
            store.heartbeat(clock.now(), self.0.servers.load(Relaxed)).await?;
            store_problems(store).await?;
            if self.0.wipe_is_owed.load(Relaxed) {
                self.wipe_deleted_pages().await?;
            }
            // In pieces, so that moves are stored in between.
            for versions in versions.chunks(200) {
                store.note_shown(versions).await?;
            }
            Ok::<_, AppError>(())
        };
        let stored = stored.await.inspect_err(|error| tracing::warn!(%error, "could not write to the database"));
        self.0.metrics.database_writable.set(stored.is_ok().into());
    }
}
