//! Switching this browser's alerts on and off.

use axum::Json;

use crate::{
    text::say,
    web::{
        context::SignedIn,
        extract::JsonBody,
        push::read_subscription,
        rejection::{JsonResult, Rejection},
    },
    wire::{ProblemCode, SubscribeRequest},
};

/// The alerts are written in the request's language.
pub async fn subscribe(SignedIn(context): SignedIn, JsonBody(request): JsonBody<SubscribeRequest>) -> JsonResult<()> {
    let words = context.words;
    let unusable = || Rejection::new(ProblemCode::BadSubscription, say!(words, "refused-subscription"));
    let subscription = read_subscription(request, words.0).ok_or_else(unusable)?;
    context.attempt(context.app().alerts.subscribe(&context.browser, &subscription)).await.map(Json)
}

pub async fn unsubscribe(SignedIn(context): SignedIn) -> JsonResult<()> {
    context.attempt(context.app().alerts.unsubscribe(&context.browser)).await.map(Json)
}
