//! How long each of the gateway's shards has been out of reach. A server's clocks stop only for its own shard.

use std::time::Duration;

use dashmap::DashSet;
use parking_lot::{Mutex, MutexGuard};
use serenity::all::{GuildId, ShardId};

use crate::{
    app::{Clock, Delay, LostTime},
    game::Time,
};

/// A shard that was heard from this recently needs no probe. This is also the grace after a turn's deadline.
const FRESH_FOR: Duration = Duration::from_secs(2);
const PROBE_TIMEOUT: Duration = Duration::from_secs(4);
const POLL_EVERY: Duration = Duration::from_millis(100);
/// Discord sends direct messages to this shard.
const DIRECT_MESSAGES: usize = 0;

pub struct GatewayOutages {
    clock: Clock,
    /// Time in which the bot had no session at all.
    logged_out: LostTime,
    servers: DashSet<GuildId>,
    state: Mutex<State>,
}

struct State {
    /// The outage that runs while the bot has no session.
    login: Option<Delay>,
    /// Why the last session ended, or the last login failed.
    problem: Option<String>,
    /// The shards of the latest session.
    shards: Vec<Shard>,
}

struct Shard {
    lost: LostTime,
    outage: Option<Delay>,
    /// When Discord last sent anything on the shard. An outage that is noticed late is counted from then.
    heard_at: Time,
    has_listed_servers: bool,
    wants_probe: bool,
    probed_at: Time,
}

impl GatewayOutages {
    pub fn new(clock: Clock) -> GatewayOutages {
        let logged_out = LostTime::new(clock.clone());
        let state = State { login: Some(logged_out.begin()), problem: None, shards: Vec::new() };
        GatewayOutages { clock, logged_out, servers: DashSet::new(), state: Mutex::new(state) }
    }

    /// Each shard is out of reach until it is first heard from.
    pub fn begin_session(&self, shards: u32) {
        let mut state = self.state();
        // Servers may move to other shards, and no server's lost time may fall, so all get the longest.
        let longest_outage = state.shards.iter().map(|shard| shard.lost.total()).max();
        self.logged_out.add(longest_outage.unwrap_or_default());

        let shards = Vec::from_iter((0..shards).map(|_| Shard::connecting(&self.clock)));
        *state = State { login: None, problem: None, shards };
    }

    /// Records that the session has ended, or that the login has failed.
    pub fn note_failure(&self, problem: String) {
        let mut state = self.state();
        state.login.get_or_insert_with(|| self.logged_out.begin()).fail();
        state.problem = Some(problem);
        for shard in &mut state.shards {
            shard.outage = None;
        }
    }

    /// Discord has sent something on the shard, so any outage of it is over.
    pub fn note_heard(&self, shard: ShardId) {
        if let Some(shard) = self.state().shards.get_mut(shard.0 as usize) {
            shard.heard_at = self.clock.now();
            shard.outage = None;
        }
    }

    pub fn note_disconnected(&self, shard: ShardId) {
        if let Some(shard) = self.state().shards.get_mut(shard.0 as usize) {
            shard.begin_outage();
        }
    }

    pub fn note_ready(&self, shard: ShardId) {
        if let Some(shard) = self.state().shards.get_mut(shard.0 as usize) {
            shard.has_listed_servers = true;
        }
    }

    /// Returns how many servers the bot is now in.
    pub fn add_servers(&self, servers: impl IntoIterator<Item = GuildId>) -> usize {
        for server in servers {
            self.servers.insert(server);
        }
        self.servers.len()
    }

    /// Returns how many servers the bot is now in.
    pub fn remove_server(&self, server: GuildId) -> usize {
        self.servers.remove(&server);
        self.servers.len()
    }

    /// Whether the shard should send a heartbeat now, to get an answer from Discord.
    pub fn take_probe_request(&self, shard: ShardId) -> bool {
        let now = self.clock.now();
        let mut state = self.state();
        let Some(shard) = state.shards.get_mut(shard.0 as usize) else { return false };

        // The gateway closes a connection that sends more than 120 messages in a minute.
        let is_due = shard.wants_probe && shard.probed_at + FRESH_FOR <= now;
        if is_due {
            shard.wants_probe = false;
            shard.probed_at = now;
        }
        is_due
    }

    pub fn connected_shards(&self) -> usize {
        let state = self.state();
        state.shards.iter().filter(|shard| state.login.is_none() && shard.outage.is_none()).count()
    }

    /// What is wrong with the connection, if anything is.
    pub fn problem(&self) -> Option<String> {
        let state = self.state();
        let is_connected = state.login.is_none() && state.shards.iter().all(|shard| shard.outage.is_none());
        if is_connected {
            return None;
        }

        match &state.problem {
            Some(problem) => Some(format!("not connected to Discord: {problem}")),
            None => Some("not connected to Discord".into()),
        }
    }

    /// `community` is the id of a server, or of a direct message's channel.
    pub fn lost_time(&self, community: &str) -> Duration {
        let state = self.state();
        let shard = self.shard_of(community, &state.shards).map(|index| state.shards[index].lost.total());
        self.logged_out.total() + shard.unwrap_or_default()
    }

    /// Waits to hear from the community's shard. If it stays silent, it has been out of reach since it was last heard.
    pub async fn probe(&self, community: &str) {
        let asked_at = self.clock.now();
        while self.must_keep_listening(community, asked_at) {
            tokio::time::sleep(POLL_EVERY).await;
        }
    }

    fn must_keep_listening(&self, community: &str, asked_at: Time) -> bool {
        let mut state = self.state();
        let Some(index) = self.shard_of(community, &state.shards) else { return false };
        let shard = &mut state.shards[index];

        if asked_at <= shard.heard_at + FRESH_FOR || shard.outage.is_some() {
            return false;
        }
        if asked_at + PROBE_TIMEOUT < self.clock.now() {
            tracing::warn!(shard = index, "the gateway has gone silent, so its servers' clocks stand still");
            shard.begin_outage();
            return false;
        }
        shard.wants_probe = true;
        true
    }

    /// The index of the community's shard. An id that its shard has not listed as a server is a direct message's.
    fn shard_of(&self, community: &str, shards: &[Shard]) -> Option<usize> {
        let server: GuildId = community.parse().ok()?;
        // This is Discord's formula for a server's shard.
        let index = ((server.get() >> 22) as usize).checked_rem(shards.len())?;
        let is_direct = index != DIRECT_MESSAGES && shards[index].has_listed_servers && !self.servers.contains(&server);
        Some(if is_direct { DIRECT_MESSAGES } else { index })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }
}

impl Shard {
    fn connecting(clock: &Clock) -> Shard {
        let lost = LostTime::new(clock.clone());
        Shard {
            outage: Some(lost.begin()),
            lost,
            heard_at: clock.now(),
            has_listed_servers: false,
            wants_probe: false,
            probed_at: Time(0),
        }
    }

    fn begin_outage(&mut self) {
        self.outage.get_or_insert_with(|| self.lost.begin_at(self.heard_at));
    }
}
