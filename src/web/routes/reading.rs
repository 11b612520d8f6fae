//! The routes that only read. Each says which `Query` its address stands for.

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    cards::Card,
    web::{
        context::{Answered, Rejection, RequestContext, Segment},
        queries::answer,
    },
    wire::{Query, StatisticsQuery},
};

#[derive(Deserialize)]
struct LessonAnswer {
    card: Option<Card>,
}

pub async fn setup(context: RequestContext, body: Bytes) -> Answered<Value> {
    answer(&context, None, Query::Setup { choices: context.read(&body)? }).await
}

pub async fn preset_rules(context: RequestContext, Segment(preset): Segment) -> Answered<Value> {
    answer(&context, None, Query::PresetRules { preset }).await
}

pub async fn lesson(context: RequestContext, Segment(number): Segment) -> Answered<Value> {
    let LessonAnswer { card } = context.query()?;
    let number = number.parse().map_err(|_| Rejection::unreadable(context.words))?;
    answer(&context, None, Query::Lesson { number, card }).await
}

pub async fn solo_statistics(context: RequestContext) -> Answered<Value> {
    answer(&context, None, Query::Statistics(StatisticsQuery { person: None })).await
}

pub async fn history(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::History).await
}

pub async fn rules(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Rules).await
}

pub async fn review(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Review(context.query()?)).await
}

pub async fn matches(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Matches).await
}

pub async fn statistics(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Statistics(context.query()?)).await
}

pub async fn leaderboard(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Leaderboard(context.query()?)).await
}

pub async fn season(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Season(context.query()?)).await
}

pub async fn tournament(context: RequestContext, Segment(code): Segment) -> Answered<Value> {
    answer(&context, Some(&code), Query::Tournament(context.query()?)).await
}
