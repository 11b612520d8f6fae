//! `/bondi rules`.

use crate::discord::{
    error::Handled,
    layout::{self, Faces},
    request::Request,
    screen::Screen,
};

/// Shows the rules of the channel's table, or else of the one that `/bondi start` would open.
pub async fn rules(request: Request) -> Handled {
    let rulebook = match request.app().tables.view_here(&request.caller).await? {
        Some(view) => layout::rulebook(request.words, &view.setup, &view.wording),
        None => {
            let settings = request.app().communities.settings(&request.caller).await?;
            layout::rulebook(request.words, &settings.defaults, &settings.wording)
        }
    };

    // Each message takes as many paragraphs as fit.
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
