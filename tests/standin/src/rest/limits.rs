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

/// A bucket allows `requests` in each `period`.
struct Quota {
    /// The bucket's name in the headers. As on Discord, it is the same for every channel or token.
    name: &'static str,
    requests: u32,
    period: Duration,
}

impl Bucket {
    fn quota(&self) -> Quota {
        match self {
            Self::Global => Quota { name: "global", requests: 50, period: Duration::from_secs(1) },
            Self::Channel(_) => Quota { name: "channel", requests: 5, period: Duration::from_secs(5) },
            Self::Token(_) => Quota { name: "webhook", requests: 5, period: Duration::from_secs(2) },
        }
    }
}

/// Whether a 429 applies to the whole bot or to one route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Global,
    Route,
}

#[derive(Clone, Copy, Default)]
struct Window {
    ends: Duration,
    requests: u32,
    /// The requests that earlier windows allowed but did not get.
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
        let period = Bucket::Global.quota().period;
        self.windows.insert(Bucket::Global, Window { ends: now + period, ..Window::default() });
        self.carries_over = true;
    }

    /// Counts a request. Returns the headers for its reply, or else the 429 that it gets.
    pub(super) fn admit(&mut self, route: Route, now: Duration) -> Result<Headers, Reply> {
        if route.needs_bot_token() {
            let (window, admitted) = self.count(Bucket::Global, now);
            if !admitted {
                return Err(too_many_requests(window.ends - now, Scope::Global));
            }
        }

        let bucket = match route {
            Route::Channel(_, ChannelAction::StartThread(_) | ChannelAction::AddMember(_)) => return Ok(Vec::new()),
            Route::Channel(channel, _) => Bucket::Channel(channel),
            Route::Webhook { token, .. } => Bucket::Token(token.to_owned()),
            _ => return Ok(Vec::new()),
        };

        let Quota { name, requests: limit, .. } = bucket.quota();
        let (window, admitted) = self.count(bucket, now);
        let headers = vec![
            ("x-ratelimit-bucket", name.to_owned()),
            ("x-ratelimit-limit", limit.to_string()),
            ("x-ratelimit-remaining", limit.saturating_sub(window.requests).to_string()),
            ("x-ratelimit-reset", format!("{:.3}", seconds(window.ends))),
            ("x-ratelimit-reset-after", format!("{:.3}", seconds(window.ends - now))),
        ];
        if admitted {
            Ok(headers)
        } else {
            Err(too_many_requests(window.ends - now, Scope::Route).with_headers(headers))
        }
    }

    /// Counts a request in the bucket. Returns the current window, and whether the request is within its limit.
    fn count(&mut self, bucket: Bucket, now: Duration) -> (Window, bool) {
        let Quota { requests: limit, period, .. } = bucket.quota();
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

/// The 429 reply that tells the bot to wait this long.
pub(super) fn too_many_requests(wait: Duration, scope: Scope) -> Reply {
    let global = scope == Scope::Global;
    let wait = seconds(wait);
    let mut headers = vec![
        ("retry-after", wait.ceil().to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.to_owned()),
    ];
    if global {
        headers.push(("x-ratelimit-global", "true".to_owned()));
    }

    let body = json!({"message": "You are being rate limited.", "retry_after": wait, "global": global});
    Reply::new(429, Some(body)).with_headers(headers)
}

/// A time in seconds, rounded up to the millisecond so that waiting exactly this long is enough.
fn seconds(time: Duration) -> f64 {
    time.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}
