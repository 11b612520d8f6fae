//! Opening a table, by `/bondi start` or `Rematch`.

use reqwest::Method;
use serde_json::json;
use serenity::all::{ChannelType, Permissions};

use super::table;
use crate::{
    discord::{
        control::TableControl,
        flood::Cost,
        layout::{
            hand::Overlay,
            markup::{self, START, THREAD_OPTION, bold},
        },
        outbound::Call,
        request::Request,
        screen::Screen,
        trouble::{Outcome, Trouble, refuse},
    },
    store::{ChannelId, TableId},
    table::{Action, Choices, Opening, Place, Refusal, ServerSettings, Setup, Style, Venue},
    text::{Words, say},
};

/// A permission, and its name.
type Need = (Permissions, fn(Words) -> String);

const VIEW: Need = (Permissions::VIEW_CHANNEL, |words| say!(words, "permission-view-channel"));
const SEND: Need = (Permissions::SEND_MESSAGES, |words| say!(words, "permission-send-messages"));
const SEND_IN_THREADS: Need =
    (Permissions::SEND_MESSAGES_IN_THREADS, |words| say!(words, "permission-send-messages-in-threads"));
const CREATE_THREADS: Need =
    (Permissions::CREATE_PUBLIC_THREADS, |words| say!(words, "permission-create-public-threads"));

/// Every permission that the bot ever uses. A game can do without files.
pub fn permissions() -> Permissions {
    VIEW.0 | SEND.0 | SEND_IN_THREADS.0 | CREATE_THREADS.0 | Permissions::ATTACH_FILES
}

pub async fn start(request: Request, choices: Choices, solo: bool, thread: bool) -> Outcome {
    let settings = allowed_here(&request, thread).await?;
    let mut setup = choices.apply_to(settings.defaults)?;
    setup.solo = solo || request.place.is_direct_message();
    match thread {
        true => open_in_thread(&request, setup, &settings).await?,
        false => open_here(&request, setup, &settings).await?,
    }
    if !settings.welcomed {
        let welcome = |settings: &mut ServerSettings| settings.welcomed = true;
        // The game is on. If this fails, the next table only points to the lesson again.
        let _ = request.bot.store.change_settings(request.place.server, welcome).await;
    }
    Ok(())
}

/// The first to press opens a lobby with the same choices, and the others join it.
pub async fn rematch(request: &Request, old: TableId) -> Outcome {
    let store = &request.bot.store;
    let setup = store.match_setup(old, request.place.server).await?.ok_or(Trouble::Refused(Refusal::Closed, None))?;
    if !store.played_in(request.person.id, old).await? {
        return Err(refuse!(request, "refused-rematch", start = START));
    }
    let settings = allowed_here(request, false).await?;
    let opened = open_here(request, setup, &settings).await;
    if opened.is_err()
        && let Some(desk) = request.bot.desk_in(request.place.channel).await?
        && desk.table.table().lobby().is_some()
    {
        return table::press(request, &desk, TableControl::Join).await;
    }
    opened
}

async fn allowed_here(request: &Request, new_thread: bool) -> Result<ServerSettings, Trouble> {
    request.charge(Cost::Start)?;
    let words = request.words;
    let settings: ServerSettings = request.bot.store.settings(request.place.server).await?;
    let here = request.parent.unwrap_or(request.place.channel);
    if !settings.channels.is_empty() && !settings.channels.contains(&here) {
        let channels = words.list(settings.channels.iter().copied().map(markup::channel));
        return Err(refuse!(request, "refused-channel", channels = channels));
    }
    let needed: &[_] = match new_thread {
        true if request.channel_kind != ChannelType::Text || request.place.is_direct_message() => {
            return Err(refuse!(request, "refused-thread", option = THREAD_OPTION));
        }
        true => &[VIEW, CREATE_THREADS, SEND_IN_THREADS],
        false if request.place.is_direct_message() => &[],
        false if request.in_thread() => &[VIEW, SEND_IN_THREADS],
        false => &[VIEW, SEND],
    };
    let missing: Vec<_> =
        needed.iter().filter(|(one, _)| !request.bot_may(*one)).map(|(_, name)| name(words)).collect();
    match missing.is_empty() {
        true => Ok(settings),
        false => Err(refuse!(request, "refused-permissions", permissions = bold(words.list(missing)))),
    }
}

fn opening(request: &Request, place: Place, setup: Setup, settings: &ServerSettings) -> Opening {
    let style = Style { language: Some(request.public_language(settings)), ..settings.style.clone() };
    let venue = Venue { is_new: !settings.welcomed, allows_files: request.bot_may(Permissions::ATTACH_FILES) };
    Opening { id: TableId(request.id), place, host: request.person.clone(), setup, style, venue }
}

async fn open_here(request: &Request, setup: Setup, settings: &ServerSettings) -> Outcome {
    let (bot, place) = (&request.bot, request.place);
    if let Some(old) = bot.desk_in(place.channel).await?
        && request.act(&old, Action::Replace).await.is_ok()
    {
        old.caught_up().await;
    }
    match bot.tables.open(opening(request, place, setup, settings)).await {
        Ok(handle) => {
            let desk = bot.desks.of(bot, handle);
            // So that the hand lands below the table.
            desk.caught_up().await;
            request.show_hand(request.ticket(&desk), false, Overlay::default()).await
        }
        Err(Refusal::InUse) => {
            let live = request.desk_here().await?.caught_up().await;
            let in_use = say!(request.words, "refused-in-use", start = START, option = THREAD_OPTION);
            Err(Trouble::Told(format!("{in_use}\n{}", markup::link(place, live))))
        }
        Err(refusal) => Err(Trouble::Refused(refusal, None)),
    }
}

async fn open_in_thread(request: &Request, setup: Setup, settings: &ServerSettings) -> Outcome {
    let (bot, words) = (&request.bot, Words(request.public_language(settings)));
    let name = say!(words, "thread-name", title = words.title(setup.preset()), name = &request.person.name);
    let body = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": 4320 });
    let thread = bot.rest.send(Call::in_channel(Method::POST, request.place.channel, "threads").json(body)).await?;
    let place = Place { channel: ChannelId(thread.id()?), ..request.place };
    let opened = bot.tables.open(opening(request, place, setup, settings)).await;
    bot.desks.of(bot, opened.map_err(|refusal| Trouble::Refused(refusal, None))?);
    let name = markup::name(&request.person.name, markup::FULL_NAME);
    let notice = say!(words, "thread-opened", name = name, thread = markup::channel(place.channel));
    request.responder.reply_publicly(&Screen::text(notice)).await?;
    Ok(())
}
