//! The rules, the lesson and reviews.

use axum::Json;
use serde::Deserialize;
use strum::VariantArray;

use crate::{
    cards::Card,
    rules::Preset,
    table::Exercise,
    text::Narrator,
    web::{
        asker::{Answered, Asker, Rejection, Segment},
        present::{chapters, label, lesson_step},
        wire::{Chapter, LessonStep},
    },
};

#[derive(Deserialize)]
struct LessonAnswer {
    card: Option<Card>,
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
    let exercise = Exercise::VARIANTS.iter().find(|exercise| number.parse() == Ok(exercise.number()));
    exercise.and_then(|&it| lesson_step(asker.words, it, card)).map(Json).ok_or(Rejection::unreadable(asker.words))
}

/// Of the asker's last finished round in the room's community, a line at a time.
pub async fn review(asker: Asker, Segment(code): Segment) -> Answered<Vec<String>> {
    let review = asker.attempt(async { asker.visit(&code).await?.reader().await?.review().await }).await?;
    Ok(Json(Narrator::of_seats(asker.words, review.rules, review.seats.into(), &label).review(&review)))
}
