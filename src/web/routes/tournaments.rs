//! A room's tournament. The page asks again and again, and each request waits for a change.

use std::time::Duration;

use axum::{Json, body::Bytes, http::header, response::IntoResponse};
use serde::Deserialize;

use crate::{
    app::TournamentHandle,
    people::PersonId,
    present::{tournament_form, tournament_sheet, tournament_shown_back},
    table::{Choices, RoomError},
    text::spreadsheet,
    tournament::{TournamentAction, TournamentChoices, TournamentRefusal},
    web::asker::{Answered, Asker, Rejection, Segment},
    wire::{ShownBack, TournamentIntent, TournamentOrder, TournamentPage},
};

/// Well inside a proxy's patience, and the page's.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Seen {
    after: Option<String>,
}

fn mark(latest: Option<&TournamentHandle>) -> String {
    latest.map_or("none".into(), |it| format!("{}-{}", it.id().0, it.version()))
}

pub(super) fn filled_in(typed: String) -> Option<String> {
    Some(typed).filter(|typed| !typed.trim().is_empty())
}

pub(super) fn csv_file(bytes: Vec<u8>) -> impl IntoResponse {
    let name = "attachment; filename=\"bondi-standings.csv\"";
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, name)], bytes)
}

pub async fn page(asker: Asker, Segment(code): Segment) -> Answered<TournamentPage> {
    let Seen { after } = asker.query()?;
    let page = async {
        let visit = asker.visit(&code).await?;
        let (caller, mut room) = (visit.organiser().await?, visit.changes());
        let mut latest = caller.tournament_here().await?;
        if after == Some(mark(latest.as_ref())) {
            // A new one changes its room.
            let change = async {
                match latest.as_mut().filter(|it| it.is_open()) {
                    Some(open) => open.changed().await,
                    None => _ = room.changed().await,
                }
            };
            let _ = tokio::time::timeout(LONGEST_WAIT, change).await;
            latest = caller.tournament_here().await?;
        }
        let (mark, is_member) = (mark(latest.as_ref()), visit.state()?.room.member(asker.browser.person).is_some());
        let tournament = match &latest {
            Some(it) => Some(tournament_sheet(asker.words, &caller.view_tournament(it), &visit.table_codes(it).await?)),
            None => None,
        };
        let form = match is_member && tournament.as_ref().is_none_or(|it| !it.is_open) {
            true => tournament_form(
                asker.words,
                &caller.settings().await?.defaults,
                &caller.calendar_settings().await?.zone,
            ),
            false => Vec::new(),
        };
        Ok(Json(TournamentPage { mark, origin: asker.server.links.origin.clone(), is_member, tournament, form }))
    };
    asker.attempt(page).await
}

/// Gives null once it is open.
pub async fn open(asker: Asker, Segment(code): Segment, body: Bytes) -> Answered<Option<ShownBack>> {
    let TournamentOrder { name, start, zone, rules, rounds, stages, confirmed } = asker.read(&body)?;
    let [name, start, zone, rules, rounds, stages] = [name, start, zone, rules, rounds, stages].map(filled_in);
    let choices =
        TournamentChoices { name, start, zone, stages, table: Choices { rules, rounds, ..Choices::default() } };
    let open = async {
        let visit = asker.visit(&code).await?;
        visit.state()?.room.member(asker.browser.person).ok_or(RoomError::NotAMember)?;
        let caller = visit.organiser().await?;
        let (plan, zone) = caller.plan_tournament(&choices).await?;
        match plan.starts_at.filter(|_| !confirmed) {
            Some(start) => Ok(Json(Some(tournament_shown_back(asker.words, &plan, (start, &zone))))),
            None => caller.open_tournament(plan).await.map(|_| Json(None)),
        }
    };
    asker.attempt(open).await
}

pub async fn act(asker: Asker, Segment(code): Segment, body: Bytes) -> Answered<()> {
    let (action, name) = match asker.read(&body)? {
        TournamentIntent::SignUp { name } => (TournamentAction::SignUp, name),
        TournamentIntent::Withdraw { confirmed } => (TournamentAction::Withdraw { confirmed }, None),
        TournamentIntent::Start => (TournamentAction::Start, None),
        TournamentIntent::Remove { person } => (TournamentAction::Remove(PersonId(person)), None),
        TournamentIntent::Pause => (TournamentAction::Pause, None),
        TournamentIntent::Resume => (TournamentAction::Resume, None),
        TournamentIntent::Cancel => (TournamentAction::Cancel, None),
    };
    asker.check_signed_in()?;
    asker.attempt(async { asker.visit(&code).await?.act_in_tournament(action, name.as_deref()).await }).await.map(Json)
}

pub async fn csv(asker: Asker, Segment(code): Segment) -> Result<impl IntoResponse, Rejection> {
    let view = async {
        let latest = asker.visit(&code).await?.organiser().await?.tournament_here().await?;
        Ok(latest.ok_or(TournamentRefusal::Over)?.public_view())
    };
    Ok(csv_file(spreadsheet::of_tournament(asker.words, &asker.attempt(view).await?)))
}
