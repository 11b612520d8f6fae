//! Posting, editing and removing messages, by whichever route.

use std::sync::Arc;

use serde_json::json;

use super::World;
use crate::check::draft::{AttachmentEntry, Draft, Upload};
use crate::error::{ApiResult, ErrorCode, invalid, require};
use crate::ids::{BOT, ChannelId, MessageId, UserId};
use crate::permissions::MENTION_EVERYONE;
use crate::screen::{Attachment, Message, text};

pub(super) struct StoredMessage {
    /// The latest version, which is kept after its removal.
    pub message: Arc<Message>,
    /// A snowflake made at the last edit.
    pub edited: Option<u64>,
    removed: Option<DeletedBy>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeletedBy {
    User,
    /// The bot, with its number of starts and logins at the time: a restarted bot may not know what it had deleted.
    Bot(usize),
}

/// Whether a draft makes a new message or changes an existing one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WriteKind {
    Post,
    Edit,
}

impl World {
    /// The message as it stands, unless it is gone.
    pub fn message(&self, id: MessageId) -> Option<&Message> {
        let stored = self.messages.get(&id)?;
        stored.removed.is_none().then_some(&*stored.message)
    }

    /// The latest version of a message, even a deleted one.
    pub(super) fn latest_version(&self, id: MessageId) -> &Message {
        &self.messages[&id].message
    }

    /// Fails if the message was deleted. That is a violation only if this run of the bot deleted it.
    pub(super) fn require_not_deleted(&self, id: MessageId) -> ApiResult {
        match self.messages[&id].removed {
            None => Ok(()),
            Some(deleted_by) if deleted_by == self.this_bot() => {
                Err(ErrorCode::UNKNOWN_MESSAGE.violation("the bot itself deleted that message"))
            }
            Some(_) => Err(ErrorCode::UNKNOWN_MESSAGE.excused()),
        }
    }

    pub fn chat(&mut self, author: UserId, channel: ChannelId, content: &str) -> MessageId {
        let blank = self.blank_message(channel, None);
        self.insert(Message { author, content: content.to_owned(), ..blank })
    }

    pub(super) fn post_placeholder(&mut self, channel: ChannelId, only_for: Option<UserId>) -> ApiResult<MessageId> {
        self.require_open_for_posts(channel)?;
        let blank = self.blank_message(channel, only_for);
        Ok(self.insert(Message { loading: true, ..blank }))
    }

    pub(super) fn post(
        &mut self,
        channel: ChannelId,
        only_for: Option<UserId>,
        mut draft: Draft,
    ) -> ApiResult<MessageId> {
        self.require_open_for_posts(channel)?;
        let mut message = self.blank_message(channel, only_for);
        self.apply(&mut draft, &mut message, WriteKind::Post)?;

        if only_for.is_none() && !draft.silent {
            self.notify(&message, &draft);
        }
        Ok(self.insert(message))
    }

    pub(super) fn edit(&mut self, id: MessageId, mut draft: Draft) -> ApiResult {
        let mut message = self.latest_version(id).clone();
        if self.channel(message.channel).archived && message.only_for.is_none() {
            return Err(ErrorCode::ARCHIVED.excused());
        }

        self.apply(&mut draft, &mut message, WriteKind::Edit)?;
        message.loading = false;
        message.edits += 1;
        let message = Arc::new(message);
        self.publish(&message);
        let edited = Some(self.clock.next_id());
        self.messages.insert(id, StoredMessage { message, edited, removed: None });
        Ok(())
    }

    pub(super) fn remove_as_bot(&mut self, id: MessageId) {
        self.remove(id, self.this_bot());
    }

    /// Identifies the bot's current run, to compare with whoever deleted something.
    pub(super) fn this_bot(&self) -> DeletedBy {
        DeletedBy::Bot(self.starts + self.sessions.logins)
    }

    /// Deletes a message, unless it has been deleted already.
    pub fn remove(&mut self, id: MessageId, deleted_by: DeletedBy) {
        let stored = self.messages.get_mut(&id).unwrap_or_else(|| panic!("no message {id}"));
        if stored.removed.is_some() {
            return;
        }
        stored.removed = Some(deleted_by);

        let Message { channel, only_for, .. } = *stored.message;
        self.prune_message(id);
        self.channel_mut(channel).messages.remove(&id);
        if let Some(user) = only_for {
            self.user_mut(user).ephemerals.remove(&id);
        } else if self.sends_message_events(channel) {
            let guild = self.channel(channel).guild();
            let mut event = json!({"id": id, "channel_id": channel});
            if let Some(guild) = guild {
                event["guild_id"] = json!(guild);
            }
            self.sessions.dispatch(guild, "MESSAGE_DELETE", &event);
        }
    }

    /// Sends a version of a message to the subscribers, and adds it to the history.
    fn publish(&mut self, version: &Arc<Message>) {
        self.subscribers.retain(|subscriber| subscriber.send(version.clone()).is_ok());
        if self.pruning.is_none() {
            self.history.push(version.clone());
        }
    }

    fn blank_message(&mut self, channel: ChannelId, only_for: Option<UserId>) -> Message {
        Message {
            id: MessageId(self.clock.next_id()),
            channel,
            author: BOT,
            only_for,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            attachments: Vec::new(),
            loading: false,
            edits: 0,
        }
    }

    fn require_open_for_posts(&self, channel: ChannelId) -> ApiResult {
        match self.channel(channel) {
            channel if channel.deleted => Err(ErrorCode::UNKNOWN_CHANNEL.excused()),
            channel if channel.locked => Err(ErrorCode::LOCKED.excused()),
            _ => Ok(()),
        }
    }

    fn insert(&mut self, message: Message) -> MessageId {
        let Message { id, channel, only_for, .. } = message;
        let message = Arc::new(message);
        if message.is_from_bot() {
            self.publish(&message);
        }
        self.messages.insert(id, StoredMessage { message, edited: None, removed: None });
        self.channel_mut(channel).messages.insert(id);
        if let Some(user) = only_for {
            self.user_mut(user).ephemerals.insert(id);
            return id;
        }

        self.channel_mut(channel).archived = false;
        if self.sends_message_events(channel) {
            let event = self.message_event_json(id);
            self.sessions.dispatch(self.channel(channel).guild(), "MESSAGE_CREATE", &event);
        }
        id
    }

    /// Whether the bot gets gateway events for this channel's messages.
    fn sends_message_events(&self, id: ChannelId) -> bool {
        let channel = self.channel(id);
        let visible = self.bot_permissions(id) & crate::permissions::VIEW_CHANNEL != 0;
        visible && !channel.deleted && self.sessions.wants_messages(channel.guild())
    }

    /// Moves the draft's parts into the message, and records any mistake that Discord would let through.
    fn apply(&mut self, draft: &mut Draft, message: &mut Message, kind: WriteKind) -> ApiResult {
        if let Some(content) = draft.content.take() {
            message.content = content;
        }
        if let Some(embeds) = draft.embeds.take() {
            message.embeds = embeds;
        }
        if let Some(rows) = draft.rows.take() {
            self.require_emojis_on(&rows)?;
            message.rows = rows;
        }
        self.attach(draft, &mut message.attachments, kind)?;
        if message.is_empty() {
            return Err(ErrorCode::EMPTY_MESSAGE.violation("the message is empty"));
        }

        let invented = self.emojis.invented_in(&message.text()).map(|id| format!("there never was an emoji {id}"));
        let mistakes = silent_mistakes(draft, message).into_iter().chain(invented);
        self.violations.extend(mistakes.map(|mistake| format!("{mistake}, in:\n{message}")));
        Ok(())
    }

    fn attach(&mut self, draft: &Draft, files: &mut Vec<Attachment>, kind: WriteKind) -> ApiResult {
        let entry = |id| draft.attachments.iter().flatten().find(|entry| entry.id == id);
        for AttachmentEntry { id, .. } in draft.attachments.iter().flatten() {
            let is_upload = draft.uploads.iter().any(|upload| upload.index == *id);
            if !is_upload && !files.iter().any(|file| file.id == *id) {
                return Err(invalid(format!("attachment {id} is neither uploaded nor there")));
            }
        }

        // An edit that has an `attachments` list keeps only the files in it.
        let stays = |id| kind == WriteKind::Post || draft.attachments.is_none() || entry(id).is_some();
        files.retain(|file| stays(file.id));
        for Upload { index, filename, content_type, bytes } in &draft.uploads {
            if stays(*index) {
                let entry = entry(*index);
                files.push(Attachment {
                    id: self.clock.next_id(),
                    filename: entry.and_then(|entry| entry.filename.as_ref()).unwrap_or(filename).clone(),
                    description: entry.and_then(|entry| entry.description.clone()),
                    content_type: content_type.clone(),
                    bytes: bytes.clone(),
                });
            }
        }
        require(files.len() <= 10, "a message has more than 10 files")
    }

    /// Records a ping for each user whom the message mentions, if its `allowed_mentions` permits that.
    fn notify(&mut self, message: &Message, draft: &Draft) {
        let allowed = draft.mentions.as_ref();
        let mentions_everyone = ["@everyone", "@here"].iter().any(|all| message.content.contains(all))
            && allowed.is_none_or(|allowed| allowed.everyone)
            && self.bot_permissions(message.channel) & MENTION_EVERYONE != 0;
        let mut users: Vec<_> = if mentions_everyone {
            self.users.keys().copied().collect()
        } else {
            let is_allowed = |user: &UserId| allowed.is_none_or(|allowed| allowed.allows(*user));
            mentioned(&message.content).filter(is_allowed).collect()
        };
        users.retain(|user| self.channel(message.channel).admits(*user));

        for id in users {
            if let Some(user) = self.users.get_mut(&id)
                && user.pings.last() != Some(&message.id)
            {
                user.pings.push(message.id);
            }
        }
    }
}

/// Describes the mistakes that Discord accepts with no error, though no bot can have meant them.
fn silent_mistakes(draft: &Draft, message: &Message) -> Vec<String> {
    let mut mistakes = Vec::new();
    if draft.mentions.is_none() {
        mistakes.push("allowed_mentions is missing".to_owned());
    }
    if draft.ephemeral && message.only_for.is_none() {
        mistakes.push("the ephemeral flag has no effect here, so everyone sees this".to_owned());
    }

    let pictures = message.embeds.iter().flat_map(|embed| [&embed["image"], &embed["thumbnail"]]);
    for name in pictures.filter_map(|picture| text(&picture["url"]).strip_prefix("attachment://")) {
        if !message.attachments.iter().any(|file| file.filename == name) {
            mistakes.push(format!("an embed shows {name}, which is not attached"));
        }
    }
    mistakes
}

fn mentioned(content: &str) -> impl Iterator<Item = UserId> {
    content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.split_once('>')?;
        id.trim_start_matches('!').parse().ok().map(UserId)
    })
}
