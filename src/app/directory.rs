//! Who is who, and what they prefer. Every press and every turn asks, so the answers are held in memory.

use dashmap::DashMap;
use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use super::{AppError, CommunitySettings, error::Result};
use crate::{
    people::{Language, OutsideId, PersonId, Preference, Preferences, Visibility},
    store::{Merger, Store},
};

/// Enough for everyone at 10,000 tables. Anyone else costs one read.
const IDENTITIES_REMEMBERED: usize = 25_000;

pub(super) struct Directory {
    store: Store,
    identities: Cache<OutsideId, PersonId>,
    /// Only people who have changed something.
    preferences: DashMap<PersonId, Preferences>,
    /// What each community has chosen for its tables.
    languages: Cache<OutsideId, Option<Language>>,
    /// Held for a whole change, so that memory and the database agree.
    changing: Mutex<()>,
}

impl Directory {
    pub async fn load(store: Store) -> Result<Directory> {
        let preferences = store.all_preferences().await?.into_iter().collect();
        let (identities, languages) = (Cache::new(IDENTITIES_REMEMBERED), Cache::new(IDENTITIES_REMEMBERED));
        Ok(Directory { store, identities, preferences, languages, changing: Mutex::new(()) })
    }

    /// [`PersonId::UNKNOWN`] if nothing is stored of them.
    pub async fn find(&self, identity: &OutsideId) -> Result<PersonId> {
        let read = async { Ok(self.store.find_person(identity).await?.unwrap_or(PersonId::UNKNOWN)) };
        self.identities.get_or_insert_async(identity, read).await
    }

    /// A person is made when there is first something to store of them, and not when they only look.
    pub async fn find_or_add(&self, identity: &OutsideId) -> Result<PersonId> {
        let mut person = self.find(identity).await?;
        if person == PersonId::UNKNOWN {
            person = self.store.add_person(identity).await?;
            self.identities.insert(identity.clone(), person);
        }
        Ok(person)
    }

    pub fn preferences(&self, person: PersonId) -> Preferences {
        self.preferences.get(&person).map(|chosen| *chosen).unwrap_or_default()
    }

    pub async fn language_of(&self, community: &OutsideId) -> Result<Option<Language>> {
        let read = async {
            let settings = self.store.community(community).await?.settings::<CommunitySettings>();
            Ok(settings.ok().and_then(|settings| settings.wording.language))
        };
        self.languages.get_or_insert_async(community, read).await
    }

    pub fn note_language(&self, community: &OutsideId, language: Option<Language>) {
        self.languages.insert(community.clone(), language);
    }

    pub fn is_hidden(&self, person: PersonId) -> bool {
        self.preferences(person).board == Visibility::Hidden
    }

    pub async fn change(&self, identity: &OutsideId, preference: Preference, value: &str) -> Result<PersonId> {
        let _changing = self.changing.lock().await;
        let mut preferences = self.preferences(self.find(identity).await?);
        preferences.set(preference, value).map_err(|_| AppError::UnknownValue)?;
        let person = self.find_or_add(identity).await?;
        self.store.save_preferences(person, &preferences).await?;
        self.preferences.insert(person, preferences);
        Ok(person)
    }

    /// The person's own preferences stand, if they have chosen any.
    pub async fn merge(&self, merger: Merger<'_>) -> Result<()> {
        let _changing = self.changing.lock().await;
        self.store.merge(&merger).await?;
        if let Some((_, guests)) = self.preferences.remove(&merger.from.0) {
            self.preferences.entry(merger.into.0).or_insert(guests);
        }
        self.identities.remove(merger.from.1);
        Ok(())
    }

    pub async fn erase(&self, identity: &OutsideId, person: PersonId) -> Result<()> {
        let _changing = self.changing.lock().await;
        self.store.erase(person).await?;
        self.preferences.remove(&person);
        self.identities.remove(identity);
        Ok(())
    }
}
