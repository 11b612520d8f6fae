//! Everything that Discord knows, behind one lock. Nothing here waits or does I/O.

mod accounts;
mod channels;
mod emojis;
mod interactions;
mod messages;
mod pruning;
mod sessions;
mod webhooks;
mod wire;

pub use accounts::CLIENT_SECRET;
pub(crate) use accounts::instance_id;
pub use channels::Barrier;
pub(crate) use channels::{Channel, ChannelKind, ThreadVisibility};
pub(crate) use interactions::{Acknowledgement, Blame, Callback, CallbackReply, Trigger};
pub(crate) use messages::DeletedBy;
pub(crate) use sessions::{Link, Outgoing};
pub(crate) use wire::{application_json, bot_json};

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use crate::discord::Options;
use crate::ids::{ChannelId, Clock, GuildId, MessageId, UserId};
use crate::permissions;
use crate::screen::Message;

pub(crate) struct World {
    pub clock: Clock,
    /// The servers that the bot is in.
    pub guilds: Vec<GuildId>,
    /// The servers where only users have installed the application.
    pub guilds_without_bot: Vec<GuildId>,
    /// The locale of each server for which a test has set one.
    pub guild_locales: HashMap<GuildId, String>,
    pub users: HashMap<UserId, User>,
    pub channels: HashMap<ChannelId, Channel>,
    pub sessions: sessions::Sessions,
    /// The slash commands, or `None` until the bot registers them.
    pub commands: Option<Vec<Value>>,
    pub emojis: emojis::Emojis,
    pub history: Vec<Arc<Message>>,
    pub subscribers: Vec<UnboundedSender<Arc<Message>>>,
    pub violations: Vec<String>,
    /// How often the bot has asked where to log in, which each new process does first.
    pub starts: usize,
    pub has_entry_point: bool,
    pub allows_user_install: bool,
    /// A word that AutoMod blocks in the titles of threads.
    pub blocked_word: Option<String>,
    pub has_too_many_threads: bool,
    pub endpoint_url: Option<String>,
    pub gateway_is_down: bool,
    pub connections_to_resume_url: usize,
    pub repeats_interactions: bool,
    /// A change to make to the next interaction's JSON.
    pub garble: Option<fn(&mut Value)>,
    accounts: accounts::Accounts,
    messages: HashMap<MessageId, messages::StoredMessage>,
    /// The message that was posted with each nonce, and when.
    nonces: HashMap<String, (MessageId, Duration)>,
    /// The interactions, by token.
    interactions: HashMap<String, interactions::Interaction>,
    /// What is needed to drop old data, or `None` if a history is kept.
    pruning: Option<pruning::Pruning>,
}

#[derive(Default)]
pub(crate) struct User {
    pub name: String,
    pub locale: String,
    pub permissions: HashMap<GuildId, u64>,
    pub roles: Vec<String>,
    pub dm: Option<ChannelId>,
    pub pings: Vec<MessageId>,
    pub ephemerals: HashSet<MessageId>,
}

impl World {
    pub fn new(options: &Options) -> Self {
        Self {
            clock: Clock::new(options.frozen_time),
            guilds: Vec::new(),
            guilds_without_bot: Vec::new(),
            guild_locales: HashMap::new(),
            users: HashMap::new(),
            channels: HashMap::new(),
            sessions: sessions::Sessions::new(options),
            commands: None,
            emojis: Default::default(),
            history: Vec::new(),
            subscribers: Vec::new(),
            violations: Vec::new(),
            starts: 0,
            has_entry_point: false,
            allows_user_install: true,
            blocked_word: None,
            has_too_many_threads: false,
            endpoint_url: None,
            gateway_is_down: false,
            connections_to_resume_url: 0,
            repeats_interactions: false,
            garble: None,
            accounts: Default::default(),
            messages: HashMap::new(),
            nonces: HashMap::new(),
            interactions: HashMap::new(),
            pruning: (!options.keep_history).then(Default::default),
        }
    }

    pub fn user(&self, id: UserId) -> &User {
        self.users.get(&id).unwrap_or_else(|| panic!("there is no user {id}"))
    }

    pub fn user_mut(&mut self, id: UserId) -> &mut User {
        self.users.get_mut(&id).unwrap_or_else(|| panic!("there is no user {id}"))
    }

    pub fn user_permissions(&self, guild: GuildId, user: UserId) -> u64 {
        let granted = self.user(user).permissions.get(&guild).copied();
        permissions::effective(granted.unwrap_or(permissions::MEMBER))
    }

    /// Replaces the commands. One that keeps its name keeps its id.
    pub fn register(&mut self, mut commands: Vec<Value>) -> Value {
        let before = self.commands.take().unwrap_or_default();
        for command in &mut commands {
            command["id"] = match before.iter().find(|old| old["name"] == command["name"]) {
                Some(old) => old["id"].clone(),
                None => json!(self.clock.next_id().to_string()),
            };
        }
        json!(self.commands.insert(commands))
    }
}
