//! Channels and threads, and what the bot may do there under its own token.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::Value;

use super::{Remover, World};
use crate::check::draft::Draft;
use crate::ids::{ChannelId, GuildId, MessageId, UserId};
use crate::permissions::{self, *};
use crate::refusal::{Code, Verdict};

/// Discord promises "a few minutes".
pub(super) const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);

pub(crate) struct Channel {
    pub name: String,
    pub place: Place,
    /// `None` for the parent's, or else the default.
    pub bot_permissions: Option<u64>,
    /// Those not deleted, ephemeral ones included.
    pub messages: BTreeSet<MessageId>,
    pub threads: Vec<ChannelId>,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    pub barrier: Option<Barrier>,
    /// Those whom the bot has added to a thread.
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
pub(crate) enum Place {
    Text(GuildId),
    Thread { guild: GuildId, parent: ChannelId, private: bool },
    Direct(UserId),
}

impl Channel {
    pub fn guild(&self) -> Option<GuildId> {
        match self.place {
            Place::Text(guild) | Place::Thread { guild, .. } => Some(guild),
            Place::Direct(_) => None,
        }
    }

    /// Discord's channel type.
    pub fn kind(&self) -> u8 {
        match self.place {
            _ if self.barrier == Some(Barrier::VoiceWithoutConnect) => 2,
            _ if self.barrier == Some(Barrier::NotInPrivateThread) => 12,
            Place::Text(_) => 0,
            Place::Direct(_) => 1,
            Place::Thread { private: false, .. } => 11,
            Place::Thread { private: true, .. } => 12,
        }
    }

    pub fn admits(&self, user: UserId) -> bool {
        !matches!(self.place, Place::Direct(owner) if owner != user)
    }
}

impl World {
    pub fn add_channel(&mut self, id: ChannelId, name: &str, place: Place) -> ChannelId {
        let channel = Channel {
            name: name.to_owned(),
            place,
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
        if let Place::Thread { parent, .. } = place {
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
        let (threads, messages) = (channel.threads.clone(), channel.messages.clone());
        threads.into_iter().for_each(|thread| self.delete_channel(thread));
        messages.into_iter().for_each(|message| self.remove(message, Remover::User));
    }

    pub fn announce(&mut self, id: ChannelId, event: &str) {
        if let Some(guild) = self.channel(id).guild() {
            let channel = self.channel_json(id);
            self.sessions.announce(guild, event, &channel);
        }
    }

    pub fn bot_permissions(&self, id: ChannelId) -> u64 {
        let channel = self.channel(id);
        match (channel.bot_permissions, channel.place) {
            (Some(granted), _) => permissions::effective(granted),
            (None, Place::Thread { parent, .. }) => self.bot_permissions(parent),
            (None, Place::Direct(_)) => MEMBER,
            (None, Place::Text(_)) => ALL,
        }
    }

    pub fn post_in_channel(&mut self, channel: ChannelId, draft: Draft) -> Verdict<Value> {
        match self.reach(channel)?.place {
            Place::Thread { .. } => {
                self.need(channel, SEND_MESSAGES_IN_THREADS, "Send Messages in Threads")?;
            }
            _ => self.need(channel, SEND_MESSAGES, "Send Messages")?,
        }
        self.need_for_extras(channel, &draft)?;

        let now = self.clock.now();
        let nonce = draft.nonce.clone();
        if draft.enforce_nonce
            && let Some(&(earlier, at)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
            && now - at < NONCE_LIFE
        {
            return Ok(self.message_json(earlier));
        }
        let id = self.post(channel, None, draft)?;
        let mut json = self.message_json(id);
        if let Some(nonce) = nonce {
            json["nonce"] = nonce.as_str().into();
            self.forget_old_nonces();
            self.nonces.insert(nonce, (id, now));
        }
        Ok(json)
    }

    pub fn read_in_channel(&self, channel: ChannelId, id: MessageId) -> Verdict<Value> {
        self.find_public(channel, id)?;
        self.need(channel, READ_MESSAGE_HISTORY, "Read Message History")?;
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
    ) -> Verdict<Value> {
        let all = &self.reach(channel)?.messages;
        if self.bot_permissions(channel) & READ_MESSAGE_HISTORY == 0 {
            return Ok(Value::Array(Vec::new()));
        }
        let public = |id: &&MessageId| self.latest(**id).only_for.is_none();
        let mut page: Vec<_> = match after {
            Some(after) => {
                let later = all.range(MessageId(after.saturating_add(1))..);
                later.filter(public).take(limit).collect()
            }
            None => {
                let earlier = all.range(..MessageId(before.unwrap_or(u64::MAX)));
                earlier.rev().filter(public).take(limit).collect()
            }
        };
        page.sort_unstable_by(|a, b| b.cmp(a));
        Ok(page.into_iter().map(|id| self.message_json(*id)).collect())
    }

    pub fn edit_in_channel(&mut self, channel: ChannelId, id: MessageId, draft: Draft) -> Verdict<Value> {
        self.find_public(channel, id)?;
        if !self.latest(id).is_from_bot() {
            return Err(Code::NOT_AUTHOR.breach("the message is a person's"));
        }
        self.need_for_extras(channel, &draft)?;
        self.edit(id, draft)?;
        Ok(self.message_json(id))
    }

    pub fn delete_in_channel(&mut self, channel: ChannelId, id: MessageId) -> Verdict {
        self.find_public(channel, id)?;
        if !self.latest(id).is_from_bot() {
            self.need(channel, MANAGE_MESSAGES, "Manage Messages")?;
        }
        self.remove_as_bot(id);
        Ok(())
    }

    pub fn start_thread(
        &mut self,
        parent: ChannelId,
        on: Option<MessageId>,
        name: &str,
        private: bool,
    ) -> Verdict<Value> {
        let Place::Text(guild) = self.reach(parent)?.place else {
            return Err(Code::CHANNEL_TYPE.breach("only a server's text channel has threads"));
        };
        if private {
            self.need(parent, CREATE_PRIVATE_THREADS, "Create Private Threads")?;
        } else {
            self.need(parent, CREATE_PUBLIC_THREADS, "Create Public Threads")?;
        }
        // A thread takes the id of the message that it starts from.
        let id = ChannelId(match on {
            Some(message) => self.find_public(parent, message).map(|()| message.0)?,
            None => self.clock.next_id(),
        });
        if self.channels.contains_key(&id) {
            return Err(Code::HAS_THREAD.breach("a second thread on one message"));
        }
        self.add_channel(id, name, Place::Thread { guild, parent, private });
        Ok(self.channel_json(id))
    }

    pub fn active_threads(&self, guild: GuildId) -> Value {
        let is_active = |it: &Channel| matches!(it.place, Place::Thread { .. }) && !it.archived && !it.deleted;
        let active = self.channels.iter().filter(|(_, it)| it.guild() == Some(guild) && is_active(it));
        serde_json::json!({"threads": active.map(|(&id, _)| self.channel_json(id)).collect::<Value>(), "members": []})
    }

    pub fn add_to_thread(&mut self, thread: ChannelId, user: UserId) -> Verdict {
        let Place::Thread { .. } = self.reach(thread)?.place else {
            return Err(Code::CHANNEL_TYPE.breach("only a thread has members"));
        };
        self.channel_mut(thread).members.push(user);
        Ok(())
    }

    fn reach(&self, id: ChannelId) -> Verdict<&Channel> {
        match self.channels.get(&id) {
            None => Err(Code::UNKNOWN_CHANNEL.breach("there never was such a channel")),
            Some(channel) if channel.deleted => Err(Code::UNKNOWN_CHANNEL.excused()),
            Some(_) if self.bot_permissions(id) & VIEW_CHANNEL == 0 => {
                Err(Code::MISSING_ACCESS.breach("the bot lacks View Channel"))
            }
            Some(channel) => Ok(channel),
        }
    }

    fn need(&self, channel: ChannelId, permission: u64, name: &str) -> Verdict {
        if self.bot_permissions(channel) & permission == 0 {
            return Err(Code::MISSING_PERMISSIONS.breach(format!("the bot lacks {name}")));
        }
        Ok(())
    }

    fn need_for_extras(&self, channel: ChannelId, draft: &Draft) -> Verdict {
        match self.channel(channel).barrier {
            None => {}
            Some(Barrier::ClosedDirectMessages) => return Err(Code::DIRECT_MESSAGES_CLOSED.excused()),
            Some(Barrier::AutoMod) => return Err(Code::AUTOMOD.excused()),
            Some(_) => return Err(Code::MISSING_ACCESS.excused()),
        }
        if draft.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty()) {
            self.need(channel, EMBED_LINKS, "Embed Links")?;
        }
        // Trying is a fair way to find out, for a bot that can do without its file.
        if !draft.uploads.is_empty() && self.bot_permissions(channel) & ATTACH_FILES == 0 {
            return Err(Code::MISSING_PERMISSIONS.excused());
        }
        Ok(())
    }

    fn find_public(&self, channel: ChannelId, id: MessageId) -> Verdict {
        self.reach(channel)?;
        let message = self.messages.get(&id).map(|stored| &stored.message);
        match message.filter(|message| message.channel == channel) {
            None => Err(Code::UNKNOWN_MESSAGE.breach("the channel never had such a message")),
            Some(message) if message.only_for.is_some() => {
                Err(Code::UNKNOWN_MESSAGE.breach("only a token reaches an ephemeral message"))
            }
            Some(_) => self.still_there(id),
        }
    }
}
