//! Channels and threads, and what the bot may do there under its own token.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::Value;

use super::{DeletedBy, World};
use crate::check::draft::Draft;
use crate::error::{ApiResult, ErrorCode};
use crate::ids::{ChannelId, GuildId, MessageId, UserId};
use crate::permissions::{self, *};

/// How long a nonce stops a repeated post. Discord promises "a few minutes".
pub(super) const NONCE_LIFETIME: Duration = Duration::from_secs(3 * 60);

pub(crate) struct Channel {
    pub name: String,
    pub kind: ChannelKind,
    /// The bot's permissions here. `None` means the parent channel's, or else the default.
    pub bot_permissions: Option<u64>,
    /// The messages that have not been deleted, ephemeral ones included.
    pub messages: BTreeSet<MessageId>,
    pub threads: Vec<ChannelId>,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    pub barrier: Option<Barrier>,
    /// The users whom the bot has added to a thread.
    pub members: Vec<UserId>,
}

/// Why the bot can't write in a channel, though its `app_permissions` look fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    NotInPrivateThread,
    VoiceWithoutConnect,
    NoBotScope,
    ClosedDirectMessages,
    AutoMod,
}

#[derive(Clone, Copy)]
pub(crate) enum ChannelKind {
    Text(GuildId),
    Thread {
        guild: GuildId,
        parent: ChannelId,
        visibility: ThreadVisibility,
    },
    Direct(UserId),
    /// A group DM, which a bot is never in.
    Group,
}

#[derive(Clone, Copy)]
pub(crate) enum ThreadVisibility {
    Public,
    Private,
}

impl Channel {
    pub fn guild(&self) -> Option<GuildId> {
        match self.kind {
            ChannelKind::Text(guild) | ChannelKind::Thread { guild, .. } => Some(guild),
            ChannelKind::Direct(_) | ChannelKind::Group => None,
        }
    }

    /// Discord's channel type.
    pub fn type_code(&self) -> u8 {
        match self.kind {
            _ if self.barrier == Some(Barrier::VoiceWithoutConnect) => 2,
            _ if self.barrier == Some(Barrier::NotInPrivateThread) => 12,
            ChannelKind::Text(_) => 0,
            ChannelKind::Direct(_) => 1,
            ChannelKind::Group => 3,
            ChannelKind::Thread { visibility: ThreadVisibility::Public, .. } => 11,
            ChannelKind::Thread { visibility: ThreadVisibility::Private, .. } => 12,
        }
    }

    /// Whether the user can open the channel. Only a direct conversation keeps anyone out.
    pub fn admits(&self, user: UserId) -> bool {
        !matches!(self.kind, ChannelKind::Direct(owner) if owner != user)
    }
}

impl World {
    pub fn add_channel(&mut self, id: ChannelId, name: &str, kind: ChannelKind) -> ChannelId {
        let channel = Channel {
            name: name.to_owned(),
            kind,
            bot_permissions: None,
            messages: BTreeSet::new(),
            threads: Vec::new(),
            archived: false,
            locked: false,
            deleted: false,
            barrier: None,
            members: Vec::new(),
        };
        self.channels.insert(id, channel);
        if let ChannelKind::Thread { parent, .. } = kind {
            self.channel_mut(parent).threads.push(id);
        }
        id
    }

    pub fn channel(&self, id: ChannelId) -> &Channel {
        self.channels.get(&id).unwrap_or_else(|| panic!("there is no channel {id}"))
    }

    pub fn channel_mut(&mut self, id: ChannelId) -> &mut Channel {
        self.channels.get_mut(&id).unwrap_or_else(|| panic!("there is no channel {id}"))
    }

    pub fn delete_channel(&mut self, id: ChannelId) {
        let channel = self.channel_mut(id);
        channel.deleted = true;
        let threads = channel.threads.clone();
        let messages = channel.messages.clone();
        for thread in threads {
            self.delete_channel(thread);
        }
        for message in messages {
            self.remove(message, DeletedBy::User);
        }
    }

    /// Sends the bot a gateway event about a server's channel.
    pub fn announce(&mut self, id: ChannelId, event: &str) {
        if let Some(guild) = self.channel(id).guild() {
            let channel = self.channel_json(id);
            self.sessions.announce(guild, event, &channel);
        }
    }

    pub fn has_bot(&self, id: ChannelId) -> bool {
        let channel = self.channel(id);
        let is_in_a_server_without_bot = channel.guild().is_some_and(|guild| self.guilds_without_bot.contains(&guild));
        !matches!(channel.kind, ChannelKind::Group) && !is_in_a_server_without_bot
    }

    /// A refusal is excused, since asking is the only way to learn whether the bot is in a channel.
    pub fn fetch_channel(&self, id: ChannelId) -> ApiResult<Value> {
        self.accessible_channel(id).map_err(|_| ErrorCode::MISSING_ACCESS.excused())?;
        Ok(self.channel_json(id))
    }

    pub fn bot_permissions(&self, id: ChannelId) -> u64 {
        let channel = self.channel(id);
        match (channel.bot_permissions, channel.kind) {
            (Some(granted), _) => permissions::effective(granted),
            (None, ChannelKind::Thread { parent, .. }) => self.bot_permissions(parent),
            (None, ChannelKind::Direct(_) | ChannelKind::Group) => MEMBER,
            (None, ChannelKind::Text(_)) => ALL,
        }
    }

    pub fn post_in_channel(&mut self, channel: ChannelId, draft: Draft) -> ApiResult<Value> {
        match self.accessible_channel(channel)?.kind {
            ChannelKind::Thread { .. } => {
                self.require_permission(channel, SEND_MESSAGES_IN_THREADS, "Send Messages in Threads")?;
            }
            _ => self.require_permission(channel, SEND_MESSAGES, "Send Messages")?,
        }
        self.require_writable(channel, &draft)?;

        let now = self.clock.now();
        let nonce = draft.nonce.clone();
        if draft.enforce_nonce
            && let Some(&(earlier, at)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
            && now - at < NONCE_LIFETIME
        {
            return Ok(self.message_json(earlier));
        }

        let id = self.post(channel, None, draft)?;
        let mut json = self.message_json(id);
        if let Some(nonce) = nonce {
            json["nonce"] = nonce.as_str().into();
            self.prune_nonces();
            self.nonces.insert(nonce, (id, now));
        }
        Ok(json)
    }

    pub fn read_in_channel(&self, channel: ChannelId, id: MessageId) -> ApiResult<Value> {
        self.require_public_message(channel, id)?;
        self.require_permission(channel, READ_MESSAGE_HISTORY, "Read Message History")?;
        Ok(self.message_json(id))
    }

    /// The newest `limit` public messages between the two ids, newest first; or, when there is
    /// an `after`, those that follow it most closely.
    pub fn list_channel(
        &self,
        channel: ChannelId,
        after: Option<u64>,
        before: Option<u64>,
        limit: usize,
    ) -> ApiResult<Value> {
        let all = &self.accessible_channel(channel)?.messages;
        if self.bot_permissions(channel) & READ_MESSAGE_HISTORY == 0 {
            return Ok(Value::Array(Vec::new()));
        }

        let is_public = |id: &&MessageId| self.latest_version(**id).only_for.is_none();
        let mut page: Vec<_> = match after {
            Some(after) => {
                let later = all.range(MessageId(after.saturating_add(1))..);
                later.filter(is_public).take(limit).collect()
            }
            None => {
                let earlier = all.range(..MessageId(before.unwrap_or(u64::MAX)));
                earlier.rev().filter(is_public).take(limit).collect()
            }
        };

        page.sort_unstable_by(|a, b| b.cmp(a));
        Ok(page.into_iter().map(|id| self.message_json(*id)).collect())
    }

    pub fn edit_in_channel(&mut self, channel: ChannelId, id: MessageId, draft: Draft) -> ApiResult<Value> {
        self.require_public_message(channel, id)?;
        if !self.latest_version(id).is_from_bot() {
            return Err(ErrorCode::NOT_AUTHOR.violation("the message is a person's"));
        }
        self.require_writable(channel, &draft)?;
        self.edit(id, draft)?;
        Ok(self.message_json(id))
    }

    pub fn delete_in_channel(&mut self, channel: ChannelId, id: MessageId) -> ApiResult {
        self.require_public_message(channel, id)?;
        if !self.latest_version(id).is_from_bot() {
            self.require_permission(channel, MANAGE_MESSAGES, "Manage Messages")?;
        }
        self.remove_as_bot(id);
        Ok(())
    }

    pub fn start_thread(
        &mut self,
        parent: ChannelId,
        on_message: Option<MessageId>,
        name: &str,
        visibility: ThreadVisibility,
    ) -> ApiResult<Value> {
        let ChannelKind::Text(guild) = self.accessible_channel(parent)?.kind else {
            return Err(ErrorCode::CHANNEL_TYPE.violation("only a server's text channel has threads"));
        };
        match visibility {
            ThreadVisibility::Private => {
                self.require_permission(parent, CREATE_PRIVATE_THREADS, "Create Private Threads")?
            }
            ThreadVisibility::Public => {
                self.require_permission(parent, CREATE_PUBLIC_THREADS, "Create Public Threads")?
            }
        }

        if self.has_too_many_threads {
            return Err(ErrorCode::TOO_MANY_THREADS.excused());
        }
        if self.blocked_word.as_ref().is_some_and(|word| name.contains(word)) {
            return Err(ErrorCode::AUTOMOD_TITLE.excused());
        }

        // A thread takes the id of the message that it starts from.
        let id = ChannelId(match on_message {
            Some(message) => {
                self.require_public_message(parent, message)?;
                message.0
            }
            None => self.clock.next_id(),
        });
        if self.channels.contains_key(&id) {
            return Err(ErrorCode::HAS_THREAD.violation("a second thread on one message"));
        }

        self.add_channel(id, name, ChannelKind::Thread { guild, parent, visibility });
        Ok(self.channel_json(id))
    }

    pub fn active_threads(&self, guild: GuildId) -> Value {
        let is_active = |channel: &Channel| {
            matches!(channel.kind, ChannelKind::Thread { .. }) && !channel.archived && !channel.deleted
        };
        let active = self.channels.iter().filter(|(_, channel)| channel.guild() == Some(guild) && is_active(channel));
        let threads: Value = active.map(|(&id, _)| self.channel_json(id)).collect();
        serde_json::json!({"threads": threads, "members": []})
    }

    pub fn add_to_thread(&mut self, thread: ChannelId, user: UserId) -> ApiResult {
        let ChannelKind::Thread { .. } = self.accessible_channel(thread)?.kind else {
            return Err(ErrorCode::CHANNEL_TYPE.violation("only a thread has members"));
        };
        self.channel_mut(thread).members.push(user);
        Ok(())
    }

    /// The channel, if it exists and the bot may view it.
    fn accessible_channel(&self, id: ChannelId) -> ApiResult<&Channel> {
        match self.channels.get(&id) {
            None => Err(ErrorCode::UNKNOWN_CHANNEL.violation("there never was such a channel")),
            Some(channel) if channel.deleted => Err(ErrorCode::UNKNOWN_CHANNEL.excused()),
            Some(_) if !self.has_bot(id) => Err(ErrorCode::MISSING_ACCESS.violation("the bot is not in that chat")),
            Some(_) if self.bot_permissions(id) & VIEW_CHANNEL == 0 => {
                Err(ErrorCode::MISSING_ACCESS.violation("the bot lacks View Channel"))
            }
            Some(channel) => Ok(channel),
        }
    }

    fn require_permission(&self, channel: ChannelId, permission: u64, name: &str) -> ApiResult {
        if self.bot_permissions(channel) & permission == 0 {
            return Err(ErrorCode::MISSING_PERMISSIONS.violation(format!("the bot lacks {name}")));
        }
        Ok(())
    }

    /// Checks that no barrier stops the bot from writing, and that it may send the draft's embeds and files.
    fn require_writable(&self, channel: ChannelId, draft: &Draft) -> ApiResult {
        match self.channel(channel).barrier {
            None => {}
            Some(Barrier::ClosedDirectMessages) => return Err(ErrorCode::DIRECT_MESSAGES_CLOSED.excused()),
            Some(Barrier::AutoMod) => return Err(ErrorCode::AUTOMOD.excused()),
            Some(_) => return Err(ErrorCode::MISSING_ACCESS.excused()),
        }

        if draft.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty()) {
            self.require_permission(channel, EMBED_LINKS, "Embed Links")?;
        }

        // This is excused: for a bot that can do without its file, trying is a fair way to find out.
        if !draft.uploads.is_empty() && self.bot_permissions(channel) & ATTACH_FILES == 0 {
            return Err(ErrorCode::MISSING_PERMISSIONS.excused());
        }
        Ok(())
    }

    /// Checks that the channel has this message, and that it is neither ephemeral nor deleted.
    fn require_public_message(&self, channel: ChannelId, id: MessageId) -> ApiResult {
        self.accessible_channel(channel)?;
        let message = self.messages.get(&id).map(|stored| &stored.message);
        match message.filter(|message| message.channel == channel) {
            None => Err(ErrorCode::UNKNOWN_MESSAGE.violation("the channel never had such a message")),
            Some(message) if message.only_for.is_some() => {
                Err(ErrorCode::UNKNOWN_MESSAGE.violation("only a token reaches an ephemeral message"))
            }
            Some(_) => self.require_not_deleted(id),
        }
    }
}
