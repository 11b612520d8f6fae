//! Logging in with Discord, and the Activity.

use std::time::Duration;

use axum::{Json, body::Bytes, http::StatusCode};
use axum_extra::extract::CookieJar;

use crate::{
    app::Accounts,
    table::RoomError,
    text::say,
    web::{
        asker::{Answered, Asker, Rejection, WithCookie},
        limits::AddressCost,
    },
    wire::{ActivityEntered, ActivityGrant, ActivityInstance, LoggedIn, LoginGrant},
};

/// It ties the end of a login to the browser that began it.
const STATE_COOKIE: &str = "bondi-login";
const STATE_LIFE: Duration = Duration::from_secs(30 * 60);

fn accounts(asker: &Asker) -> Result<&Accounts, Rejection> {
    let off = || Rejection::new(StatusCode::NOT_FOUND, "no-accounts", say!(asker.words, "refused-no-activity"));
    asker.server.accounts.as_ref().ok_or_else(off)
}

/// Gives the address of Discord's page.
pub async fn start_login(asker: Asker) -> WithCookie<String> {
    let (page, state) = accounts(&asker)?.start_login(&asker.server.links.to_login());
    Ok((CookieJar::new().add(asker.bake(STATE_COOKIE, Some(state), STATE_LIFE)), Json(page)))
}

pub async fn finish_login(asker: Asker, jar: CookieJar, body: Bytes) -> WithCookie<LoggedIn> {
    let (LoginGrant { code, state }, accounts) = (asker.read(&body)?, accounts(&asker)?);
    asker.charge(AddressCost::Pass)?;
    let log_in = async {
        jar.get(STATE_COOKIE)
            .filter(|ours| !state.is_empty() && ours.value() == state)
            .ok_or(RoomError::LoginFailed)?;
        accounts.log_in(&asker.browser, &code, &asker.server.links.to_login()).await
    };
    let (secret, account) = asker.attempt(log_in).await?;
    Ok((
        asker.cookie(Some(secret)).add(asker.bake(STATE_COOKIE, None, STATE_LIFE)),
        Json(LoggedIn { name: account.name }),
    ))
}

pub async fn enter_activity(asker: Asker, body: Bytes) -> Answered<ActivityEntered> {
    let (ActivityGrant { code, instance }, accounts) = (asker.read(&body)?, accounts(&asker)?);
    asker.charge(AddressCost::Activity)?;
    let (secret, account) = asker.attempt(accounts.enter(&code, &instance)).await?;
    Ok(Json(ActivityEntered { secret, name: account.name, access_token: account.token }))
}

pub async fn find_room(asker: Asker, body: Bytes) -> Answered<Option<String>> {
    let (ActivityInstance { instance }, accounts) = (asker.read(&body)?, accounts(&asker)?);
    asker.check_signed_in()?;
    asker.attempt(accounts.room_at(&asker.browser, &instance)).await.map(Json)
}
