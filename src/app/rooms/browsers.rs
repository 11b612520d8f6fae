//! Whom a browser speaks for, and how another comes to speak for them too.

use std::{sync::Arc, time::Duration};

use super::codes::{self, new_code, read_code};
use crate::{
    app::{App, Caller, Credentials, error::Result, flood::Cost},
    people::{Language, OutsideId, Person, PersonId},
    table::{RoomError, RoomId},
};

pub const PASS_LIFE: Duration = Duration::from_secs(10 * 60);
/// The front end of guests, and of the communities and places that rooms make.
pub(in crate::app) const WEB: &str = "web";
/// Use is noted no more often, so that a reconnection writes nothing.
pub(super) const NOTE_USE_EVERY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone)]
pub struct Browser {
    /// [`PersonId::UNKNOWN`] until it has signed in.
    pub person: PersonId,
    pub(super) identity: OutsideId,
    /// The one that they last sat down under.
    pub name: Option<Arc<str>>,
    pub language: Language,
}

/// Whose pass it is, and the code of the room that it leads to.
pub struct PassHolder {
    pub person: PersonId,
    pub name: Option<String>,
    pub room: Option<String>,
}

/// Where their solo games are recorded.
pub(super) fn own_community(person: PersonId) -> OutsideId {
    OutsideId::new(WEB, format!("solo-{}", person.0))
}

impl Browser {
    pub fn is_signed_in(&self) -> bool {
        self.person != PersonId::UNKNOWN
    }

    /// Nothing but browsers can speak for them.
    pub fn has_no_account(&self) -> bool {
        self.identity.front_end == WEB
    }

    pub(super) fn credentials(&self, person: Person, community: OutsideId, place: OutsideId) -> Credentials {
        Credentials {
            identity: self.identity.clone(),
            name: person.name,
            is_guest: person.is_guest,
            is_private: community == own_community(self.person),
            community,
            place,
            parent_place: None,
            groups: Vec::new(),
            is_moderator: false,
            is_manager: false,
            locale: self.language,
            community_locale: self.language,
            missing_locales: &[],
        }
    }
}

impl App {
    /// `stranger` stands for one that has no secret, or a dead one, in the flood limits. It is never stored.
    pub async fn browser(&self, secret: Option<&str>, stranger: &str, language: Language) -> Result<Browser> {
        let (store, now) = (&self.0.services.store, self.clock().now());
        if let Some(secret) = secret
            && let Some(stored) = store.browser(secret).await?
        {
            if stored.used_at + NOTE_USE_EVERY < now {
                // Watching needs no database that can be written.
                let _ = store.note_browser_used(secret, now).await;
            }
            let name = stored.name.map(Arc::from);
            return Ok(Browser { person: stored.person, identity: stored.identity, name, language });
        }
        Ok(Browser { person: PersonId::UNKNOWN, identity: OutsideId::new(WEB, stranger), name: None, language })
    }

    /// Returns the secret that speaks for them.
    pub async fn add_guest(&self) -> Result<String> {
        let (identity, secret) = (OutsideId::new(WEB, new_code(codes::ROOM)), new_code(codes::SECRET));
        self.0.services.store.add_guest(&identity, &secret, self.clock().now()).await?;
        Ok(secret)
    }

    pub async fn sign_out(&self, secret: &str) -> Result<()> {
        Ok(self.0.services.store.sign_out(secret).await?)
    }

    /// For what belongs to no room: solo statistics, preferences and their data.
    pub async fn caller_at_home(&self, browser: &Browser) -> Result<Caller> {
        let person = Person::new(browser.person, browser.name.clone().unwrap_or_default());
        self.caller(browser.credentials(person, own_community(browser.person), own_community(browser.person))).await
    }

    /// Uses nothing up.
    pub async fn pass_holder(&self, typed: &str) -> Result<PassHolder> {
        let pass = self.0.services.store.pass(&read_code(typed), self.clock().now()).await?;
        Ok(pass.map(|it| PassHolder { person: it.person, name: it.name, room: it.room }).ok_or(RoomError::WrongPass)?)
    }

    /// Returns a new secret that speaks for the pass's holder.
    pub async fn use_pass(&self, typed: &str) -> Result<(String, PassHolder)> {
        let (holder, secret) = (self.pass_holder(typed).await?, new_code(codes::SECRET));
        let was_unused = self.0.services.store.use_pass(&read_code(typed), &secret, self.clock().now()).await?;
        if was_unused { Ok((secret, holder)) } else { Err(RoomError::WrongPass.into()) }
    }
}

impl Caller {
    /// A code that signs one browser in as the caller, once, within [`PASS_LIFE`].
    pub async fn pass(&self, leads_to: Option<RoomId>) -> Result<String> {
        self.charge(Cost::Start)?;
        let (services, code) = (self.services(), new_code(codes::PASS));
        services.store.add_pass(&code, self.id(), leads_to, services.clock.now() + PASS_LIFE).await?;
        Ok(code)
    }
}
