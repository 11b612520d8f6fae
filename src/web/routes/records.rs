//! Leaderboards, statistics and past matches.

use axum::Json;
use serde::Deserialize;

use crate::{
    people::PersonId,
    present::{self, past_standings, ranking},
    ranking::{Company, Filter, Order, Period},
    web::asker::{Answered, Asker, Segment},
    wire::{EarlierMatch, Ranking, Statistics},
};

const ROWS: usize = 25;

#[derive(Default, Deserialize)]
#[serde(default)]
struct PageAsked {
    period: Period,
    /// A preset, or `all`.
    rules: String,
    company: Company,
    order: Order,
    page: u16,
}

#[derive(Deserialize)]
struct PersonAsked {
    person: Option<PersonId>,
}

pub async fn leaderboard(asker: Asker, Segment(code): Segment) -> Answered<Ranking> {
    let PageAsked { period, rules, company, order, page } = asker.query()?;
    let filter = Filter { period, preset: rules.parse().ok(), company, order };
    let board =
        asker.attempt(async { asker.visit(&code).await?.reader().await?.leaderboard(filter, page, ROWS).await });
    Ok(Json(ranking(asker.words, &board.await?)))
}

pub async fn statistics(asker: Asker, Segment(code): Segment) -> Answered<Statistics> {
    let person = asker.query::<PersonAsked>()?.person.unwrap_or(asker.browser.person);
    let found = asker.attempt(async { asker.visit(&code).await?.reader().await?.stats_by_id(person).await }).await?;
    Ok(Json(present::statistics(asker.words, &found.stats, found.against)))
}

pub async fn solo_statistics(asker: Asker) -> Answered<Statistics> {
    let found = asker.attempt(async { asker.app().caller_at_home(&asker.browser).await?.stats(None).await }).await?;
    Ok(Json(present::statistics(asker.words, &found.stats, found.against)))
}

pub async fn matches(asker: Asker, Segment(code): Segment) -> Answered<Vec<EarlierMatch>> {
    let matches = asker.attempt(async { asker.visit(&code).await?.past_matches().await }).await?;
    let earlier = matches.into_iter().map(|(past, result)| EarlierMatch {
        id: past.id.to_string(),
        started_at: past.started_at.0,
        standings: past_standings(asker.words, &result, asker.browser.person),
    });
    Ok(Json(earlier.collect()))
}
