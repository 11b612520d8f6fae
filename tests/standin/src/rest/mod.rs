//! Serves the REST API. Each request is routed, authenticated, rate limited, given any injected fault, parsed,
//! carried out and recorded, in that order.

mod actions;
mod body;
mod faults;
mod limits;
mod route;

pub(crate) use body::FILE_SIZE_LIMIT;
pub use faults::{Fault, Outage};
pub(crate) use faults::{InjectedFault, RandomFaults};

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, USER_AGENT};
use axum::http::{HeaderName, StatusCode, request::Parts};
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::{Value, json};

use crate::discord::{Shared, TOKEN};
use crate::error::{ApiResult, ErrorCode};
use body::Body;
use faults::{Faults, RETRY_AFTER};
use limits::{Headers, Limits, Scope};
use route::Route;

/// One request that the bot made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The HTTP method, such as `PATCH`.
    pub method: String,
    /// The route's template, such as `/channels/{id}/messages/{id}`. For an unknown route, the path itself.
    pub route: String,
    /// The reply's HTTP status, or 0 if the bot got no reply.
    pub status: u16,
}

/// How many requests the bot has made, whatever came of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CallCounts {
    /// Requests that count against the global rate limit.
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

/// The state of the REST layer itself: the request log, injected faults and rate limits.
#[derive(Default)]
pub(crate) struct Traffic {
    pub calls: Vec<Call>,
    pub counts: CallCounts,
    pub faults: Faults,
    pub limits: Limits,
}

struct Reply {
    status: u16,
    headers: Headers,
    /// The body, as JSON text.
    body: Option<String>,
    /// The rule that the request broke, if any.
    violation: Option<String>,
    /// Set if the bot is to get silence or a closed connection instead of this reply.
    outage: Option<Outage>,
}

impl Reply {
    fn new(status: u16, body: Option<Value>) -> Self {
        Self { status, headers: Vec::new(), body: body.map(|body| body.to_string()), violation: None, outage: None }
    }

    fn ok(body: Value) -> Self {
        Self::new(200, Some(body))
    }

    fn json_text(json: String) -> Self {
        Self { body: Some(json), ..Self::new(200, None) }
    }

    fn no_content() -> Self {
        Self::new(204, None)
    }

    fn from_result(result: ApiResult<Self>) -> Self {
        result.unwrap_or_else(|error| Self {
            violation: error.describe_violation(),
            ..Self::new(error.status(), Some(error.body()))
        })
    }

    fn for_outage(outage: Outage, route: Route) -> Self {
        match outage {
            Outage::Status(429) => limits::too_many_requests(RETRY_AFTER, Scope::Route),
            Outage::GlobalLimit => {
                let scope = if route.needs_bot_token() { Scope::Global } else { Scope::Route };
                limits::too_many_requests(RETRY_AFTER, scope)
            }
            Outage::LongLimit { seconds, global } => {
                let scope = if global { Scope::Global } else { Scope::Route };
                limits::too_many_requests(Duration::from_secs(seconds), scope)
            }
            Outage::Ban { seconds } => Self { body: Some("error code: 1015".into()), ..Self::new(429, None) }
                .with_headers(vec![("retry-after", seconds.to_string())]),
            Outage::Status(status) => Self::new(status, Some(json!({"code": 0, "message": "Something broke"}))),
            Outage::Silence | Outage::Disconnect => Self { outage: Some(outage), ..Self::new(0, None) },
        }
    }

    fn with_headers(mut self, headers: Headers) -> Self {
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

    let method = head.method.as_str();
    let path = head.uri.path();
    let bearer_token = header(&head, AUTHORIZATION).strip_prefix("Bearer ");
    let (reply, template) = match Route::parse(method, path, bearer_token) {
        Some((route, template)) => {
            let reply = answer(&shared, route, template, &head, bytes).await;
            shared.traffic().counts.add(route, &reply);
            (reply, template)
        }
        None => (Reply::from_result(Err(ErrorCode::NOT_FOUND.violation("there is no such route"))), path),
    };

    if shared.options.keep_history {
        let call = Call { method: method.to_owned(), route: template.to_owned(), status: reply.status };
        shared.traffic().calls.push(call);
    }

    let has_valid_agent = header(&head, USER_AGENT).starts_with("DiscordBot (https://");
    shared.change(|world| {
        let mut record = |why: &str| world.violations.push(format!("{method} {template}: {why}"));
        if let Some(why) = &reply.violation {
            record(why);
        }
        if !has_valid_agent {
            record("the User-Agent is not `DiscordBot (url, version)`");
        }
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
        return Reply::from_result(Err(ErrorCode::UNAUTHORIZED.excused()));
    }

    let mut headers = Vec::new();
    if shared.options.rate_limits {
        // The time is read under the traffic lock, so that a window never sees it go backwards.
        let mut traffic = shared.traffic();
        let now = shared.world().clock.now();
        match traffic.limits.admit(route, now) {
            Ok(limit_headers) => headers = limit_headers,
            Err(too_many_requests) => return too_many_requests,
        }
    }

    let (fault, earlier) = shared.traffic().faults.next_fault(head.method.as_str(), head.uri.path(), template);
    let carry_out = async {
        let body = Body::parse(head, bytes).await;
        let result = body.and_then(|body| actions::perform(shared, route, head, body));
        Reply::from_result(result.map_err(|error| if earlier.took_effect { error.excuse_if_repeated() } else { error }))
    };
    let mut reply = match fault {
        None => carry_out.await.with_headers(headers),
        Some(Fault::Before(outage)) => Reply::for_outage(outage, route),
        Some(Fault::After(outage)) => {
            Reply { violation: carry_out.await.violation, ..Reply::for_outage(outage, route) }
        }
    };

    shared.traffic().faults.happened.extend(fault);
    if earlier.not_before.is_some_and(|time| Instant::now() < time) {
        reply.violation = Some("the request was repeated before its retry_after had passed".to_owned());
    }
    reply
}

fn header(head: &Parts, name: HeaderName) -> &str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
