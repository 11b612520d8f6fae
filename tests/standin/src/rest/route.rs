//! The REST routes that the stand-in serves, and how a method and a path map to one.

use crate::ids::{ChannelId, GuildId, MessageId, UserId};

#[derive(Clone, Copy)]
pub(super) enum Route<'a> {
    Gateway,
    GatewayBot,
    CurrentUser,
    CurrentApplication,
    /// `/users/@me` with a user's OAuth2 access token.
    Bearer(&'a str),
    /// The OAuth2 exchange of a code for an access token.
    Token,
    ActiveThreads(GuildId),
    /// A user, or a member if a server is named.
    User(Option<GuildId>, UserId),
    /// An instance of the Activity.
    Instance {
        application: u64,
        id: &'a str,
    },
    Commands {
        application: u64,
        action: CommandAction,
    },
    Emojis {
        application: u64,
        action: EmojiAction,
    },
    Callback {
        interaction: u64,
        token: &'a str,
    },
    Webhook {
        application: u64,
        token: &'a str,
        action: WebhookAction,
    },
    Channel(ChannelId, ChannelAction),
}

#[derive(Clone, Copy)]
pub(super) enum CommandAction {
    List,
    Upsert,
    Overwrite,
}

#[derive(Clone, Copy)]
pub(super) enum EmojiAction {
    List,
    Upload,
    Delete(u64),
}

/// A request under an interaction's token. A message id of `None` means `@original`.
#[derive(Clone, Copy)]
pub(super) enum WebhookAction {
    FollowUp,
    Read(Option<MessageId>),
    Edit(Option<MessageId>),
    Delete(Option<MessageId>),
}

#[derive(Clone, Copy)]
pub(super) enum ChannelAction {
    Fetch,
    List,
    Post,
    Read(MessageId),
    Edit(MessageId),
    Delete(MessageId),
    StartThread(Option<MessageId>),
    AddMember(UserId),
}

impl<'a> Route<'a> {
    /// Returns the route and its template.
    pub fn parse(method: &str, path: &'a str, bearer: Option<&'a str>) -> Option<(Self, &'static str)> {
        let segments: Vec<_> = path.strip_prefix("/api/v10/")?.split('/').collect();
        Some(match (method, segments.as_slice()) {
            ("GET", ["gateway"]) => (Self::Gateway, "/gateway"),
            ("GET", ["gateway", "bot"]) => (Self::GatewayBot, "/gateway/bot"),
            ("GET", ["users", "@me"]) => (bearer.map_or(Self::CurrentUser, Self::Bearer), "/users/@me"),
            ("GET", ["users", id]) => (Self::User(None, UserId(id.parse().ok()?)), "/users/{id}"),
            ("GET", ["guilds", guild, "members", id]) => {
                (Self::User(Some(GuildId(guild.parse().ok()?)), UserId(id.parse().ok()?)), "/guilds/{id}/members/{id}")
            }
            ("POST", ["oauth2", "token"]) => (Self::Token, "/oauth2/token"),
            ("GET", ["applications", application, "activity-instances", id]) => (
                Self::Instance { application: application.parse().ok()?, id },
                "/applications/{id}/activity-instances/{id}",
            ),
            ("GET", ["guilds", guild, "threads", "active"]) => {
                (Self::ActiveThreads(GuildId(guild.parse().ok()?)), "/guilds/{id}/threads/active")
            }
            ("GET", ["applications", "@me"]) => (Self::CurrentApplication, "/applications/@me"),
            ("GET", ["oauth2", "applications", "@me"]) => (Self::CurrentApplication, "/oauth2/applications/@me"),
            (_, ["applications", id, "commands"]) => {
                let action = match method {
                    "GET" => CommandAction::List,
                    "POST" => CommandAction::Upsert,
                    "PUT" => CommandAction::Overwrite,
                    _ => return None,
                };
                (Self::Commands { application: id.parse().ok()?, action }, "/applications/{id}/commands")
            }
            (_, ["applications", id, "emojis", rest @ ..]) => {
                let (action, template) = emoji_action(method, rest)?;
                (Self::Emojis { application: id.parse().ok()?, action }, template)
            }
            ("POST", ["interactions", id, token, "callback"]) => {
                let route = Self::Callback { interaction: id.parse().ok()?, token };
                (route, "/interactions/{id}/{token}/callback")
            }
            (_, ["webhooks", id, token, rest @ ..]) => {
                let (action, template) = webhook_action(method, rest)?;
                (Self::Webhook { application: id.parse().ok()?, token, action }, template)
            }
            (_, ["channels", id, rest @ ..]) => {
                let (action, template) = channel_action(method, rest)?;
                (Self::Channel(ChannelId(id.parse().ok()?), action), template)
            }
            _ => return None,
        })
    }

    pub fn needs_bot_token(self) -> bool {
        !matches!(self, Self::Gateway | Self::Bearer(_) | Self::Token | Self::Callback { .. } | Self::Webhook { .. })
    }
}

fn emoji_action(method: &str, rest: &[&str]) -> Option<(EmojiAction, &'static str)> {
    const EMOJIS: &str = "/applications/{id}/emojis";
    Some(match (method, rest) {
        ("GET", []) => (EmojiAction::List, EMOJIS),
        ("POST", []) => (EmojiAction::Upload, EMOJIS),
        ("DELETE", [id]) => (EmojiAction::Delete(id.parse().ok()?), "/applications/{id}/emojis/{id}"),
        _ => return None,
    })
}

fn webhook_action(method: &str, rest: &[&str]) -> Option<(WebhookAction, &'static str)> {
    let (message, template) = match rest {
        [] if method == "POST" => {
            return Some((WebhookAction::FollowUp, "/webhooks/{app}/{token}"));
        }
        ["messages", "@original" | "%40original"] => (None, "/webhooks/{app}/{token}/messages/@original"),
        ["messages", id] => (Some(message_id(id)?), "/webhooks/{app}/{token}/messages/{id}"),
        _ => return None,
    };
    let action = match method {
        "GET" => WebhookAction::Read(message),
        "PATCH" => WebhookAction::Edit(message),
        "DELETE" => WebhookAction::Delete(message),
        _ => return None,
    };
    Some((action, template))
}

fn channel_action(method: &str, rest: &[&str]) -> Option<(ChannelAction, &'static str)> {
    const MESSAGES: &str = "/channels/{id}/messages";
    const MESSAGE: &str = "/channels/{id}/messages/{id}";
    Some(match (method, rest) {
        ("GET", []) => (ChannelAction::Fetch, "/channels/{id}"),
        ("GET", ["messages"]) => (ChannelAction::List, MESSAGES),
        ("POST", ["messages"]) => (ChannelAction::Post, MESSAGES),
        ("GET", ["messages", id]) => (ChannelAction::Read(message_id(id)?), MESSAGE),
        ("PATCH", ["messages", id]) => (ChannelAction::Edit(message_id(id)?), MESSAGE),
        ("DELETE", ["messages", id]) => (ChannelAction::Delete(message_id(id)?), MESSAGE),
        ("PUT", ["thread-members", id]) => {
            (ChannelAction::AddMember(UserId(id.parse().ok()?)), "/channels/{id}/thread-members/{id}")
        }
        ("POST", ["threads"]) => (ChannelAction::StartThread(None), "/channels/{id}/threads"),
        ("POST", ["messages", id, "threads"]) => {
            let action = ChannelAction::StartThread(Some(message_id(id)?));
            (action, "/channels/{id}/messages/{id}/threads")
        }
        _ => return None,
    })
}

fn message_id(segment: &str) -> Option<MessageId> {
    segment.parse().ok().map(MessageId)
}
