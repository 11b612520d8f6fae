//! Takes each alert from the application's queue, and posts it to the push service of each subscribed browser.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use reqwest::{Client, RequestBuilder, Response, StatusCode, Url, header, redirect::Policy};
use strum::{IntoStaticStr, VariantArray};
use tokio::sync::Semaphore;

use super::{VapidKey, services::PushService, subscription::encrypt};
use crate::{
    app::{Alert, App, AppError},
    people::Subscription,
    present::push_message,
    text::Words,
    wire::PushMessage,
};

const TIMEOUT: Duration = Duration::from_secs(10);
/// Pushes beyond this many to one service are dropped, so that a service which hangs costs the others nothing.
const MOST_IN_FLIGHT: usize = 512;
const ATTEMPTS: usize = 3;
/// The wait before a retry, unless the service names its own.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub struct PushSender {
    app: App,
    key: Arc<VapidKey>,
    /// The client is made at the first push, since reading the system's certificates would slow every start.
    client: LazyLock<reqwest::Result<Client>>,
    /// The site's origin, which tells a push service who is sending.
    contact: String,
    /// An origin that gets every push in place of the real services, for tests.
    stand_in: Option<String>,
    /// The pushes in flight, for each of `PushService::VARIANTS`.
    in_flight: Vec<Semaphore>,
}

/// One message on its way to one browser.
struct Push {
    alert: Arc<Alert>,
    subscription: Subscription,
    message: PushMessage,
}

/// What came of a push. Each name is a label in the metrics.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Outcome {
    Sent,
    /// The push service no longer knows the subscription.
    Gone,
    Failed,
    Dropped,
}

/// What came of one attempt.
enum Attempt {
    Final(Outcome),
    RetryAfter(Duration),
}

impl PushSender {
    pub fn new(app: App, key: Arc<VapidKey>, contact: String, stand_in: Option<String>) -> PushSender {
        let in_flight = PushService::VARIANTS.iter().map(|_| Semaphore::new(MOST_IN_FLIGHT)).collect();
        PushSender { app, key, client: LazyLock::new(new_client), contact, stand_in, in_flight }
    }

    pub async fn keep_delivering(self) {
        let sender = Arc::new(self);
        loop {
            let alert = sender.app.alerts.next().await;
            if let Err(error) = sender.dispatch(Arc::new(alert)).await {
                tracing::warn!(%error, "could not send an alert");
            }
        }
    }

    /// Starts a task for each push, so that nothing here waits for the network.
    async fn dispatch(self: &Arc<Self>, alert: Arc<Alert>) -> Result<(), AppError> {
        let subscriptions = self.app.alerts.begin_delivery(&alert).await?;
        if subscriptions.is_empty() {
            return Ok(());
        }
        let badge = self.app.rooms.count_turns(alert.person).await?;

        for subscription in subscriptions {
            let message = push_message(Words(subscription.language), &alert, badge);
            let push = Push { alert: alert.clone(), subscription, message };
            let sender = self.clone();
            self.app.tasks.in_background(async move {
                let outcome = sender.deliver(&push).await.unwrap_or(Outcome::Failed);
                sender.app.alerts.count_push(outcome.into());
            });
        }
        Ok(())
    }

    async fn deliver(&self, push: &Push) -> Result<Outcome, AppError> {
        // The endpoint is checked again, since the list of services may have changed since it was stored.
        let Some((service, endpoint)) = PushService::of(&push.subscription.endpoint) else {
            return Ok(Outcome::Failed);
        };
        let Ok(_in_flight) = self.in_flight[service as usize].try_acquire() else { return Ok(Outcome::Dropped) };
        let clock = &self.app.clock;

        for _ in 0..ATTEMPTS {
            let wait = match self.attempt(push, service, &endpoint).await {
                Attempt::Final(Outcome::Gone) => {
                    self.app.alerts.forget(&push.subscription).await?;
                    return Ok(Outcome::Gone);
                }
                Attempt::Final(outcome) => return Ok(outcome),
                Attempt::RetryAfter(wait) => wait,
            };

            if wait >= clock.now().until(push.alert.expires_at()) {
                break;
            }
            clock.sleep_until(Some(clock.now() + wait)).await;
            if !self.app.alerts.is_still_wanted(&push.alert, &push.subscription).await? {
                return Ok(Outcome::Dropped);
            }
        }
        Ok(Outcome::Failed)
    }

    /// The log names only the service, because an endpoint identifies a browser.
    async fn attempt(&self, push: &Push, service: PushService, endpoint: &Url) -> Attempt {
        let Some(request) = self.request(push, endpoint) else { return Attempt::Final(Outcome::Failed) };
        let response = match request.send().await {
            Ok(response) => response,
            Err(error) => {
                tracing::warn!(?service, error = %error.without_url(), "could not reach a push service");
                return Attempt::RetryAfter(RETRY_AFTER);
            }
        };

        let status = response.status();
        if status.is_success() {
            Attempt::Final(Outcome::Sent)
        } else if matches!(status, StatusCode::NOT_FOUND | StatusCode::GONE) {
            Attempt::Final(Outcome::Gone)
        } else if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() {
            Attempt::RetryAfter(retry_after(&response).unwrap_or(RETRY_AFTER))
        } else {
            tracing::warn!(?service, %status, "a push service refused an alert");
            Attempt::Final(Outcome::Failed)
        }
    }

    fn request(&self, push: &Push, endpoint: &Url) -> Option<RequestBuilder> {
        let now = self.app.clock.now();
        let body = encrypt(&push.subscription, serde_json::to_vec(&push.message).ok()?)?;
        let url = match &self.stand_in {
            Some(origin) => format!("{origin}{}", endpoint.path()),
            None => endpoint.to_string(),
        };

        let client = self.client.as_ref().inspect_err(|error| tracing::error!(%error, "can't send pushes")).ok()?;
        let request = client.post(url).body(body);
        let request = request
            .header(header::AUTHORIZATION, self.key.authorization(endpoint, &self.contact, now))
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("TTL", now.until(push.alert.expires_at()).as_secs())
            .header("Topic", &push.message.tag)
            // Any lower urgency lets a sleeping phone put the push off until the turn is over.
            .header("Urgency", "high");
        Some(request)
    }
}

/// A redirect could lead anywhere, so the client follows none.
fn new_client() -> reqwest::Result<Client> {
    Client::builder().redirect(Policy::none()).timeout(TIMEOUT).build()
}

fn retry_after(response: &Response) -> Option<Duration> {
    let seconds = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok()?;
    Some(Duration::from_secs(seconds))
}
