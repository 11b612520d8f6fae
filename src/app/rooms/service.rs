//! Coming to a room by its link, connecting to it, and reading what is there.

use std::{mem, sync::Arc};

use prometheus_client::metrics::gauge::Gauge;

use super::{LiveRooms, RoomConnection, RoomHandle, Visit};
use crate::{
    app::{
        alerts::{AlertSubject, Alerts},
        communities::CommunitySettings,
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Browser, People, Sessions, read_code},
        runtime::Clock,
        tables::{LiveTables, TableHandle},
    },
    people::{PersonId, Sanction},
    room::{Action, Refusal, RoomKind, RoomSummary},
    store::Store,
    table::{MatchResult, PendingTurn, Role, Setup, Table},
};

pub struct Rooms {
    live: LiveRooms,
    tables: Arc<LiveTables>,
    sessions: Arc<Sessions>,
    alerts: Arc<Alerts>,
    store: Store,
    people: Arc<People>,
    clock: Clock,
    sockets: Gauge,
}

/// One of a person's rooms, with the turn that waits for them there.
pub struct ListedRoom {
    pub summary: RoomSummary,
    pub turn: Option<PendingTurn>,
}

impl Rooms {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        live: &LiveRooms,
        tables: &Arc<LiveTables>,
        sessions: &Arc<Sessions>,
        alerts: &Arc<Alerts>,
    ) -> Rooms {
        Rooms {
            live: live.clone(),
            tables: tables.clone(),
            sessions: sessions.clone(),
            alerts: alerts.clone(),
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
        let mut visit = Visit {
            is_barred: self.is_barred(&browser, &room).await?,
            room,
            browser,
            alias: None,
            code: code.into(),
            screen: None,
            people: self.people.clone(),
            clock: self.clock.clone(),
        };
        self.take_up_claimed_seat(&mut visit).await?;
        visit.check(&Action::Look)?;

        if visit.state()?.should_record_use(self.clock.now()) {
            // A failure is ignored, so that people can still watch while the database can't be written.
            let _ = visit.step(Action::Look).await;
        }
        Ok(visit)
    }

    /// Makes the visit act as the member whose seat its browser has claimed, if it has.
    async fn take_up_claimed_seat(&self, visit: &mut Visit) -> Result<()> {
        let Some(member) = visit.room.outermost().state().member_with_alias(visit.browser.person) else {
            return Ok(());
        };
        let identity = self.store.identity(member).await?.ok_or(Refusal::SeatChanged)?;

        let as_member = visit.browser.acting_as(member, identity);
        let own = mem::replace(&mut visit.browser, as_member);
        visit.alias = Some(Box::new(own));
        Ok(())
    }

    pub async fn connect(&self, visit: Visit) -> Result<RoomConnection> {
        let browser = visit.own_browser();
        let access = browser.is_signed_in().then(|| self.sessions.watch(browser));
        RoomConnection::open(visit, access, self.sockets.clone()).await
    }

    /// Reads again what the room itself can't know: the browser's sign-in, and any bar on its person.
    pub async fn recheck(&self, connection: &mut RoomConnection) -> Result<()> {
        let visit = &mut connection.visit;
        self.sessions.check_still_signed_in(visit.own_browser()).await?;
        visit.is_barred = self.is_barred(visit.own_browser(), &visit.room).await?;
        visit.check(&Action::Look)
    }

    /// The matches that wait for the person, most urgent first, then their other matches, and then their rooms for
    /// friends.
    pub async fn list(&self, browser: &Browser) -> Result<Vec<ListedRoom>> {
        let mut listed = Vec::new();
        for mut summary in self.store.summarise_rooms(browser.person).await? {
            // A summary holds the room's link, and these kinds of room can refuse even a member.
            if matches!(summary.kind, RoomKind::Channel | RoomKind::Tournament) {
                match self.visit(browser.clone(), &summary.code).await {
                    Err(AppError::Room(_)) => continue,
                    other => other?,
                };
            }

            let table = self.shared_match_in(&summary).await?;
            // A table still refers to the people who have left its match, or were removed from it.
            if table.as_ref().is_some_and(|table| table.role_of(summary.member) == Role::Watching) {
                summary.playing = None;
            }
            if summary.playing.is_some() || summary.kind == RoomKind::Friends {
                listed.push(ListedRoom { turn: table.and_then(|table| self.turn_at(&table, &summary)), summary });
            }
        }

        let deadline = |room: &ListedRoom| room.turn.as_ref().and_then(|turn| turn.deadline);
        listed.sort_by_key(|room| (room.turn.is_none(), deadline(room).is_none(), deadline(room)));
        Ok(listed)
    }

    /// How many matches are waiting for the person.
    pub async fn count_turns(&self, person: PersonId) -> Result<usize> {
        let mut count = 0;
        for summary in self.store.summarise_rooms(person).await? {
            let table = self.shared_match_in(&summary).await?;
            count += usize::from(table.is_some_and(|table| self.turn_at(&table, &summary).is_some()));
        }
        Ok(count)
    }

    /// The person's match in the room, unless it is a solo game, which keeps nobody waiting.
    async fn shared_match_in(&self, room: &RoomSummary) -> Result<Option<Arc<Table>>> {
        let is_shared_match = room.playing.is_some() && room.kind != RoomKind::Solo;
        let Some(id) = room.table.filter(|_| is_shared_match) else { return Ok(None) };
        Ok(self.tables.get(id).await?.map(|table| table.table()))
    }

    fn turn_at(&self, table: &Table, room: &RoomSummary) -> Option<PendingTurn> {
        let turn = table.pending_turn(|person| self.people.preferences(person));
        turn.filter(|turn| turn.person.id == room.member)
    }

    /// Alerts the members who are not looking that the visitor has opened this table.
    pub(super) fn announce_table(&self, visit: &Visit, table: &TableHandle) {
        let room = visit.room.state();
        let table = table.table();
        let Some(host) = table.person(visit.person()) else { return };

        let members = room.saved().members.iter().map(|member| member.person.id);
        let absent = Vec::from_iter(members.filter(|&member| member != host.id && !room.is_looking(member)));
        let subject = AlertSubject::TableOpened { host: host.name.clone(), preset: table.setup().preset() };
        self.alerts.raise_for_members(&visit.room, &absent, subject);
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
            return Ok(setup.for_rematch());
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
