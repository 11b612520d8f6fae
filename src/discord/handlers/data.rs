//! Exporting and erasing a person's data, and resetting a server's leaderboard.

use serenity::all::ButtonStyle::{Danger, Secondary};

use crate::{
    app::Erasure,
    calendar::Zone,
    discord::{
        control::{Control, DataControl, EditStep, Subject},
        error::Handled,
        layout::markup::bold,
        request::Request,
        screen::{Attachment, Screen, button},
    },
    text::{file_name, say},
};

pub async fn press(request: &Request, control: DataControl) -> Handled {
    request.caller.count_request()?;
    let words = request.words;

    let done = match control {
        DataControl::Export => return export(request).await,
        DataControl::Erase => {
            let question = say!(words, "erase-question", every = bold(say!(words, "erase-every")));
            let label = say!(words, "button-confirm-erase");
            return confirm(request, Subject::Me, question, label, DataControl::ConfirmErase).await;
        }
        DataControl::Reset => {
            request.caller.check_manager()?;
            let question = say!(words, "reset-question");
            let label = say!(words, "button-confirm-reset");
            return confirm(request, Subject::Server, question, label, DataControl::ConfirmReset).await;
        }
        DataControl::ConfirmErase => match request.app().personal_data.erase(&request.caller).await? {
            Erasure::Complete => say!(words, "erase-done"),
            Erasure::TracesRemain => say!(words, "erase-traces"),
        },
        DataControl::ConfirmReset => {
            request.app().leaderboards.reset(&request.caller).await?;
            say!(words, "reset-done")
        }
    };
    request.update(&Screen::text(done)).await
}

/// Asks the question, with a button that has this label and control. `Cancel` leads back to the subject's menu.
async fn confirm(request: &Request, subject: Subject, question: String, label: String, yes: DataControl) -> Handled {
    let words = request.words;
    let screen = Screen::text(question).buttons([
        button(say!(words, "button-cancel"), Secondary, &Control::Edit(subject, EditStep::PickField)),
        button(label, Danger, &Control::Data(yes)),
    ]);
    request.update(&screen).await
}

async fn export(request: &Request) -> Handled {
    let words = request.words;
    let data = request.app().personal_data.export(&request.caller).await?;

    let bytes = format!("{data}\n").into_bytes();
    let name = file_name("data", Zone::default().day_of(request.app().clock.now()), "json");
    let file = Attachment { name, description: say!(words, "export-description"), bytes };
    request.reply(&Screen { files: vec![file], ..Screen::text(say!(words, "export-done")) }).await
}
