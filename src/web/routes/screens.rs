//! Showing a room on a television.

use axum::Json;

use crate::{
    room::SCREEN_CODE_LIFETIME,
    web::{
        context::{RequestContext, SignedIn},
        extract::{JsonBody, PathParameter},
        limits::AddressCost,
        rejection::JsonResult,
    },
    wire::{ScreenCode, ScreenPaired, ScreenRequest},
};

pub async fn offer(SignedIn(context): SignedIn, PathParameter(code): PathParameter) -> JsonResult<ScreenCode> {
    let offer = async { context.app().screens.offer(&context.visit(&code).await?).await };
    let code = context.attempt(offer).await?;

    let origin = context.server.links.origin.clone();
    Ok(Json(ScreenCode { code, origin, minutes: SCREEN_CODE_LIFETIME.as_secs() / 60 }))
}

pub async fn pair(context: RequestContext, JsonBody(request): JsonBody<ScreenRequest>) -> JsonResult<ScreenPaired> {
    context.charge(AddressCost::ScreenCode)?;
    let secret = context.attempt(context.app().screens.pair(&request.code)).await?;
    Ok(Json(ScreenPaired { secret }))
}
