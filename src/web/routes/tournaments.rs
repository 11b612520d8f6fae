//! Opening a room's tournament and acting in it. The socket carries its view.

use axum::{Json, response::IntoResponse};

use crate::{
    people::PersonId,
    present::tournament_preview,
    room::Action,
    table::SetupOptions,
    text::spreadsheet,
    tournament::{TournamentAction, TournamentOptions, TournamentRefusal},
    web::{
        context::{RequestContext, SignedIn},
        download::{CSV, download},
        extract::{JsonBody, PathParameter, QueryString},
        rejection::{JsonResult, Rejection},
    },
    wire::{OpenTournamentRequest, Preview, TournamentIntent, TournamentQuery},
};

/// `None` for a form's field that was left blank.
pub(super) fn filled_in(typed: String) -> Option<String> {
    Some(typed).filter(|typed| !typed.trim().is_empty())
}

/// Returns a preview while a start time is unconfirmed, and otherwise opens the tournament and returns null.
pub async fn open(
    context: RequestContext,
    PathParameter(code): PathParameter,
    JsonBody(request): JsonBody<OpenTournamentRequest>,
) -> JsonResult<Option<Preview>> {
    let choices = TournamentOptions {
        name: filled_in(request.name),
        start: filled_in(request.start),
        zone: filled_in(request.zone),
        stages: filled_in(request.stages),
        table: SetupOptions {
            rules: filled_in(request.rules),
            rounds: filled_in(request.rounds),
            ..SetupOptions::default()
        },
    };

    let open = async {
        let tournaments = &context.app().tournaments;
        let caller = context.visit(&code).await?.caller(&Action::Compete).await?;
        let (plan, zone) = tournaments.plan(&caller, &choices).await?;

        match plan.starts_at.filter(|_| !request.confirmed) {
            Some(start) => Ok(Some(tournament_preview(context.words, &plan, start, &zone))),
            None => tournaments.open(&caller, plan).await.map(|_| None),
        }
    };
    context.attempt(open).await.map(Json)
}

pub async fn act(
    SignedIn(context): SignedIn,
    PathParameter(code): PathParameter,
    JsonBody(intent): JsonBody<TournamentIntent>,
) -> JsonResult<()> {
    let act = async {
        let room_tournaments = &context.app().room_tournaments;
        let visit = context.visit(&code).await?;
        let action = match intent {
            TournamentIntent::SignUp { name } => return room_tournaments.sign_up(&visit, name.as_deref()).await,
            TournamentIntent::Withdraw { confirmed } => TournamentAction::Withdraw { confirmed },
            TournamentIntent::Start { confirmed } => TournamentAction::Start { confirmed },
            TournamentIntent::Remove { person } => TournamentAction::Remove(PersonId(person)),
            TournamentIntent::Pause => TournamentAction::Pause,
            TournamentIntent::Resume => TournamentAction::Resume,
            TournamentIntent::Cancel => TournamentAction::Cancel,
        };
        room_tournaments.act(&visit, action).await
    };
    context.attempt(act).await.map(Json)
}

pub async fn csv(
    context: RequestContext,
    PathParameter(code): PathParameter,
    QueryString(query): QueryString<TournamentQuery>,
) -> Result<impl IntoResponse, Rejection> {
    let TournamentQuery { id } = query;
    let view = async {
        let room_tournaments = &context.app().room_tournaments;
        let visit = context.visit(&code).await?;
        visit.caller(&Action::ReadCompetitions).await?.count_request()?;

        let tournament = room_tournaments.find(&visit, id.as_deref()).await?.ok_or(TournamentRefusal::Over)?;
        room_tournaments.view(&visit, &tournament)
    };
    let view = context.attempt(view).await?;
    Ok(download(CSV, spreadsheet::of_tournament(context.words, &view)))
}
