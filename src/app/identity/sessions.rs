//! Browsers' sessions: signing in and out, and the passes and personal links that sign another browser in.

use std::{net::IpAddr, sync::Arc, time::Duration};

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

pub const PASS_LIFE: Duration = Duration::from_mins(10);
/// A browser's use is stored no more often, so that a reconnection writes nothing.
const NOTE_USE_EVERY: Duration = Duration::from_hours(24);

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
    address: IpAddr,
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

const fn is_a_personal_link(code: &str) -> bool {
    code.len() == codes::PERSONAL_LINK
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

    pub(in crate::app) fn charge(&self, people: &People, cost: Cost) -> Result<()> {
        people.charge(&self.identity, self.anonymous_at(), cost)
    }

    /// People with accounts are limited only one by one, since Discord's proxy brings them all from a few addresses.
    fn anonymous_at(&self) -> Option<IpAddr> {
        (!self.has_account()).then_some(self.address)
    }

    /// The same browser with nobody signed in. Its requests still count against its own rate limits.
    pub(in crate::app) fn signed_out(&self) -> Browser {
        Browser { person: PersonId::UNKNOWN, name: None, secret: None, ..self.clone() }
    }

    /// The same browser, as the member whose seat it has claimed.
    pub(in crate::app) fn acting_as(&self, person: PersonId, identity: ExternalId) -> Browser {
        Browser { person, identity, ..self.clone() }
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
            anonymous_at: self.anonymous_at(),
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

    /// Looks a session up. A browser with no valid secret is rate limited under an identity that is never stored.
    pub async fn browser(&self, secret: Option<&str>, address: IpAddr, language: Language) -> Result<Browser> {
        let signed_out = Browser {
            person: PersonId::UNKNOWN,
            name: None,
            language,
            identity: ExternalId::new(BROWSERS, format!("stranger at {address}")),
            address,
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

    /// The code of a link that signs any browser in as this one's person, until it is withdrawn or replaced.
    pub async fn new_personal_link(&self, browser: &Browser) -> Result<String> {
        browser.charge(&self.people, Cost::Start)?;
        let code = new_code(codes::PERSONAL_LINK);
        self.store.add_personal_link(&code, browser.person).await?;
        Ok(code)
    }

    pub async fn has_personal_link(&self, browser: &Browser) -> Result<bool> {
        Ok(browser.is_signed_in() && self.store.has_personal_link(browser.person).await?)
    }

    /// The link may have been leaked, so every other browser that came by it is signed out.
    pub async fn withdraw_personal_link(&self, browser: &Browser) -> Result<()> {
        browser.charge(&self.people, Cost::Start)?;
        let secret = browser.secret().ok_or(SignInError::SignedOut)?;
        self.store.withdraw_personal_link(browser.person, secret).await?;
        self.people.note_lost_access(browser.person);
        Ok(())
    }

    /// Looks a pass or a personal link up, without using it.
    pub async fn pass_holder(&self, typed: &str) -> Result<PassHolder> {
        let code = read_code(typed);
        let pass = if is_a_personal_link(&code) {
            self.store.personal_link(&code).await?.ok_or(SignInError::WrongPersonalLink)?
        } else {
            self.store.pass(&code, self.clock.now()).await?.ok_or(SignInError::WrongPass)?
        };
        Ok(PassHolder { person: pass.person, name: pass.name, room: pass.room })
    }

    /// Returns a new session secret for the holder of a pass or a personal link. A pass is used up by it. The browser
    /// stops getting the alerts of whoever it was before.
    pub async fn use_pass(&self, browser: &Browser, typed: &str) -> Result<(String, PassHolder)> {
        let holder = self.pass_holder(typed).await?;
        let code = read_code(typed);
        let secret = new_code(codes::SECRET);

        let has_worked = if is_a_personal_link(&code) {
            self.store.use_personal_link(&code, &secret, self.clock.now()).await?
        } else {
            self.store.use_pass(&code, &secret, self.clock.now()).await?
        };
        if !has_worked {
            return Err(SignInError::WrongPass.into());
        }

        if let Some(old_secret) = browser.secret() {
            self.store.unsubscribe(old_secret).await?;
        }
        Ok((secret, holder))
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
