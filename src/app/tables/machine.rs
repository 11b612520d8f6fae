//! How a table is loaded, stepped and stored, and how it keeps its room informed.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use dashmap::DashMap;
use parking_lot::Mutex;

use super::{
    unloaded::UnloadedTables,
    wait_clock::{Sockets, WaitClock},
};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::People,
        rooms::{LiveRooms, RoomHandle},
        runtime::{ChanceSource, Client, Clock, Handle, Loaded, Machine, Outages, Registry, Step},
        tournaments::TournamentMachine,
    },
    game::Time,
    people::{ExternalId, PersonId},
    room::{self, RoomId, RoomKind},
    rules::Move,
    store::{Commit, Store, StoreError, TableAddress},
    table::{Authority, AutomaticStep, Change, Due, Input, Refusal, Table, TableId, TableView, Viewer, Wait},
};

pub(super) struct TableMachine {
    pub store: Store,
    pub clock: Clock,
    pub chance: ChanceSource,
    people: Arc<People>,
    outages: Arc<Outages>,
    rooms: LiveRooms,
    tournaments: Arc<Registry<TournamentMachine>>,
    pace: Duration,
    downtime: Duration,
    pub unloaded: UnloadedTables,
    /// The versions that front ends have shown since the last heartbeat.
    pub shown: DashMap<TableId, u32>,
}

/// Where a table is, and how it reaches its players.
pub(super) struct TableHosting {
    pub address: TableAddress,
    pub community: ExternalId,
    /// Whether a front end posts the table as messages, and says when it has posted the end. Any other table is
    /// deleted as soon as it closes.
    pub is_delivered: bool,
    pub room: Option<RoomId>,
}

pub(super) struct TableContext {
    pub address: TableAddress,
    pub is_delivered: bool,
    /// A table in a channel gets its room only when someone asks for a link.
    pub room: OnceLock<RoomHandle>,
    /// A tournament stays in memory while one of its tables does.
    tournament: Option<Handle<TournamentMachine>>,
    pub wait_clock: WaitClock,
    /// When the standstill began, for a table that was loaded in the middle of one.
    pub standing_still_since: Option<Time>,
    /// The last player to act, whose share of the worker threads the computers use.
    pub client: Mutex<Client>,
    pub delivery: Mutex<DeliveryState>,
}

/// What the front end that posts a table still needs it in memory for.
#[derive(Clone, Copy, Default)]
pub(super) struct DeliveryState {
    /// The version at which the front end has nothing more to post. `None` while it has.
    pub idle_at: Option<u32>,
    /// Until when it has messages that it could not update again after a reload.
    pub needed_until: Option<Time>,
}

pub(super) struct TableInput {
    pub input: Input,
    /// Set for a step that was worked out from one version of the table. At any other version it does nothing.
    pub for_version: Option<u32>,
}

impl From<Input> for TableInput {
    fn from(input: Input) -> TableInput {
        TableInput { input, for_version: None }
    }
}

impl TableMachine {
    pub async fn new(
        shared: &Dependencies,
        rooms: &LiveRooms,
        tournaments: &Arc<Registry<TournamentMachine>>,
    ) -> Result<TableMachine> {
        let stored = shared.store.tables_by_due_time().await?;
        Ok(TableMachine {
            store: shared.store.clone(),
            clock: shared.clock.clone(),
            chance: shared.chance.clone(),
            people: shared.people.clone(),
            outages: shared.outages.clone(),
            rooms: rooms.clone(),
            tournaments: tournaments.clone(),
            pace: shared.pace,
            downtime: shared.downtime,
            unloaded: UnloadedTables::new(stored, shared.outages.clone(), shared.clock.clone()),
            shown: DashMap::new(),
        })
    }

    pub fn next_due(&self, table: &Table, decided: Option<Move>) -> Option<Due> {
        table.next_due(self.pace, |person| self.people.preferences(person), decided)
    }

    pub fn view_of(&self, table: &Table, person: PersonId, authority: Authority) -> TableView {
        let viewer =
            Viewer { person, is_moderator: authority.is_moderator(), preferences: self.people.preferences(person) };
        table.view_for(&viewer, self.clock.now())
    }

    /// What must be stored for the change, and the table as it then is. `before` is `None` for a new table.
    pub fn commit_for(&self, change: Change, before: Option<&Table>, address: &TableAddress) -> (Commit, Table) {
        let (commit, table) = Commit::of(change, before, address, self.clock.now());
        // A table with no due time is loaded at once after a restart, which a computer's or a forced card needs.
        let due = self.next_due(&table, None).filter(|due| !matches!(due.step, AutomaticStep::ForcedCard(_)));
        (commit.with_timing(due.map(|due| due.at), self.downtime), table)
    }

    /// Brings the table's room and tournament into memory with it.
    pub async fn context_for(&self, table: &Table, hosting: TableHosting) -> Result<TableContext> {
        let room = match hosting.room {
            Some(id) => self.rooms.get(id).await?,
            None => None,
        };
        let tournament = match table.setup().tournament_table {
            Some(tournament_table) => self.tournaments.get(tournament_table.tournament).await?,
            None => None,
        };

        Ok(TableContext {
            address: hosting.address,
            is_delivered: hosting.is_delivered,
            room: room.map_or_else(OnceLock::new, OnceLock::from),
            tournament,
            wait_clock: WaitClock::new(self.outages.clone(), hosting.community, &self.clock),
            standing_still_since: None,
            client: Mutex::new(Client::Server),
            delivery: Mutex::default(),
        })
    }

    fn carry_over_lost_time(&self, table: &Table, context: &mut TableContext) {
        let Some(entry) = self.unloaded.remove(table.id()) else { return };

        // A socket would have loaded the table, so nobody has been connected since it left memory.
        let stood_still = context.needs_a_socket(&table.wait());
        let unattended = if stood_still { entry.unloaded_at.until(self.clock.now()) } else { Duration::ZERO };
        context.wait_clock.carry_over(entry.table.lost + unattended, entry.outages_before);
        context.standing_still_since = entry.standing_still_since;
    }
}

impl Machine for TableMachine {
    const NAME: &'static str = "table";

    type Id = TableId;
    type State = Table;
    type Context = TableContext;
    type Input = TableInput;
    type Change = Change;

    /// A table that can't be read is set aside, which frees its location.
    async fn load(&self, id: TableId) -> Result<Option<Loaded<Self>>> {
        let stored = match self.store.read_table(id).await {
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(table = %id, %error, "setting a table aside to free its place; its row and log are kept");
                self.store.set_aside(id).await?;
                None
            }
            other => other?,
        };
        let Some(stored) = stored else {
            self.unloaded.remove(id);
            return Ok(None);
        };

        let mut table = stored.table;
        table.postpone(self.downtime.saturating_sub(stored.downtime));

        let hosting = TableHosting {
            address: stored.address,
            community: stored.community,
            is_delivered: stored.is_delivered,
            room: stored.room,
        };
        let mut context = self.context_for(&table, hosting).await?;
        self.carry_over_lost_time(&table, &mut context);
        if let Some(tournament) = &context.tournament {
            tournament.context().note_table_loaded();
        }
        Ok(Some(Loaded { state: table, context }))
    }

    fn step(&self, table: &Table, TableInput { input, for_version }: TableInput) -> Step<Change> {
        if for_version.is_some_and(|version| version != table.version()) {
            return Step { answer: Ok(()), change: None };
        }
        let step = table.step(input, self.clock.now(), &mut self.chance.at(table.turn()));
        Step { answer: step.answer.map_err(AppError::from), change: step.change }
    }

    async fn commit(&self, handle: &Handle<Self>, change: Change) -> Result<Table> {
        let before = handle.state();
        let context = handle.context();
        let wait_clock = &context.wait_clock;
        let (mut commit, next) = self.commit_for(change, Some(&before), &context.address);
        if next.setup().is_slow() && context.room.get().is_some() {
            // A slow game's alerts are due long before its next step is.
            commit = commit.loaded_at_once();
        }

        // A new wait begins with the step, so a slow commit is lost from it.
        let totals = wait_clock.read();
        wait_clock.begin_commit();
        self.store.commit(commit).await.inspect_err(|_| wait_clock.note_failed_commit())?;
        wait_clock.end_commit();
        if next.waiting_since() != before.waiting_since() {
            wait_clock.start_wait(totals);
        }

        // Someone who is voted out is out of the room before anyone sees the vote. The driver tries again on failure.
        let _ = context.inform_room(&next).await;
        Ok(next)
    }

    fn gone() -> AppError {
        Refusal::Closed.into()
    }
}

impl TableContext {
    /// Tells the table's room who is host and who was removed, if the room does not know yet.
    pub async fn inform_room(&self, table: &Table) -> Result<()> {
        let Some(room) = self.room.get() else { return Ok(()) };
        let news = table.news();
        if room.state().is_changed_by(&news) && !room.is_deleted() {
            room.step(room::Input::Table(news)).await?;
        }
        Ok(())
    }

    /// Whether the wait's timer runs only while someone has a socket open. People in a channel count as connected
    /// without one.
    pub fn needs_a_socket(&self, wait: &Wait) -> bool {
        let Some(room) = self.room.get() else { return false };
        let has_someone_in_a_channel =
            room.state().kind() == RoomKind::Channel && wait.players.iter().any(|person| !person.is_guest);
        wait.is_short && !has_someone_in_a_channel
    }

    /// The people whose connection keeps the timer running: those at the table, or everyone in its tournament.
    pub fn people_keeping_timer_running(&self, wait: &Wait) -> Vec<PersonId> {
        match &self.tournament {
            Some(tournament) => tournament.state().active_entrants().collect(),
            None => wait.players.iter().map(|person| person.id).collect(),
        }
    }

    pub fn sockets(&self, wait: &Wait) -> Sockets {
        let is_anyone_connected =
            self.room.get().is_some_and(|room| room.is_any_connected(&self.people_keeping_timer_running(wait)));
        if is_anyone_connected { Sockets::SomeOpen } else { Sockets::NoneOpen }
    }

    /// How much of the table's current wait must be given back.
    pub fn lost_time(&self, table: &Table) -> Duration {
        if !self.wait_clock.may_have_lost_time() {
            return Duration::ZERO;
        }
        let wait = table.wait();
        self.wait_clock.lost(&wait, self.sockets(&wait))
    }
}
