//! Exporting and erasing a person's data, and resetting a server's leaderboard.

use serenity::all::ButtonStyle::{Danger, Secondary};

use super::edit;
use crate::{
    discord::{
        control::{Control, DataControl, EditStep, Subject},
        flood::Cost,
        layout::markup::bold,
        request::Request,
        screen::{Attachment, Screen, button},
        trouble::Outcome,
    },
    table::Action,
    text::say,
};

pub async fn press(request: &Request, control: DataControl) -> Outcome {
    let words = request.words;
    let done = match control {
        DataControl::Export => return export(request).await,
        DataControl::Erase => {
            let question = say!(words, "erase-question", every = bold(say!(words, "erase-every")));
            let yes = (say!(words, "button-confirm-erase"), DataControl::ConfirmErase);
            return confirm(request, Subject::Me, question, yes).await;
        }
        DataControl::Reset => {
            edit::check_manager(request)?;
            let yes = (say!(words, "button-confirm-reset"), DataControl::ConfirmReset);
            return confirm(request, Subject::Server, say!(words, "reset-question"), yes).await;
        }
        DataControl::ConfirmErase => {
            erase(request).await?;
            say!(words, "erase-done")
        }
        DataControl::ConfirmReset => {
            edit::check_manager(request)?;
            request.bot.store.reset_leaderboard(request.place.server).await?;
            say!(words, "reset-done")
        }
    };
    request.update(&Screen::text(done)).await
}

/// `Cancel` leads back to the subject's menu.
async fn confirm(
    request: &Request,
    subject: Subject,
    question: String,
    (label, yes): (String, DataControl),
) -> Outcome {
    let words = request.words;
    let screen = Screen::text(question).buttons([
        button(say!(words, "button-cancel"), Secondary, &Control::Edit(subject, EditStep::PickField)),
        button(label, Danger, &Control::Data(yes)),
    ]);
    request.update(&screen).await
}

async fn export(request: &Request) -> Outcome {
    request.charge(Cost::Heavy)?;
    let (words, store) = (request.words, &request.bot.store);
    let mut data = store.export(request.person.id).await?;
    data["tables"] = store.tables_naming(request.person.id).await?.iter().map(ToString::to_string).collect();
    let bytes = format!("{data}\n").into_bytes();
    let file = Attachment { name: "bondi-data.json".into(), description: say!(words, "export-description"), bytes };
    request.reply(&Screen { files: vec![file], ..Screen::text(say!(words, "export-done")) }).await
}

/// Tables come first, so that no round in play can write the person back.
async fn erase(request: &Request) -> Outcome {
    request.charge(Cost::Heavy)?;
    let (bot, person) = (&request.bot, request.person.id);
    for id in bot.store.tables_naming(person).await? {
        if let Some(desk) = bot.desk(id).await? {
            request.act(&desk, Action::Forget).await?;
        }
    }
    Ok(bot.tables.preferences().erase(person).await?)
}
