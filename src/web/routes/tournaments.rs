//! Opening a room's tournament and acting in it. The socket carries its view.

use axum::{Json, body::Bytes, http::header, response::IntoResponse};

use crate::{
    people::PersonId,
    present::tournament_preview,
    room::Action,
    table::Choices,
    text::spreadsheet,
    tournament::{TournamentAction, TournamentChoices, TournamentRefusal},
    web::context::{Answered, Rejection, RequestContext, Segment},
    wire::{OpenTournamentRequest, Preview, TournamentIntent, TournamentQuery},
};

pub(super) fn filled_in(typed: String) -> Option<String> {
    Some(typed).filter(|typed| !typed.trim().is_empty())
}

pub(super) fn csv_file(bytes: Vec<u8>) -> impl IntoResponse {
    let name = "attachment; filename=\"bondi-standings.csv\"";
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, name)], bytes)
}

/// Gives null once the tournament is open.
pub async fn open(context: RequestContext, Segment(code): Segment, body: Bytes) -> Answered<Option<Preview>> {
    let request: OpenTournamentRequest = context.read(&body)?;
    let choices = TournamentChoices {
        name: filled_in(request.name),
        start: filled_in(request.start),
        zone: filled_in(request.zone),
        stages: filled_in(request.stages),
        table: Choices { rules: filled_in(request.rules), rounds: filled_in(request.rounds), ..Choices::default() },
    };

    let open = async {
        let tournaments = &context.app().tournaments;
        let caller = context.visit(&code).await?.caller(&Action::Compete).await?;
        let (plan, zone) = tournaments.plan(&caller, &choices).await?;

        match plan.starts_at.filter(|_| !request.confirmed) {
            Some(start) => Ok(Some(tournament_preview(context.words, &plan, (start, &zone)))),
            None => tournaments.open(&caller, plan).await.map(|_| None),
        }
    };
    context.attempt(open).await.map(Json)
}

pub async fn act(context: RequestContext, Segment(code): Segment, body: Bytes) -> Answered<()> {
    let intent: TournamentIntent = context.read(&body)?;
    context.check_signed_in()?;

    let act = async {
        let competitions = &context.app().competitions;
        let visit = context.visit(&code).await?;
        let action = match intent {
            TournamentIntent::SignUp { name } => return competitions.sign_up(&visit, name.as_deref()).await,
            TournamentIntent::Withdraw { confirmed } => TournamentAction::Withdraw { confirmed },
            TournamentIntent::Start { confirmed } => TournamentAction::Start { confirmed },
            TournamentIntent::Remove { person } => TournamentAction::Remove(PersonId(person)),
            TournamentIntent::Pause => TournamentAction::Pause,
            TournamentIntent::Resume => TournamentAction::Resume,
            TournamentIntent::Cancel => TournamentAction::Cancel,
        };
        competitions.act(&visit, action).await
    };
    context.attempt(act).await.map(Json)
}

pub async fn csv(context: RequestContext, Segment(code): Segment) -> Result<impl IntoResponse, Rejection> {
    let TournamentQuery { id } = context.query()?;
    let view = async {
        let competitions = &context.app().competitions;
        let visit = context.visit(&code).await?;
        visit.caller(&Action::ReadCompetitions).await?.count_request()?;

        let tournament = competitions.find(&visit, id.as_deref()).await?.ok_or(TournamentRefusal::Over)?;
        competitions.view(&visit, &tournament)
    };
    Ok(csv_file(spreadsheet::of_tournament(context.words, &context.attempt(view).await?)))
}
