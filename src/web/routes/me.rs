//! Signing in and out, and the signed-in person's name, preferences, data, passes and personal link.

use axum::{Json, response::IntoResponse};

use super::about::whole_days;
use crate::{
    app::{Accounts, Caller, Erasure, ListedRoom, PASS_LIFE, UNUSED_FOR},
    calendar::Zone,
    present::{full_name, preference_fields, room_summary, round_totals},
    ranking::Totals,
    text::{Export, file_name},
    web::{
        context::{RequestContext, SignedIn, WithCookie},
        download::{JSON, download},
        extract::JsonBody,
        limits::AddressCost,
        queries::room_link,
        rejection::{JsonResult, Rejection},
    },
    wire::{
        DiscordApp, Erased, Me, NewPass, OwnRecords, PassDetails, PassRequest, PersonalLink, PreferenceChange,
        RenameRequest,
    },
};

async fn caller(context: &RequestContext) -> Result<Caller, Rejection> {
    context.attempt(context.app().sessions.caller(&context.browser)).await
}

/// For a browser that has signed in already, it only renews the cookie.
pub async fn sign_in_anonymously(context: RequestContext) -> WithCookie<()> {
    if context.browser.is_signed_in() {
        return Ok((context.session_cookie(context.browser.secret().map(String::from)), Json(())));
    }

    context.charge(AddressCost::NewPerson)?;
    let secret = context.attempt(context.app().sessions.add_anonymous_person()).await?;
    Ok((context.session_cookie(Some(secret)), Json(())))
}

pub async fn describe(context: RequestContext) -> JsonResult<Me> {
    let app = context.app();
    let words = context.words;
    let browser = &context.browser;

    let rooms = context.attempt(app.rooms.list(browser)).await?;
    let now = app.clock.now();
    let summary = |ListedRoom { summary, turn }| room_summary(words, summary, turn, now);
    let client_id = app.accounts.as_ref().and_then(Accounts::client_id);

    Ok(Json(Me {
        is_signed_in: browser.is_signed_in(),
        has_account: browser.has_account(),
        name: browser.name.as_deref().map(String::from),
        preferences: preference_fields(words, &app.people.preferences(browser.person)),
        rooms: rooms.into_iter().map(summary).collect(),
        discord: client_id.map(|client_id| DiscordApp { client_id, origin: context.server.links.origin.clone() }),
        push_key: context.server.push_key.public.clone(),
        is_subscribed: context.attempt(app.alerts.is_subscribed(browser)).await?,
        has_personal_link: context.attempt(app.sessions.has_personal_link(browser)).await?,
        pace_ms: app.pace.as_millis() as u32,
        days_kept: whole_days(UNUSED_FOR),
        has_open_tables: context.server.options.has_open_tables,
    }))
}

pub async fn records(context: RequestContext) -> JsonResult<OwnRecords> {
    let records = context.attempt(context.app().own_records.list(&context.browser)).await?;

    let mut totals = Totals::default();
    for record in &records {
        totals += record.totals;
    }

    let places = records.into_iter().map(|record| record.room.map(|room| room_link(context.words, room))).collect();
    Ok(Json(OwnRecords { totals: (totals.rounds > 0).then(|| round_totals(totals)), places }))
}

pub async fn rename(SignedIn(context): SignedIn, JsonBody(request): JsonBody<RenameRequest>) -> JsonResult<()> {
    let RenameRequest { name } = request;
    let caller = caller(&context).await?;
    context.attempt(context.app().personal_data.rename(&caller, &name)).await.map(Json)
}

pub async fn change_preference(
    SignedIn(context): SignedIn,
    JsonBody(request): JsonBody<PreferenceChange>,
) -> JsonResult<()> {
    let PreferenceChange { preference, value } = request;
    let caller = caller(&context).await?;
    context.attempt(context.app().personal_data.change_preference(&caller, preference, &value)).await?;
    Ok(Json(()))
}

pub async fn export(SignedIn(context): SignedIn) -> Result<impl IntoResponse, Rejection> {
    let caller = caller(&context).await?;
    let export = context.attempt(context.app().personal_data.export(&caller)).await?;

    let name = file_name("data", Zone::default().day_of(context.app().clock.now()), "json");
    Ok(download(JSON, Export { name, bytes: export.to_string().into_bytes() }))
}

pub async fn erase(SignedIn(context): SignedIn) -> WithCookie<Erased> {
    let caller = caller(&context).await?;
    let erasure = context.attempt(context.app().personal_data.erase(&caller)).await?;
    Ok((context.session_cookie(None), Json(Erased { traces_remain: matches!(erasure, Erasure::TracesRemain) })))
}

pub async fn sign_out(SignedIn(context): SignedIn) -> WithCookie<()> {
    context.attempt(context.app().sessions.sign_out(&context.browser)).await?;
    Ok((context.session_cookie(None), Json(())))
}

pub async fn make_pass(SignedIn(context): SignedIn) -> JsonResult<NewPass> {
    let caller = caller(&context).await?;
    let code = context.attempt(context.app().sessions.new_pass(&caller, None)).await?;
    Ok(Json(NewPass { code, origin: context.server.links.origin.clone(), minutes: PASS_LIFE.as_secs() / 60 }))
}

pub async fn make_personal_link(SignedIn(context): SignedIn) -> JsonResult<PersonalLink> {
    let code = context.attempt(context.app().sessions.new_personal_link(&context.browser)).await?;
    Ok(Json(PersonalLink { code, origin: context.server.links.origin.clone() }))
}

pub async fn withdraw_personal_link(SignedIn(context): SignedIn) -> JsonResult<()> {
    context.attempt(context.app().sessions.withdraw_personal_link(&context.browser)).await.map(Json)
}

pub async fn look_at_pass(
    context: RequestContext,
    JsonBody(request): JsonBody<PassRequest>,
) -> JsonResult<PassDetails> {
    let PassRequest { code } = request;
    context.charge(AddressCost::Pass)?;
    let holder = context.attempt(context.app().sessions.pass_holder(&code)).await?;
    let browser = &context.browser;
    let replaces = browser.name.as_deref().filter(|_| browser.person != holder.person).map(full_name);
    Ok(Json(PassDetails { name: holder.name.as_deref().map(full_name), room: None, replaces }))
}

pub async fn use_pass(context: RequestContext, JsonBody(request): JsonBody<PassRequest>) -> WithCookie<PassDetails> {
    let PassRequest { code } = request;
    context.charge(AddressCost::Pass)?;
    let (secret, holder) = context.attempt(context.app().sessions.use_pass(&context.browser, &code)).await?;
    let found = PassDetails { name: holder.name.as_deref().map(full_name), room: holder.room, replaces: None };
    Ok((context.session_cookie(Some(secret)), Json(found)))
}
