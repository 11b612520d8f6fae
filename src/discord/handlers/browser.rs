//! The buttons that lead from a table on Discord to the same table in a browser, and those that manage its guests.

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    CreateButton, Permissions,
};

use crate::{
    app::{AppError, GuestControls, Links, PASS_LIFE, TableHandle},
    discord::{
        control::{Control, GuestControl, TableControl},
        error::{BotError, Handled, refuse},
        layout::markup::bold,
        outbound::{Failure, code},
        request::Request,
        screen::{Screen, button},
    },
    people::{Person, on_one_line},
    table::{SetupOptions, TableId, TableMode},
    text::{Words, say},
};

const BUTTONS_PER_ROW: usize = 3;
/// Five rows, which is all that a message holds.
const MOST_BUTTONS: usize = 5 * BUTTONS_PER_ROW;

/// Refuses if the browser table is no longer served, since an old message's buttons can outlive it.
fn links(request: &Request) -> Result<&Links, BotError> {
    request.bot.links.as_ref().ok_or_else(|| refuse!(request, "refused-no-web"))
}

pub async fn open(request: &Request, table: &TableHandle) -> Handled {
    let words = request.words;
    let links = links(request)?;
    let pass = request.app().channel_rooms.pass_to(&request.caller, table).await?;

    let sentence = say!(words, "browser-own-link", time = words.duration(PASS_LIFE));
    request.reply(&link_with_guest_buttons(request, table, sentence, &links.to_pass(&pass))).await
}

/// Launches the Activity, whose page finds the channel's table by itself.
pub async fn open_activity(request: &Request) -> Handled {
    request.caller.count_request()?;
    if !request.bot.has_activity {
        return Err(refuse!(request, "refused-no-activity"));
    }

    let words = request.words;
    let button = bold(say!(words, "button-open-in-browser"));
    let lacks_permission = || refuse!(request, "refused-activity-permission", button = &button);
    if request.in_thread() {
        return Err(refuse!(request, "refused-activity-thread", button = &button));
    }
    if !request.user_may(Permissions::USE_EMBEDDED_ACTIVITIES) {
        return Err(lacks_permission());
    }

    match request.responder.launch_activity().await {
        Ok(true) => Ok(()),
        Ok(false) => Err(AppError::Busy.into()),
        Err(failure) if failure.is(&[code::NO_PERMISSION]) => Err(lacks_permission()),
        Err(failure @ Failure::Refused { .. }) => {
            tracing::warn!(%failure, "could not open the Activity; check that Activities are enabled in the developer portal");
            Err(refuse!(request, "refused-no-activity"))
        }
        Err(failure) => Err(failure.into()),
    }
}

/// `/bondi start` in a chat that the bot can't post in. It answers with the link to that chat's browser room.
pub async fn start_in_browser(request: Request, choices: SetupOptions, mode: TableMode) -> Handled {
    let words = request.words;
    let links = links(&request)?;
    if mode == TableMode::Solo {
        let sentence = say!(words, "group-solo");
        return request.reply(&Screen::lines([sentence, format!("<{}/>", links.origin)])).await;
    }

    let link = request.app().group_rooms.link(&request.caller, &choices).await?;
    let mut lines = vec![say!(words, "group-link"), format!("<{}>", links.to_room(&link.code))];
    if !link.is_new && choices != SetupOptions::default() {
        lines.push(say!(words, "group-keeps-rules"));
    }

    if link.may_be_posted {
        request.responder.reply_publicly(&Screen::lines(lines)).await?;
        return Ok(());
    }
    lines.push(say!(words, "group-link-is-private"));
    request.reply(&Screen::lines(lines)).await
}

pub async fn invite_guests(request: &Request, table: &TableHandle) -> Handled {
    let links = links(request)?;
    let code = request.app().channel_rooms.invite_guests(&request.caller, table).await?;

    let sentence = say!(request.words, "browser-guest-link");
    request.reply(&link_with_guest_buttons(request, table, sentence, &links.to_room(&code))).await
}

/// These buttons work between matches too, when the table is gone.
pub async fn manage_guests(request: &Request, table: TableId, control: GuestControl) -> Handled {
    let words = request.words;
    let rooms = &request.app().channel_rooms;

    match control {
        GuestControl::AskToWithdrawLink => {
            let controls = rooms.controls_of_link(&request.caller, table).await?;
            if !controls.may_withdraw_link {
                return request.reply(&Screen::text(say!(words, "browser-link-withdrawn"))).await;
            }
            let question = Screen::text(say!(words, "browser-withdraw-question"));
            request.reply(&question.buttons_across(BUTTONS_PER_ROW, guest_buttons(words, table, &controls))).await
        }
        GuestControl::Readmit(guest) => {
            rooms.readmit_guest(&request.caller, table, guest).await?;
            request.reply(&Screen::text(say!(words, "browser-guest-readmitted"))).await
        }
    }
}

pub async fn withdraw_link(request: &Request, table: TableId) -> Handled {
    request.app().channel_rooms.withdraw_guest_link(&request.caller, table).await?;
    request.update(&Screen::text(say!(request.words, "browser-link-withdrawn"))).await
}

fn link_with_guest_buttons(request: &Request, table: &TableHandle, sentence: String, link: &str) -> Screen {
    let controls = request.app().channel_rooms.controls_at(&request.caller, table);
    // The brackets keep Discord from fetching a preview.
    let screen = Screen::lines([sentence, format!("<{link}>")]);
    screen.buttons_across(BUTTONS_PER_ROW, guest_buttons(request.words, table.id(), &controls))
}

fn guest_buttons(words: Words, table: TableId, controls: &GuestControls) -> Vec<CreateButton> {
    let withdraw = Control::Table(table, TableControl::WithdrawGuestLink);
    let withdraw = controls.may_withdraw_link.then(|| button(say!(words, "button-withdraw-link"), Danger, &withdraw));

    // `table` may be an earlier table of the link, and guests are removed at the one that is open.
    let remove = |guest: &Person| {
        let label = say!(words, "button-remove-person", name = on_one_line(&guest.name));
        button(label, Secondary, &Control::Table(controls.table.unwrap_or(table), TableControl::KickGuest(guest.id)))
    };
    let readmit = |guest: &Person| {
        let label = say!(words, "button-readmit-person", name = on_one_line(&guest.name));
        button(label, Secondary, &Control::Guests(table, GuestControl::Readmit(guest.id)))
    };

    let removals = controls.removable.iter().map(remove);
    let readmissions = controls.readmittable.iter().map(readmit);
    withdraw.into_iter().chain(removals).chain(readmissions).take(MOST_BUTTONS).collect()
}
