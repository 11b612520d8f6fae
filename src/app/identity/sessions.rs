//! Browsers' sessions: signing in and out, and the one-time passes that sign another browser in.

use std::{sync::Arc, time::Duration};

use super::{
    AccessWatch, Caller, Credentials, People,
    codes::{self, new_code, new_key, read_code},
};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{Result, SignInError},
        runtime::{BROWSERS, Clock, Cost},
    },
    people::{ExternalId, Language, Person, PersonId},
    room::RoomId,
    store::Store,
};

pub const PASS_LIFE: Duration = Duration::from_secs(10 * 60);
/// A browser's use is stored no more often, so that a reconnection writes nothing.
const NOTE_USE_EVERY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Sessions {
    store: Store,
    people: Arc<People>,
    clock: Clock,
}

/// One browser, as the session secret in its request identifies it.
#[derive(Clone)]
pub struct Browser {
    /// [`PersonId::UNKNOWN`] until it has signed in.
    pub person: PersonId,
    /// The name that the person last sat down under.
    pub name: Option<Arc<str>>,
    pub language: Language,
    identity: ExternalId,
    /// `None` unless the secret that it sent works.
    secret: Option<Arc<str>>,
    access_changes_seen: u64,
}

/// Whose pass it is, and the code of the room that it leads to.
pub struct PassHolder {
    pub person: PersonId,
    pub name: Option<String>,
    pub room: Option<String>,
}

/// The community in which the person's solo games are recorded.
pub(in crate::app) fn solo_community(person: PersonId) -> ExternalId {
    ExternalId::new(BROWSERS, format!("solo-{}", person.0))
}

impl Browser {
    pub fn is_signed_in(&self) -> bool {
        self.person != PersonId::UNKNOWN
    }

    /// Whether the person also comes through another front end.
    pub fn has_account(&self) -> bool {
        self.identity.front_end != BROWSERS
    }

    pub fn secret(&self) -> Option<&str> {
        self.secret.as_deref()
    }

    pub(in crate::app) const fn identity(&self) -> &ExternalId {
        &self.identity
    }

    /// The credentials of an ordinary player in that location.
    pub(in crate::app) fn credentials(
        &self,
        person: Person,
        community: ExternalId,
        location: ExternalId,
    ) -> Credentials {
        Credentials {
            identity: self.identity.clone(),
            name: person.name,
            is_guest: person.is_guest,
            is_private: community == solo_community(self.person),
            community,
            location,
            parent_location: None,
            groups: Vec::new(),
            is_moderator: false,
            is_manager: false,
            locale: self.language,
            community_locale: self.language,
            missing_locales: &[],
        }
    }
}

impl Sessions {
    pub(in crate::app) fn new(shared: &Dependencies) -> Sessions {
        Sessions { store: shared.store.clone(), people: shared.people.clone(), clock: shared.clock.clone() }
    }

    /// Looks a session up. A browser with no valid secret is rate limited under the key `stranger`, which is never
    /// stored.
    pub async fn browser(&self, secret: Option<&str>, stranger: &str, language: Language) -> Result<Browser> {
        let signed_out = Browser {
            person: PersonId::UNKNOWN,
            name: None,
            language,
            identity: ExternalId::new(BROWSERS, stranger),
            secret: None,
            access_changes_seen: self.people.access_changes(),
        };
        let Some(secret) = secret else { return Ok(signed_out) };
        let Some(stored) = self.store.browser(secret).await? else { return Ok(signed_out) };

        let now = self.clock.now();
        if stored.used_at + NOTE_USE_EVERY < now {
            // A failure is ignored, so that people can still watch while the database can't be written.
            let _ = self.store.record_browser_use(secret, now).await;
        }
        Ok(Browser {
            person: stored.person,
            name: stored.name.map(Arc::from),
            identity: stored.identity,
            secret: Some(secret.into()),
            ..signed_out
        })
    }

    /// The caller for what belongs to no room: solo statistics, preferences and the person's data.
    pub async fn caller(&self, browser: &Browser) -> Result<Caller> {
        let person = Person::new(browser.person, browser.name.clone().unwrap_or_default());
        let community = solo_community(browser.person);
        self.people.caller(browser.credentials(person, community.clone(), community)).await
    }

    /// Returns the new person's session secret.
    pub async fn add_anonymous_person(&self) -> Result<String> {
        let identity = ExternalId::new(BROWSERS, new_key());
        let secret = new_code(codes::SECRET);
        self.store.add_anonymous_person(&identity, &secret, self.clock.now()).await?;
        Ok(secret)
    }

    /// The browser's open sockets close too.
    pub async fn sign_out(&self, browser: &Browser) -> Result<()> {
        if let Some(secret) = browser.secret() {
            self.store.sign_out(secret).await?;
            self.people.note_lost_access(browser.person);
        }
        Ok(())
    }

    /// A code that signs one browser in as the caller, once, within [`PASS_LIFE`].
    pub async fn new_pass(&self, caller: &Caller, leads_to: Option<RoomId>) -> Result<String> {
        caller.charge(Cost::Start)?;
        let code = new_code(codes::PASS);
        self.store.add_pass(&code, caller.id(), leads_to, self.clock.now() + PASS_LIFE).await?;
        Ok(code)
    }

    /// Looks a pass up without using it.
    pub async fn pass_holder(&self, typed: &str) -> Result<PassHolder> {
        let pass = self.store.pass(&read_code(typed), self.clock.now()).await?.ok_or(SignInError::WrongPass)?;
        Ok(PassHolder { person: pass.person, name: pass.name, room: pass.room })
    }

    /// Uses the pass up, and returns a new session secret for its holder.
    pub async fn use_pass(&self, typed: &str) -> Result<(String, PassHolder)> {
        let holder = self.pass_holder(typed).await?;
        let secret = new_code(codes::SECRET);

        let was_unused = self.store.use_pass(&read_code(typed), &secret, self.clock.now()).await?;
        if was_unused { Ok((secret, holder)) } else { Err(SignInError::WrongPass.into()) }
    }

    /// Returns a new session secret for the person with this identity.
    pub(super) async fn sign_in(&self, identity: &ExternalId) -> Result<String> {
        let person = self.people.find_or_add(identity).await?;
        let secret = new_code(codes::SECRET);
        self.store.add_browser(&secret, person, self.clock.now()).await?;
        Ok(secret)
    }

    pub(in crate::app) fn watch(&self, browser: &Browser) -> AccessWatch {
        self.people.watch_access(browser.person, browser.access_changes_seen)
    }

    /// Fails if the browser was signed in, and is no longer.
    pub(in crate::app) async fn check_still_signed_in(&self, browser: &Browser) -> Result<()> {
        match browser.secret() {
            Some(secret) if self.store.browser(secret).await?.is_none() => Err(SignInError::SignedOut.into()),
            _ => Ok(()),
        }
    }
}
