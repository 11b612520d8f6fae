//! The world's objects in Discord's JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::interactions::Interaction;
use super::{ChannelKind, World};
use crate::check::draft::EPHEMERAL;
use crate::ids::{APPLICATION, BOT, ChannelId, GuildId, MessageId, UserId, timestamp_of};
use crate::permissions::REPORTED_IN_DM;
use crate::rest::FILE_SIZE_LIMIT;
use crate::screen::{ACTION_ROW, Attachment, Component};

const LOADING: u64 = 1 << 7;

pub(crate) fn bot_json() -> Value {
    json!({
        "id": BOT,
        "username": "Bondi",
        "discriminator": "0001",
        "global_name": null,
        "avatar": null,
        "bot": true,
        "mfa_enabled": false,
        "flags": 0,
    })
}

pub(crate) fn application_json() -> Value {
    json!({
        "id": APPLICATION.to_string(),
        "name": "Bondi",
        "description": "",
        "icon": null,
        "bot": bot_json(),
        "bot_public": true,
        "bot_require_code_grant": false,
        "owner": {"id": "900000000000000000", "username": "operator", "discriminator": "0"},
        "team": null,
        "verify_key": "0".repeat(64),
        "flags": 0,
    })
}

fn attachment_json(file: &Attachment) -> Value {
    // `.invalid` is a reserved domain, so that following the link can reach nobody.
    let url = format!("https://cdn.invalid/attachments/{}/{}", file.id, file.filename);
    json!({
        "id": file.id.to_string(),
        "filename": file.filename,
        "description": file.description,
        "content_type": file.content_type,
        "size": file.bytes.len(),
        "url": url,
        "proxy_url": url,
    })
}

#[derive(Serialize)]
struct Row<'a> {
    r#type: u8,
    components: &'a [Component],
}

/// A message whose components are serialised directly, without a `Value` for each.
#[derive(Serialize)]
struct WholeMessage<'a> {
    #[serde(flatten)]
    rest: Value,
    components: Vec<Row<'a>>,
}

impl World {
    pub(super) fn message_json(&self, id: MessageId) -> Value {
        let WholeMessage { mut rest, components } = self.whole_message(id);
        rest["components"] = json!(components);
        rest
    }

    /// The message's JSON as a string, which is much cheaper to build than a `Value`.
    pub(super) fn message_text(&self, id: MessageId) -> String {
        serde_json::to_string(&self.whole_message(id)).expect("a message has only string keys")
    }

    fn whole_message(&self, id: MessageId) -> WholeMessage<'_> {
        let message = self.latest_version(id);
        let flag = |is_set: bool, flag: u64| if is_set { flag } else { 0 };
        let mut json = json!({
            "id": id,
            "type": 0,
            "channel_id": message.channel,
            "author": self.user_json(message.author),
            // Reading what others write takes a privileged intent.
            "content": if message.is_from_bot() { message.content.as_str() } else { "" },
            "embeds": message.embeds,
            "timestamp": timestamp_of(id.0),
            "edited_timestamp": self.messages[&id].edited.map(timestamp_of),
            "flags": flag(message.only_for.is_some(), EPHEMERAL) | flag(message.loading, LOADING),
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
            "pinned": false,
            "tts": false,
        });
        json["attachments"] = message.attachments.iter().map(attachment_json).collect();
        let components = message.rows.iter().map(|components| Row { r#type: ACTION_ROW, components }).collect();
        WholeMessage { rest: json, components }
    }

    pub(super) fn message_event_json(&self, id: MessageId) -> Value {
        let message = self.latest_version(id);
        let mut json = self.message_json(id);
        if let Some(guild) = self.channel(message.channel).guild() {
            json["guild_id"] = json!(guild);
            json["member"] = self.member_json(guild, message.author);
        }
        json
    }

    pub(super) fn channel_json(&self, id: ChannelId) -> Value {
        let channel = self.channel(id);
        let mut json = json!({"id": id, "type": channel.type_code(), "flags": 0});
        if let Some(guild) = channel.guild() {
            json["guild_id"] = json!(guild);
            json["name"] = json!(channel.name);
        }

        match channel.kind {
            ChannelKind::Text(_) => json["parent_id"] = Value::Null,
            ChannelKind::Group => {}
            ChannelKind::Direct(user) => json["recipients"] = json!([self.user_json(user)]),
            ChannelKind::Thread { parent, .. } => {
                json["parent_id"] = json!(parent);
                json["thread_metadata"] = json!({
                    "archived": channel.archived,
                    "locked": channel.locked,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": timestamp_of(id.0),
                });
            }
        }
        json
    }

    pub(super) fn interaction_json(&self, interaction: &Interaction, token: &str, data: Value) -> Value {
        let mut json = json!({
            "id": interaction.id.to_string(),
            "application_id": APPLICATION.to_string(),
            "type": interaction.trigger.kind(),
            "token": token,
            "version": 1,
            "data": data,
            "channel_id": interaction.channel,
            "channel": self.channel_json_for(interaction.user, interaction.channel),
            "locale": self.user(interaction.user).locale,
            "entitlements": [],
            "attachment_size_limit": FILE_SIZE_LIMIT,
        });
        if let Some(message) = interaction.trigger.message() {
            json["message"] = self.message_json(message);
        }

        let has_bot = self.has_bot(interaction.channel);
        let users_install = json!({"1": interaction.user});

        let Some(guild) = self.channel(interaction.channel).guild() else {
            json["user"] = self.user_json(interaction.user);
            json["context"] = json!(if has_bot { 1 } else { 2 });
            json["app_permissions"] = json!(REPORTED_IN_DM.to_string());
            json["authorizing_integration_owners"] = if has_bot { json!({"0": "0"}) } else { users_install };
            return json;
        };

        json["member"] = self.member_json_with_permissions(guild, interaction.user);
        json["member"]["user"] = self.user_json(interaction.user);
        json["context"] = json!(0);
        json["app_permissions"] = json!(self.bot_permissions(interaction.channel).to_string());
        json["authorizing_integration_owners"] = if has_bot { json!({"0": guild}) } else { users_install };
        json["guild_id"] = json!(guild);

        let locale = self.guild_locales.get(&guild).map_or("en-US", String::as_str);
        json["guild"] = json!({"id": guild, "locale": locale, "features": []});
        json["guild_locale"] = json!(locale);
        json
    }

    /// Adds a user whom someone picked in `channel` to an interaction's `resolved` data.
    pub fn resolve_user(&self, resolved: &mut Value, channel: ChannelId, user: UserId) {
        resolved["users"][user.to_string()] = self.user_json(user);
        if let Some(guild) = self.channel(channel).guild() {
            resolved["members"][user.to_string()] = self.member_json_with_permissions(guild, user);
        }
    }

    /// Adds a channel that `user` picked in `channel` to an interaction's `resolved` data.
    pub fn resolve_channel(&self, resolved: &mut Value, user: UserId, channel: ChannelId, picked: ChannelId) {
        let same_server = self.channel(picked).guild() == self.channel(channel).guild();
        assert!(same_server, "channel {picked} is not in the server of channel {channel}");
        resolved["channels"][picked.to_string()] = self.channel_json_for(user, picked);
    }

    fn channel_json_for(&self, user: UserId, channel: ChannelId) -> Value {
        let mut json = self.channel_json(channel);
        if let Some(guild) = self.channel(channel).guild() {
            json["permissions"] = json!(self.user_permissions(guild, user).to_string());
        }
        json
    }

    pub(super) fn user_json(&self, id: UserId) -> Value {
        if id == BOT {
            return bot_json();
        }
        json!({
            "id": id,
            "username": format!("user{id}"),
            "discriminator": "0",
            "global_name": self.user(id).name,
            "avatar": null,
            "public_flags": 0,
        })
    }

    pub(super) fn member_json(&self, guild: GuildId, user: UserId) -> Value {
        json!({
            "nick": self.users.get(&user).map(|user| &user.name),
            "avatar": null,
            "roles": self.users.get(&user).map_or(&[][..], |user| &user.roles),
            "joined_at": timestamp_of(guild.0),
            "deaf": false,
            "mute": false,
            "pending": false,
            "flags": 0,
        })
    }

    fn member_json_with_permissions(&self, guild: GuildId, user: UserId) -> Value {
        let granted = match user {
            BOT => crate::permissions::ALL,
            _ => self.user_permissions(guild, user),
        };
        let mut json = self.member_json(guild, user);
        json["permissions"] = json!(granted.to_string());
        json
    }
}
