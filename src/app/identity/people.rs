//! People's ids, preferences and rate limits. Every press and every turn reads them, so they are cached in memory.

use std::{
    future, iter,
    net::IpAddr,
    sync::atomic::{AtomicU64, Ordering::SeqCst},
};

use dashmap::DashMap;
use prometheus_client::metrics::counter::Counter;
use quick_cache::sync::Cache;
use tokio::sync::{Mutex, watch};

use crate::{
    app::{
        communities::CommunitySettings,
        error::{AppError, Result},
        runtime::{Clock, Cost, Metrics, RateLimits},
    },
    people::{ExternalId, HiddenPeople, Language, PersonId, Preference, Preferences, Visibility},
    store::{MergeRequest, Store},
};

/// Enough for everyone at 10,000 tables. Anyone else costs one read.
const IDENTITIES_CACHED: usize = 25_000;
const ACCESS_CHANNELS: usize = 512;

pub struct People {
    store: Store,
    identities: Cache<ExternalId, PersonId>,
    /// Holds only the people who have changed a preference.
    preferences: DashMap<PersonId, Preferences>,
    /// The language that each community has chosen for its tables.
    languages: Cache<ExternalId, Option<Language>>,
    /// Held for a whole change, so that memory and the database agree.
    changing: Mutex<()>,
    /// The limits are keyed by identity, so erasing one's data does not reset them.
    rate_limits: RateLimits<ExternalId, Cost>,
    address_limits: RateLimits<IpAddr, Cost>,
    slowed: Counter,
    /// Wakes sockets to check their access again. People share these channels, because one for each would cost more
    /// than the few needless checks do.
    access_channels: Vec<watch::Sender<()>>,
    /// Counts the calls of `note_lost_access`.
    access_changes: AtomicU64,
}

/// Tells a socket when its person may have lost their sign-in or their access.
pub(in crate::app) struct AccessWatch {
    changes: watch::Receiver<()>,
}

impl People {
    pub(in crate::app) async fn load(store: Store, clock: &Clock, metrics: &Metrics) -> Result<People> {
        Ok(People {
            identities: Cache::new(IDENTITIES_CACHED),
            preferences: store.all_preferences().await?.into_iter().collect(),
            languages: Cache::new(IDENTITIES_CACHED),
            changing: Mutex::new(()),
            rate_limits: RateLimits::new(Cost::rate_for_a_person, clock),
            address_limits: RateLimits::new(Cost::rate_for_an_address, clock),
            slowed: metrics.slowed.clone(),
            access_channels: iter::repeat_with(watch::Sender::default).take(ACCESS_CHANNELS).collect(),
            access_changes: AtomicU64::new(0),
            store,
        })
    }

    pub fn preferences(&self, person: PersonId) -> Preferences {
        self.preferences.get(&person).map(|chosen| *chosen).unwrap_or_default()
    }

    pub fn is_hidden(&self, person: PersonId) -> bool {
        self.preferences(person).leaderboard == Visibility::Hidden
    }

    pub fn hidden_among(&self, people: impl Iterator<Item = PersonId>, viewer: PersonId) -> HiddenPeople {
        let from_public = Vec::from_iter(people.filter(|&person| self.is_hidden(person)));
        let from_viewer = from_public.iter().copied().filter(|&person| person != viewer).collect();
        HiddenPeople { from_viewer, from_public }
    }

    /// What that front end calls the person, if they come through it.
    pub async fn identity_of(&self, person: PersonId, front_end: &str) -> Result<Option<ExternalId>> {
        Ok(self.store.identity_of(person, front_end).await?)
    }

    /// [`PersonId::UNKNOWN`] if nothing is stored of them.
    pub(in crate::app) async fn find(&self, identity: &ExternalId) -> Result<PersonId> {
        let read = async { Ok(self.store.find_person(identity).await?.unwrap_or(PersonId::UNKNOWN)) };
        self.identities.get_or_insert_async(identity, read).await
    }

    /// A person is made when there is first something to store of them, and not when they only look.
    pub(in crate::app) async fn find_or_add(&self, identity: &ExternalId) -> Result<PersonId> {
        let mut person = self.find(identity).await?;
        if person == PersonId::UNKNOWN {
            person = self.store.add_person(identity).await?;
            self.identities.insert(identity.clone(), person);
        }
        Ok(person)
    }

    pub(super) async fn language_of(&self, community: &ExternalId) -> Result<Option<Language>> {
        let read = async {
            let settings = self.store.community(community).await?.settings::<CommunitySettings>();
            Ok(settings.ok().and_then(|settings| settings.wording.language))
        };
        self.languages.get_or_insert_async(community, read).await
    }

    pub(in crate::app) fn note_language(&self, community: &ExternalId, language: Option<Language>) {
        self.languages.insert(community.clone(), language);
    }

    /// Charges the person and, for an anonymous one, their `address`. A refused person uses up nothing of their
    /// neighbours'.
    pub(in crate::app) fn charge(&self, identity: &ExternalId, address: Option<IpAddr>, cost: Cost) -> Result<()> {
        let charge_address = |()| address.map_or(Ok(()), |address| self.address_limits.charge(&address, cost));
        self.rate_limits.charge(identity, cost).and_then(charge_address).map_err(|wait| {
            self.slowed.inc();
            AppError::RateLimited(wait)
        })
    }

    pub(in crate::app) fn drop_idle_rate_limits(&self) {
        self.rate_limits.drop_idle_keys();
        self.address_limits.drop_idle_keys();
    }

    /// Makes each of the person's sockets check its access again. Call it once a sign-out, erasure or bar is stored.
    pub(in crate::app) fn note_lost_access(&self, person: PersonId) {
        self.access_changes.fetch_add(1, SeqCst);
        self.access_channel(person).send_replace(());
    }

    fn access_channel(&self, person: PersonId) -> &watch::Sender<()> {
        &self.access_channels[person.0.unsigned_abs() as usize % ACCESS_CHANNELS]
    }

    pub(super) fn access_changes(&self) -> u64 {
        self.access_changes.load(SeqCst)
    }

    /// `changes_seen` is what `access_changes` was before the sign-in was read, so that none in between is missed.
    pub(super) fn watch_access(&self, person: PersonId, changes_seen: u64) -> AccessWatch {
        let mut changes = self.access_channel(person).subscribe();
        if self.access_changes() != changes_seen {
            changes.mark_changed();
        }
        AccessWatch { changes }
    }

    pub(super) async fn change(&self, identity: &ExternalId, preference: Preference, value: &str) -> Result<PersonId> {
        let _changing = self.changing.lock().await;
        let mut preferences = self.preferences(self.find(identity).await?);
        preferences.set(preference, value).map_err(|_| AppError::UnknownValue)?;

        let person = self.find_or_add(identity).await?;
        self.store.save_preferences(person, &preferences).await?;
        self.preferences.insert(person, preferences);
        Ok(person)
    }

    /// Merges an anonymous person into an account. The account keeps its own preferences, if it has any.
    pub(super) async fn merge(&self, merger: &MergeRequest) -> Result<()> {
        let _changing = self.changing.lock().await;
        self.store.merge(merger).await?;

        if let Some((_, preferences)) = self.preferences.remove(&merger.from.id) {
            self.preferences.entry(merger.into.id).or_insert(preferences);
        }
        self.identities.remove(&merger.from.identity);
        self.note_lost_access(merger.from.id);
        Ok(())
    }

    pub(super) async fn erase(&self, identity: &ExternalId, person: PersonId) -> Result<()> {
        let _changing = self.changing.lock().await;
        self.store.erase(person).await?;

        self.preferences.remove(&person);
        self.identities.remove(identity);
        self.note_lost_access(person);
        Ok(())
    }
}

impl AccessWatch {
    pub async fn changed(&mut self) {
        if self.changes.changed().await.is_err() {
            future::pending::<()>().await;
        }
    }
}
