//! Parses and checks the body of a request that posts or edits a message.

use std::sync::Arc;

use serde_json::{Value, json};
use twilight_model::channel::message::{Component as TwilightComponent, Embed};

use super::{components, count_within, length, length_within, model, twilight, without_nulls};
use crate::error::{ApiResult, invalid, require};
use crate::ids::{UserId, snowflake};
use crate::screen::{Component, embed_texts, items, text};

pub(crate) const EPHEMERAL: u64 = 1 << 6;
const SUPPRESS_EMBEDS: u64 = 1 << 2;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

/// The checked body of a post or an edit. An edit leaves alone each part of the message that is `None` here.
pub(crate) struct Draft {
    pub content: Option<String>,
    pub embeds: Option<Vec<Value>>,
    pub rows: Option<Vec<Vec<Component>>>,
    pub attachments: Option<Vec<AttachmentEntry>>,
    pub uploads: Vec<Upload>,
    pub mentions: Option<AllowedMentions>,
    pub ephemeral: bool,
    pub silent: bool,
    pub nonce: Option<String>,
    pub enforce_nonce: bool,
}

/// An entry of `attachments`: a file to keep, or the `files[n]` whose `n` is its id.
pub(crate) struct AttachmentEntry {
    pub id: u64,
    pub filename: Option<String>,
    pub description: Option<String>,
}

pub(crate) struct Upload {
    pub index: u64,
    pub filename: String,
    pub content_type: Option<String>,
    pub bytes: Arc<[u8]>,
}

pub(crate) struct AllowedMentions {
    pub everyone: bool,
    any_user: bool,
    users: Vec<UserId>,
}

impl AllowedMentions {
    pub fn allows(&self, user: UserId) -> bool {
        self.any_user || self.users.contains(&user)
    }
}

pub(crate) fn parse(body: &Value, uploads: Vec<Upload>) -> ApiResult<Draft> {
    require(body.is_object(), "the message is not a JSON object")?;
    count_within("the number of files", uploads.len(), 0..=10)?;
    for upload in &uploads {
        twilight(twilight_validate::message::attachment_filename(&upload.filename))?;
    }

    let flags = model::<Option<u64>>("the flags", &body["flags"])?.unwrap_or(0);
    let known_flags = EPHEMERAL | SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS;
    require(flags & !known_flags == 0, "the flags ask for more than a classic message")?;

    let present = |key: &str| body.get(key).filter(|value| !value.is_null());
    Ok(Draft {
        content: body.get("content").map(content).transpose()?,
        embeds: body.get("embeds").map(embeds).transpose()?,
        rows: body.get("components").map(components::rows).transpose()?,
        attachments: body.get("attachments").map(attachments).transpose()?,
        uploads,
        mentions: present("allowed_mentions").map(allowed_mentions).transpose()?,
        ephemeral: flags & EPHEMERAL != 0,
        silent: flags & SUPPRESS_NOTIFICATIONS != 0,
        nonce: present("nonce").map(nonce).transpose()?,
        enforce_nonce: body["enforce_nonce"] == true,
    })
}

/// Runs `twilight-validate` on a body that [`parse`] has accepted.
pub(crate) fn check_with_twilight(body: &Value, draft: &Draft) -> ApiResult {
    twilight(twilight_validate::message::content(text(&body["content"])))?;

    let embeds: Option<Vec<Embed>> = model("the embeds", &json!(draft.embeds))?;
    twilight(twilight_validate::message::embeds(&embeds.unwrap_or_default()))?;

    let rows: Option<Vec<TwilightComponent>> = model("the components", &without_nulls(&body["components"]))?;
    twilight(twilight_validate::message::components(&rows.unwrap_or_default(), false))
}

fn content(json: &Value) -> ApiResult<String> {
    let content = model::<Option<String>>("the content", json)?.unwrap_or_default();
    length_within("the content", &content, 0..=2000)?;
    Ok(content.trim().to_owned())
}

fn embeds(json: &Value) -> ApiResult<Vec<Value>> {
    require(json.is_array() || json.is_null(), "the embeds are not a list")?;
    count_within("the number of embeds", items(json).len(), 0..=10)?;
    let embeds: Vec<_> = items(json).iter().map(embed).collect::<ApiResult<_>>()?;
    let total = embeds.iter().flat_map(embed_texts).map(length).sum();
    count_within("the length of all embeds", total, 0..=6000)?;
    Ok(embeds)
}

fn embed(json: &Value) -> ApiResult<Value> {
    let has_picture = json["image"].is_object() || json["thumbnail"].is_object();
    let has_text = embed_texts(json).any(|text| !text.trim().is_empty());
    require(has_picture || has_text, "an embed is empty")?;

    length_within("an embed's title", text(&json["title"]), 0..=256)?;
    length_within("an embed's description", text(&json["description"]), 0..=4096)?;
    length_within("an embed's author", text(&json["author"]["name"]), 0..=256)?;
    length_within("an embed's footer", text(&json["footer"]["text"]), 0..=2048)?;
    count_within("the number of fields", items(&json["fields"]).len(), 0..=25)?;
    for field in items(&json["fields"]) {
        length_within("a field's name", text(&field["name"]), 1..=256)?;
        length_within("a field's value", text(&field["value"]), 1..=1024)?;
    }

    let mut embed = without_nulls(json);
    embed["type"] = json!("rich");
    Ok(embed)
}

fn attachments(json: &Value) -> ApiResult<Vec<AttachmentEntry>> {
    require(json.is_array() || json.is_null(), "the attachments are not a list")?;
    let entries = items(json).iter().map(|entry| {
        let description = entry["description"].as_str();
        length_within("an alt text", description.unwrap_or_default(), 0..=1024)?;
        Ok(AttachmentEntry {
            id: snowflake(&entry["id"]).ok_or_else(|| invalid("an attachment has no id"))?,
            filename: entry["filename"].as_str().map(str::to_owned),
            description: description.map(str::to_owned),
        })
    });
    entries.collect()
}

fn allowed_mentions(json: &Value) -> ApiResult<AllowedMentions> {
    require(json.is_object(), "allowed_mentions is not an object")?;
    model::<twilight_model::channel::message::AllowedMentions>("allowed_mentions", &without_nulls(json))?;

    let parses = |kind: &str| items(&json["parse"]).iter().any(|parsed| parsed == kind);
    for kind in ["users", "roles"] {
        let named = items(&json[kind]).len();
        count_within("the number of allowed mentions", named, 0..=100)?;
        require(named == 0 || !parses(kind), "allowed_mentions both parses and lists one kind")?;
    }

    Ok(AllowedMentions {
        everyone: parses("everyone"),
        any_user: parses("users"),
        users: items(&json["users"]).iter().filter_map(snowflake).map(UserId).collect(),
    })
}

fn nonce(json: &Value) -> ApiResult<String> {
    require(json.is_string() || json.is_i64(), "the nonce is neither text nor a whole number")?;
    let nonce = json.as_str().map_or_else(|| json.to_string(), str::to_owned);
    length_within("the nonce", &nonce, 0..=25)?;
    Ok(nonce)
}
