//! Who a browser speaks for, and that person's own things.

use axum::{Json, body::Bytes, http::header, response::IntoResponse};

use crate::{
    app::{Erasure, PASS_LIFE, UNUSED_FOR},
    present::{preference_fields, whole},
    table::RoomSummary,
    web::{
        asker::{Answered, Asker, Rejection, WithCookie},
        limits::AddressCost,
    },
    wire::{DiscordApp, Erased, Me, NameGiven, PassFound, PassGiven, PassMade, PreferenceChange, RoomLine},
};

/// For a browser that has signed in already, it only renews the cookie.
pub async fn become_guest(asker: Asker) -> WithCookie<()> {
    if asker.browser.is_signed_in() {
        return Ok((asker.cookie(asker.secret.clone()), Json(())));
    }
    asker.charge(AddressCost::Guest)?;
    Ok((asker.cookie(Some(asker.attempt(asker.app().add_guest()).await?)), Json(())))
}

pub async fn describe(asker: Asker) -> Answered<Me> {
    let (words, browser) = (asker.words, &asker.browser);
    let line = |room: RoomSummary| RoomLine {
        code: room.code,
        kind: room.kind,
        names: words.list(room.names.iter().map(|name| whole(name))),
        playing: room.playing.map(|preset| words.title(preset)),
        used_at: room.used_at.0,
    };
    Ok(Json(Me {
        is_signed_in: browser.is_signed_in(),
        has_account: !browser.has_no_account(),
        name: browser.name.as_deref().map(String::from),
        preferences: preference_fields(words, &asker.app().preferences(browser.person)),
        rooms: asker.attempt(asker.app().rooms_of(browser)).await?.into_iter().map(line).collect(),
        discord: asker.server.accounts.as_ref().map(|accounts| DiscordApp {
            client_id: accounts.keeper.client_id(),
            origin: asker.server.links.origin.clone(),
        }),
        pace_ms: asker.app().pace().as_millis() as u32,
        days_kept: UNUSED_FOR.as_secs() / (24 * 60 * 60),
    }))
}

pub async fn rename(asker: Asker, body: Bytes) -> Answered<()> {
    let NameGiven { name } = asker.read(&body)?;
    asker.check_signed_in()?;
    asker.attempt(asker.app().rename(&asker.browser, &name)).await.map(Json)
}

pub async fn change_preference(asker: Asker, body: Bytes) -> Answered<()> {
    let PreferenceChange { preference, value } = asker.read(&body)?;
    asker.check_signed_in()?;
    let change =
        async { asker.app().caller_at_home(&asker.browser).await?.change_preference(preference, &value).await };
    asker.attempt(change).await.map(|_| Json(()))
}

pub async fn export(asker: Asker) -> Result<impl IntoResponse, Rejection> {
    asker.check_signed_in()?;
    let export = asker.attempt(async { asker.app().caller_at_home(&asker.browser).await?.export().await }).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=\"bondi-data.json\"")], Json(export)))
}

pub async fn erase(asker: Asker) -> WithCookie<Erased> {
    asker.check_signed_in()?;
    let erasure = asker.attempt(async { asker.app().caller_at_home(&asker.browser).await?.erase().await }).await?;
    Ok((asker.cookie(None), Json(Erased { traces_remain: matches!(erasure, Erasure::TracesRemain) })))
}

pub async fn sign_out(asker: Asker) -> WithCookie<()> {
    asker.check_signed_in()?;
    asker.attempt(asker.app().sign_out(asker.secret.as_deref().unwrap_or_default())).await?;
    Ok((asker.cookie(None), Json(())))
}

pub async fn make_pass(asker: Asker) -> Answered<PassMade> {
    asker.check_signed_in()?;
    let code = asker.attempt(async { asker.app().caller_at_home(&asker.browser).await?.pass(None).await }).await?;
    Ok(Json(PassMade { code, origin: asker.server.links.origin.clone(), minutes: PASS_LIFE.as_secs() / 60 }))
}

pub async fn look_at_pass(asker: Asker, body: Bytes) -> Answered<PassFound> {
    let PassGiven { code } = asker.read(&body)?;
    asker.charge(AddressCost::Pass)?;
    let (holder, browser) = (asker.attempt(asker.app().pass_holder(&code)).await?, &asker.browser);
    let replaces = browser.name.as_deref().filter(|_| browser.person != holder.person).map(whole);
    Ok(Json(PassFound { name: holder.name.as_deref().map(whole), room: None, replaces }))
}

pub async fn use_pass(asker: Asker, body: Bytes) -> WithCookie<PassFound> {
    let PassGiven { code } = asker.read(&body)?;
    asker.charge(AddressCost::Pass)?;
    let (secret, holder) = asker.attempt(asker.app().use_pass(&code)).await?;
    let found = PassFound { name: holder.name.as_deref().map(whole), room: holder.room, replaces: None };
    Ok((asker.cookie(Some(secret)), Json(found)))
}
