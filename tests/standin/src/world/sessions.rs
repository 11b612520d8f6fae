//! The bot's gateway sessions, one to a shard.

use std::collections::{HashMap, VecDeque};

use axum::extract::ws::Utf8Bytes;
use serde_json::Value;
use tokio::sync::mpsc::UnboundedSender;

use crate::discord::Options;
use crate::ids::GuildId;

const GUILDS: u64 = 1;
const GUILD_MESSAGES: u64 = 1 << 9;
const DIRECT_MESSAGES: u64 = 1 << 12;

/// How many events a resume can bring back when no history is kept.
const SHORT_BACKLOG: usize = 1024;

/// The sending end of one WebSocket connection's queue.
pub(crate) type Link = UnboundedSender<Outgoing>;

/// What a connection is told to do: send a frame, or close.
#[derive(Clone)]
pub(crate) enum Outgoing {
    Frame(Utf8Bytes),
    Close(u16),
    /// Ends the connection with no close frame.
    Cut,
}

pub(crate) struct Sessions {
    pub shards: u64,
    pub logins: usize,
    /// The intents of the latest login.
    pub intents: u64,
    by_shard: HashMap<u64, Session>,
    /// The most unconfirmed events that a session keeps.
    backlog: usize,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    /// Events that no heartbeat has confirmed, to be sent again on a resume.
    unconfirmed: VecDeque<(u64, Utf8Bytes)>,
    link: Option<Link>,
    /// Whether the connection stays open while nothing passes over it.
    is_silent: bool,
}

impl Session {
    fn send(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let sequence = self.sequence;
        let frame = Utf8Bytes::from(format!(r#"{{"op":0,"s":{sequence},"t":"{event}","d":{data}}}"#));
        self.unconfirmed.push_back((sequence, frame.clone()));
        self.queue(Outgoing::Frame(frame));
    }

    fn queue(&self, outgoing: Outgoing) {
        if let Some(link) = self.link.as_ref().filter(|_| !self.is_silent) {
            // A socket that has just closed is about to be unlinked.
            let _ = link.send(outgoing);
        }
    }

    /// Drops the events up to `sequence`, which the bot has received.
    fn confirm(&mut self, sequence: u64) {
        while self.unconfirmed.pop_front_if(|(sent, _)| *sent <= sequence).is_some() {}
    }

    fn hang_up(&mut self) {
        self.queue(Outgoing::Close(4000));
        self.link = None;
    }

    fn is_on(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }
}

impl Sessions {
    pub fn new(options: &Options) -> Self {
        let backlog = if options.keep_history { usize::MAX } else { SHORT_BACKLOG };
        Self { shards: options.shards, logins: 0, intents: 0, by_shard: HashMap::new(), backlog }
    }

    /// Starts a session in place of the shard's last one, and sends it `ready` with its id.
    pub fn identify(&mut self, shard: u64, intents: u64, link: &Link, mut ready: Value) {
        self.logins += 1;
        self.intents = intents;
        let mut session = Session {
            id: format!("session-{}", self.logins),
            intents,
            sequence: 0,
            unconfirmed: VecDeque::new(),
            link: Some(link.clone()),
            is_silent: false,
        };

        ready["session_id"] = session.id.as_str().into();
        session.send("READY", &ready);
        if let Some(mut replaced) = self.by_shard.insert(shard, session) {
            replaced.hang_up();
        }
    }

    /// Sends the events after `last_sequence`, and says whether there was such a session.
    pub fn resume(&mut self, id: &str, last_sequence: u64, link: &Link) -> bool {
        let mut sessions = self.by_shard.values_mut();
        let Some(session) = sessions.find(|session| session.id == id && last_sequence <= session.sequence) else {
            return false;
        };

        // The old connection, if it is still open, gives way to the new one.
        session.hang_up();
        session.link = Some(link.clone());
        session.is_silent = false;

        session.confirm(last_sequence);
        for (_, frame) in &session.unconfirmed {
            session.queue(Outgoing::Frame(frame.clone()));
        }
        session.send("RESUMED", &serde_json::json!({}));
        true
    }

    pub fn silence(&mut self, guild: GuildId) {
        let shard = self.shard(Some(guild));
        self.by_shard.get_mut(&shard).expect("the shard has logged in").is_silent = true;
    }

    pub fn is_silent(&self, link: &Link) -> bool {
        self.by_shard.values().any(|session| session.is_silent && session.is_on(link))
    }

    pub fn confirm(&mut self, link: &Link, sequence: u64) {
        if let Some(session) = self.by_shard.values_mut().find(|session| session.is_on(link)) {
            session.confirm(sequence);
        }
    }

    /// Detaches the session from this connection, and leaves it to be resumed.
    pub fn unlink(&mut self, link: &Link) {
        for session in self.by_shard.values_mut().filter(|session| session.is_on(link)) {
            session.link = None;
        }
    }

    /// Ends the session on this connection, so that it can't be resumed.
    pub fn end(&mut self, link: &Link) {
        self.by_shard.retain(|_, session| !session.is_on(link));
    }

    pub fn hang_up(&mut self, how: &Outgoing) {
        self.queue_for_all(how);
        for session in self.by_shard.values_mut() {
            session.link = None;
        }
    }

    pub fn invalidate(&mut self) {
        for (_, mut session) in self.by_shard.drain() {
            session.hang_up();
        }
    }

    pub fn queue_for_all(&self, outgoing: &Outgoing) {
        for session in self.by_shard.values() {
            session.queue(outgoing.clone());
        }
    }

    pub fn all_linked(&self) -> bool {
        let linked = self.by_shard.values().filter(|session| session.link.is_some());
        linked.count() as u64 == self.shards
    }

    /// The live connection that carries `guild`'s events.
    pub fn link(&self, guild: Option<GuildId>) -> Option<&Link> {
        self.by_shard.get(&self.shard(guild))?.link.as_ref()
    }

    pub fn wants_messages(&self, guild: Option<GuildId>) -> bool {
        let intent = if guild.is_some() { GUILD_MESSAGES } else { DIRECT_MESSAGES };
        self.by_shard.get(&self.shard(guild)).is_some_and(|session| session.intents & intent != 0)
    }

    /// Sends an event about a server or its channels, if the bot has the `GUILDS` intent.
    pub fn announce(&mut self, guild: GuildId, event: &str, data: &Value) {
        if self.by_shard.get(&self.shard(Some(guild))).is_some_and(|session| session.intents & GUILDS != 0) {
            self.dispatch(Some(guild), event, data);
        }
    }

    pub fn dispatch(&mut self, guild: Option<GuildId>, event: &str, data: &Value) {
        if let Some(session) = self.by_shard.get_mut(&self.shard(guild)) {
            session.send(event, data);
            if session.unconfirmed.len() > self.backlog {
                session.unconfirmed.pop_front();
            }
        }
    }

    /// Direct messages all go to the first shard.
    fn shard(&self, guild: Option<GuildId>) -> u64 {
        guild.map_or(0, |guild| guild.shard(self.shards))
    }
}
