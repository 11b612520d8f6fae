//! Coming to a room by its link, connecting to it, and reading what is there.

use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;

use super::{LiveRooms, RoomConnection, RoomHandle, Visit};
use crate::{
    app::{
        communities::CommunitySettings,
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Browser, People, Sessions, read_code},
        runtime::Clock,
        tables::{LiveTables, TableHandle},
    },
    people::Sanction,
    room::{Action, Refusal, RoomKind, RoomSummary},
    store::Store,
    table::{MatchResult, Setup},
};

pub struct Rooms {
    live: LiveRooms,
    tables: Arc<LiveTables>,
    sessions: Arc<Sessions>,
    store: Store,
    people: Arc<People>,
    clock: Clock,
    sockets: Gauge,
}

impl Rooms {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        live: &LiveRooms,
        tables: &Arc<LiveTables>,
        sessions: &Arc<Sessions>,
    ) -> Rooms {
        Rooms {
            live: live.clone(),
            tables: tables.clone(),
            sessions: sessions.clone(),
            store: shared.store.clone(),
            people: shared.people.clone(),
            clock: shared.clock.clone(),
            sockets: shared.metrics.sockets.clone(),
        }
    }

    /// Finds the room by its link and checks that the browser may see it. This does not join the room.
    pub async fn visit(&self, browser: Browser, typed_code: &str) -> Result<Visit> {
        let code = read_code(typed_code);
        let id = self.store.find_room(&code).await?.ok_or(Refusal::WrongLink)?;
        let room = self.live.get(id).await?.ok_or(Refusal::WrongLink)?;
        let visit = Visit {
            is_barred: self.is_barred(&browser, &room).await?,
            room,
            browser,
            code: code.into(),
            people: self.people.clone(),
            clock: self.clock.clone(),
        };
        visit.check(&Action::Look)?;

        if visit.state()?.should_record_use(self.clock.now()) {
            // A failure is ignored, so that people can still watch while the database can't be written.
            let _ = visit.step(Action::Look).await;
        }
        Ok(visit)
    }

    pub async fn connect(&self, visit: Visit) -> Result<RoomConnection> {
        let access = visit.browser.is_signed_in().then(|| self.sessions.watch(&visit.browser));
        RoomConnection::open(visit, access, self.sockets.clone()).await
    }

    /// Reads again what the room itself can't know: the browser's sign-in, and any bar on its person.
    pub async fn recheck(&self, connection: &mut RoomConnection) -> Result<()> {
        let visit = &mut connection.visit;
        self.sessions.check_still_signed_in(&visit.browser).await?;
        visit.is_barred = self.is_barred(&visit.browser, &visit.room).await?;
        visit.check(&Action::Look)
    }

    /// The person's matches in progress, and then their rooms for friends.
    pub async fn list(&self, browser: &Browser) -> Result<Vec<RoomSummary>> {
        let mut listed = Vec::new();
        for summary in self.store.summarise_rooms(browser.person).await? {
            // A summary holds the room's link, and these kinds of room can refuse even a member.
            if matches!(summary.kind, RoomKind::Channel | RoomKind::Tournament) {
                match self.visit(browser.clone(), &summary.code).await {
                    Err(AppError::Room(_)) => continue,
                    other => other?,
                };
            }
            listed.push(summary);
        }
        Ok(listed)
    }

    /// The room's latest table, unless it is over and gone.
    pub async fn table(&self, visit: &Visit) -> Result<Option<TableHandle>> {
        visit.check(&Action::Look)?;
        match visit.state()?.saved().table {
            Some(id) => self.tables.get(id).await,
            None => Ok(None),
        }
    }

    /// The room's latest table, unless it has closed.
    pub async fn table_if_open(&self, visit: &Visit) -> Result<Option<TableHandle>> {
        Ok(self.table(visit).await?.filter(TableHandle::is_open))
    }

    /// The set-up of the room's open table, or else of its next one.
    pub async fn setup(&self, visit: &Visit) -> Result<Setup> {
        match self.table_if_open(visit).await? {
            Some(table) => Ok(*table.table().setup()),
            None => self.next_setup(visit).await,
        }
    }

    /// How the room's latest match ended, for a browser that comes after its table has gone.
    pub async fn last_match(&self, visit: &Visit) -> Result<Option<MatchResult>> {
        let view = visit.view()?;
        // A tournament breaks its matches' ties, so a table's own standings would mislead.
        match view.table.filter(|_| view.kind != RoomKind::Tournament) {
            Some(id) => Ok(self.store.match_result(id).await?),
            None => Ok(None),
        }
    }

    /// Friends start from the room's house rules, whatever the last table played. Other rooms repeat their last match.
    pub(super) async fn next_setup(&self, visit: &Visit) -> Result<Setup> {
        let room = visit.state()?;
        let community = self.store.community(&visit.room.address().community).await?;

        if let Some(last) = room.saved().table.filter(|_| room.kind() != RoomKind::Friends)
            && let Some(setup) = self.store.match_setup(last, community.id).await?
        {
            return Ok(setup);
        }
        Ok(community.settings::<CommunitySettings>()?.defaults)
    }

    async fn is_barred(&self, browser: &Browser, room: &RoomHandle) -> Result<bool> {
        if room.state().kind() != RoomKind::Channel {
            return Ok(false);
        }
        let sanctions = self.store.sanctions_on(browser.identity(), &room.address().community).await?;
        Ok(sanctions.contains(&Sanction::Barred))
    }
}
