//! Builds the services, and runs them from the opening of the database to a clean stop.

use std::{ops::Deref, sync::Arc, time::Duration};

use anyhow::Context;
use tokio::time::timeout;

use super::{
    coaching::Coaching,
    communities::{Communities, Moderation},
    error::{AppError, Result},
    foundation::Foundation,
    front_end::FrontEnd,
    identity::{Accounts, IdentityProvider, People, PersonalData, Sessions},
    operations::{Cleanup, DatabaseOptions, Heartbeat, Monitor},
    records::{Announcements, Leaderboards, Seasons},
    rooms::{ChannelRooms, Competitions, LiveRooms, RoomSeating, Rooms},
    runtime::{ChanceSource, Clock, Ids, Metrics, Outages, Reachability, STOP_PATIENCE, Tasks, WorkerPool},
    tables::{LiveTables, TableOpener, Tables},
    tournaments::{Directors, TournamentHandle, TournamentMachine, Tournaments},
};
use crate::{people::OutsideId, store::Store};

pub struct AppOptions {
    pub database: DatabaseOptions,
    /// The pause before a computer's card.
    pub pace: Duration,
    pub clock: Clock,
    pub chance: ChanceSource,
    /// Who can say which account a browser has. Without one, nobody can log in.
    pub identity_provider: Option<Arc<dyn IdentityProvider>>,
}

/// A handle to the one set of services behind every front end.
#[derive(Clone)]
pub struct App(Arc<Services>);

pub struct Services {
    pub people: Arc<People>,
    pub sessions: Arc<Sessions>,
    pub accounts: Option<Accounts>,
    pub personal_data: Arc<PersonalData>,

    pub communities: Arc<Communities>,
    pub moderation: Moderation,

    pub rooms: Arc<Rooms>,
    pub seating: RoomSeating,
    pub competitions: Arc<Competitions>,
    pub channel_rooms: ChannelRooms,

    pub tables: Arc<Tables>,
    pub table_opener: Arc<TableOpener>,
    pub tournaments: Arc<Tournaments>,

    pub leaderboards: Leaderboards,
    pub seasons: Arc<Seasons>,
    pub announcements: Announcements,
    pub coaching: Coaching,

    pub clock: Clock,
    /// The pause before a computer's card.
    pub pace: Duration,
    pub tasks: Tasks,
    pub workers: Arc<WorkerPool>,
    pub heartbeat: Arc<Heartbeat>,
    pub monitor: Monitor,

    store: Store,
    outages: Arc<Outages>,
    live_tables: Arc<LiveTables>,
    directors: Arc<Directors>,
    cleanup: Arc<Cleanup>,
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl App {
    /// Opens the database, creating and migrating it as needed. Tables and tournaments wait for [`App::resume`].
    pub async fn start(options: AppOptions) -> anyhow::Result<App> {
        let context = format!("can't use the database {}", options.database.url);
        let opened = App::open(options).await.map_err(|error| match error {
            AppError::Database(cause) => anyhow::Error::from(cause),
            other => other.into(),
        });
        opened.context(context)
    }

    async fn open(options: AppOptions) -> Result<App> {
        let foundation = lay_foundation(&options).await?;
        let services = Services::build(foundation, options.identity_provider).await?;

        services.tasks.in_background(options.database.keep_backed_up(options.clock));
        Ok(App(Arc::new(services)))
    }

    /// Takes up the tables and tournaments from before the restart. The clocks of any front end that is not among
    /// these stand still.
    pub async fn resume(&self, front_ends: Vec<Arc<dyn FrontEnd>>) -> Result<()> {
        self.outages.watch(front_ends.iter().map(|front_end| front_end.clone() as Arc<dyn Reachability>).collect());

        let for_tables = front_ends.clone();
        self.live_tables.resume(move |table| {
            front_end_of(&for_tables, table.place()).inspect(|front_end| front_end.show_table(table));
        });
        let show_tournament = move |tournament: &TournamentHandle| {
            front_end_of(&front_ends, tournament.place()).inspect(|front_end| front_end.show_tournament(tournament));
        };
        self.directors.resume(show_tournament).await?;

        self.tasks.in_background(self.outages.clone().keep_watching_for_freezes());
        self.tasks.in_background(self.heartbeat.clone().keep_beating());
        self.tasks.in_background(self.cleanup.clone().keep_deleting());
        self.tasks.in_background(self.seasons.clone().keep_freezing());
        Ok(())
    }

    /// Every acknowledged move is already stored. This only lets answers and posts on their way arrive.
    pub async fn stop(&self) {
        self.tasks.finish_requests().await;

        // Tables leave memory at the stop, so the time that they have lost must be stored before it.
        let _ = timeout(STOP_PATIENCE / 2, self.heartbeat.beat()).await;
        self.tasks.stop().await;

        let close = async {
            self.heartbeat.beat().await;
            self.store.close().await;
        };
        let _ = timeout(STOP_PATIENCE / 2, close).await;
    }

    /// Closes the tournament and the tables in a place that is gone.
    pub async fn abandon_place(&self, place: &OutsideId) -> Result<()> {
        self.tournaments.abandon_in_place(place).await?;
        self.tables.abandon_in_place(place).await
    }

    /// Closes the tournaments and the tables of a community that its front end can no longer reach.
    pub async fn abandon_community(&self, community: &OutsideId) -> Result<()> {
        let community = self.store.community(community).await?.id;
        self.tournaments.abandon_in_community(community).await?;
        self.tables.abandon_in_community(community).await
    }
}

fn front_end_of<'a>(front_ends: &'a [Arc<dyn FrontEnd>], place: &OutsideId) -> Option<&'a Arc<dyn FrontEnd>> {
    front_ends.iter().find(|front_end| front_end.name() == place.front_end)
}

async fn lay_foundation(options: &AppOptions) -> Result<Foundation> {
    let AppOptions { database, pace, clock, chance, .. } = options;
    let store = Store::open(&database.url, database.is_durable, &database.folder()?).await?;
    let metrics = Metrics::new();

    Ok(Foundation {
        downtime: store.note_start(clock.now()).await?,
        people: Arc::new(People::load(store.clone(), clock, &metrics).await?),
        ids: Arc::new(Ids::after(store.newest_id().await?, clock.clone())),
        workers: Arc::new(WorkerPool::new(chance.fixed_effort())),
        tasks: Tasks::new(&metrics),
        outages: Arc::new(Outages::new(clock.clone())),
        clock: clock.clone(),
        chance: chance.clone(),
        pace: *pace,
        metrics,
        store,
    })
}

impl Services {
    async fn build(base: Foundation, identity_provider: Option<Arc<dyn IdentityProvider>>) -> Result<Services> {
        // A table follows its room and its tournament, so those two come first.
        let live_rooms = LiveRooms::new(&base);
        let live_tournaments = TournamentMachine::registry(&base);
        let live_tables = Arc::new(LiveTables::load(&base, &live_rooms, &live_tournaments).await?);
        let directors = Arc::new(Directors::new(&base, &live_rooms, &live_tournaments, &live_tables));

        let communities = Arc::new(Communities::new(&base));
        let tables = Arc::new(Tables::new(&base, &live_tables, &communities));
        let table_opener = Arc::new(TableOpener::new(&base, &live_tables, &tables, &communities));
        let tournaments = Arc::new(Tournaments::new(&base, &directors, &table_opener, &communities));

        let sessions = Arc::new(Sessions::new(&base));
        let personal_data = Arc::new(PersonalData::new(&base, &live_rooms, &live_tables, &tournaments));
        let rooms = Arc::new(Rooms::new(&base, &live_rooms, &live_tables, &sessions));
        let competitions = Arc::new(Competitions::new(&base, &tournaments));
        let seasons = Arc::new(Seasons::new(&base, &communities));

        Ok(Services {
            accounts: identity_provider.map(|provider| Accounts::new(&base, provider, &sessions, &personal_data)),
            moderation: Moderation::new(&base, &communities, &live_tables, &tournaments),
            seating: RoomSeating::new(&base, &live_rooms, &rooms, &tables, &table_opener, &communities, &competitions),
            channel_rooms: ChannelRooms::new(&base, &live_rooms, &live_tables, &tables, &sessions, &communities),
            leaderboards: Leaderboards::new(&base, &communities),
            announcements: Announcements::new(&base, &seasons),
            coaching: Coaching::new(&base, &tables, &communities),
            heartbeat: Arc::new(Heartbeat::new(&base, &live_tables, &directors, &personal_data)),
            monitor: Monitor::new(&base, &live_tables),
            cleanup: Arc::new(Cleanup::new(&base, &live_rooms, &personal_data)),
            people: base.people,
            clock: base.clock,
            pace: base.pace,
            tasks: base.tasks,
            workers: base.workers,
            store: base.store,
            outages: base.outages,
            sessions,
            personal_data,
            communities,
            rooms,
            competitions,
            tables,
            table_opener,
            tournaments,
            seasons,
            live_tables,
            directors,
        })
    }
}
