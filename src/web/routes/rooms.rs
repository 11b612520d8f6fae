//! Opening a room, sitting down in one or at an open table, and claiming a seat there.

use axum::Json;

use crate::{
    people::PersonId,
    table::TableMode,
    text::say,
    web::{
        context::SignedIn,
        extract::{JsonBody, PathParameter},
        rejection::{JsonResult, Rejection},
    },
    wire::{ClaimRequest, JoinRequest, OpenRoomRequest, OpenTableRequest, ProblemCode, RoomOpened},
};

pub async fn open(SignedIn(context): SignedIn, JsonBody(request): JsonBody<OpenRoomRequest>) -> JsonResult<RoomOpened> {
    let OpenRoomRequest { name, solo, choices } = request;

    let mode = if solo { TableMode::Solo } else { TableMode::Shared };
    let setup = choices.setup(mode).map_err(|error| context.reject(error.into()))?;
    let code = context.attempt(context.app().seating.open_room(&context.browser, name.as_deref(), setup)).await?;
    Ok(Json(RoomOpened { code }))
}

pub async fn sit_with_strangers(
    SignedIn(context): SignedIn,
    JsonBody(request): JsonBody<OpenTableRequest>,
) -> JsonResult<RoomOpened> {
    let words = context.words;
    if !context.server.options.has_open_tables {
        return Err(Rejection::new(ProblemCode::NoOpenTables, say!(words, "refused-no-open-tables")));
    }

    let preset = request.preset.map(|name| name.parse()).transpose().map_err(|_| Rejection::unreadable(words))?;
    let code = context.attempt(context.app().matchmaking.seat(&context.browser, preset.unwrap_or_default())).await?;
    Ok(Json(RoomOpened { code }))
}

pub async fn join(
    SignedIn(context): SignedIn,
    PathParameter(code): PathParameter,
    JsonBody(request): JsonBody<JoinRequest>,
) -> JsonResult<()> {
    let JoinRequest { name, replace } = request;

    let join = async {
        let visit = context.visit(&code).await?;
        let seating = &context.app().seating;
        if replace {
            seating.replace_and_join(&visit, name.as_deref()).await
        } else {
            seating.join(&visit, name.as_deref()).await
        }
    };
    context.attempt(join).await.map(Json)
}

pub async fn claim(
    SignedIn(context): SignedIn,
    PathParameter(code): PathParameter,
    JsonBody(request): JsonBody<ClaimRequest>,
) -> JsonResult<()> {
    let claim = async { context.app().seat_claims.claim(&context.visit(&code).await?, PersonId(request.person)).await };
    context.attempt(claim).await.map(Json)
}
