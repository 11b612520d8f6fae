//! The person behind one request, with their permissions and rate limit.

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
};

use super::People;
use crate::{
    app::{
        error::{AppError, Result},
        runtime::{Client, Cost},
    },
    people::{ExternalId, Language, Person, PersonId, Preferences},
};

/// What a front end has verified about one request. None of it comes from what the person sent.
#[derive(Clone, Debug)]
pub struct Credentials {
    pub identity: ExternalId,
    /// Where a person with no account connects from. Everyone there shares some rate limits.
    pub anonymous_at: Option<IpAddr>,
    pub name: Arc<str>,
    pub community: ExternalId,
    /// The person came to a channel's table by its link, and is no member of the community.
    pub is_guest: bool,
    /// The community is a conversation with this one person, so its games are solo.
    pub is_private: bool,
    /// The channel, thread or room. A location holds one shared table, and one solo game for each person.
    pub location: ExternalId,
    /// For a thread, the key of its channel.
    pub parent_location: Option<String>,
    /// The keys of the community's groups, such as roles, that the person is in. A table can be kept for one.
    pub groups: Vec<String>,
    /// A moderator may stop any table, and keep people from games.
    pub is_moderator: bool,
    /// A manager may change the community's settings.
    pub is_manager: bool,
    /// The languages that the front end itself is set to, for the person and for the community.
    pub locale: Language,
    pub community_locale: Language,
    /// The languages that the front end has no locale for, so that `locale` can't ask for them.
    pub missing_locales: &'static [Language],
}

/// The person behind one request. Services take it to learn who asks, and to count the request.
pub struct Caller {
    people: Arc<People>,
    credentials: Credentials,
    /// The person's id, which changes if the request makes or erases the person.
    person: AtomicI64,
    /// Whether the request has been counted against the rate limit.
    is_counted: AtomicBool,
    /// The language that the community has chosen for its tables.
    community_language: Option<Language>,
}

impl People {
    /// Looks up the person behind a request.
    pub async fn caller(self: &Arc<Self>, credentials: Credentials) -> Result<Caller> {
        Ok(Caller {
            people: self.clone(),
            person: self.find(&credentials.identity).await?.0.into(),
            is_counted: false.into(),
            community_language: self.language_of(&credentials.community).await?,
            credentials,
        })
    }
}

impl Caller {
    pub const fn credentials(&self) -> &Credentials {
        &self.credentials
    }

    pub fn id(&self) -> PersonId {
        PersonId(self.person.load(Relaxed))
    }

    pub fn person(&self) -> Person {
        Person { id: self.id(), name: self.credentials.name.clone(), is_guest: self.credentials.is_guest }
    }

    pub fn preferences(&self) -> Preferences {
        self.people.preferences(self.id())
    }

    /// The language of private messages. Someone with no preference gets their community's language if the front end
    /// has no locale for it, and otherwise their own locale's.
    pub fn language(&self) -> Language {
        let Credentials { locale, missing_locales, .. } = self.credentials;
        let communal = self
            .community_language
            .filter(|language| locale == Language::default() && missing_locales.contains(language));
        self.preferences().language.or(communal).unwrap_or(locale)
    }

    /// Counts the request against the person's rate limit, once. Whatever reads or changes something does this.
    pub fn count_request(&self) -> Result<()> {
        if self.is_counted.swap(true, Relaxed) { Ok(()) } else { self.charge(Cost::Press) }
    }

    /// Whether the caller may change the community's settings.
    pub fn check_manager(&self) -> Result<()> {
        self.count_request()?;
        if self.credentials.is_private {
            Err(AppError::HasNoSettings)
        } else if self.credentials.is_manager {
            Ok(())
        } else {
            Err(AppError::NotManager)
        }
    }

    /// The id of another of the front end's users, for an action that names them.
    pub async fn person_known_as(&self, identity: &ExternalId) -> Result<PersonId> {
        self.count_request()?;
        self.people.find(identity).await
    }

    /// A manager is a moderator too.
    pub(in crate::app) fn check_moderator(&self) -> Result<()> {
        match self.check_manager() {
            Err(AppError::NotManager) if self.credentials.is_moderator => Ok(()),
            Err(AppError::NotManager) => Err(AppError::NotModerator),
            other => other,
        }
    }

    /// Counts against a rate limit that is tighter than the one for all requests.
    pub(in crate::app) fn charge(&self, cost: Cost) -> Result<()> {
        self.people.charge(&self.credentials.identity, self.credentials.anonymous_at, cost)
    }

    /// Whose share of the worker threads the caller's work comes out of.
    pub(in crate::app) fn client(&self) -> Client {
        let account = || Client::Account(self.credentials.identity.clone());
        self.credentials.anonymous_at.map_or_else(account, Client::Address)
    }

    /// The person, who is made if nothing was stored of them yet.
    pub(in crate::app) async fn stored_person(&self) -> Result<Person> {
        self.set_id(self.people.find_or_add(&self.credentials.identity).await?);
        Ok(self.person())
    }

    pub(super) fn set_id(&self, person: PersonId) {
        self.person.store(person.0, Relaxed);
    }
}
