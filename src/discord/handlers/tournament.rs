//! `/bondi tournament`, and a tournament's buttons.

use std::time::Duration;

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    ChannelType, Permissions, UserId,
};

use super::start::check_permissions;
use crate::{
    app::{AppError, TournamentHandle},
    discord::{
        control::{Control, TournamentControl},
        delivery::{TableNotes, TournamentNotes},
        drafts::Draft,
        error::{Handled, refuse},
        ids::outside_id,
        layout::{markup, tournament as layout},
        outbound::MessageId,
        permissions::{CREATE_THREADS, SEND, SEND_IN_THREADS, VIEW},
        request::Request,
        screen::{Attachment, Screen, button},
    },
    text::{Export, say, spreadsheet},
    tournament::{TournamentAction, TournamentOptions, TournamentPlan, TournamentRefusal},
};

/// How long the organiser's answer waits for the public message, to link to it.
const POST_WAIT: Duration = Duration::from_millis(700);

/// Plans a tournament. If one is open here already, this links to it instead.
pub async fn command(request: Request, choices: TournamentOptions) -> Handled {
    let existing = request.app().tournaments.here(&request.caller).await?;
    if let Some(open) = existing.filter(TournamentHandle::is_open) {
        return reply_with_link(&request, &open, say!(request.words, "tournament-in-use")).await;
    }

    let (plan, zone) = request.app().tournaments.plan(&request.caller, &choices).await?;
    if request.channel.kind != ChannelType::Text {
        return Err(refuse!(request, "tournament-needs-text-channel"));
    }
    check_permissions(&request, &[VIEW, SEND, CREATE_THREADS, SEND_IN_THREADS])?;

    // Only a typed start time needs confirming.
    let Some(start) = plan.starts_at else { return open(&request, plan).await };
    let lines = layout::preview(request.words, &plan, start, &zone);
    request.reply(&request.bot.drafts.ask_to_confirm(request.words, Draft::Tournament(plan), lines)).await
}

pub async fn open(request: &Request, plan: TournamentPlan) -> Handled {
    let allows_files = request.bot_may(Permissions::ATTACH_FILES);
    let feed = request.app().communities.settings(&request.caller).await?.feed;
    let notes = TournamentNotes::new(request.channel.server, allows_files);
    let table_notes = TableNotes::in_tournament(&notes, feed);
    let mut handle = request.app().tournaments.open_delivered(&request.caller, plan, &notes, &table_notes).await?;

    let posted = async {
        while handle.is_open() && matches!(live_message(&handle).await, Ok(None)) {
            if !handle.changed().await {
                break;
            }
        }
    };
    let _ = tokio::time::timeout(POST_WAIT, posted).await;
    if !handle.is_open() {
        return Err(refuse!(request, "obstacle-permission"));
    }

    let sign_up = markup::bold(say!(request.words, "button-sign-up"));
    reply_with_link(request, &handle, say!(request.words, "tournament-opened", button = sign_up)).await
}

async fn live_message(handle: &TournamentHandle) -> Result<Option<MessageId>, AppError> {
    Ok(handle.notes::<TournamentNotes>().await?.and_then(|notes| notes.live))
}

async fn reply_with_link(request: &Request, handle: &TournamentHandle, sentence: String) -> Handled {
    let link = markup::link(request.channel.server, request.channel.id, live_message(handle).await?);
    let my_place = layout::my_place(request.words, handle.id());
    request.update(&Screen::lines([sentence, link]).buttons([my_place])).await
}

pub async fn press(
    request: &Request,
    handle: &TournamentHandle,
    control: TournamentControl,
    values: &[String],
) -> Handled {
    let words = request.words;
    let caller = &request.caller;
    let view = request.app().tournaments.view(caller, handle);

    let act = async |action| request.app().tournaments.act(caller, handle, action).await;
    let manage = |view| layout::manage(words, &view, None);
    let ask = |question, label, yes| {
        // Beside "Yes, cancel it", "Cancel" could be taken for a yes too.
        let is_cancelling = yes == TournamentControl::ConfirmCancel;
        let no = if is_cancelling { say!(words, "button-keep") } else { say!(words, "button-cancel") };
        Screen::text(question)
            .buttons([button(no, Secondary, &Control::Dismiss), layout::control(view.id, label, Danger, yes)])
    };
    let own_standing = |view| Screen::lines(layout::own_standing(words, &view));

    let screen = match control {
        TournamentControl::SignUp => own_standing(act(TournamentAction::SignUp).await?),
        TournamentControl::Withdraw | TournamentControl::ConfirmWithdraw => {
            let confirmed = control == TournamentControl::ConfirmWithdraw;
            match act(TournamentAction::Withdraw { confirmed }).await {
                Err(AppError::Tournament(question @ TournamentRefusal::Unconfirmed)) => ask(
                    words.tournament_refusal(question),
                    say!(words, "button-confirm-leave"),
                    TournamentControl::ConfirmWithdraw,
                ),
                outcome => outcome.map(|_| Screen::text(say!(words, "tournament-withdrawn")))?,
            }
        }
        TournamentControl::Start | TournamentControl::ConfirmStart => {
            let confirmed = control == TournamentControl::ConfirmStart;
            match act(TournamentAction::Start { confirmed }).await {
                Err(AppError::Tournament(question @ TournamentRefusal::UnconfirmedStart)) => ask(
                    words.tournament_refusal(question),
                    say!(words, "button-confirm-start"),
                    TournamentControl::ConfirmStart,
                ),
                outcome => Screen::lines(words.tournament_status(&outcome?, markup::full_name)),
            }
        }
        TournamentControl::MyPlace => layout::standings(words, &view, None),
        TournamentControl::Page(page) => layout::standings(words, &view, Some(page)),
        TournamentControl::Export => return send_csv(request, spreadsheet::of_tournament(words, &view)).await,
        TournamentControl::Manage | TournamentControl::Cancel if !view.may_manage => {
            let refusal = if view.is_open() { TournamentRefusal::OnlyOrganiser } else { TournamentRefusal::Over };
            return Err(AppError::from(refusal).into());
        }
        TournamentControl::Manage => manage(view.clone()),
        TournamentControl::Pause => manage(act(TournamentAction::Pause).await?),
        TournamentControl::Resume => manage(act(TournamentAction::Resume).await?),
        TournamentControl::Cancel => ask(
            say!(words, "tournament-cancel-question"),
            say!(words, "button-confirm-cancel"),
            TournamentControl::ConfirmCancel,
        ),
        TournamentControl::ConfirmCancel => manage(act(TournamentAction::Cancel).await?),
        TournamentControl::Remove => {
            let user: UserId = values.first().and_then(|id| id.parse().ok()).ok_or_else(|| request.refuse_unknown())?;
            let entrant = caller.person_known_as(&outside_id(user)).await?;
            let view = act(TournamentAction::Remove(entrant)).await?;
            let notice = say!(words, "tournament-removed-them", name = markup::mention(user));
            layout::manage(words, &view, Some(notice))
        }
    };
    request.update(&screen).await
}

pub(super) async fn send_csv(request: &Request, Export { name, bytes }: Export) -> Handled {
    let description = say!(request.words, "csv-description");
    let file = Attachment { name, description: description.clone(), bytes };
    request.reply(&Screen { files: vec![file], ..Screen::text(description) }).await
}
