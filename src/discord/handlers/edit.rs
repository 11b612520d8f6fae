//! `House rules`, `/bondi settings` and `/bondi preferences`.

use serenity::all::ChannelId;

use crate::{
    app::{AppError, CommunitySetting},
    discord::{
        control::{EditStep, Field, Subject},
        error::Handled,
        layout::editor::Editor,
        request::Request,
    },
    table::{Action, Refusal},
    text::Words,
};

pub async fn open(request: &Request, subject: Subject) -> Handled {
    let editor = read(request, subject).await?;
    request.reply(&editor.screen(None, None)).await
}

pub async fn step(request: &Request, subject: Subject, step: EditStep, values: &[String]) -> Handled {
    // Reading checks the person's right to edit, which they may have lost since the menu opened.
    let before = read(request, subject).await?;
    let value = values.first().map_or("", String::as_str);

    let screen = match step {
        EditStep::PickField | EditStep::PickRule => {
            let field = Field::from_name(value).filter(|&field| before.value(field).is_some());
            before.screen(field, None)
        }
        EditStep::OpenForm(field) if before.value(field).is_none() => before.screen(None, None),
        EditStep::OpenForm(field) => {
            let is_opened = request.responder.open_form(before.form(field)).await?;
            if is_opened {
                return Ok(());
            }
            before.screen(Some(field), None)
        }
        EditStep::Set(field) => match write(request, subject, field, value).await {
            Ok(after) => after.screen(None, after.saved(field)),
            Err(
                bad @ (AppError::Refused(Refusal::Setup(_))
                | AppError::UnknownValue
                | AppError::WordTooLong
                | AppError::Zone(_)),
            ) => before.screen(None, Some(request.warning(bad))),
            Err(error) => return Err(error.into()),
        },
        EditStep::SetChannels if subject == Subject::Server => {
            let channels = values.iter().filter(|id| id.parse::<ChannelId>().is_ok()).cloned().collect();
            request.app().communities.allow_games_in(&request.caller, channels).await?;
            of_server(request).await?.screen(None, None)
        }
        EditStep::SetChannels => return Err(request.refuse_unknown()),
    };
    request.update(&screen).await
}

async fn of_server(request: &Request) -> Result<Editor, AppError> {
    let settings = request.app().communities.settings(&request.caller).await?;
    let calendar = request.app().communities.calendar_settings(&request.caller).await?;
    Ok(Editor::of_server(request.words, &settings, &calendar, request.bot.links.as_ref()))
}

async fn read(request: &Request, subject: Subject) -> Result<Editor, AppError> {
    let Request { words, ref caller, .. } = *request;
    Ok(match subject {
        Subject::Lobby(id) => {
            let table = request.table(id).await?;
            let view = request.act(&table, Action::OpenRules).await?;
            Editor::of_lobby(words, &view)
        }
        Subject::Server => {
            caller.check_manager()?;
            of_server(request).await?
        }
        Subject::Me => {
            caller.count_request()?;
            Editor::of_person(words, &caller.preferences())
        }
    })
}

async fn write(request: &Request, subject: Subject, field: Field, value: &str) -> Result<Editor, AppError> {
    let Request { words, ref caller, .. } = *request;
    let setting = match (subject, field) {
        (Subject::Lobby(id), Field::Rule(setting)) => {
            let table = request.table(id).await?;
            let view = request.act(&table, Action::Change(setting, value.into())).await?;
            return Ok(Editor::of_lobby(words, &view));
        }
        (Subject::Me, Field::Preference(preference)) => {
            let preferences = request.app().personal_data.change_preference(caller, preference, value).await?;
            return Ok(Editor::of_person(Words(caller.language()), &preferences));
        }
        (Subject::Server, Field::Rule(setting)) => CommunitySetting::Rule(setting),
        (Subject::Server, Field::Guests) => CommunitySetting::Guests,
        (Subject::Server, Field::Zone) => CommunitySetting::Zone,
        (Subject::Server, Field::WeeklyPost) => CommunitySetting::WeeklyPost,
        (Subject::Server, Field::Feed) => CommunitySetting::Feed,
        (Subject::Server, Field::LoserWord) => CommunitySetting::LoserWord,
        (Subject::Server, Field::LongestTimer) => CommunitySetting::LongestTimer,
        (Subject::Server, Field::TableLanguage) => CommunitySetting::Language,
        _ => return Err(AppError::UnknownValue),
    };

    request.app().communities.change_setting(caller, setting, value).await?;
    of_server(request).await
}
