//! The routes that only read. Each says which `Query` its address stands for.

use serde::Deserialize;
use serde_json::Value;

use crate::{
    cards::Card,
    web::{
        context::RequestContext,
        extract::{JsonBody, PathParameter, QueryString},
        queries::answer,
        rejection::{JsonResult, Rejection},
    },
    wire::{
        LeaderboardQuery, MatchesQuery, Query, RatingQuery, ReviewQuery, SeasonQuery, SetupChoices, StatisticsQuery,
        TournamentQuery,
    },
};

#[derive(Deserialize)]
pub struct LessonAnswer {
    card: Option<Card>,
    #[serde(default)]
    take: bool,
}

pub async fn setup(context: RequestContext, JsonBody(choices): JsonBody<SetupChoices>) -> JsonResult<Value> {
    answer(&context, None, Query::Setup { choices }).await
}

pub async fn preset_rules(context: RequestContext, PathParameter(preset): PathParameter) -> JsonResult<Value> {
    answer(&context, None, Query::PresetRules { preset }).await
}

pub async fn lesson(
    context: RequestContext,
    PathParameter(number): PathParameter,
    QueryString(query): QueryString<LessonAnswer>,
) -> JsonResult<Value> {
    let LessonAnswer { card, take } = query;
    let number = number.parse().map_err(|_| Rejection::unreadable(context.words))?;
    answer(&context, None, Query::Lesson { number, card, take }).await
}

pub async fn daily(context: RequestContext) -> JsonResult<Value> {
    answer(&context, None, Query::Daily).await
}

pub async fn solo_statistics(context: RequestContext) -> JsonResult<Value> {
    answer(&context, None, Query::Statistics(StatisticsQuery { person: None })).await
}

pub async fn solo_review(context: RequestContext, QueryString(query): QueryString<ReviewQuery>) -> JsonResult<Value> {
    answer(&context, None, Query::Review(query)).await
}

pub async fn own_matches(context: RequestContext, QueryString(query): QueryString<MatchesQuery>) -> JsonResult<Value> {
    answer(&context, None, Query::Matches(query)).await
}

pub async fn history(context: RequestContext, PathParameter(code): PathParameter) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::History).await
}

pub async fn rules(context: RequestContext, PathParameter(code): PathParameter) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Rules).await
}

pub async fn review(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<ReviewQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Review(query)).await
}

pub async fn matches(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<MatchesQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Matches(query)).await
}

pub async fn rating(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<RatingQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Rating(query)).await
}

pub async fn statistics(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<StatisticsQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Statistics(query)).await
}

pub async fn leaderboard(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<LeaderboardQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Leaderboard(query)).await
}

pub async fn season(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<SeasonQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Season(query)).await
}

pub async fn tournament(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<TournamentQuery>,
) -> JsonResult<Value> {
    answer(&context, Some(&code), Query::Tournament(query)).await
}
