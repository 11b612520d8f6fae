//! Seats strangers together at open tables.

use std::{cmp::Reverse, sync::Arc};

use tokio::sync::Mutex;

use super::{LiveRooms, live::strangers_community};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Browser, Caller, People, new_key},
        runtime::{BROWSERS, Clock},
        tables::{LiveTables, TableHandle, TableOpener, TablePlan, Tables},
    },
    people::{ExternalId, Person, PersonId},
    room::{self, RoomKind},
    rules::Preset,
    store::{Store, TableAddress},
    table::{Action, Authority, Refusal, Role, Setup, WALKOUTS_COUNT_FOR, end_of_walkout_penalty},
};

pub struct Matchmaking {
    rooms: LiveRooms,
    live_tables: Arc<LiveTables>,
    tables: Arc<Tables>,
    opener: Arc<TableOpener>,
    store: Store,
    people: Arc<People>,
    clock: Clock,
    /// Held while someone is seated, so that two who come at once meet. `None` until the first comes after a start.
    open_tables: Mutex<Option<Vec<TableHandle>>>,
}

impl Matchmaking {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        rooms: &LiveRooms,
        live_tables: &Arc<LiveTables>,
        tables: &Arc<Tables>,
        opener: &Arc<TableOpener>,
    ) -> Matchmaking {
        Matchmaking {
            rooms: rooms.clone(),
            live_tables: live_tables.clone(),
            tables: tables.clone(),
            opener: opener.clone(),
            store: shared.store.clone(),
            people: shared.people.clone(),
            clock: shared.clock.clone(),
            open_tables: Mutex::default(),
        }
    }

    /// Finds the browser's person a seat in this game, and returns the code of its room. Someone who has a seat at an
    /// open table already is led back to that.
    pub async fn seat(&self, browser: &Browser, preset: Preset) -> Result<String> {
        let person = Person::new(browser.person, browser.person.pseudonym());
        let new_location = ExternalId::new(BROWSERS, new_key());
        let caller =
            self.people.caller(browser.credentials(person.clone(), strangers_community(), new_location)).await?;
        let mut plan = self.opener.plan_from_defaults(&caller).await?;
        plan.setup = Setup::for_strangers(preset);

        let mut guard = self.open_tables.lock().await;
        let open_tables = match &mut *guard {
            Some(loaded) => loaded,
            None => guard.insert(self.load_open_tables().await?),
        };
        open_tables.retain(TableHandle::is_open);

        let own_table = open_tables.iter().find(|table| table.table().role_of(person.id) != Role::Watching);
        let table = match own_table {
            Some(table) => table.clone(),
            None => self.find_seat(&caller, plan, open_tables).await?,
        };

        let room = table.room().ok_or(Refusal::Closed)?.step(room::Input::Admit(person)).await?;
        Ok(room.saved().code.clone())
    }

    async fn load_open_tables(&self) -> Result<Vec<TableHandle>> {
        let community = self.store.community(&strangers_community()).await?;
        self.live_tables.get_all(self.store.open_tables_of(community.id).await?).await
    }

    async fn find_seat(
        &self,
        caller: &Caller,
        plan: TablePlan,
        open_tables: &mut Vec<TableHandle>,
    ) -> Result<TableHandle> {
        self.check_walkouts(caller.id()).await?;

        for table in self.with_a_seat_for(caller.id(), plan.setup.preset(), open_tables) {
            match self.tables.apply(caller, &table, Action::Join).await {
                // The table has moved on since it was looked at.
                Err(AppError::Refused(_)) => {}
                Err(error) => return Err(error),
                Ok(_) => return Ok(table),
            }
        }

        let community = self.store.add_community(&strangers_community()).await?;
        let address = TableAddress { community, location: caller.credentials().location.clone() };
        self.rooms.open(RoomKind::Strangers, &address, None).await?;
        let table = self.opener.open(caller, plan).await?;
        open_tables.push(table.clone());
        Ok(table)
    }

    /// The tables of this game that would take the person, with the best first.
    fn with_a_seat_for(&self, person: PersonId, preset: Preset, open_tables: &[TableHandle]) -> Vec<TableHandle> {
        let now = self.clock.now();
        let has_a_seat = |handle: &&TableHandle| {
            let table = handle.table();
            table.setup().preset() == preset && table.check(person, Authority::Player, &Action::Join, now).is_ok()
        };

        let mut tables = Vec::from_iter(open_tables.iter().filter(has_a_seat).cloned());
        tables.sort_by_cached_key(|handle| Reverse(handle.table().appeal()));
        tables
    }

    async fn check_walkouts(&self, person: PersonId) -> Result<()> {
        let now = self.clock.now();
        let walkouts = self.store.walkouts_since(person, now - WALKOUTS_COUNT_FOR).await?;
        match end_of_walkout_penalty(&walkouts) {
            Some(end) if now < end => Err(AppError::LeftTooOften(now.until(end))),
            _ => Ok(()),
        }
    }
}
