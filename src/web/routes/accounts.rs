//! Logging in with Discord, and the Activity.

use std::time::Duration;

use axum::{Json, body::Bytes, http::StatusCode};
use axum_extra::extract::CookieJar;

use crate::{
    app::{Accounts, SignInError},
    text::say,
    web::{
        context::{Answered, Rejection, RequestContext, WithCookie},
        limits::AddressCost,
    },
    wire::{ActivityEntered, ActivityGrant, ActivityInstance, LoggedIn, LoginGrant},
};

/// It ties the end of a login to the browser that began it.
const STATE_COOKIE: &str = "bondi-login";
const STATE_LIFE: Duration = Duration::from_secs(30 * 60);

fn accounts(context: &RequestContext) -> Result<&Accounts, Rejection> {
    let off = || Rejection::new(StatusCode::NOT_FOUND, "no-accounts", say!(context.words, "refused-no-activity"));
    context.app().accounts.as_ref().ok_or_else(off)
}

/// Gives the address of Discord's page.
pub async fn start_login(context: RequestContext) -> WithCookie<String> {
    let started = accounts(&context)?.start_login(&context.server.links.to_login());
    let (page, state) = started.map_err(|error| context.reject(error))?;
    Ok((CookieJar::new().add(context.bake(STATE_COOKIE, Some(state), STATE_LIFE)), Json(page)))
}

pub async fn finish_login(context: RequestContext, jar: CookieJar, body: Bytes) -> WithCookie<LoggedIn> {
    let LoginGrant { code, state } = context.read(&body)?;
    let accounts = accounts(&context)?;
    context.charge(AddressCost::Pass)?;
    let log_in = async {
        jar.get(STATE_COOKIE)
            .filter(|ours| !state.is_empty() && ours.value() == state)
            .ok_or(SignInError::LoginFailed)?;
        accounts.log_in(&context.browser, &code, &context.server.links.to_login()).await
    };
    let (secret, account) = context.attempt(log_in).await?;
    Ok((
        context.cookie(Some(secret)).add(context.bake(STATE_COOKIE, None, STATE_LIFE)),
        Json(LoggedIn { name: account.name }),
    ))
}

pub async fn enter_activity(context: RequestContext, body: Bytes) -> Answered<ActivityEntered> {
    let ActivityGrant { code, instance } = context.read(&body)?;
    let accounts = accounts(&context)?;
    context.charge(AddressCost::Activity)?;
    let (secret, account) = context.attempt(accounts.enter(&code, &instance)).await?;
    Ok(Json(ActivityEntered { secret, name: account.name, access_token: account.token }))
}

pub async fn find_room(context: RequestContext, body: Bytes) -> Answered<Option<String>> {
    let ActivityInstance { instance } = context.read(&body)?;
    let accounts = accounts(&context)?;
    context.check_signed_in()?;

    let enter =
        async { context.app().channel_rooms.enter(&accounts.caller_in(&context.browser, &instance).await?).await };
    context.attempt(enter).await.map(Json)
}
