//! Rate limits, as fixed windows that open with their first request.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;

use super::Reply;
use super::route::{ChannelAction, Route};
use crate::ids::ChannelId;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Bucket {
    Global,
    Channel(ChannelId),
    Token(String),
}

impl Bucket {
    /// Its name, and how many requests it takes in how long. As on Discord, the name is the same
    /// for every channel or token.
    fn terms(&self) -> (&'static str, u32, Duration) {
        match self {
            Self::Global => ("global", 50, Duration::from_secs(1)),
            Self::Channel(_) => ("channel", 5, Duration::from_secs(5)),
            Self::Token(_) => ("webhook", 5, Duration::from_secs(2)),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Window {
    ends: Duration,
    requests: u32,
    /// Room left unused by earlier windows.
    spare: u32,
}

pub(super) type Headers = Vec<(&'static str, String)>;

#[derive(Default)]
pub(crate) struct Limits {
    windows: HashMap<Bucket, Window>,
    carries_over: bool,
}

impl Limits {
    pub fn carry_over_from(&mut self, now: Duration) {
        let (.., period) = Bucket::Global.terms();
        self.windows.insert(Bucket::Global, Window { ends: now + period, ..Window::default() });
        self.carries_over = true;
    }

    /// Counts a request. Returns the headers for its reply, or else the 429 that it gets.
    pub(super) fn admit(&mut self, route: Route, now: Duration) -> Result<Headers, Reply> {
        if route.needs_bot_token() {
            let (window, admitted) = self.count(Bucket::Global, now);
            if !admitted {
                return Err(too_many(window.ends - now, true));
            }
        }
        let bucket = match route {
            Route::Channel(_, ChannelAction::StartThread(_) | ChannelAction::AddMember(_)) => return Ok(Vec::new()),
            Route::Channel(channel, _) => Bucket::Channel(channel),
            Route::Webhook { token, .. } => Bucket::Token(token.to_owned()),
            _ => return Ok(Vec::new()),
        };
        let (name, limit, _) = bucket.terms();
        let (window, admitted) = self.count(bucket, now);
        let headers = vec![
            ("x-ratelimit-bucket", name.to_owned()),
            ("x-ratelimit-limit", limit.to_string()),
            ("x-ratelimit-remaining", limit.saturating_sub(window.requests).to_string()),
            ("x-ratelimit-reset", format!("{:.3}", seconds(window.ends))),
            ("x-ratelimit-reset-after", format!("{:.3}", seconds(window.ends - now))),
        ];
        if admitted { Ok(headers) } else { Err(too_many(window.ends - now, false).with(headers)) }
    }

    fn count(&mut self, bucket: Bucket, now: Duration) -> (Window, bool) {
        let (_, limit, period) = bucket.terms();
        let carries_over = self.carries_over && bucket == Bucket::Global;
        let window = self.windows.entry(bucket).or_default();
        while carries_over && now >= window.ends {
            let spare = (window.spare + limit).saturating_sub(window.requests);
            *window = Window { ends: window.ends + period, requests: 0, spare };
        }
        if now >= window.ends {
            *window = Window { ends: now + period, ..Window::default() };
        }
        window.requests += 1;
        (*window, window.requests <= limit + window.spare)
    }
}

pub(super) fn too_many(wait: Duration, global: bool) -> Reply {
    let wait = seconds(wait);
    let mut headers = vec![
        ("retry-after", wait.ceil().to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.to_owned()),
    ];
    if global {
        headers.push(("x-ratelimit-global", "true".to_owned()));
    }
    let body = json!({"message": "You are being rate limited.", "retry_after": wait, "global": global});
    Reply::new(429, Some(body)).with(headers)
}

/// Rounded up to the millisecond, so that waiting exactly this long is enough.
fn seconds(time: Duration) -> f64 {
    time.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}
