//! Who is asking, and whether they have asked too much.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
};

use super::{App, AppError, error::Result, flood::Cost, services::Services};
use crate::{
    people::{Language, OutsideId, Person, PersonId, Preferences},
    store::Community,
};

/// What a front end vouches for about one request. None of it comes from what the person sent.
#[derive(Clone, Debug)]
pub struct Credentials {
    pub identity: OutsideId,
    pub name: Arc<str>,
    pub community: OutsideId,
    /// They came by a link, and the community is not theirs.
    pub is_guest: bool,
    /// The community is a conversation with this one person, so its games are solo.
    pub is_private: bool,
    /// Where in the community they are. A place holds one shared table, and one solo game for each person.
    pub place: OutsideId,
    /// The key of the place that this one is part of, if it is.
    pub parent_place: Option<String>,
    /// The keys of the community's groups that they belong to. A table can be kept for one.
    pub groups: Vec<String>,
    /// They may stop any table, and keep people from games.
    pub is_moderator: bool,
    /// They may change the community's settings.
    pub is_manager: bool,
    /// The languages that the front end itself is set to, for the person and for the community.
    pub locale: Language,
    pub community_locale: Language,
    /// The languages that the front end has no locale for, so that `locale` can't ask for them.
    pub missing_locales: &'static [Language],
}

/// One person's one request. Everything that people can ask of the application is a method of this.
pub struct Caller {
    pub(super) app: App,
    pub(super) credentials: Credentials,
    /// It changes if the request makes or erases the person.
    person: AtomicI64,
    is_counted: AtomicBool,
    /// The language that the community has chosen for its tables.
    community_language: Option<Language>,
}

impl App {
    /// Names the person behind a request.
    pub async fn caller(&self, credentials: Credentials) -> Result<Caller> {
        let person = self.0.services.people.find(&credentials.identity).await?.0.into();
        let community_language = self.0.services.people.language_of(&credentials.community).await?;
        Ok(Caller { app: self.clone(), credentials, person, is_counted: false.into(), community_language })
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
        self.app.preferences(self.id())
    }

    /// For what only they see. One who has asked for no language gets their community's, if no locale could ask for it.
    pub fn language(&self) -> Language {
        let Credentials { locale, missing_locales, .. } = self.credentials;
        let communal =
            self.community_language.filter(|it| locale == Language::default() && missing_locales.contains(it));
        self.preferences().language.or(communal).unwrap_or(locale)
    }

    /// Counts the request against the person's flood limit, once. Whatever reads or changes something does this.
    pub fn count_request(&self) -> Result<()> {
        if self.is_counted.swap(true, Relaxed) { Ok(()) } else { self.charge(Cost::Press) }
    }

    /// For work that has a tighter limit of its own.
    pub(super) fn charge(&self, cost: Cost) -> Result<()> {
        self.app.0.flood.charge(&self.credentials.identity, cost).map_err(|wait| {
            self.app.0.metrics.slowed.inc();
            AppError::Flood(wait)
        })
    }

    pub(super) fn services(&self) -> &Services {
        &self.app.0.services
    }

    pub(super) fn set_id(&self, person: PersonId) {
        self.person.store(person.0, Relaxed);
    }

    /// The person, who is made if nothing was stored of them yet.
    pub(super) async fn stored_person(&self) -> Result<Person> {
        self.set_id(self.services().people.find_or_add(&self.credentials.identity).await?);
        Ok(self.person())
    }

    pub(super) async fn community(&self) -> Result<Community> {
        self.count_request()?;
        Ok(self.services().store.community(&self.credentials.community).await?)
    }
}
