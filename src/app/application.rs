//! Builds the services, and runs them from the opening of the database to a clean stop.

use std::{ops::Deref, sync::Arc, time::Duration};

use anyhow::Context;
use tokio::time::timeout;

use super::{
    alerts::Alerts,
    coaching::Coaching,
    communities::{Communities, Moderation},
    dependencies::Dependencies,
    error::{AppError, Result},
    front_end::FrontEnd,
    identity::{Accounts, IdentityProvider, People, PersonalData, Sessions},
    operations::{AdminRequests, Cleanup, DatabaseOptions, Heartbeat, Monitor},
    records::{Announcements, DailyDeals, Leaderboards, OwnRecords, Seasons},
    rooms::{
        ChannelRooms, GroupRooms, LiveRooms, Matchmaking, RoomPlans, RoomSeating, RoomTournaments, Rooms, Screens,
        SeatClaims,
    },
    runtime::{ChanceSource, Clock, Ids, Metrics, Outages, Reachability, STOP_TIMEOUT, Tasks, WorkerPool},
    tables::{LiveTables, TableOpener, Tables},
    tournaments::{LiveTournaments, TournamentMachine, Tournaments},
};
use crate::{
    people::ExternalId,
    store::{Durability, Store},
};

pub struct AppOptions {
    pub database: DatabaseOptions,
    /// The pause before a computer's card.
    pub pace: Duration,
    pub clock: Clock,
    pub chance: ChanceSource,
    /// Verifies logins with Discord. Without one, nobody can log in.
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
    pub matchmaking: Matchmaking,
    pub room_tournaments: Arc<RoomTournaments>,
    pub seat_claims: SeatClaims,
    pub room_plans: Arc<RoomPlans>,
    pub screens: Screens,
    pub channel_rooms: ChannelRooms,
    pub group_rooms: GroupRooms,
    pub alerts: Arc<Alerts>,

    pub tables: Arc<Tables>,
    pub table_opener: Arc<TableOpener>,
    pub tournaments: Arc<Tournaments>,

    pub leaderboards: Leaderboards,
    pub own_records: OwnRecords,
    pub daily_deals: DailyDeals,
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
    live_tournaments: Arc<LiveTournaments>,
    cleanup: Arc<Cleanup>,
    admin_requests: Arc<AdminRequests>,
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
        let dependencies = open_dependencies(&options).await?;
        let services = Services::build(dependencies, options.identity_provider).await?;

        services.tasks.in_background(options.database.keep_backed_up(options.clock));
        Ok(App(Arc::new(services)))
    }

    /// Resumes the tables and tournaments from before the restart. Timers stand still for the players of any front
    /// end that is not listed.
    pub fn resume(&self, front_ends: Vec<Arc<dyn FrontEnd>>) {
        self.outages.watch(front_ends.iter().map(|front_end| front_end.clone() as Arc<dyn Reachability>).collect());

        // A table loads its tournament, and a tournament its tables, so nothing is loaded until both are listened for.
        let for_tournaments = front_ends.clone();
        self.live_tournaments.direct_when_loaded(move |tournament| {
            if let Some(front_end) = front_end_of(&for_tournaments, tournament.location()) {
                front_end.show_tournament(tournament);
            }
        });
        self.live_tables.resume(move |table| {
            if let Some(front_end) = front_end_of(&front_ends, table.location()) {
                front_end.show_table(table);
            }
        });

        self.tasks.in_background(self.live_tournaments.clone().keep_loading_when_due());
        self.tasks.in_background(self.outages.clone().keep_watching_for_freezes());
        self.tasks.in_background(self.heartbeat.clone().keep_beating());
        self.tasks.in_background(self.cleanup.clone().keep_deleting());
        self.tasks.in_background(self.admin_requests.clone().keep_carrying_out());
        self.tasks.in_background(self.seasons.clone().keep_freezing());
        self.tasks.in_background(self.room_plans.clone().keep_reminding());
    }

    /// Shuts down cleanly. Every acknowledged move is already stored, so this only waits for responses and posts.
    pub async fn stop(&self) {
        self.tasks.finish_requests().await;

        // Tables leave memory at the stop, so the time that they have lost must be stored before it.
        let _ = timeout(STOP_TIMEOUT / 2, self.heartbeat.beat()).await;
        self.tasks.stop().await;

        let close = async {
            self.heartbeat.beat().await;
            self.store.close().await;
        };
        let _ = timeout(STOP_TIMEOUT / 2, close).await;
    }

    /// Closes the tournament and the tables in a location that is gone.
    pub async fn abandon_location(&self, location: &ExternalId) -> Result<()> {
        self.tournaments.abandon_in_location(location).await?;
        self.tables.abandon_in_location(location).await
    }

    /// Closes the tournaments and the tables of a community that its front end can no longer reach.
    pub async fn abandon_community(&self, community: &ExternalId) -> Result<()> {
        let community = self.store.community(community).await?.id;
        self.tournaments.abandon_in_community(community).await?;
        self.tables.abandon_in_community(community).await
    }
}

fn front_end_of<'a>(front_ends: &'a [Arc<dyn FrontEnd>], location: &ExternalId) -> Option<&'a Arc<dyn FrontEnd>> {
    front_ends.iter().find(|front_end| front_end.name() == location.front_end)
}

async fn open_dependencies(options: &AppOptions) -> Result<Dependencies> {
    let AppOptions { database, pace, clock, chance, .. } = options;
    let durability = if database.is_durable { Durability::SyncEachCommit } else { Durability::SyncAtCheckpoints };
    let store = Store::open(&database.url, durability, &database.folder()?).await?;
    let metrics = Metrics::new();

    Ok(Dependencies {
        downtime: store.record_start(clock.now()).await?,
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
    async fn build(shared: Dependencies, identity_provider: Option<Arc<dyn IdentityProvider>>) -> Result<Services> {
        let alerts = Arc::new(Alerts::load(&shared).await?);

        // A table follows its room and its tournament, so those two come first.
        let live_rooms = LiveRooms::new(&shared);
        let tournament_registry = TournamentMachine::registry(&shared, &live_rooms).await?;
        let live_tables = Arc::new(LiveTables::load(&shared, &live_rooms, &tournament_registry, &alerts).await?);
        let live_tournaments =
            Arc::new(LiveTournaments::new(&shared, &live_rooms, &tournament_registry, &live_tables, &alerts));

        let communities = Arc::new(Communities::new(&shared));
        let tables = Arc::new(Tables::new(&shared, &live_tables, &communities));
        let table_opener = Arc::new(TableOpener::new(&shared, &live_tables, &tables, &communities));
        let tournaments = Arc::new(Tournaments::new(&shared, &live_tournaments, &table_opener, &communities));

        let sessions = Arc::new(Sessions::new(&shared));
        let personal_data = Arc::new(PersonalData::new(&shared, &live_rooms, &live_tables, &tournaments));
        let rooms = Arc::new(Rooms::new(&shared, &live_rooms, &live_tables, &sessions, &alerts));
        let room_tournaments = Arc::new(RoomTournaments::new(&shared, &tournaments));
        let seasons = Arc::new(Seasons::new(&shared, &communities));

        Ok(Services {
            accounts: identity_provider.map(|provider| Accounts::new(&shared, provider, &sessions, &personal_data)),
            moderation: Moderation::new(&shared, &communities, &live_tables, &tournaments),
            seating: RoomSeating::new(
                &shared,
                &live_rooms,
                &rooms,
                &tables,
                &table_opener,
                &communities,
                &room_tournaments,
            ),
            matchmaking: Matchmaking::new(&shared, &live_rooms, &live_tables, &tables, &table_opener),
            seat_claims: SeatClaims::new(&rooms, &alerts),
            room_plans: Arc::new(RoomPlans::new(&shared, &live_rooms, &alerts)),
            screens: Screens::new(&shared, &live_rooms),
            own_records: OwnRecords::new(&shared),
            daily_deals: DailyDeals::new(&shared, &communities),
            group_rooms: GroupRooms::new(&shared, &live_rooms),
            channel_rooms: ChannelRooms::new(&shared, &live_rooms, &live_tables, &tables, &sessions, &communities),
            leaderboards: Leaderboards::new(&shared, &communities),
            announcements: Announcements::new(&shared, &seasons),
            coaching: Coaching::new(&shared, &tables, &communities),
            heartbeat: Arc::new(Heartbeat::new(&shared, &live_tables, &live_tournaments, &personal_data)),
            monitor: Monitor::new(&shared, &live_tables, &live_tournaments),
            cleanup: Arc::new(Cleanup::new(&shared, &live_rooms, &personal_data)),
            admin_requests: Arc::new(AdminRequests::new(&shared, &live_rooms, &tables, &tournaments, &personal_data)),
            people: shared.people,
            clock: shared.clock,
            pace: shared.pace,
            tasks: shared.tasks,
            workers: shared.workers,
            store: shared.store,
            outages: shared.outages,
            alerts,
            sessions,
            personal_data,
            communities,
            rooms,
            room_tournaments,
            tables,
            table_opener,
            tournaments,
            seasons,
            live_tables,
            live_tournaments,
        })
    }
}
