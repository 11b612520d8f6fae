//! Who a browser speaks for, and that person's own things.

use axum::{Json, body::Bytes, http::header, response::IntoResponse};

use crate::{
    app::{Accounts, AppError, Caller, Erasure, PASS_LIFE, UNUSED_FOR},
    present::{preference_fields, whole},
    room::RoomSummary,
    web::{
        context::{Answered, Rejection, RequestContext, WithCookie},
        limits::AddressCost,
    },
    wire::{DiscordApp, Erased, Me, NameGiven, PassFound, PassGiven, PassMade, PreferenceChange, RoomLine},
};

async fn caller(context: &RequestContext) -> Result<Caller, AppError> {
    context.app().sessions.caller(&context.browser).await
}

/// For a browser that has signed in already, it only renews the cookie.
pub async fn become_guest(context: RequestContext) -> WithCookie<()> {
    if context.browser.is_signed_in() {
        return Ok((context.cookie(context.browser.secret().map(String::from)), Json(())));
    }
    context.charge(AddressCost::Guest)?;
    Ok((context.cookie(Some(context.attempt(context.app().sessions.add_guest()).await?)), Json(())))
}

pub async fn describe(context: RequestContext) -> Answered<Me> {
    let app = context.app();
    let words = context.words;
    let browser = &context.browser;
    let line = |room: RoomSummary| RoomLine {
        code: room.code,
        kind: room.kind,
        names: words.list(room.names.iter().map(|name| whole(name))),
        playing: room.playing.map(|preset| words.title(preset)),
        used_at: room.used_at.0,
    };
    Ok(Json(Me {
        is_signed_in: browser.is_signed_in(),
        has_account: browser.has_account(),
        name: browser.name.as_deref().map(String::from),
        preferences: preference_fields(words, &app.people.preferences(browser.person)),
        rooms: context.attempt(app.rooms.list(browser)).await?.into_iter().map(line).collect(),
        discord: app
            .accounts
            .as_ref()
            .and_then(Accounts::client_id)
            .map(|client_id| DiscordApp { client_id, origin: context.server.links.origin.clone() }),
        pace_ms: app.pace.as_millis() as u32,
        days_kept: UNUSED_FOR.as_secs() / (24 * 60 * 60),
    }))
}

pub async fn rename(context: RequestContext, body: Bytes) -> Answered<()> {
    let NameGiven { name } = context.read(&body)?;
    context.check_signed_in()?;
    context.attempt(async { context.app().personal_data.rename(&caller(&context).await?, &name).await }).await.map(Json)
}

pub async fn change_preference(context: RequestContext, body: Bytes) -> Answered<()> {
    let PreferenceChange { preference, value } = context.read(&body)?;
    context.check_signed_in()?;
    let change =
        async { context.app().personal_data.change_preference(&caller(&context).await?, preference, &value).await };
    context.attempt(change).await.map(|_| Json(()))
}

pub async fn export(context: RequestContext) -> Result<impl IntoResponse, Rejection> {
    context.check_signed_in()?;
    let export = context.attempt(async { context.app().personal_data.export(&caller(&context).await?).await }).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=\"bondi-data.json\"")], Json(export)))
}

pub async fn erase(context: RequestContext) -> WithCookie<Erased> {
    context.check_signed_in()?;
    let erasure = context.attempt(async { context.app().personal_data.erase(&caller(&context).await?).await }).await?;
    Ok((context.cookie(None), Json(Erased { traces_remain: matches!(erasure, Erasure::TracesRemain) })))
}

pub async fn sign_out(context: RequestContext) -> WithCookie<()> {
    context.check_signed_in()?;
    context.attempt(context.app().sessions.sign_out(&context.browser)).await?;
    Ok((context.cookie(None), Json(())))
}

pub async fn make_pass(context: RequestContext) -> Answered<PassMade> {
    context.check_signed_in()?;
    let code = context.attempt(async { context.app().sessions.new_pass(&caller(&context).await?, None).await }).await?;
    Ok(Json(PassMade { code, origin: context.server.links.origin.clone(), minutes: PASS_LIFE.as_secs() / 60 }))
}

pub async fn look_at_pass(context: RequestContext, body: Bytes) -> Answered<PassFound> {
    let PassGiven { code } = context.read(&body)?;
    context.charge(AddressCost::Pass)?;
    let holder = context.attempt(context.app().sessions.pass_holder(&code)).await?;
    let browser = &context.browser;
    let replaces = browser.name.as_deref().filter(|_| browser.person != holder.person).map(whole);
    Ok(Json(PassFound { name: holder.name.as_deref().map(whole), room: None, replaces }))
}

pub async fn use_pass(context: RequestContext, body: Bytes) -> WithCookie<PassFound> {
    let PassGiven { code } = context.read(&body)?;
    context.charge(AddressCost::Pass)?;
    let (secret, holder) = context.attempt(context.app().sessions.use_pass(&code)).await?;
    let found = PassFound { name: holder.name.as_deref().map(whole), room: holder.room, replaces: None };
    Ok((context.cookie(Some(secret)), Json(found)))
}
