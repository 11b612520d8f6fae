//! Browsers that speak for someone's account on another front end: by logging in there, or by being shown inside it.

use std::{sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use moka::sync::Cache;

use super::{
    Browser,
    codes::{self, new_code},
};
use crate::{
    app::{App, AppError, Credentials, error::Result, flood::Cost},
    people::OutsideId,
    table::RoomError,
};

/// A page with no table keeps asking, and each check costs calls that the tables need.
const PRESENCE_TRUSTED_FOR: Duration = Duration::from_secs(10 * 60);
const PRESENCES_REMEMBERED: u64 = 20_000;

pub struct Account {
    pub identity: OutsideId,
    pub name: String,
    /// The front end's own, which its page hands back to it. It is never stored.
    pub token: String,
}

pub type Vouched<'a, T> = BoxFuture<'a, std::result::Result<T, RoomError>>;

/// The front end that keeps the accounts. It is asked about everything that a page claims.
pub trait AccountKeeper: Send + Sync {
    /// What it calls this application.
    fn client_id(&self) -> String;

    /// It sends the browser back with a grant and the same `state`.
    fn login_page(&self, back: &str, state: &str) -> String;

    /// Uses the grant up. `back` is as it was for `login_page`, if the grant came from there.
    fn account<'a>(&'a self, grant: &'a str, back: Option<&'a str>) -> Vouched<'a, Account>;

    /// Who and where they are, if they are in that showing of the page.
    fn presence<'a>(&'a self, identity: &'a OutsideId, instance: &'a str) -> Vouched<'a, Credentials>;
}

pub struct Accounts {
    app: App,
    pub keeper: Arc<dyn AccountKeeper>,
    presences: Cache<(OutsideId, String), Credentials>,
}

impl Accounts {
    pub fn new(app: App, keeper: Arc<dyn AccountKeeper>) -> Accounts {
        let presences = Cache::builder().max_capacity(PRESENCES_REMEMBERED).time_to_live(PRESENCE_TRUSTED_FOR).build();
        Accounts { app, keeper, presences }
    }

    /// Returns the page to go to, and a `state` that only this browser must know.
    pub fn start_login(&self, back: &str) -> (String, String) {
        let state = new_code(codes::SECRET);
        (self.keeper.login_page(back, &state), state)
    }

    /// Returns a new secret that speaks for the account. A guest's history becomes the account's.
    pub async fn log_in(&self, browser: &Browser, grant: &str, back: &str) -> Result<(String, Account)> {
        let account = self.keeper.account(grant, Some(back)).await?;
        if browser.is_signed_in() && browser.has_no_account() {
            self.app.merge_guest(browser, &account.identity).await?;
        }
        Ok((self.sign_in(&account).await?, account))
    }

    /// The same for a page inside the front end, which has no guest.
    pub async fn enter(&self, grant: &str, instance: &str) -> Result<(String, Account)> {
        let account = self.keeper.account(grant, None).await?;
        self.presence(&account.identity, instance).await?;
        Ok((self.sign_in(&account).await?, account))
    }

    /// The code of the room of the table where that showing is, with a place in it for them. `None` with no table open.
    pub async fn room_at(&self, browser: &Browser, instance: &str) -> Result<Option<String>> {
        let caller = self.app.caller(self.presence(&browser.identity, instance).await?).await?;
        let room = match caller.table_here().await {
            Err(AppError::NoTable) => return Ok(None),
            table => caller.enter_room_of(&table?).await?,
        };
        Ok(self.app.0.services.store.room(room).await?.map(|room| room.code))
    }

    async fn presence(&self, identity: &OutsideId, instance: &str) -> Result<Credentials> {
        let key = (identity.clone(), instance.to_owned());
        if let Some(known) = self.presences.get(&key) {
            return Ok(known);
        }
        self.app.0.flood.charge(identity, Cost::Start).map_err(AppError::Flood)?;
        let credentials = self.keeper.presence(identity, instance).await?;
        self.presences.insert(key, credentials.clone());
        Ok(credentials)
    }

    async fn sign_in(&self, account: &Account) -> Result<String> {
        let (services, secret) = (&self.app.0.services, new_code(codes::SECRET));
        let person = services.people.find_or_add(&account.identity).await?;
        services.store.add_browser(&secret, person, self.app.clock().now()).await?;
        Ok(secret)
    }
}
