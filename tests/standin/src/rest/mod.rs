//! The way of every REST request: route, token, rate limit, planted fault, body, action, record.

mod actions;
mod body;
mod limits;
mod mishaps;
mod route;

pub(crate) use body::FILE_SIZE_LIMIT;
pub(crate) use mishaps::{Lottery, Planted};
pub use mishaps::{Mishap, Outage};

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, USER_AGENT};
use axum::http::{HeaderName, StatusCode, request::Parts};
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::{Value, json};

use crate::discord::{Shared, TOKEN};
use crate::refusal::{Code, Verdict};
use body::Body;
use limits::{Headers, Limits};
use mishaps::{Mishaps, RETRY_AFTER};
use route::Route;

/// One request that the bot made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Such as `PATCH`.
    pub method: String,
    /// Such as `/channels/{id}/messages/{id}`; for an unknown route, the path itself.
    pub route: String,
    /// 0 if the bot got no answer.
    pub status: u16,
}

/// How many requests the bot has made, whatever came of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CallCounts {
    /// Those that count against the global limit.
    pub channel: u64,
    /// Acknowledgements, and calls under an interaction's token.
    pub interaction: u64,
    pub global_429: u64,
    pub other_429: u64,
}

impl CallCounts {
    fn add(&mut self, route: Route, reply: &Reply) {
        match route {
            Route::Gateway => {}
            Route::Callback { .. } | Route::Webhook { .. } => self.interaction += 1,
            _ => self.channel += 1,
        }
        match (reply.status, &reply.body) {
            (429, Some(body)) if body.contains(r#""global":true"#) => self.global_429 += 1,
            (429, _) => self.other_429 += 1,
            _ => {}
        }
    }
}

/// What is known of requests as such, apart from what they do to the world.
#[derive(Default)]
pub(crate) struct Traffic {
    pub calls: Vec<Call>,
    pub counts: CallCounts,
    pub mishaps: Mishaps,
    pub limits: Limits,
}

struct Reply {
    status: u16,
    headers: Headers,
    /// JSON.
    body: Option<String>,
    violation: Option<String>,
    outage: Option<Outage>,
}

impl Reply {
    fn new(status: u16, body: Option<Value>) -> Self {
        Self { status, headers: Vec::new(), body: body.map(|body| body.to_string()), violation: None, outage: None }
    }

    fn ok(body: Value) -> Self {
        Self::new(200, Some(body))
    }

    fn written(json: String) -> Self {
        Self { body: Some(json), ..Self::new(200, None) }
    }

    fn done() -> Self {
        Self::new(204, None)
    }

    fn of(verdict: Verdict<Self>) -> Self {
        verdict.unwrap_or_else(|refusal| Self {
            violation: refusal.violation(),
            ..Self::new(refusal.status(), Some(refusal.body()))
        })
    }

    fn instead(outage: Outage, route: Route) -> Self {
        match outage {
            Outage::Status(429) => limits::too_many(RETRY_AFTER, false),
            Outage::GlobalLimit => limits::too_many(RETRY_AFTER, route.needs_bot_token()),
            Outage::LongLimit { seconds, global } => limits::too_many(Duration::from_secs(seconds), global),
            Outage::Ban { seconds } => Self { body: Some("error code: 1015".into()), ..Self::new(429, None) }
                .with(vec![("retry-after", seconds.to_string())]),
            Outage::Status(status) => Self::new(status, Some(json!({"code": 0, "message": "Something broke"}))),
            Outage::Silence | Outage::Disconnect => Self { outage: Some(outage), ..Self::new(0, None) },
        }
    }

    fn with(mut self, headers: Headers) -> Self {
        self.headers.extend(headers);
        self
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("replies have valid statuses");
        let headers = AppendHeaders(self.headers);
        match self.body {
            Some(body) => (status, headers, [(CONTENT_TYPE, "application/json")], body).into_response(),
            None => (status, headers).into_response(),
        }
    }
}

pub(crate) async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let Ok(bytes) = to_bytes(body, usize::MAX).await else {
        // A bot that is killed in the middle of a request has broken no rule.
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (method, path) = (head.method.as_str(), head.uri.path());
    let (reply, template) = match Route::parse(method, path, header(&head, AUTHORIZATION).strip_prefix("Bearer ")) {
        Some((route, template)) => {
            let reply = answer(&shared, route, template, &head, bytes).await;
            shared.traffic().counts.add(route, &reply);
            (reply, template)
        }
        None => (Reply::of(Err(Code::NOT_FOUND.breach("there is no such route"))), path),
    };

    if shared.options.keep_history {
        let call = Call { method: method.to_owned(), route: template.to_owned(), status: reply.status };
        shared.traffic().calls.push(call);
    }
    let is_named = header(&head, USER_AGENT).starts_with("DiscordBot (https://");
    let unnamed = (!is_named).then_some("the User-Agent is not `DiscordBot (url, version)`");
    let breaches = reply.violation.as_deref().into_iter().chain(unnamed);
    shared.change(|world| {
        world.violations.extend(breaches.map(|why| format!("{method} {template}: {why}")));
    });
    match reply.outage {
        None => reply.into_response(),
        Some(Outage::Silence) => std::future::pending().await,
        // Unwinding, which prints nothing, is a handler's only way to end its connection's task.
        Some(_) => std::panic::resume_unwind(Box::new(())),
    }
}

async fn answer(shared: &Shared, route: Route<'_>, template: &str, head: &Parts, bytes: Bytes) -> Reply {
    if route.needs_bot_token() && header(head, AUTHORIZATION).strip_prefix("Bot ") != Some(TOKEN) {
        return Reply::of(Err(Code::UNAUTHORIZED.excused()));
    }
    let mut headers = Vec::new();
    if shared.options.rate_limits {
        // The time is read under the same lock, so that a window never sees it go backwards.
        let mut traffic = shared.traffic();
        let now = shared.world().clock.now();
        match traffic.limits.admit(route, now) {
            Ok(limit_headers) => headers = limit_headers,
            Err(too_many) => return too_many,
        }
    }
    let (mishap, past) = shared.traffic().mishaps.fate(head.method.as_str(), head.uri.path(), template);
    let carry_out = async {
        let body = Body::parse(head, bytes).await;
        let verdict = body.and_then(|body| actions::perform(shared, route, head, body));
        Reply::of(verdict.map_err(|refusal| if past.took_effect { refusal.of_a_repeat() } else { refusal }))
    };
    let mut reply = match mishap {
        None => carry_out.await.with(headers),
        Some(Mishap::Before(outage)) => Reply::instead(outage, route),
        Some(Mishap::After(outage)) => Reply { violation: carry_out.await.violation, ..Reply::instead(outage, route) },
    };
    shared.traffic().mishaps.happened.extend(mishap);
    if past.not_before.is_some_and(|time| Instant::now() < time) {
        reply.violation = Some("the request was repeated before its retry_after had passed".to_owned());
    }
    reply
}

fn header(head: &Parts, name: HeaderName) -> &str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
