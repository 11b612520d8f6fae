//! The buttons on a table's public messages, and the commands that do the same.

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    UserId,
};

use super::{
    browser, edit,
    votes::{self, StopSource},
};
use crate::{
    app::{AppError, TableHandle},
    discord::{
        control::{Control, Subject, TableControl},
        error::Handled,
        ids::outside_id,
        layout::markup,
        request::Request,
        screen::{Screen, button},
    },
    table::{Action, Refusal},
    text::say,
};

pub async fn command(request: Request, control: TableControl) -> Handled {
    let table = request.app().tables.here(&request.caller).await?;
    press(&request, &table, control).await
}

pub async fn invite(request: Request, invitee: UserId) -> Handled {
    let table = request.app().tables.here(&request.caller).await?;
    request.app().tables.invite(&request.caller, &table, &outside_id(invitee)).await?;
    request.reply(&Screen::text(say!(request.words, "invited", name = markup::mention(invitee)))).await
}

pub async fn press(request: &Request, table: &TableHandle, control: TableControl) -> Handled {
    match control {
        TableControl::Join => act_and_show_hand(request, table, Action::Join).await,
        TableControl::Deal => act_and_show_hand(request, table, Action::Deal).await,
        TableControl::MyHand => act_and_show_hand(request, table, Action::Look).await,
        TableControl::AddBot => act_silently(request, table, Action::AddBot).await,
        TableControl::RemoveBot => act_silently(request, table, Action::RemoveBot).await,
        TableControl::HandOver(seat) => act_silently(request, table, Action::HandOver(seat)).await,
        TableControl::HouseRules => edit::open(request, Subject::Lobby(table.id())).await,
        TableControl::Leave => leave(request, table).await,
        TableControl::ConfirmLeave => {
            act_and_report(request, table, Action::Leave { confirmed: true }, say!(request.words, "left-match")).await
        }
        TableControl::Stay => act_and_report(request, table, Action::Look, say!(request.words, "stayed")).await,
        TableControl::Stop => votes::stop(request, table, StopSource::Button).await,
        TableControl::ConfirmStop => request.update(&votes::confirm_stop(request, table).await?).await,
        TableControl::StopAfterRound => votes::stop_after_round(request, table).await,
        TableControl::Void => act_and_report(request, table, Action::Void, say!(request.words, "stopped")).await,
        TableControl::Pause => votes::pause(request, table).await,
        TableControl::Resume => act_silently(request, table, Action::Resume).await,
        TableControl::WithdrawVotes => {
            act_and_report(request, table, Action::WithdrawVotes, say!(request.words, "votes-withdrawn")).await
        }
        TableControl::OpenInBrowser => browser::open(request, table).await,
        TableControl::OpenActivity => browser::open_activity(request).await,
        TableControl::InviteGuests => browser::invite_guests(request, table).await,
        TableControl::WithdrawGuestLink => browser::withdraw_link(request, table.id()).await,
        TableControl::KickGuest(guest) => votes::kick_from(request, table, guest).await,
        TableControl::Dismiss => request.update(&Screen::text(say!(request.words, "nothing-changed"))).await,
    }
}

/// Acts, and answers with the person's hand, or in a lobby with the message that will become their hand.
async fn act_and_show_hand(request: &Request, table: &TableHandle, action: Action) -> Handled {
    let ticket = request.ticket_if_seated(table);
    let joins = action == Action::Join;
    request.act(table, action).await?;
    if joins {
        request.join_thread();
    }
    request.show_hand(table, ticket, None).await
}

/// Acts without a message of its own, since the public message shows the effect.
async fn act_silently(request: &Request, table: &TableHandle, action: Action) -> Handled {
    request.act(table, action).await?;
    Ok(request.responder.acknowledge().await?)
}

/// Acts, and replaces the confirmation that was pressed with `outcome`.
async fn act_and_report(request: &Request, table: &TableHandle, action: Action, outcome: String) -> Handled {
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
