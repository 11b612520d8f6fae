//! The buttons that lead from a table on Discord to the same table in a browser.

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    CreateButton,
};

use crate::{
    app::{AppError, Links, PASS_LIFE, TableHandle},
    discord::{
        control::{Control, TableControl},
        error::{BotError, Handled, refuse},
        outbound::Failure,
        request::Request,
        screen::{Screen, button},
    },
    people::{Person, on_one_line},
    table::{Action, Player},
    text::say,
};

/// An old message can outlive the browser table.
fn links(request: &Request) -> Result<&Links, BotError> {
    request.bot.links.as_ref().ok_or_else(|| refuse!(request, "refused-no-web"))
}

pub async fn open(request: &Request, table: &TableHandle) -> Handled {
    let (words, link) = (request.words, links(request)?.to_pass(&request.caller.pass_to(table).await?));
    let told = say!(words, "browser-own-link", time = words.duration(PASS_LIFE));
    // The brackets keep Discord from fetching a preview.
    request.reply(&Screen::lines([told, format!("<{link}>")]).buttons_across(3, kicks(request, table))).await
}

/// The page finds the channel's table by itself.
pub async fn open_activity(request: &Request) -> Handled {
    request.caller.count_request()?;
    if !request.bot.has_activity {
        return Err(refuse!(request, "refused-no-activity"));
    }
    match request.responder.launch_activity().await {
        Ok(true) => Ok(()),
        Ok(false) => Err(AppError::Busy.into()),
        Err(failure @ Failure::Refused { .. }) => {
            tracing::warn!(%failure, "could not open the Activity; check that Activities are enabled in the developer portal");
            Err(refuse!(request, "refused-no-activity"))
        }
        Err(failure) => Err(failure.into()),
    }
}

pub async fn invite_guests(request: &Request, table: &TableHandle) -> Handled {
    let (words, link) = (request.words, links(request)?.to_room(&request.caller.invite_guests(table).await?));
    let withdraw = Control::Table(table.id(), TableControl::WithdrawGuestLink);
    let buttons =
        [button(say!(words, "button-withdraw-link"), Danger, &withdraw)].into_iter().chain(kicks(request, table));
    request
        .reply(&Screen::lines([say!(words, "browser-guest-link"), format!("<{link}>")]).buttons_across(3, buttons))
        .await
}

pub async fn withdraw_link(request: &Request, table: &TableHandle) -> Handled {
    request.caller.withdraw_guest_link(table).await?;
    let told = say!(request.words, "browser-link-withdrawn");
    request.update(&Screen::text(told).buttons_across(3, kicks(request, table))).await
}

/// One for each guest whom the presser may remove, or vote to.
fn kicks(request: &Request, table: &TableHandle) -> Vec<CreateButton> {
    let view = request.caller.view(table);
    let in_lobby = view.phase.lobby().into_iter().flat_map(|lobby| &lobby.people);
    let in_match = view
        .phase
        .open_match()
        .into_iter()
        .flat_map(|game| game.players().filter_map(Player::person).chain(&game.latecomers));
    let kick = |guest: &Person| {
        let label = say!(request.words, "button-remove-person", name = on_one_line(&guest.name));
        button(label, Secondary, &Control::Table(view.id, TableControl::KickGuest(guest.id)))
    };
    in_lobby.chain(in_match).filter(|it| it.is_guest && view.allows(&Action::Kick(it.id))).map(kick).collect()
}
