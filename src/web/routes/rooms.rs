//! Opening a room, sitting down in one, and claiming a seat there.

use axum::Json;

use crate::{
    people::PersonId,
    table::TableMode,
    web::{
        context::SignedIn,
        extract::{JsonBody, PathParameter},
        limits::AddressCost,
        rejection::JsonResult,
    },
    wire::{ClaimRequest, JoinRequest, OpenRoomRequest, RoomOpened},
};

pub async fn open(SignedIn(context): SignedIn, JsonBody(request): JsonBody<OpenRoomRequest>) -> JsonResult<RoomOpened> {
    let OpenRoomRequest { name, solo, choices } = request;
    context.charge(AddressCost::NewRoom)?;

    let mode = if solo { TableMode::Solo } else { TableMode::Shared };
    let setup = choices.setup(mode).map_err(|error| context.reject(error.into()))?;
    let code = context.attempt(context.app().seating.open_room(&context.browser, name.as_deref(), setup)).await?;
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
