//! Changing, exporting and erasing what is stored of a person. Each change reaches every open page at once.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use quick_cache::sync::Cache;
use serde_json::Value;

use super::{Browser, Caller, People, new_room_code, solo_community};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{Result, SignInError},
        rooms::LiveRooms,
        runtime::{BROWSERS, Cost},
        tables::LiveTables,
        tournaments::Tournaments,
    },
    people::{ExternalId, Person, PersonId, Preference, Preferences, parse_name},
    room,
    store::{MergeRequest, MergedPerson, Store},
    tournament::TournamentInput,
};

/// The application's own reads of the database are over within these tries.
const TRIES_TO_WIPE: usize = 4;
const WAIT_BETWEEN_TRIES: Duration = Duration::from_millis(200);
/// Anyone who has dropped out of the cache costs two reads at their next press.
const NAMES_CACHED: usize = 25_000;

pub struct PersonalData {
    store: Store,
    people: Arc<People>,
    rooms: LiveRooms,
    tables: Arc<LiveTables>,
    tournaments: Arc<Tournaments>,
    /// A hash of the community and the name that each person was last seen with.
    names_seen: Cache<PersonId, u64>,
    /// Whether erased data may still linger in the database's files.
    wipe_is_owed: AtomicBool,
}

pub enum Erasure {
    Complete,
    /// Another program is reading the database. What was deleted is overwritten as soon as it has finished.
    TracesRemain,
}

impl PersonalData {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        rooms: &LiveRooms,
        tables: &Arc<LiveTables>,
        tournaments: &Arc<Tournaments>,
    ) -> PersonalData {
        PersonalData {
            store: shared.store.clone(),
            people: shared.people.clone(),
            rooms: rooms.clone(),
            tables: tables.clone(),
            tournaments: tournaments.clone(),
            names_seen: Cache::new(NAMES_CACHED),
            // The last process may have stopped before it could wipe.
            wipe_is_owed: AtomicBool::new(true),
        }
    }

    pub async fn change_preference(&self, caller: &Caller, preference: Preference, value: &str) -> Result<Preferences> {
        caller.count_request()?;
        let before = self.people.preferences(caller.id());
        let person = self.people.change(&caller.credentials().identity, preference, value.trim()).await?;
        caller.set_id(person);

        self.tables.follow_preferences_of(person).await?;
        let after = self.people.preferences(person);
        if after.leaderboard != before.leaderboard || after.face != before.face {
            self.rooms.redraw(self.rooms.showing(person).await?).await?;
        }
        Ok(caller.preferences())
    }

    /// Changes the name that the person has in rooms. A lobby shows it at once, and a match after their next move.
    pub async fn rename(&self, caller: &Caller, typed_name: &str) -> Result<()> {
        let name = parse_name(typed_name).ok_or(room::Refusal::BadName)?;
        caller.charge(Cost::Start)?;
        self.rename_person(caller.id(), name).await
    }

    pub(in crate::app) async fn rename_person(&self, person: PersonId, name: Arc<str>) -> Result<()> {
        self.store.rename_in_records(person, &name).await?;
        self.rooms.tell_rooms_naming(person, || room::Input::Rename(person, name.clone())).await?;
        self.tables.rename_in_lobbies(person).await?;
        self.rename_in_rooms_tournaments(Person::new(person, name)).await?;
        self.rooms.redraw(self.rooms.showing(person).await?).await
    }

    /// For a front end that gives the caller's name with each request. If it is new, the community's leaderboard,
    /// lobbies and open tournaments take it.
    pub async fn follow_name(&self, caller: &Caller) -> Result<()> {
        let person = caller.person();
        let community = &caller.credentials().community;
        let seen = BuildHasherDefault::<DefaultHasher>::default().hash_one((community, &person.name));
        if person.id == PersonId::UNKNOWN || self.names_seen.get(&person.id) == Some(seen) {
            return Ok(());
        }

        let community = self.store.community(community).await?.id;
        self.store.rename_in_community(&person, community).await?;
        self.tables.rename_in_lobbies_of(community, &person).await?;
        self.tournaments.rename(&person, |tournament| tournament.community() == community).await?;
        self.names_seen.insert(person.id, seen);
        Ok(())
    }

    async fn rename_in_rooms_tournaments(&self, person: Person) -> Result<()> {
        self.tournaments.rename(&person, |tournament| tournament.location().front_end == BROWSERS).await
    }

    pub async fn export(&self, caller: &Caller) -> Result<Value> {
        caller.count_request()?;
        caller.charge(Cost::Heavy)?;

        let mut export = self.store.export(caller.id(), &caller.credentials().identity).await?;
        export["tournaments"] = self.tournaments.export(caller.id()).await?;
        Ok(export)
    }

    pub async fn erase(&self, caller: &Caller) -> Result<Erasure> {
        caller.count_request()?;
        caller.charge(Cost::Heavy)?;
        self.erase_person(&caller.credentials().identity, caller.id()).await?;
        caller.set_id(PersonId::UNKNOWN);

        for _ in 0..TRIES_TO_WIPE {
            if self.wipe_deleted_pages().await? {
                return Ok(Erasure::Complete);
            }
            tokio::time::sleep(WAIT_BETWEEN_TRIES).await;
        }
        Ok(Erasure::TracesRemain)
    }

    /// Tournaments go first and then tables, so that no new table or round in play can write the person back.
    pub(in crate::app) async fn erase_person(&self, identity: &ExternalId, person: PersonId) -> Result<()> {
        let pages_to_redraw = self.rooms.showing(person).await?;

        self.tournaments.tell_those_naming(person, TournamentInput::Forget(person)).await?;
        self.tables.forget(person, identity).await?;
        self.rooms.tell_rooms_naming(person, || room::Input::Forget(person, new_room_code())).await?;
        self.people.erase(identity, person).await?;
        self.wipe_is_owed.store(true, Relaxed);

        self.rooms.redraw(pages_to_redraw).await
    }

    /// Moves an anonymous person's history to the account. That person is gone afterwards, and signed out.
    pub(super) async fn merge_anonymous(&self, browser: &Browser, identity: &ExternalId) -> Result<()> {
        let anonymous = browser.person;
        if self.tables.is_in_a_match(anonymous).await? {
            return Err(SignInError::PlaysAsGuest.into());
        }
        let account = self.people.find_or_add(identity).await?;
        let pages_to_redraw = self.rooms.showing(anonymous).await?;

        self.tournaments.tell_those_naming(anonymous, TournamentInput::Merge(anonymous, account)).await?;
        self.tables.forget(anonymous, identity).await?;
        self.rooms.tell_rooms_naming(anonymous, || room::Input::Merge { anonymous, account }).await?;

        let merged = |id, identity: &ExternalId| MergedPerson {
            id,
            identity: identity.clone(),
            solo_community: solo_community(id),
        };
        let merger = MergeRequest { from: merged(anonymous, browser.identity()), into: merged(account, identity) };
        self.people.merge(&merger).await?;

        self.rooms.redraw(pages_to_redraw).await
    }

    pub(in crate::app) async fn wipe_if_owed(&self) -> Result<()> {
        if self.wipe_is_owed.load(Relaxed) {
            self.wipe_deleted_pages().await?;
        }
        Ok(())
    }

    /// False if the wipe is still owed, and the next heartbeat tries again.
    async fn wipe_deleted_pages(&self) -> Result<bool> {
        self.wipe_is_owed.store(false, Relaxed);
        let is_wiped = self.store.wipe_deleted_pages().await;
        self.wipe_is_owed.fetch_or(!matches!(is_wiped, Ok(true)), Relaxed);
        Ok(is_wiped?)
    }
}
