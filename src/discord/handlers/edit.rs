//! `House rules`, `/bondi settings` and `/bondi preferences`.

use serenity::all::Permissions;

use crate::{
    discord::{
        control::{EditStep, Field, Subject},
        layout::{
            editor::{self, Editor, LONGEST_TYPED_VALUE},
            markup::bold,
        },
        request::Request,
        trouble::{self, Outcome, Trouble, refuse},
    },
    store::ChannelId,
    table::{Action, Language, Refusal, ServerSettings},
    text::{Words, say},
};

pub async fn open(request: Request, subject: Subject) -> Outcome {
    request.reply(&read(&request, subject).await?.screen(None, None)).await
}

pub async fn step(request: &Request, subject: Subject, step: EditStep, values: &[String]) -> Outcome {
    // Reading checks the person's right to edit, which they may have lost since the menu opened.
    let before = read(request, subject).await?;
    let value = values.first().map_or("", |value| value.trim());
    let screen = match step {
        EditStep::PickField => match Field::from_name(value).filter(|&field| before.value(field).is_some()) {
            Some(field) if !editor::values(field).is_empty() => before.screen(Some(field), None),
            Some(field) if request.responder.open_form(before.form(field)).await? => return Ok(()),
            _ => before.screen(None, None),
        },
        EditStep::Set(field) => match write(request, subject, field, value).await {
            Ok(after) => after.screen(None, after.saved(field)),
            Err(refusal @ (Trouble::Refused(Refusal::Setup(_), _) | Trouble::Told(_))) => {
                before.screen(None, Some(format!("⚠️ {}", trouble::explain(request, refusal))))
            }
            Err(trouble) => return Err(trouble),
        },
        EditStep::SetChannels if subject == Subject::Server => {
            let channels = values.iter().filter_map(|id| id.parse().ok().filter(|&id| id > 0)).map(ChannelId).collect();
            let change = |settings: &mut ServerSettings| settings.channels = channels;
            let (settings, ()) = request.bot.store.change_settings(request.place.server, change).await?;
            Editor::of_server(request.words, &settings).screen(None, None)
        }
        EditStep::SetChannels => return Err(request.refuse_unknown()),
    };
    request.update(&screen).await
}

pub fn check_manager(request: &Request) -> Outcome {
    if request.place.is_direct_message() {
        Err(refuse!(request, "refused-servers-only"))
    } else if !request.may(Permissions::MANAGE_GUILD) {
        let permission = bold(say!(request.words, "permission-manage-server"));
        Err(refuse!(request, "refused-manage-server", permission = permission))
    } else {
        Ok(())
    }
}

async fn read(request: &Request, subject: Subject) -> Result<Editor, Trouble> {
    let (words, store) = (request.words, &request.bot.store);
    Ok(match subject {
        Subject::Lobby(id) => {
            Editor::of_lobby(words, &*request.act(&*request.desk(id).await?, Action::OpenRules).await?)
        }
        Subject::Server => {
            check_manager(request)?;
            Editor::of_server(words, &store.settings(request.place.server).await?)
        }
        Subject::Me => Editor::of_person(words, &request.bot.tables.preferences().of(request.person.id)),
    })
}

async fn write(request: &Request, subject: Subject, field: Field, value: &str) -> Result<Editor, Trouble> {
    let (words, store) = (request.words, &request.bot.store);
    let unknown = || request.refuse_unknown();
    Ok(match (subject, field) {
        (Subject::Lobby(id), Field::Rule(setting)) => {
            let table = request.act(&*request.desk(id).await?, Action::Change(setting, value.into())).await?;
            Editor::of_lobby(words, &table)
        }
        (Subject::Server, _) => {
            let change = |settings: &mut ServerSettings| change_server(request, settings, field, value);
            let (settings, outcome) = store.change_settings(request.place.server, change).await?;
            outcome.map(|()| Editor::of_server(words, &settings))?
        }
        (Subject::Me, Field::Mine(preference)) => {
            let changed = request.bot.tables.preferences().change(request.person.id, preference, value).await?;
            let preferences = changed.ok_or_else(unknown)?;
            request.bot.desks.note_preferences(request.person.id);
            Editor::of_person(Words(preferences.language.unwrap_or(request.own_locale)), &preferences)
        }
        _ => return Err(unknown()),
    })
}

fn change_server(request: &Request, settings: &mut ServerSettings, field: Field, value: &str) -> Outcome {
    let unknown = || request.refuse_unknown();
    match field {
        Field::Rule(setting) => settings.defaults.set(setting, value, 1)?,
        Field::Feed => settings.style.feed = value.parse().map_err(|_| unknown())?,
        Field::LoserWord if value.chars().count() > LONGEST_TYPED_VALUE.into() => {
            return Err(refuse!(request, "setup-loser-word", most = LONGEST_TYPED_VALUE));
        }
        Field::LoserWord => settings.style.loser_word = Some(value.to_owned()).filter(|word| !word.is_empty()),
        Field::TableLanguage => settings.style.language = Language::read_choice(value).map_err(|_| unknown())?,
        Field::Mine(_) => return Err(unknown()),
    }
    Ok(())
}
