//! Logging in with Discord, and the Activity.

use std::time::Duration;

use axum::Json;
use axum_extra::extract::CookieJar;

use crate::{
    app::{Accounts, ActivityLocation, SignInError},
    table::SetupOptions,
    text::say,
    web::{
        context::{RequestContext, SignedIn, WithCookie},
        extract::JsonBody,
        limits::AddressCost,
        rejection::{JsonResult, Rejection},
    },
    wire::{ActivityEntered, ActivityGrant, ActivityInstance, LoggedIn, LoginGrant, ProblemCode},
};

/// This cookie holds OAuth's `state`, which ties the end of a login to the browser that began it.
const STATE_COOKIE: &str = "bondi-login";
const STATE_LIFE: Duration = Duration::from_mins(30);

fn accounts(context: &RequestContext) -> Result<&Accounts, Rejection> {
    let off = || Rejection::new(ProblemCode::NoAccounts, say!(context.words, "refused-no-activity"));
    context.app().accounts.as_ref().ok_or_else(off)
}

/// Returns the address of Discord's login page.
pub async fn start_login(context: RequestContext) -> WithCookie<String> {
    let started = accounts(&context)?.start_login(&context.server.links.to_login());
    let login = started.map_err(|error| context.reject(error))?;

    let cookies = CookieJar::new().add(context.cookie(STATE_COOKIE, Some(login.state), STATE_LIFE));
    Ok((cookies, Json(login.page)))
}

pub async fn finish_login(
    context: RequestContext,
    jar: CookieJar,
    JsonBody(request): JsonBody<LoginGrant>,
) -> WithCookie<LoggedIn> {
    let LoginGrant { code, state } = request;
    let accounts = accounts(&context)?;
    context.charge(AddressCost::Pass)?;

    let began_here = jar.get(STATE_COOKIE).is_some_and(|cookie| !state.is_empty() && cookie.value() == state);
    if !began_here {
        return Err(context.reject(SignInError::LoginFailed.into()));
    }
    let redirect = context.server.links.to_login();
    let (secret, account) = context.attempt(accounts.log_in(&context.browser, &code, &redirect)).await?;

    let cookies = context.session_cookie(Some(secret)).add(context.cookie(STATE_COOKIE, None, STATE_LIFE));
    Ok((cookies, Json(LoggedIn { name: account.name })))
}

pub async fn enter_activity(
    context: RequestContext,
    JsonBody(request): JsonBody<ActivityGrant>,
) -> JsonResult<ActivityEntered> {
    let ActivityGrant { code, instance } = request;
    let accounts = accounts(&context)?;
    context.charge(AddressCost::Activity)?;
    let (secret, account) = context.attempt(accounts.enter(&code, &instance)).await?;
    Ok(Json(ActivityEntered { secret, name: account.name, access_token: account.token }))
}

pub async fn find_room(
    SignedIn(context): SignedIn,
    JsonBody(request): JsonBody<ActivityInstance>,
) -> JsonResult<Option<String>> {
    let ActivityInstance { instance } = request;
    let accounts = accounts(&context)?;

    let enter = async {
        match accounts.locate(&context.browser, &instance).await? {
            ActivityLocation::Channel(caller) => context.app().channel_rooms.enter(&caller).await,
            ActivityLocation::Group(caller) => {
                let link = context.app().group_rooms.link(&caller, &SetupOptions::default()).await?;
                Ok(Some(link.code))
            }
        }
    };
    context.attempt(enter).await.map(Json)
}
