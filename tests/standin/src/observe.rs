//! Looking at what people see and at what the bot did, and waiting for either to change.

use std::fmt::Write;
use std::sync::Arc;

use serde_json::Value;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::sync::watch;

use crate::check::openapi;
use crate::discord::Discord;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::rest::{Call, CallCounts};
use crate::screen::{Emoji, Message};

impl Discord {
    /// What `user` sees in `channel` now, oldest first: public messages, people's included, and
    /// their own ephemeral ones.
    pub fn view(&self, user: UserId, channel: ChannelId) -> Vec<Message> {
        let admitted = self.shared.world().channel(channel).admits(user);
        self.messages_in(channel, |message| admitted && message.is_visible_to(user))
    }

    /// What everyone sees in `channel` now, oldest first.
    pub fn public(&self, channel: ChannelId) -> Vec<Message> {
        self.messages_in(channel, |message| message.only_for.is_none())
    }

    /// The message as it stands, unless it was deleted or dismissed.
    pub fn message(&self, id: MessageId) -> Option<Message> {
        self.shared.world().message(id).cloned()
    }

    /// The channel's threads, oldest first.
    pub fn threads(&self, channel: ChannelId) -> Vec<ChannelId> {
        let world = self.shared.world();
        let threads = world.channel(channel).threads.iter().copied();
        threads.filter(|thread| !world.channel(*thread).deleted).collect()
    }

    pub fn channel_name(&self, channel: ChannelId) -> String {
        self.shared.world().channel(channel).name.clone()
    }

    /// Every version of every message that the bot has shown, in order.
    pub fn history(&self) -> Vec<Message> {
        self.history_from(0)
    }

    /// The history without its first `seen` versions, for following it as it grows.
    pub fn history_from(&self, seen: usize) -> Vec<Message> {
        let versions = self.shared.world().history.get(seen..).unwrap_or_default().to_vec();
        versions.iter().map(|version| Message::clone(version)).collect()
    }

    /// Every version of every message that the bot shows from now on, with or without a history.
    pub fn subscribe(&self) -> UnboundedReceiver<Arc<Message>> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.shared.world().subscribers.push(sender);
        receiver
    }

    /// The posts that notified `user`, deleted ones included. Edits, ephemeral messages and
    /// silent ones notify nobody.
    pub fn pings(&self, user: UserId) -> Vec<MessageId> {
        self.shared.world().user(user).pings.clone()
    }

    pub fn calls(&self) -> Vec<Call> {
        self.shared.traffic().calls.clone()
    }

    pub fn call_counts(&self) -> CallCounts {
        self.shared.traffic().counts
    }

    /// How many requests got a 429.
    pub fn rate_limited(&self) -> usize {
        let counts = self.call_counts();
        (counts.global_429 + counts.other_429) as usize
    }

    /// Every rule that the bot has broken.
    pub fn violations(&self) -> Vec<String> {
        self.shared.world().violations.clone()
    }

    /// Returns the violations and forgets them, for a test that has provoked some.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.world().violations)
    }

    #[track_caller]
    pub fn assert_clean(&self) {
        let violations = self.violations();
        assert!(violations.is_empty(), "the bot broke Discord's rules:\n{}", violations.join("\n"));
    }

    /// The intents of the latest login.
    pub fn intents(&self) -> u64 {
        self.shared.world().sessions.intents
    }

    /// The registered commands, as a JSON array.
    pub fn commands(&self) -> Value {
        self.shared.world().commands.clone().unwrap_or_default().into()
    }

    /// The application's emojis, oldest first.
    pub fn emojis(&self) -> Vec<Emoji> {
        self.shared.world().emojis.by_id.values().cloned().collect()
    }

    pub fn thread_members(&self, thread: ChannelId) -> Vec<UserId> {
        self.shared.world().channel(thread).members.clone()
    }

    pub fn connections_to_resume_url(&self) -> usize {
        self.shared.world().connections_to_resume_url
    }

    /// How many times a shard has identified. Resuming does not count.
    pub fn logins(&self) -> usize {
        self.shared.world().sessions.logins
    }

    /// Whether every shard has a live connection, and commands are registered.
    pub fn is_online(&self) -> bool {
        let world = self.shared.world();
        world.sessions.all_linked() && world.commands.is_some()
    }

    /// Whether Discord's OpenAPI description was found, so that bodies are checked against it.
    pub fn checks_schemas(&self) -> bool {
        self.shared.options.check_bodies && openapi::load()
    }

    /// A receiver that is marked as changed whenever anything in the stand-in may have changed.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.shared.changed.subscribe()
    }

    /// Returns once the stand-in has dealt with every request that has reached it, however
    /// long the machine keeps it waiting.
    pub async fn catch_up(&self) {
        // Each yield lets the other tasks run, and the sockets be polled.
        let turns = async {
            for _ in 0..20 {
                tokio::task::yield_now().await;
            }
        };
        self.runtime.spawn(turns).await.expect("the server outlives its handle");
    }

    pub async fn wait_for_bot(&self) {
        self.wait_until("the bot to come online", |discord| discord.is_online().then_some(())).await;
    }

    /// Waits until the bot has logged in `count` times and is online. Use it after a restart,
    /// when the old process's connection may not have been seen to close yet.
    pub async fn wait_for_logins(&self, count: usize) {
        let is_back = |discord: &Self| (discord.logins() >= count && discord.is_online()).then_some(());
        self.wait_until(&format!("login number {count}"), is_back).await;
    }

    /// Calls `find` now and after every change, until it finds something.
    ///
    /// # Panics
    /// After the time limit in [`Options`](crate::Options), with a [`report`](Self::report).
    pub async fn wait_until<T>(&self, what: &str, mut find: impl FnMut(&Self) -> Option<T>) -> T {
        let mut changes = self.changes();
        let deadline = tokio::time::Instant::now() + self.shared.options.wait_timeout;
        loop {
            if let Some(found) = find(self) {
                return found;
            }

            // A busy bot always has another change ready, and then a time-out alone never fires.
            let in_time = tokio::time::Instant::now() < deadline
                && tokio::time::timeout_at(deadline, changes.changed()).await.is_ok();
            assert!(in_time, "gave up waiting for {what}\n{}", self.report());
        }
    }

    /// The violations and the last few messages, to explain a failure.
    pub fn report(&self) -> String {
        let world = self.shared.world();
        let mut report = format!("{} violations", world.violations.len());
        for violation in world.violations.iter().take(20) {
            let _ = write!(report, "\n{violation}");
        }

        report.push_str("\nThe bot's last messages:");
        for message in &world.history[world.history.len().saturating_sub(6)..] {
            let _ = write!(report, "\n{message}");
        }
        report
    }

    fn messages_in(&self, channel: ChannelId, keep: impl Fn(&Message) -> bool) -> Vec<Message> {
        let world = self.shared.world();
        let messages = world.channel(channel).messages.iter().filter_map(|id| world.message(*id));
        messages.filter(|message| keep(message)).cloned().collect()
    }
}
