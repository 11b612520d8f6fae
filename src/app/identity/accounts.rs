//! Browsers that speak for someone's account on another front end: by logging in there, or by being shown inside it.

use std::{sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use moka::sync::Cache;

use super::{
    Browser, Caller, Credentials, People, PersonalData, Sessions,
    codes::{self, new_code},
};
use crate::{
    app::{
        error::{Result, SignInError},
        foundation::Foundation,
        runtime::Cost,
    },
    people::OutsideId,
};

/// A page with no table keeps asking, and each check costs calls that the tables need.
const PRESENCE_TRUSTED_FOR: Duration = Duration::from_secs(10 * 60);
const PRESENCES_REMEMBERED: u64 = 20_000;

pub struct Account {
    pub identity: OutsideId,
    pub name: String,
    /// The provider's own access token, which the page hands back to it. It is never stored.
    pub token: String,
}

/// An identity provider's answer to something that a page claims.
pub type Verified<'a, T> = BoxFuture<'a, std::result::Result<T, SignInError>>;

/// The front end that keeps the accounts. It is asked about everything that a page claims.
pub trait IdentityProvider: Send + Sync {
    /// What the provider calls this application. `None` until it has been reached.
    fn client_id(&self) -> Option<String>;

    /// The provider's login page, which sends the browser back with a grant and the same `state`.
    fn login_page(&self, back: &str, state: &str) -> std::result::Result<String, SignInError>;

    /// Uses the grant up. `back` is as it was for `login_page`, if the grant came from there.
    fn account<'a>(&'a self, grant: &'a str, back: Option<&'a str>) -> Verified<'a, Account>;

    /// Who and where the person is, if they are in that instance of the Activity.
    fn presence<'a>(&'a self, identity: &'a OutsideId, instance: &'a str) -> Verified<'a, Credentials>;
}

pub struct Accounts {
    provider: Arc<dyn IdentityProvider>,
    people: Arc<People>,
    sessions: Arc<Sessions>,
    personal_data: Arc<PersonalData>,
    /// By identity and instance.
    presences: Cache<(OutsideId, String), Credentials>,
}

impl Accounts {
    pub(in crate::app) fn new(
        base: &Foundation,
        provider: Arc<dyn IdentityProvider>,
        sessions: &Arc<Sessions>,
        personal_data: &Arc<PersonalData>,
    ) -> Accounts {
        Accounts {
            provider,
            people: base.people.clone(),
            sessions: sessions.clone(),
            personal_data: personal_data.clone(),
            presences: Cache::builder().max_capacity(PRESENCES_REMEMBERED).time_to_live(PRESENCE_TRUSTED_FOR).build(),
        }
    }

    /// `None` until the provider has been reached.
    pub fn client_id(&self) -> Option<String> {
        self.provider.client_id()
    }

    /// Returns the page to go to, and a `state` that only this browser must know.
    pub fn start_login(&self, back: &str) -> Result<(String, String)> {
        let state = new_code(codes::SECRET);
        Ok((self.provider.login_page(back, &state)?, state))
    }

    /// Returns a new secret that speaks for the account. A guest's history becomes the account's.
    pub async fn log_in(&self, browser: &Browser, grant: &str, back: &str) -> Result<(String, Account)> {
        let account = self.provider.account(grant, Some(back)).await?;
        if browser.is_signed_in() && !browser.has_account() {
            self.personal_data.merge_guest(browser, &account.identity).await?;
        }
        Ok((self.sessions.sign_in(&account.identity).await?, account))
    }

    /// Like `log_in`, for a page inside the Activity, which has no guest.
    pub async fn enter(&self, grant: &str, instance: &str) -> Result<(String, Account)> {
        let account = self.provider.account(grant, None).await?;
        self.presence(&account.identity, instance).await?;
        Ok((self.sessions.sign_in(&account.identity).await?, account))
    }

    /// The browser's person, in the channel of that instance of the Activity.
    pub async fn caller_in(&self, browser: &Browser, instance: &str) -> Result<Caller> {
        self.people.caller(self.presence(browser.identity(), instance).await?).await
    }

    async fn presence(&self, identity: &OutsideId, instance: &str) -> Result<Credentials> {
        let key = (identity.clone(), instance.to_owned());
        if let Some(known) = self.presences.get(&key) {
            return Ok(known);
        }

        self.people.charge(identity, Cost::Start)?;
        let credentials = self.provider.presence(identity, instance).await?;
        self.presences.insert(key, credentials.clone());
        Ok(credentials)
    }
}
