//! Making Discord fail, on its REST API and on its gateway.

use serde_json::{Value, json};

use crate::discord::Discord;
use crate::ids::{ChannelId, GuildId};
use crate::rest::{Fault, InjectedFault, Outage, RandomFaults};
use crate::world::{Barrier, Outgoing};

impl Discord {
    /// Injects a fault into the next `count` requests whose method and route template match.
    pub fn inject_fault(&self, count: usize, matches: impl Fn(&str, &str) -> bool + Send + 'static, fault: Fault) {
        self.shared.traffic().faults.injected.push(InjectedFault {
            remaining: count,
            matches: Box::new(matches),
            fault,
        });
    }

    /// Answers the next `count` matching requests with `status`, and does not carry them out.
    pub fn fail_next(&self, count: usize, matches: impl Fn(&str, &str) -> bool + Send + 'static, status: u16) {
        self.inject_fault(count, matches, Fault::Before(Outage::Status(status)));
    }

    /// Injects one of `faults`, at random, into about one request in `one_in`, but never into the same request three
    /// times running.
    pub fn inject_random_faults(&self, seed: u64, one_in: u64, faults: &[Fault]) {
        assert!(one_in > 0 && !faults.is_empty(), "there is nothing to draw");
        self.shared.traffic().faults.random = Some(RandomFaults { seed, one_in, faults: faults.to_vec() });
    }

    /// Cancels the injected faults that are still to come, and the random ones.
    pub fn clear_faults(&self) {
        let faults = &mut self.shared.traffic().faults;
        faults.injected.clear();
        faults.random = None;
    }

    /// The faults that have happened, in order.
    pub fn faults(&self) -> Vec<Fault> {
        self.shared.traffic().faults.happened.clone()
    }

    /// Answers uploads of emojis as if the application had no slot left.
    pub fn set_emoji_uploads_refused(&self, refuse: bool) {
        self.shared.world().emojis.refuses_uploads = refuse;
    }

    /// Keeps the bot from writing in the channel for this reason, or with `None` lets it write again.
    pub fn set_barrier(&self, channel: ChannelId, barrier: Option<Barrier>) {
        self.shared.world().channel_mut(channel).barrier = barrier;
    }

    /// Has AutoMod block every thread whose title holds this word.
    pub fn block_in_thread_titles(&self, word: &str) {
        self.shared.world().blocked_word = Some(word.into());
    }

    /// Answers every new thread as if its server had as many active threads as it may.
    pub fn set_too_many_threads(&self, has_too_many: bool) {
        self.shared.world().has_too_many_threads = has_too_many;
    }

    /// Adds the Entry Point command, which an application gets when Activities are turned on for it.
    pub fn add_entry_point(&self) {
        self.shared.world().has_entry_point = true;
    }

    /// Sets the application's interactions endpoint URL. It is only reported: interactions still come through the
    /// gateway.
    pub fn set_endpoint_url(&self, url: &str) {
        self.shared.world().endpoint_url = Some(url.into());
    }

    /// While the gateway is down, it has no connections and accepts none.
    pub fn set_gateway_down(&self, is_down: bool) {
        self.shared.world().gateway_is_down = is_down;
        if is_down {
            self.drop_connections();
        }
    }

    /// Nothing more passes over the connection that carries this server's events, though it stays open.
    pub fn silence_shard_of(&self, guild: GuildId) {
        self.shared.world().sessions.silence(guild);
    }

    /// Closes every gateway connection, leaving its session to be resumed.
    pub fn drop_connections(&self) {
        self.close_connections(4000);
    }

    pub fn close_connections(&self, code: u16) {
        self.shared.change(|world| world.sessions.hang_up(&Outgoing::Close(code)));
    }

    /// Like [`drop_connections`](Self::drop_connections), but with no close frame.
    pub fn cut_connections(&self) {
        self.shared.change(|world| world.sessions.hang_up(&Outgoing::Cut));
    }

    /// Closes every gateway connection and forgets its session, so that a resume is refused.
    /// Events are lost until the bot has logged in again.
    pub fn invalidate_sessions(&self) {
        self.shared.change(|world| world.sessions.invalidate());
    }

    /// Delivers every interaction twice from now on.
    pub fn repeat_interactions(&self) {
        self.shared.world().repeats_interactions = true;
    }

    /// Changes the next interaction on its way to the bot.
    pub fn garble_next_interaction(&self, garble: fn(&mut Value)) {
        self.shared.world().garble = Some(garble);
    }

    /// Sends every shard an event with no sequence number, which no library can read.
    pub fn send_broken_event(&self, data: &Value) {
        let frame = json!({"op": 0, "t": "INTERACTION_CREATE", "d": data});
        self.shared.world().sessions.queue_for_all(&Outgoing::Frame(frame.to_string().into()));
    }
}
