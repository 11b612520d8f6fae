//! The buttons on a table's public messages, and the commands that do the same.

use std::sync::Arc;

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    Permissions,
};

use super::edit;
use crate::{
    discord::{
        control::{Control, Subject, TableControl},
        delivery::Desk,
        layout::hand::Overlay,
        request::Request,
        screen::{Screen, button},
        trouble::{Outcome, Trouble},
    },
    table::{Action, Refusal},
    text::say,
};

pub async fn command(request: Request, control: TableControl) -> Outcome {
    press(&request, &request.desk_here().await?, control).await
}

pub async fn press(request: &Request, desk: &Arc<Desk>, control: TableControl) -> Outcome {
    match control {
        TableControl::Join => with_hand(request, desk, Action::Join).await,
        TableControl::Deal => with_hand(request, desk, Action::Deal).await,
        TableControl::MyHand => with_hand(request, desk, Action::Look).await,
        TableControl::AddBot => quietly(request, desk, Action::AddBot).await,
        TableControl::RemoveBot => quietly(request, desk, Action::RemoveBot).await,
        TableControl::HandOver(seat) => quietly(request, desk, Action::HandOver(seat)).await,
        TableControl::HouseRules => edit::open(request.clone(), Subject::Lobby(desk.table.table().id())).await,
        TableControl::Leave => leave(request, desk).await,
        TableControl::ConfirmLeave => {
            settle(request, desk, Action::Leave { confirmed: true }, say!(request.words, "left-match")).await
        }
        TableControl::Stay => settle(request, desk, Action::Look, say!(request.words, "stayed")).await,
        TableControl::Stop => stop(request, desk).await,
    }
}

/// The answer is the person's hand, or in a lobby the message that will become it.
async fn with_hand(request: &Request, desk: &Arc<Desk>, action: Action) -> Outcome {
    let early = desk.table.table().is_seated(request.person.id).then(|| request.ticket(desk));
    request.act(desk, action).await?;
    request.show_hand(early.unwrap_or_else(|| request.ticket(desk)), false, Overlay::default()).await
}

/// The public message shows the effect, so there is nothing to say.
async fn quietly(request: &Request, desk: &Desk, action: Action) -> Outcome {
    request.act(desk, action).await?;
    Ok(request.responder.acknowledge().await?)
}

/// Replaces a confirmation with what came of it.
async fn settle(request: &Request, desk: &Desk, action: Action, outcome: String) -> Outcome {
    request.act(desk, action).await?;
    request.update(&Screen::text(outcome)).await
}

async fn leave(request: &Request, desk: &Desk) -> Outcome {
    let words = request.words;
    let screen = match request.act(desk, Action::Leave { confirmed: false }).await {
        Ok(table) if table.lobby().is_some() => Screen::text(say!(words, "left-lobby")),
        Ok(_) => Screen::text(say!(words, "left-queue")),
        Err(Trouble::Refused(Refusal::Unconfirmed, Some(table))) => {
            let control = |label, style, control| button(label, style, &Control::Table(table.id(), control));
            Screen::text(say!(words, "confirm-leave")).buttons([
                control(say!(words, "button-confirm-leave"), Danger, TableControl::ConfirmLeave),
                control(say!(words, "button-cancel"), Secondary, TableControl::Stay),
            ])
        }
        Err(trouble) => return Err(trouble),
    };
    request.reply(&screen).await
}

async fn stop(request: &Request, desk: &Desk) -> Outcome {
    let table = request.act(desk, Action::Stop { moderator: request.may(Permissions::MANAGE_MESSAGES) }).await?;
    let (votes, needed) = table.stop_votes();
    let answer = match table.ending() {
        Some(_) => say!(request.words, "stopped"),
        None => say!(request.words, "stop-voted", votes = votes, needed = needed),
    };
    request.reply(&Screen::text(answer)).await
}
