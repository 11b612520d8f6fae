//! Making Discord fail, on its REST API and on its gateway.

use serde_json::{Value, json};

use crate::discord::Discord;
use crate::ids::{ChannelId, GuildId};
use crate::rest::{Lottery, Mishap, Outage, Planted};
use crate::world::{Barrier, Outgoing};

impl Discord {
    /// Makes this befall the next `count` requests whose method and route template match.
    pub fn plant(&self, count: usize, matches: impl Fn(&str, &str) -> bool + Send + 'static, mishap: Mishap) {
        self.shared.traffic().mishaps.planted.push(Planted { remaining: count, matches: Box::new(matches), mishap });
    }

    /// Answers the next `count` matching requests with `status`, and does not carry them out.
    pub fn fail_next(&self, count: usize, matches: impl Fn(&str, &str) -> bool + Send + 'static, status: u16) {
        self.plant(count, matches, Mishap::Before(Outage::Status(status)));
    }

    /// Makes one of `mishaps` befall about one request in `one_in`, but never the same request
    /// three times running.
    pub fn misbehave(&self, seed: u64, one_in: u64, mishaps: &[Mishap]) {
        assert!(one_in > 0 && !mishaps.is_empty(), "there is nothing to draw");
        self.shared.traffic().mishaps.lottery = Some(Lottery { seed, one_in, mishaps: mishaps.to_vec() });
    }

    /// Calls off whatever is planted, and the drawing of mishaps.
    pub fn behave(&self) {
        let mishaps = &mut self.shared.traffic().mishaps;
        (mishaps.planted, mishaps.lottery) = Default::default();
    }

    /// Those that have happened, in order.
    pub fn mishaps(&self) -> Vec<Mishap> {
        self.shared.traffic().mishaps.happened.clone()
    }

    /// Answers uploads of emojis as if the application had no slot left.
    pub fn refuse_emoji_uploads(&self, refuse: bool) {
        self.shared.world().emojis.refuses_uploads = refuse;
    }

    pub fn set_barrier(&self, channel: ChannelId, barrier: Option<Barrier>) {
        self.shared.world().channel_mut(channel).barrier = barrier;
    }

    /// As an application has once Activities are turned on for it.
    pub fn add_entry_point(&self) {
        self.shared.world().has_entry_point = true;
    }

    /// It is only reported. Interactions still come through the gateway.
    pub fn set_endpoint_url(&self, url: &str) {
        self.shared.world().endpoint_url = Some(url.into());
    }

    /// While it is down, it has no connections and takes none.
    pub fn take_gateway_down(&self, is_down: bool) {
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
        self.shared.world().sessions.tell_all(&Outgoing::Frame(frame.to_string().into()));
    }
}
