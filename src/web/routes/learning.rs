//! The rules, the lesson and reviews.

use axum::Json;
use serde::Deserialize;

use crate::{
    cards::Card,
    present::{chapters, lesson_step, review_lines},
    rules::Preset,
    table::TableId,
    web::asker::{Answered, Asker, Rejection, Segment},
    wire::{Chapter, LessonStep, ReviewLines},
};

#[derive(Deserialize)]
struct LessonAnswer {
    card: Option<Card>,
}

#[derive(Deserialize)]
struct RoundAsked {
    r#match: Option<TableId>,
    round: Option<u8>,
}

pub async fn preset_rules(asker: Asker, Segment(preset): Segment) -> Answered<Vec<Chapter>> {
    let preset: Preset = preset.parse().map_err(|_| Rejection::unreadable(asker.words))?;
    Ok(Json(chapters(asker.words, preset.ruleset(4))))
}

pub async fn room_rules(asker: Asker, Segment(code): Segment) -> Answered<Vec<Chapter>> {
    let setup = asker.attempt(async { asker.visit(&code).await?.setup().await }).await?;
    Ok(Json(chapters(asker.words, setup.ruleset())))
}

pub async fn lesson(asker: Asker, Segment(number): Segment) -> Answered<LessonStep> {
    let LessonAnswer { card } = asker.query()?;
    let step = number.parse().ok().and_then(|number| lesson_step(asker.words, number, card));
    step.map(Json).ok_or(Rejection::unreadable(asker.words))
}

/// Of a round that the asker has finished in the room's community.
pub async fn review(asker: Asker, Segment(code): Segment) -> Answered<ReviewLines> {
    let RoundAsked { r#match, round } = asker.query()?;
    let review =
        asker.attempt(async { asker.visit(&code).await?.reader().await?.review(r#match.zip(round)).await }).await?;
    Ok(Json(review_lines(asker.words, &review)))
}
