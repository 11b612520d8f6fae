//! Signing a browser in with a Discord account: by an OAuth login, or from inside the Activity.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::BoxFuture;
use quick_cache::sync::Cache;

use super::{
    Browser, Caller, Credentials, People, PersonalData, Sessions,
    codes::{self, new_code},
};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{Result, SignInError},
        runtime::Cost,
    },
    people::ExternalId,
};

/// A page with no table keeps polling, and each check uses up some of Discord's rate limit.
const PRESENCE_TRUSTED_FOR: Duration = Duration::from_mins(10);
const PRESENCES_CACHED: usize = 20_000;

pub struct VerifiedAccount {
    pub identity: ExternalId,
    pub name: String,
    /// The provider's own access token, which the page hands back to it. It is never stored.
    pub token: String,
}

/// Who someone in the Activity is, and where.
#[derive(Clone)]
pub struct ActivityPresence {
    pub credentials: Credentials,
    /// False in a chat that the bot is not in, where it can't post a table.
    pub has_bot: bool,
}

/// Where someone in the Activity plays.
pub enum ActivityLocation {
    /// At the table that the bot posts in their channel.
    Channel(Caller),
    /// In the browser room of a chat that the bot is not in.
    Group(Caller),
}

/// An identity provider's answer to something that a page claims.
pub type Verification<'a, T> = BoxFuture<'a, std::result::Result<T, SignInError>>;

/// The front end that has the accounts. It verifies everything that a page claims about who is using it.
pub trait IdentityProvider: Send + Sync {
    /// What the provider calls this application. `None` until it has been reached.
    fn client_id(&self) -> Option<String>;

    /// The provider's login page, which sends the browser back with a grant and the same `state`.
    fn login_page(&self, redirect: &str, state: &str) -> std::result::Result<String, SignInError>;

    /// Exchanges the grant for its account. `redirect` is the one given to `login_page`, if the grant came from there.
    fn account<'a>(&'a self, grant: &'a str, redirect: Option<&'a str>) -> Verification<'a, VerifiedAccount>;

    /// Who and where the person is, if they are in that instance of the Activity.
    fn presence<'a>(&'a self, identity: &'a ExternalId, instance: &'a str) -> Verification<'a, ActivityPresence>;
}

pub struct Accounts {
    provider: Arc<dyn IdentityProvider>,
    people: Arc<People>,
    sessions: Arc<Sessions>,
    personal_data: Arc<PersonalData>,
    /// The latest checks, by identity and instance of the Activity.
    presences: Cache<(ExternalId, String), CheckedPresence>,
}

#[derive(Clone)]
struct CheckedPresence {
    presence: ActivityPresence,
    checked_at: Instant,
}

pub struct StartedLogin {
    /// The provider's login page.
    pub page: String,
    /// OAuth's `state`, which only the browser that began the login must know.
    pub state: String,
}

impl Accounts {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        provider: Arc<dyn IdentityProvider>,
        sessions: &Arc<Sessions>,
        personal_data: &Arc<PersonalData>,
    ) -> Accounts {
        Accounts {
            provider,
            people: shared.people.clone(),
            sessions: sessions.clone(),
            personal_data: personal_data.clone(),
            presences: Cache::new(PRESENCES_CACHED),
        }
    }

    /// `None` until the provider has been reached.
    pub fn client_id(&self) -> Option<String> {
        self.provider.client_id()
    }

    pub fn start_login(&self, redirect: &str) -> Result<StartedLogin> {
        let state = new_code(codes::SECRET);
        Ok(StartedLogin { page: self.provider.login_page(redirect, &state)?, state })
    }

    /// Returns a new session secret for the account. An anonymous person's history becomes the account's.
    pub async fn log_in(&self, browser: &Browser, grant: &str, redirect: &str) -> Result<(String, VerifiedAccount)> {
        let account = self.provider.account(grant, Some(redirect)).await?;
        if browser.is_signed_in() && !browser.has_account() {
            self.personal_data.merge_anonymous(browser, &account.identity).await?;
        }
        Ok((self.sessions.sign_in(&account.identity).await?, account))
    }

    /// Like `log_in`, for a page inside the Activity, where nobody is anonymous.
    pub async fn enter(&self, grant: &str, instance: &str) -> Result<(String, VerifiedAccount)> {
        let account = self.provider.account(grant, None).await?;
        self.presence(&account.identity, instance).await?;
        Ok((self.sessions.sign_in(&account.identity).await?, account))
    }

    /// The browser's person, in the channel of that instance of the Activity.
    pub async fn locate(&self, browser: &Browser, instance: &str) -> Result<ActivityLocation> {
        let presence = self.presence(browser.identity(), instance).await?;
        let caller = self.people.caller(presence.credentials).await?;
        Ok(if presence.has_bot { ActivityLocation::Channel(caller) } else { ActivityLocation::Group(caller) })
    }

    async fn presence(&self, identity: &ExternalId, instance: &str) -> Result<ActivityPresence> {
        let key = (identity.clone(), instance.to_owned());
        if let Some(known) = self.presences.get(&key)
            && known.checked_at.elapsed() < PRESENCE_TRUSTED_FOR
        {
            return Ok(known.presence);
        }

        self.people.charge(identity, None, Cost::Start)?;
        let presence = self.provider.presence(identity, instance).await?;
        self.presences.insert(key, CheckedPresence { presence: presence.clone(), checked_at: Instant::now() });
        Ok(presence)
    }
}
