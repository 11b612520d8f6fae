//! What each route does: it checks the body, and only then takes the lock.

use axum::http::request::Parts;
use serde_json::{Value, json};

use super::Reply;
use super::body::Body;
use super::route::{ChannelAction, CommandAction, EmojiAction, Route, WebhookAction};
use crate::check::draft::{self, Draft, EPHEMERAL, Upload};
use crate::check::openapi::{self, Schema};
use crate::check::{commands, emoji, modal};
use crate::discord::Shared;
use crate::ids::{APPLICATION, ChannelId, MessageId};
use crate::refusal::{Code, Verdict, invalid, require};
use crate::shown::{items, text};
use crate::world::{Callback, application_json, bot_json};

pub(super) fn perform(shared: &Shared, route: Route, head: &Parts, body: Body) -> Verdict<Reply> {
    Ok(match route {
        Route::Gateway => Reply::ok(json!({"url": shared.gateway_url()})),
        Route::GatewayBot => Reply::ok(gateway_bot(shared)),
        Route::CurrentUser => Reply::ok(bot_json()),
        Route::Bearer(token) => Reply::ok(shared.world().bearer_of(token)?),
        Route::Token => Reply::ok(shared.world().exchange_grant(&body.form)?),
        Route::ActiveThreads(guild) => Reply::ok(shared.world().active_threads(guild)),
        Route::User(guild, user) => Reply::ok(shared.world().look_up(guild, user)?),
        Route::Instance { application: APPLICATION, id } => Reply::ok(shared.world().instance(id)?),
        Route::CurrentApplication => {
            let mut application = application_json();
            application["interactions_endpoint_url"] = json!(shared.world().endpoint_url);
            Reply::ok(application)
        }
        Route::Commands { application: APPLICATION, action } => on_commands(shared, action, body.json)?,
        Route::Emojis { application: APPLICATION, action } => on_emojis(shared, action, &body.json)?,
        Route::Commands { .. } | Route::Emojis { .. } | Route::Instance { .. } => {
            return Err(Code::WRONG_APPLICATION.breach("that is not the bot's application"));
        }
        Route::Callback { interaction, token } => {
            let callback = callback(shared, body)?;
            let with_response = matches!(query(head, "with_response"), Some("true" | "True" | "1"));
            let response = shared.world().acknowledge(interaction, token, callback, with_response)?;
            if with_response { Reply::ok(response) } else { Reply::done() }
        }
        Route::Webhook { application: APPLICATION, token, action } => on_webhook(shared, token, action, body)?,
        Route::Webhook { .. } => {
            return Err(Code::UNKNOWN_WEBHOOK.breach("that is not the bot's application"));
        }
        Route::Channel(channel, action) => on_channel(shared, channel, action, head, body)?,
    })
}

fn gateway_bot(shared: &Shared) -> Value {
    shared.world().starts += 1;
    json!({
        "url": shared.gateway_url(),
        "shards": shared.options.shards,
        "session_start_limit": {
            "total": 1000,
            "remaining": 1000_usize.saturating_sub(shared.world().sessions.logins),
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        },
    })
}

fn on_commands(shared: &Shared, action: CommandAction, body: Value) -> Verdict<Reply> {
    let entry_point = shared.world().has_entry_point.then(|| json!({"id": "4", "type": 4, "name": "launch"}));
    let known = shared.world().commands.clone().unwrap_or_default();
    let sent = match action {
        CommandAction::List => {
            return Ok(Reply::ok(known.into_iter().chain(entry_point).map(commands::as_listed).collect()));
        }
        CommandAction::Overwrite if entry_point.is_some() => {
            return Err(Code::ENTRY_POINT.breach("an overwrite leaves out the Entry Point command"));
        }
        CommandAction::Overwrite => body,
        CommandAction::Upsert => json!([body]),
    };
    let mut commands = commands::parse(&sent)?;
    items(&sent).iter().try_for_each(|it| check_schema(shared, Schema::Command, it))?;
    if matches!(action, CommandAction::Overwrite) {
        return Ok(Reply::ok(shared.world().register(commands)));
    }
    commands.extend(known.into_iter().filter(|other| other["name"] != sent[0]["name"]));
    Ok(Reply::ok(shared.world().register(commands)[0].take()))
}

fn on_emojis(shared: &Shared, action: EmojiAction, body: &Value) -> Verdict<Reply> {
    match action {
        EmojiAction::List => Ok(Reply::ok(shared.world().list_emojis())),
        EmojiAction::Upload => {
            let (name, image) = emoji::parse(body)?;
            shared.world().upload_emoji(name, image).map(|emoji| Reply::new(201, Some(emoji)))
        }
        EmojiAction::Delete(id) => shared.world().delete_emoji_as_bot(id).map(|()| Reply::done()),
    }
}

fn on_webhook(shared: &Shared, token: &str, action: WebhookAction, body: Body) -> Verdict<Reply> {
    match action {
        WebhookAction::FollowUp => {
            let draft = message(shared, Schema::FollowUp, body)?;
            shared.world().follow_up(token, draft).map(Reply::ok)
        }
        WebhookAction::Read(id) => shared.world().read_by_token(token, id).map(Reply::ok),
        WebhookAction::Edit(id) => {
            let draft = message(shared, Schema::WebhookEdit, body)?;
            shared.world().edit_by_token(token, id, draft).map(Reply::written)
        }
        WebhookAction::Delete(id) => shared.world().delete_by_token(token, id).map(|()| Reply::done()),
    }
}

fn on_channel(shared: &Shared, channel: ChannelId, action: ChannelAction, head: &Parts, body: Body) -> Verdict<Reply> {
    match action {
        ChannelAction::List => {
            let number = |key| query(head, key).map(str::parse::<u64>).transpose().map_err(invalid);
            let (after, before) = (number("after")?, number("before")?);
            let limit = number("limit")?.unwrap_or(50);
            require((1..=100).contains(&limit), "the limit is not 1 to 100")?;
            shared.world().list_channel(channel, after, before, limit as usize).map(Reply::ok)
        }
        ChannelAction::Post => {
            let draft = message(shared, Schema::Post, body)?;
            shared.world().post_in_channel(channel, draft).map(Reply::ok)
        }
        ChannelAction::Read(id) => shared.world().read_in_channel(channel, id).map(Reply::ok),
        ChannelAction::Edit(id) => {
            let draft = message(shared, Schema::Edit, body)?;
            shared.world().edit_in_channel(channel, id, draft).map(Reply::ok)
        }
        ChannelAction::Delete(id) => shared.world().delete_in_channel(channel, id).map(|()| Reply::done()),
        ChannelAction::AddMember(user) => shared.world().add_to_thread(channel, user).map(|()| Reply::done()),
        ChannelAction::StartThread(on) => start_thread(shared, channel, on, &body.json),
    }
}

fn start_thread(shared: &Shared, channel: ChannelId, on: Option<MessageId>, body: &Value) -> Verdict<Reply> {
    let name = text(&body["name"]);
    twilight_validate::channel::name(name).map_err(invalid)?;
    let minutes = body["auto_archive_duration"].as_u64();
    let is_offered = matches!(minutes, None | Some(60 | 1440 | 4320 | 10080));
    require(is_offered, "auto_archive_duration is not one that Discord offers")?;
    // A thread that stands alone is private unless it says otherwise.
    let private = match (on, body["type"].as_u64()) {
        (Some(_), _) | (None, Some(11)) => false,
        (None, None | Some(12)) => true,
        (None, Some(_)) => return Err(invalid("a text channel has no such type of thread")),
    };
    check_schema(shared, if on.is_some() { Schema::ThreadOnMessage } else { Schema::Thread }, body)?;
    let thread = shared.world().start_thread(channel, on, name, private)?;
    Ok(Reply::new(201, Some(thread)))
}

/// Our own checks come first, because they explain themselves better.
fn message(shared: &Shared, schema: Schema, body: Body) -> Verdict<Draft> {
    let draft = parse_draft(shared, &body.json, body.uploads)?;
    check_schema(shared, schema, &body.json)?;
    Ok(draft)
}

fn callback(shared: &Shared, Body { json, uploads, .. }: Body) -> Verdict<Callback> {
    let data = &json["data"];
    let (schema, callback) = match json["type"].as_u64() {
        Some(4) => (Schema::MessageCallback, Callback::Message(parse_draft(shared, data, uploads)?)),
        Some(5) => {
            let ephemeral = data["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
            (Schema::MessageCallback, Callback::DeferredMessage { ephemeral })
        }
        Some(6) => (Schema::UpdateCallback, Callback::DeferredUpdate),
        Some(7) => (Schema::UpdateCallback, Callback::Update(parse_draft(shared, data, uploads)?)),
        Some(8) => (Schema::AutocompleteCallback, Callback::Choices(data["choices"].clone())),
        Some(9) => (Schema::ModalCallback, Callback::Modal(modal::parse(data)?)),
        Some(12) => (Schema::ActivityCallback, Callback::LaunchActivity),
        _ => return Err(invalid(format!("{} is not a type of answer", json["type"]))),
    };
    check_schema(shared, schema, &json)?;
    Ok(callback)
}

fn parse_draft(shared: &Shared, json: &Value, uploads: Vec<Upload>) -> Verdict<Draft> {
    let draft = draft::parse(json, uploads)?;
    if shared.options.check_bodies {
        draft::ask_twilight(json, &draft)?;
    }
    Ok(draft)
}

fn check_schema(shared: &Shared, schema: Schema, json: &Value) -> Verdict {
    if shared.options.check_bodies { openapi::check(schema, json) } else { Ok(()) }
}

fn query<'a>(head: &'a Parts, key: &str) -> Option<&'a str> {
    let mut pairs = head.uri.query()?.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| *name == key).map(|(_, value)| value)
}
