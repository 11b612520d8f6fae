//! REST calls, each bounded in time, rate limited, and retried when that can help.

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use bytes::Bytes;
use prometheus_client::metrics::{counter::Counter, family::Family};
use reqwest::{
    Method, StatusCode,
    header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue},
    multipart::{Form, Part},
};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{ChannelId, ChannelType};
use tokio::sync::watch;

use super::{
    Bucket, Failure, MessageId, Reply, code,
    connections::{Connections, TIME_OUT},
    lag::Lag,
    limiter::{LONG_WAIT, LONGEST_WAIT, Limiter},
};
use crate::{
    config::Config,
    discord::screen::{Attachment, Screen, to_json},
};

const RETRIES: usize = 3;

/// The number of calls, labelled by kind of route and by outcome.
pub type CallCounts = Family<[(&'static str, &'static str); 2], Counter>;

/// How a call tells Discord who is sending it.
enum Authentication {
    Bot,
    /// The interaction's token, which is in the path.
    Interaction,
    /// An OAuth2 form, which holds the client secret and is the whole body.
    Client(Vec<(&'static str, String)>),
    /// A user's OAuth2 access token.
    User(String),
}

/// One REST request, ready to be sent.
pub struct Call {
    method: Method,
    path: String,
    bucket: Bucket,
    authentication: Authentication,
    body: Option<Bytes>,
    files: Vec<Attachment>,
    time_out: Duration,
    retries: usize,
}

impl Call {
    pub fn new(method: Method, path: String, bucket: Bucket) -> Call {
        let authentication =
            if matches!(bucket, Bucket::Token(_)) { Authentication::Interaction } else { Authentication::Bot };
        Call {
            method,
            path,
            bucket,
            authentication,
            body: None,
            files: Vec::new(),
            time_out: TIME_OUT,
            retries: RETRIES,
        }
    }

    pub fn in_channel(method: Method, channel: ChannelId, rest_of_path: &str) -> Call {
        let bucket = match rest_of_path.split_once('/').map_or(rest_of_path, |(route, _)| route) {
            "messages" => Bucket::Channel(channel.get()),
            route => Bucket::Route(channel.get(), route.into()),
        };
        Call::new(method, format!("channels/{channel}/{rest_of_path}"), bucket)
    }

    /// For a few minutes, a post with the same nonce returns the earlier message and makes no new one.
    pub fn post(channel: ChannelId, screen: &Screen, nonce: String) -> Call {
        Call::in_channel(Method::POST, channel, "messages").json(screen.body(None).once(nonce)).files(&screen.files)
    }

    pub fn edit(channel: ChannelId, message: MessageId, screen: &Screen) -> Call {
        Call::in_channel(Method::PATCH, channel, &format!("messages/{}", message.0))
            .json(screen.body(None))
            .files(&screen.files)
    }

    pub fn delete(channel: ChannelId, message: MessageId) -> Call {
        Call::in_channel(Method::DELETE, channel, &format!("messages/{}", message.0))
    }

    pub fn new_thread(channel: ChannelId, name: &str) -> Call {
        const THREE_DAYS_IN_MINUTES: u32 = 4320;
        let body =
            json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": THREE_DAYS_IN_MINUTES });
        Call::in_channel(Method::POST, channel, "threads").json(body)
    }

    /// Exchanges an OAuth2 grant for an access token.
    pub fn exchange_grant(form: Vec<(&'static str, String)>) -> Call {
        let call = Call::new(Method::POST, "oauth2/token".into(), Bucket::Route(0, "oauth2/token".into()));
        Call { authentication: Authentication::Client(form), ..call }
    }

    /// Asks whose OAuth2 access token this is.
    pub fn token_owner(token: &str) -> Call {
        let call = Call::new(Method::GET, "users/@me".into(), Bucket::Route(0, "users/@me".into()));
        Call { authentication: Authentication::User(token.into()), ..call }
    }

    pub fn json(self, body: impl Serialize) -> Call {
        Call { body: Some(to_json(&body).into()), ..self }
    }

    pub fn files(self, files: &[Attachment]) -> Call {
        Call { files: files.to_vec(), ..self }
    }

    /// Turns retries off, for a call that would take effect twice if only its response was lost.
    pub fn without_retries(self) -> Call {
        Call { retries: 0, ..self }
    }

    pub fn time_out(self, time_out: Duration) -> Call {
        Call { time_out, ..self }
    }
}

/// The client for Discord's REST API. Its clones share their rate limits.
#[derive(Clone)]
pub struct Rest {
    connections: Arc<Connections>,
    base: Arc<str>,
    authorization: HeaderValue,
    limiter: Arc<Limiter>,
    lag: Lag,
    calls: CallCounts,
    is_logged_in: watch::Sender<bool>,
}

impl Rest {
    pub fn new(config: &Config) -> anyhow::Result<Rest> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {}", config.token().unwrap_or_default()))?;
        authorization.set_sensitive(true);

        let base = format!("{}/api/v10/", config.api_url).into();
        Ok(Rest {
            connections: Arc::new(Connections::new()?),
            base,
            authorization,
            limiter: Arc::new(Limiter::new(config.requests_per_second)),
            lag: Lag::watch(),
            calls: CallCounts::default(),
            is_logged_in: watch::Sender::new(false),
        })
    }

    /// A client that shares this one's rate limits, and none of its connections.
    pub(super) fn with_own_connections(&self) -> reqwest::Result<Rest> {
        Ok(Rest { connections: Arc::new(Connections::new()?), ..self.clone() })
    }

    /// For the few calls that serenity makes by itself, which would otherwise have no time-out.
    pub fn client(&self) -> reqwest::Client {
        self.connections.client.clone()
    }

    pub fn call_counts(&self) -> CallCounts {
        self.calls.clone()
    }

    /// While the bot is not logged in, writers wait in `ready` and make no calls that would only be refused.
    pub fn set_logged_in(&self, is_logged_in: bool) {
        self.is_logged_in.send_replace(is_logged_in);
    }

    /// Lets a writer wait for its turn first, and only then pick the newest thing to send.
    pub async fn ready(&self, bucket: &Bucket) {
        if !matches!(bucket, Bucket::Token(_)) && !*self.is_logged_in.borrow() {
            let _ = self.is_logged_in.subscribe().wait_for(|&is_logged_in| is_logged_in).await;
        }
        self.limiter.ready(bucket).await;
    }

    /// Whether calls that can wait should do so: the process is overloaded, or calls are queueing for the global limit.
    pub fn is_congested(&self, bucket: &Bucket) -> bool {
        self.lag.is_high() || (!matches!(bucket, Bucket::Token(_)) && self.limiter.is_congested())
    }

    /// Fails if a call in this bucket is under a rate limit that is too long to wait out.
    pub fn check(&self, bucket: &Bucket) -> Result<(), Failure> {
        self.limiter.long_wait(bucket).map_or(Ok(()), |wait| Err(Failure::Limited(wait)))
    }

    pub async fn send(&self, call: Call) -> Result<Reply, Failure> {
        let first_delay = Duration::from_millis(100);
        let mut retry_delays =
            ExponentialBuilder::new().with_min_delay(first_delay).with_max_times(call.retries).build();
        loop {
            self.check(&call.bucket)?;
            // The slot comes between the two waits. A call must hold none while its own bucket is exhausted, and must
            // go out as soon as the global limit has counted it.
            self.limiter.ready(&call.bucket).await;
            let slot = self.connections.slot(&call.bucket).await;
            self.limiter.acquire(&call.bucket).await;
            self.check(&call.bucket)?;

            // Boxed, so that an idle writer does not hold room for a call in flight.
            let outcome = Box::pin(self.attempt(&call)).await;
            drop(slot);
            self.count(&call, &outcome);
            match (outcome, retry_delays.next()) {
                (Err(Failure::Unavailable(_)), Some(delay)) => tokio::time::sleep(delay).await,
                (outcome, _) => return outcome,
            }
        }
    }

    fn count(&self, call: &Call, outcome: &Result<Reply, Failure>) {
        let route = if matches!(call.bucket, Bucket::Token(_)) { "interaction" } else { "channel" };
        let outcome = match outcome {
            Ok(_) => "ok",
            Err(Failure::Refused { .. } | Failure::Unauthorised) => "refused",
            Err(Failure::Unavailable(_) | Failure::Limited(_)) => "unavailable",
        };
        self.calls.get_or_create(&[("route", route), ("outcome", outcome)]).inc();
    }

    async fn attempt(&self, call: &Call) -> Result<Reply, Failure> {
        let mut request = self.connections.client.request(call.method.clone(), format!("{}{}", self.base, call.path));
        request = match &call.authentication {
            Authentication::Bot => request.header(AUTHORIZATION, self.authorization.clone()),
            Authentication::Interaction => request,
            Authentication::Client(form) => request.form(form),
            Authentication::User(token) => request.bearer_auth(token),
        };
        request = match &call.body {
            Some(body) if call.files.is_empty() => {
                request.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).body(body.clone())
            }
            Some(body) => request.multipart(multipart(body, &call.files)),
            // Without a length, Discord refuses a PUT that has no body.
            None if call.method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            None => request,
        };

        let mut response = request.timeout(call.time_out).send().await.map_err(unavailable)?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        let reply = Reply(response.bytes().await.map_err(unavailable)?);
        let body = if status.is_success() { Value::Null } else { reply.json() };

        // The limit on edits is about one message, and does not hold up a new one.
        let has_too_many_edits = body["code"] == code::TOO_MANY_EDITS;
        if !has_too_many_edits {
            self.learn_limits(&call.bucket, status, &headers, &body);
        }

        let is_rate_limited = status == StatusCode::TOO_MANY_REQUESTS && !has_too_many_edits;
        if status.is_success() {
            Ok(reply)
        } else if is_rate_limited || status.is_server_error() {
            Err(Failure::Unavailable(format!("status {status}")))
        } else if status == StatusCode::UNAUTHORIZED && matches!(call.authentication, Authentication::Bot) {
            Err(Failure::Unauthorised)
        } else {
            Err(Failure::refused(status.as_u16(), &body))
        }
    }

    /// Blocks whichever bucket the response says is exhausted.
    fn learn_limits(&self, bucket: &Bucket, status: StatusCode, headers: &HeaderMap, body: &Value) {
        let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();

        if status == StatusCode::TOO_MANY_REQUESTS {
            let seconds = body["retry_after"].as_f64().or(number("retry-after"));
            self.block(limited_bucket(bucket, headers, body), seconds);
        } else if number("x-ratelimit-remaining") == Some(0.0) {
            self.block(bucket, number("x-ratelimit-reset-after"));
        }
    }

    fn block(&self, bucket: &Bucket, seconds: Option<f64>) {
        let seconds = seconds.map(|seconds| seconds.min(LONGEST_WAIT.as_secs_f64()));
        let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = wait.unwrap_or(Duration::from_secs(1));

        if wait > LONG_WAIT {
            let seconds = wait.as_secs();
            match bucket {
                Bucket::Address => {
                    tracing::error!(seconds, "Cloudflare has banned this address from Discord for a while")
                }
                Bucket::Global => tracing::error!(seconds, "Discord has limited the whole bot"),
                Bucket::Route(_, route) => tracing::warn!(seconds, %route, "Discord has limited one route"),
                _ => tracing::warn!(seconds, "Discord has limited one channel, hand or upload"),
            }
        }
        self.limiter.block(bucket.clone(), wait);
    }
}

/// The bucket that a 429 is about, which may be wider than the call's own.
fn limited_bucket<'a>(own: &'a Bucket, headers: &HeaderMap, body: &Value) -> &'a Bucket {
    let is_from_cloudflare = body["retry_after"].is_null() && !headers.contains_key("x-ratelimit-scope");
    if is_from_cloudflare {
        &Bucket::Address
    } else if body["global"] == true && !matches!(own, Bucket::Token(_)) {
        &Bucket::Global
    } else {
        own
    }
}

fn multipart(body: &[u8], files: &[Attachment]) -> Form {
    let mut form = Form::new().text("payload_json", String::from_utf8_lossy(body).into_owned());
    for (index, file) in files.iter().enumerate() {
        let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        form = form.part(format!("files[{index}]"), part);
    }
    form
}

fn unavailable(error: reqwest::Error) -> Failure {
    Failure::Unavailable(format!("{:#}", anyhow::Error::from(error.without_url())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn creating_a_thread_is_limited_apart_from_the_channels_messages() {
        let bucket = |path| Call::in_channel(Method::POST, ChannelId::new(1), path).bucket;
        assert!(bucket("messages") == Bucket::Channel(1));
        assert!(bucket("messages/2") == Bucket::Channel(1));
        assert!(bucket("threads") != Bucket::Channel(1));
    }
}
