//! The commands that only show something.

use crate::{
    discord::{
        layout::{self, Faces},
        request::Request,
        screen::Screen,
        trouble::Outcome,
    },
    table::ServerSettings,
};

/// The rules of the table here, or else of the one that `/bondi start` would open.
pub async fn rules(request: Request) -> Outcome {
    let rulebook = match request.table_here().await? {
        Some(table) => layout::rulebook(request.words, table.setup(), table.style()),
        None => {
            let settings: ServerSettings = request.bot.store.settings(request.place.server).await?;
            layout::rulebook(request.words, &settings.defaults, &settings.style)
        }
    };
    let mut messages: Vec<String> = Vec::new();
    for paragraph in rulebook.paragraphs(&Faces::default()) {
        match messages.last_mut().filter(|last| Screen::text(format!("{last}\n\n{paragraph}")).fits()) {
            Some(last) => *last = format!("{last}\n\n{paragraph}"),
            None => messages.push(paragraph),
        }
    }
    let count = messages.len();
    for (number, message) in (1..).zip(messages) {
        let lesson = (number == count).then(|| layout::lesson::invitation(request.words));
        request.reply(&Screen::text(message).buttons(lesson)).await?;
    }
    Ok(())
}
