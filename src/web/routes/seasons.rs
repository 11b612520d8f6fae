//! Setting, ending and exporting a room's seasons.

use axum::{Json, response::IntoResponse};

use super::tournaments::filled_in;
use crate::{
    app::{AppError, Caller, SeasonEnding},
    present::season_preview,
    ranking::{SeasonChoices, SeasonId},
    room::Action,
    text::spreadsheet,
    web::{
        context::RequestContext,
        download::{CSV, download},
        extract::{JsonBody, PathParameter, QueryString},
        rejection::{JsonResult, Rejection},
    },
    wire::{EndSeasonRequest, Preview, SeasonQuery, SetSeasonRequest},
};

/// The owner is the room's manager, and the season's own rules refuse any change from anyone else.
async fn caller(context: &RequestContext, code: &str) -> Result<Caller, AppError> {
    context.visit(code).await?.caller(&Action::ReadCompetitions).await
}

/// Returns a preview until the request is confirmed, and then null.
pub async fn set(
    context: RequestContext,
    PathParameter(code): PathParameter,
    JsonBody(request): JsonBody<SetSeasonRequest>,
) -> JsonResult<Option<Preview>> {
    let company = filled_in(request.company).map(|name| name.parse()).transpose();
    let choices = SeasonChoices {
        name: filled_in(request.name),
        first_day: filled_in(request.first),
        last_day: filled_in(request.last),
        zone: filled_in(request.zone),
        company: company.map_err(|_| Rejection::unreadable(context.words))?,
        rounds_to_qualify: filled_in(request.qualify),
    };

    let set = async {
        let seasons = &context.app().seasons;
        let caller = caller(&context, &code).await?;
        let draft = seasons.draft(&caller, &choices).await?;
        if !request.confirmed {
            return Ok(Some(season_preview(context.words, &draft)));
        }
        seasons.set(&caller, &draft).await.map(|_| None)
    };
    context.attempt(set).await.map(Json)
}

pub async fn end(
    context: RequestContext,
    PathParameter(code): PathParameter,
    JsonBody(request): JsonBody<EndSeasonRequest>,
) -> JsonResult<()> {
    let EndSeasonRequest { id, keep } = request;
    let ending = if keep { SeasonEnding::Crown } else { SeasonEnding::Delete };

    let end = async {
        let caller = caller(&context, &code).await?;
        context.app().seasons.end(&caller, SeasonId(id), ending).await
    };
    context.attempt(end).await.map(Json)
}

pub async fn csv(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<SeasonQuery>,
) -> Result<impl IntoResponse, Rejection> {
    let SeasonQuery { id } = query;
    let caller = context.attempt(caller(&context, &code)).await?;
    let standings = context.attempt(context.app().seasons.standings(&caller, id.map(SeasonId))).await?;
    Ok(download(CSV, spreadsheet::of_season(context.words, &standings)))
}
