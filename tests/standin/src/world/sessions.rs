//! The bot's gateway sessions, one to a shard.

use std::collections::{HashMap, VecDeque};

use axum::extract::ws::Utf8Bytes;
use serde_json::Value;
use tokio::sync::mpsc::UnboundedSender;

use crate::ids::GuildId;

const GUILDS: u64 = 1;
const GUILD_MESSAGES: u64 = 1 << 9;
const DIRECT_MESSAGES: u64 = 1 << 12;

/// How many events a resume can bring back when no history is kept.
const SHORT_BACKLOG: usize = 1024;

/// The way to one socket.
pub(crate) type Link = UnboundedSender<Outgoing>;

#[derive(Clone)]
pub(crate) enum Outgoing {
    Frame(Utf8Bytes),
    Close(u16),
    /// Ends the connection without a word.
    Cut,
}

pub(crate) struct Sessions {
    pub shards: u64,
    pub logins: usize,
    /// Those of the latest login.
    pub intents: u64,
    by_shard: HashMap<u64, Session>,
    backlog: usize,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    /// Events that no heartbeat has confirmed, to be sent again on a resume.
    unconfirmed: VecDeque<(u64, Utf8Bytes)>,
    link: Option<Link>,
    /// The connection stays open, but nothing passes over it.
    is_silent: bool,
}

impl Session {
    fn send(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let sequence = self.sequence;
        let frame = Utf8Bytes::from(format!(r#"{{"op":0,"s":{sequence},"t":"{event}","d":{data}}}"#));
        self.unconfirmed.push_back((sequence, frame.clone()));
        self.tell(Outgoing::Frame(frame));
    }

    fn tell(&self, outgoing: Outgoing) {
        if let Some(link) = self.link.as_ref().filter(|_| !self.is_silent) {
            // A socket that has just closed is about to be unlinked.
            let _ = link.send(outgoing);
        }
    }

    fn confirm(&mut self, sequence: u64) {
        while self.unconfirmed.pop_front_if(|(sent, _)| *sent <= sequence).is_some() {}
    }

    fn hang_up(&mut self) {
        self.tell(Outgoing::Close(4000));
        self.link = None;
    }

    fn is_on(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }
}

impl Sessions {
    pub fn new(shards: u64, keep_history: bool) -> Self {
        let backlog = if keep_history { usize::MAX } else { SHORT_BACKLOG };
        Self { shards, logins: 0, intents: 0, by_shard: HashMap::new(), backlog }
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

    /// Sends the events after `seen`, and says whether there was such a session.
    pub fn resume(&mut self, id: &str, seen: u64, link: &Link) -> bool {
        let mut sessions = self.by_shard.values_mut();
        let Some(session) = sessions.find(|it| it.id == id && seen <= it.sequence) else {
            return false;
        };
        session.hang_up();
        session.link = Some(link.clone());
        session.is_silent = false;
        session.confirm(seen);
        for (_, frame) in &session.unconfirmed {
            session.tell(Outgoing::Frame(frame.clone()));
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

    pub fn unlink(&mut self, link: &Link, resumable: bool) {
        self.by_shard.retain(|_, session| {
            let is_this = session.is_on(link);
            if is_this {
                session.link = None;
            }
            resumable || !is_this
        });
    }

    pub fn hang_up(&mut self, how: &Outgoing) {
        self.tell_all(how);
        self.by_shard.values_mut().for_each(|session| session.link = None);
    }

    pub fn invalidate(&mut self) {
        self.by_shard.drain().for_each(|(_, mut session)| session.hang_up());
    }

    pub fn tell_all(&self, outgoing: &Outgoing) {
        self.by_shard.values().for_each(|session| session.tell(outgoing.clone()));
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
        self.by_shard.get(&self.shard(guild)).is_some_and(|it| it.intents & intent != 0)
    }

    /// Sends news of a server or its channels, if the bot has asked for such.
    pub fn announce(&mut self, guild: GuildId, event: &str, data: &Value) {
        if self.by_shard.get(&self.shard(Some(guild))).is_some_and(|it| it.intents & GUILDS != 0) {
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
