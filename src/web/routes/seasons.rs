//! A room's seasons.

use axum::{Json, body::Bytes, response::IntoResponse};
use serde::Deserialize;

use super::tournaments::{csv_file, filled_in};
use crate::{
    present::{season_form, season_sheet, season_shown_back, whole},
    ranking::{SeasonChoices, SeasonId},
    text::spreadsheet,
    web::asker::{Answered, Asker, Rejection, Segment},
    wire::{SeasonEnd, SeasonOrder, SeasonPage, ShownBack},
};

#[derive(Deserialize)]
struct SeasonAsked {
    id: Option<SeasonId>,
}

pub async fn page(asker: Asker, Segment(code): Segment) -> Answered<SeasonPage> {
    let (SeasonAsked { id }, words) = (asker.query()?, asker.words);
    let page = async {
        let caller = asker.visit(&code).await?.organiser().await?;
        let all = caller.seasons().await?;
        let season = match all.is_empty() {
            true => None,
            false => Some(season_sheet(words, &caller.season(id).await?, caller.id())),
        };
        let current = all.iter().find(|season| !season.is_frozen).map(|season| &season.plan);
        let form = match caller.check_manager() {
            Ok(()) => season_form(words, current, &caller.calendar_settings().await?.zone),
            Err(_) => Vec::new(),
        };
        let title = |plan| words.row([whole(&words.season_title(plan)), plan.first_day.to_string()]);
        Ok(Json(SeasonPage { season, all: all.iter().map(|it| (it.id.0, title(&it.plan))).collect(), form }))
    };
    asker.attempt(page).await
}

/// Gives null once it is set.
pub async fn set(asker: Asker, Segment(code): Segment, body: Bytes) -> Answered<Option<ShownBack>> {
    let SeasonOrder { name, first, last, zone, company, qualify, confirmed } = asker.read(&body)?;
    let [name, first_day, last_day, zone, company, rounds_to_qualify] =
        [name, first, last, zone, company, qualify].map(filled_in);
    let company = company.map(|name| name.parse()).transpose().map_err(|_| Rejection::unreadable(asker.words))?;
    let choices = SeasonChoices { name, first_day, last_day, zone, company, rounds_to_qualify };
    let set = async {
        let caller = asker.visit(&code).await?.organiser().await?;
        let plan = caller.plan_season(&choices).await?;
        match confirmed {
            true => caller.set_season(&plan).await.map(|()| Json(None)),
            false => Ok(Json(Some(season_shown_back(asker.words, &plan)))),
        }
    };
    asker.attempt(set).await
}

pub async fn end(asker: Asker, Segment(code): Segment, body: Bytes) -> Answered<()> {
    let SeasonEnd { id, keep } = asker.read(&body)?;
    asker
        .attempt(async { asker.visit(&code).await?.organiser().await?.end_season(SeasonId(id), keep).await })
        .await
        .map(Json)
}

pub async fn csv(asker: Asker, Segment(code): Segment) -> Result<impl IntoResponse, Rejection> {
    let SeasonAsked { id } = asker.query()?;
    let standings = asker.attempt(async { asker.visit(&code).await?.organiser().await?.season(id).await }).await?;
    Ok(csv_file(spreadsheet::of_season(asker.words, &standings)))
}
