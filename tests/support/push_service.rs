//! A stand-in for the browsers' push services, on loopback. The page's tests have one that decrypts with another
//! implementation.

use std::{
    collections::{HashMap, VecDeque},
    future,
    sync::Arc,
};

use axum::{
    Router,
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::post,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};

/// Every browser in the tests has these keys.
const SECRET_KEY: [u8; 32] = [7; 32];
const AUTH_SECRET: [u8; 16] = [9; 16];

#[derive(Clone, Default)]
pub struct PushService {
    pub origin: String,
    inboxes: Arc<Mutex<HashMap<String, Inbox>>>,
}

#[derive(Default)]
struct Inbox {
    pushes: Vec<Push>,
    /// How to answer the next pushes. After these, each is accepted.
    answers: VecDeque<PushAnswer>,
}

#[derive(Clone)]
pub struct Push {
    pub headers: HeaderMap,
    pub message: Value,
}

#[derive(Clone, Copy)]
pub enum PushAnswer {
    Gone,
    /// A 429 that asks for a wait of a minute.
    TooManyRequests,
    Hang,
}

impl PushService {
    pub async fn start() -> PushService {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let service = PushService { origin, ..PushService::default() };

        let routes = Router::new().route("/{device}", post(receive)).with_state(service.clone());
        tokio::spawn(async { axum::serve(listener, routes).await });
        service
    }

    /// The body of a request that subscribes the device with this name to these kinds of alert.
    pub fn subscription(device: &str, kinds: &[&str]) -> Value {
        let public_key = secret_key().public_key().to_encoded_point(false);
        let keys = json!({
            "p256dh": BASE64_URL_SAFE_NO_PAD.encode(public_key),
            "auth": BASE64_URL_SAFE_NO_PAD.encode(AUTH_SECRET),
        });
        json!({ "endpoint": format!("https://fcm.googleapis.com/{device}"), "keys": keys, "kinds": kinds })
    }

    pub fn answer_next(&self, device: &str, answer: PushAnswer) {
        self.inboxes.lock().entry(device.into()).or_default().answers.push_back(answer);
    }

    /// Every push that was posted for the device, however it was answered.
    pub fn pushes(&self, device: &str) -> Vec<Push> {
        self.inboxes.lock().get(device).map(|inbox| inbox.pushes.clone()).unwrap_or_default()
    }

    pub fn titles(&self, device: &str) -> Vec<String> {
        self.pushes(device).iter().map(|push| push.message["title"].as_str().unwrap().into()).collect()
    }
}

fn secret_key() -> SecretKey {
    SecretKey::from_slice(&SECRET_KEY).unwrap()
}

async fn receive(
    State(service): State<PushService>,
    Path(device): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let decrypted = web_push_native::decrypt(body.into(), &secret_key(), &AUTH_SECRET.into()).unwrap();
    let answer = {
        let mut inboxes = service.inboxes.lock();
        let inbox = inboxes.entry(device).or_default();
        inbox.pushes.push(Push { headers, message: serde_json::from_slice(&decrypted).unwrap() });
        inbox.answers.pop_front()
    };

    match answer {
        None => StatusCode::CREATED.into_response(),
        Some(PushAnswer::Gone) => StatusCode::GONE.into_response(),
        Some(PushAnswer::TooManyRequests) => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "60")]).into_response(),
        Some(PushAnswer::Hang) => future::pending().await,
    }
}
