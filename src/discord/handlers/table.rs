//! The buttons on a table's public messages, and the commands that do the same.

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    UserId,
};

use super::{browser, edit, votes};
use crate::{
    app::{AppError, TableHandle},
    discord::{
        control::{Control, Subject, TableControl},
        error::Handled,
        ids::outside,
        layout::markup,
        request::Request,
        screen::{Screen, button},
    },
    table::{Action, Refusal},
    text::say,
};

pub async fn command(request: Request, control: TableControl) -> Handled {
    press(&request, &request.app().tables.here(&request.caller).await?, control).await
}

pub async fn invite(request: Request, invitee: UserId) -> Handled {
    request
        .app()
        .tables
        .invite(&request.caller, &request.app().tables.here(&request.caller).await?, &outside(invitee))
        .await?;
    request.reply(&Screen::text(say!(request.words, "invited", name = markup::mention(invitee)))).await
}

pub async fn press(request: &Request, table: &TableHandle, control: TableControl) -> Handled {
    match control {
        TableControl::Join => with_hand(request, table, Action::Join).await,
        TableControl::Deal => with_hand(request, table, Action::Deal).await,
        TableControl::MyHand => with_hand(request, table, Action::Look).await,
        TableControl::AddBot => quietly(request, table, Action::AddBot).await,
        TableControl::RemoveBot => quietly(request, table, Action::RemoveBot).await,
        TableControl::HandOver(seat) => quietly(request, table, Action::HandOver(seat)).await,
        TableControl::HouseRules => edit::open(request, Subject::Lobby(table.id())).await,
        TableControl::Leave => leave(request, table).await,
        TableControl::ConfirmLeave => {
            settle(request, table, Action::Leave { confirmed: true }, say!(request.words, "left-match")).await
        }
        TableControl::Stay => settle(request, table, Action::Look, say!(request.words, "stayed")).await,
        TableControl::Stop => votes::stop(request, table, false).await,
        TableControl::ConfirmStop => request.update(&votes::confirm_stop(request, table).await?).await,
        TableControl::StopAfterRound => votes::stop_after_round(request, table).await,
        TableControl::Void => settle(request, table, Action::Void, say!(request.words, "stopped")).await,
        TableControl::Pause => votes::pause(request, table).await,
        TableControl::Resume => quietly(request, table, Action::Resume).await,
        TableControl::WithdrawVotes => {
            settle(request, table, Action::WithdrawVotes, say!(request.words, "votes-withdrawn")).await
        }
        TableControl::OpenInBrowser => browser::open(request, table).await,
        TableControl::OpenActivity => browser::open_activity(request).await,
        TableControl::InviteGuests => browser::invite_guests(request, table).await,
        TableControl::WithdrawGuestLink => browser::withdraw_link(request, table.id()).await,
        TableControl::KickGuest(guest) => votes::kick_from(request, table, guest).await,
        TableControl::Dismiss => request.update(&Screen::text(say!(request.words, "nothing-changed"))).await,
    }
}

/// The answer is the person's hand, or in a lobby the message that will become it.
async fn with_hand(request: &Request, table: &TableHandle, action: Action) -> Handled {
    let ticket = request.early_ticket(table);
    let joins = action == Action::Join;
    request.act(table, action).await?;
    if joins {
        request.join_thread();
    }
    request.show_hand(table, ticket, None).await
}

/// The public message shows the effect, so there is nothing to say.
async fn quietly(request: &Request, table: &TableHandle, action: Action) -> Handled {
    request.act(table, action).await?;
    Ok(request.responder.acknowledge().await?)
}

/// Replaces a confirmation with what came of it.
async fn settle(request: &Request, table: &TableHandle, action: Action, outcome: String) -> Handled {
    request.act(table, action).await?;
    request.update(&Screen::text(outcome)).await
}

async fn leave(request: &Request, table: &TableHandle) -> Handled {
    let words = request.words;
    let screen = match request.act(table, Action::Leave { confirmed: false }).await {
        Ok(view) if view.phase.any_match().is_none() => Screen::text(say!(words, "left-lobby")),
        Ok(_) => Screen::text(say!(words, "left-queue")),
        Err(AppError::Refused(question @ (Refusal::Unconfirmed | Refusal::UnconfirmedWithdrawal))) => {
            let control = |label, style, control| button(label, style, &Control::Table(table.id(), control));
            Screen::text(words.refusal(question)).buttons([
                control(say!(words, "button-confirm-leave"), Danger, TableControl::ConfirmLeave),
                control(say!(words, "button-cancel"), Secondary, TableControl::Stay),
            ])
        }
        Err(error) => return Err(error.into()),
    };
    request.reply(&screen).await
}
