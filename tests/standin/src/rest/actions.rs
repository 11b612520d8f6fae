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
use crate::error::{ApiResult, ErrorCode, invalid, require};
use crate::ids::{APPLICATION, ChannelId, MessageId};
use crate::screen::{items, text};
use crate::world::{Callback, CallbackReply, ThreadVisibility, application_json, bot_json};

pub(super) fn perform(shared: &Shared, route: Route, head: &Parts, body: Body) -> ApiResult<Reply> {
    Ok(match route {
        Route::Gateway => Reply::ok(json!({"url": shared.gateway_url()})),
        Route::GatewayBot => Reply::ok(gateway_bot(shared)),
        Route::CurrentUser => Reply::ok(bot_json()),
        Route::Bearer(token) => Reply::ok(shared.world().token_owner(token)?),
        Route::Token => Reply::ok(shared.world().exchange_grant(&body.form)?),
        Route::ActiveThreads(guild) => Reply::ok(shared.world().active_threads(guild)),
        Route::User(guild, user) => Reply::ok(shared.world().user_or_member(guild, user)?),
        Route::Instance { application: APPLICATION, id } => Reply::ok(shared.world().instance(id)?),
        Route::CurrentApplication => {
            let mut application = application_json();
            application["interactions_endpoint_url"] = json!(shared.world().endpoint_url);
            application["integration_types_config"] = json!({"0": {}});
            if shared.world().allows_user_install {
                application["integration_types_config"]["1"] = json!({});
            }
            Reply::ok(application)
        }
        Route::Commands { application: APPLICATION, action } => on_commands(shared, action, body.json)?,
        Route::Emojis { application: APPLICATION, action } => on_emojis(shared, action, &body.json)?,
        Route::Commands { .. } | Route::Emojis { .. } | Route::Instance { .. } => {
            return Err(ErrorCode::WRONG_APPLICATION.violation("that is not the bot's application"));
        }
        Route::Callback { interaction, token } => {
            let callback = parse_callback(shared, body)?;
            let with_response = matches!(query(head, "with_response"), Some("true" | "True" | "1"));
            let wanted = if with_response { CallbackReply::WithResponse } else { CallbackReply::NoContent };
            let response = shared.world().acknowledge(interaction, token, callback, wanted)?;
            if with_response { Reply::ok(response) } else { Reply::no_content() }
        }
        Route::Webhook { application: APPLICATION, token, action } => on_webhook(shared, token, action, body)?,
        Route::Webhook { .. } => {
            return Err(ErrorCode::UNKNOWN_WEBHOOK.violation("that is not the bot's application"));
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

fn on_commands(shared: &Shared, action: CommandAction, body: Value) -> ApiResult<Reply> {
    let entry_point = shared.world().has_entry_point.then(|| json!({"id": "4", "type": 4, "name": "launch"}));
    let known = shared.world().commands.clone().unwrap_or_default();
    let sent = match action {
        CommandAction::List => {
            return Ok(Reply::ok(known.into_iter().chain(entry_point).map(commands::as_listed).collect()));
        }
        CommandAction::Overwrite if entry_point.is_some() => {
            return Err(ErrorCode::ENTRY_POINT.violation("an overwrite leaves out the Entry Point command"));
        }
        CommandAction::Overwrite => body,
        CommandAction::Upsert => json!([body]),
    };

    let mut commands = commands::parse(&sent)?;
    for command in items(&sent) {
        check_schema(shared, Schema::Command, command)?;
        let is_for_users = items(&command["integration_types"]).contains(&json!(1));
        require(!is_for_users || shared.world().allows_user_install, "the application has no User Install")?;
    }

    if matches!(action, CommandAction::Overwrite) {
        return Ok(Reply::ok(shared.world().register(commands)));
    }

    // An upsert keeps the other commands, and returns only the one that was sent.
    commands.extend(known.into_iter().filter(|other| other["name"] != sent[0]["name"]));
    let mut registered = shared.world().register(commands);
    Ok(Reply::ok(registered[0].take()))
}

fn on_emojis(shared: &Shared, action: EmojiAction, body: &Value) -> ApiResult<Reply> {
    match action {
        EmojiAction::List => Ok(Reply::ok(shared.world().list_emojis())),
        EmojiAction::Upload => {
            let (name, image) = emoji::parse(body)?;
            shared.world().upload_emoji(name, image).map(|emoji| Reply::new(201, Some(emoji)))
        }
        EmojiAction::Delete(id) => shared.world().delete_emoji_as_bot(id).map(|()| Reply::no_content()),
    }
}

fn on_webhook(shared: &Shared, token: &str, action: WebhookAction, body: Body) -> ApiResult<Reply> {
    match action {
        WebhookAction::FollowUp => {
            let draft = parse_message(shared, Schema::FollowUp, body)?;
            shared.world().follow_up(token, draft).map(Reply::ok)
        }
        WebhookAction::Read(id) => shared.world().read_by_token(token, id).map(Reply::ok),
        WebhookAction::Edit(id) => {
            let draft = parse_message(shared, Schema::WebhookEdit, body)?;
            shared.world().edit_by_token(token, id, draft).map(Reply::json_text)
        }
        WebhookAction::Delete(id) => shared.world().delete_by_token(token, id).map(|()| Reply::no_content()),
    }
}

fn on_channel(
    shared: &Shared,
    channel: ChannelId,
    action: ChannelAction,
    head: &Parts,
    body: Body,
) -> ApiResult<Reply> {
    match action {
        ChannelAction::Fetch => shared.world().fetch_channel(channel).map(Reply::ok),
        ChannelAction::List => {
            let number = |key| query(head, key).map(str::parse::<u64>).transpose().map_err(invalid);
            let after = number("after")?;
            let before = number("before")?;
            let limit = number("limit")?.unwrap_or(50);
            require((1..=100).contains(&limit), "the limit is not 1 to 100")?;
            shared.world().list_channel(channel, after, before, limit as usize).map(Reply::ok)
        }
        ChannelAction::Post => {
            let draft = parse_message(shared, Schema::Post, body)?;
            shared.world().post_in_channel(channel, draft).map(Reply::ok)
        }
        ChannelAction::Read(id) => shared.world().read_in_channel(channel, id).map(Reply::ok),
        ChannelAction::Edit(id) => {
            let draft = parse_message(shared, Schema::Edit, body)?;
            shared.world().edit_in_channel(channel, id, draft).map(Reply::ok)
        }
        ChannelAction::Delete(id) => shared.world().delete_in_channel(channel, id).map(|()| Reply::no_content()),
        ChannelAction::AddMember(user) => shared.world().add_to_thread(channel, user).map(|()| Reply::no_content()),
        ChannelAction::StartThread(on_message) => start_thread(shared, channel, on_message, &body.json),
    }
}

fn start_thread(shared: &Shared, channel: ChannelId, on_message: Option<MessageId>, body: &Value) -> ApiResult<Reply> {
    let name = text(&body["name"]);
    twilight_validate::channel::name(name).map_err(invalid)?;

    let minutes = body["auto_archive_duration"].as_u64();
    let is_offered = matches!(minutes, None | Some(60 | 1440 | 4320 | 10080));
    require(is_offered, "auto_archive_duration is not one that Discord offers")?;

    // A thread that stands alone is private unless it says otherwise.
    let visibility = match (on_message, body["type"].as_u64()) {
        (Some(_), _) | (None, Some(11)) => ThreadVisibility::Public,
        (None, None | Some(12)) => ThreadVisibility::Private,
        (None, Some(_)) => return Err(invalid("a text channel has no such type of thread")),
    };

    let schema = if on_message.is_some() { Schema::ThreadOnMessage } else { Schema::Thread };
    check_schema(shared, schema, body)?;

    let thread = shared.world().start_thread(channel, on_message, name, visibility)?;
    Ok(Reply::new(201, Some(thread)))
}

/// Checks the body of a post or an edit. The stand-in's own checks come before the schema's, because their errors
/// are clearer.
fn parse_message(shared: &Shared, schema: Schema, body: Body) -> ApiResult<Draft> {
    let draft = parse_draft(shared, &body.json, body.uploads)?;
    check_schema(shared, schema, &body.json)?;
    Ok(draft)
}

/// Checks the body of an interaction response.
fn parse_callback(shared: &Shared, body: Body) -> ApiResult<Callback> {
    let Body { json, uploads, .. } = body;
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

fn parse_draft(shared: &Shared, json: &Value, uploads: Vec<Upload>) -> ApiResult<Draft> {
    let draft = draft::parse(json, uploads)?;
    if shared.options.check_bodies {
        draft::check_with_twilight(json, &draft)?;
    }
    Ok(draft)
}

fn check_schema(shared: &Shared, schema: Schema, json: &Value) -> ApiResult {
    if shared.options.check_bodies { openapi::check(schema, json) } else { Ok(()) }
}

/// The value of a parameter in the query string.
fn query<'a>(head: &'a Parts, key: &str) -> Option<&'a str> {
    let mut pairs = head.uri.query()?.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| *name == key).map(|(_, value)| value)
}
