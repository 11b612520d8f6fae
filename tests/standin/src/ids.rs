//! Snowflakes, and the clock that they are made from.

use std::collections::HashSet;
use std::fmt;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde::{Serialize, Serializer};
use serde_json::Value;
use twilight_model::util::Timestamp;

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

ids! {
    /// A person, or the bot.
    UserId,
    /// A server.
    GuildId,
    /// A text channel, a thread or a direct conversation.
    ChannelId,
    /// A message. A later message always has a greater id.
    MessageId,
}

pub(crate) const APPLICATION: u64 = 900_000_000_000_000_001;
/// As with every recent application, the bot's user shares its id.
pub(crate) const BOT: UserId = UserId(APPLICATION);

impl GuildId {
    pub(crate) fn shard(self, shards: u64) -> u64 {
        (self.0 >> TIME_SHIFT) % shards
    }
}

/// Discord reads an id from a string or a number alike.
pub(crate) fn snowflake(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// When `id` was made, in ISO 8601.
pub(crate) fn timestamp_of(id: u64) -> String {
    let micros = ((id >> TIME_SHIFT) + DISCORD_EPOCH_MS) * 1000;
    let time = Timestamp::from_micros(micros.cast_signed()).expect("every snowflake is a date");
    time.iso_8601().to_string()
}

/// Real time or a frozen time, plus whatever a test has skipped.
pub(crate) struct Clock {
    /// When the clock started to follow real time, or `None` if it is frozen.
    started: Option<Instant>,
    time_at_start: Duration,
    last_id: u64,
    /// The ids that tests chose, which `next_id` skips.
    reserved: HashSet<u64>,
}

impl Clock {
    pub fn new(frozen_at: Option<Duration>) -> Self {
        let system_time = || SystemTime::now().duration_since(UNIX_EPOCH).expect("the system clock is set");
        Self {
            time_at_start: frozen_at.unwrap_or_else(system_time),
            started: frozen_at.is_none().then(Instant::now),
            last_id: 0,
            reserved: HashSet::new(),
        }
    }

    /// Time since the Unix epoch.
    pub fn now(&self) -> Duration {
        self.time_at_start + self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    pub fn advance(&mut self, by: Duration) {
        self.time_at_start += by;
    }

    pub fn next_id(&mut self) -> u64 {
        let millis = self.now().as_millis() as u64 - DISCORD_EPOCH_MS;
        self.last_id = (millis << TIME_SHIFT).max(self.last_id + 1);
        while self.reserved.contains(&self.last_id) {
            self.last_id += 1;
        }
        self.last_id
    }

    /// Keeps an id that a test chose from being given out again.
    pub fn reserve(&mut self, id: u64) {
        self.reserved.insert(id);
    }

    /// An id whose events go to `shard`, so that a test's servers spread evenly on every run.
    pub fn next_guild_id(&mut self, shard: u64, shards: u64) -> GuildId {
        self.next_id();
        while GuildId(self.last_id).shard(shards) != shard || self.reserved.contains(&self.last_id) {
            self.last_id += 1 << TIME_SHIFT;
        }
        GuildId(self.last_id)
    }
}
